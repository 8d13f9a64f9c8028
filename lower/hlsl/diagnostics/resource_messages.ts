// What checking reports of resource types and root signatures, in Clang's words.

import { error, note, warning } from "./message.ts";

export const RESOURCE_MESSAGES = {
  hiddenDeclaration: note("template %0 from hidden source: %1"),
  unsatisfied: note("because %0"),
  arrayElement: error("an array type is not allowed here"),
  comparesIntegers: error(
    "'SampleCmp' and 'SampleCmpLevelZero' require resource to contain a floating point type",
  ),
  openResourceParameter: error("incomplete resource array in a function parameter"),
  notOneResource: warning(
    "assignment of '%0' to local resource '%1' is not to the same unique global resource",
    "hlsl-explicit-binding",
  ),
  needsHandle: error("attribute '%0' can be used only on HLSL intangible type '__hlsl_resource_t'"),
  needsResourceClass: error("HLSL resource needs to have [[hlsl::resource_class()]] attribute"),
  sizelessElement: error("array has sizeless element type '%0'"),

  badRootParameter: error("invalid parameter of %0"),
  badRootValue: error("invalid value of %0"),
  repeatedRootParameter: error("specified the same parameter '%0' multiple times"),
  missingRootParameter: error("did not specify mandatory parameter '%0'"),
  rootNumberTooLarge: error("%0 literal is too large to be represented as a %1 type"),
  numericRootFlag: error("flag value is neither a literal 0 nor a named value"),
  badRootFlags: error("invalid flags for version 1.%0"),
  rootValueOutOfRange: error("value must be in the range [%0, %1]"),
  mixedTable: error("sampler and non-sampler resource mixed in descriptor table"),
  appendsToUnbounded: error("offset appends to unbounded descriptor range"),
  tableOverflows: error("descriptor range offset overflows [%0, %1]"),
  rangesOverlap: error("resource ranges %0 and %1 overlap within space = %2 and visibility = %3"),
  overlappingRange: note("overlapping resource range here"),
};
