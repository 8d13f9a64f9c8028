// What checking reports of attributes, entry points, registers and root signatures, in Clang's words.

import { error, note, optionalWarning, warning } from "./message.ts";

export const SHADER_MESSAGES = {
  ignoredAttribute: warning("'%0' attribute only applies to %1", "ignored-attributes"),
  misplacedAttribute: error("'%0' attribute only applies to %1"),
  attributeOnDeclaration: error("'%0' attribute cannot be applied to a declaration"),
  incompatibleAttributes: error("'%0' attribute is not compatible with '%1' attribute"),
  attributeArgumentCount: error("'%0' attribute takes %1"),
  attributeNeedsArguments: error("'%0' attribute requires exactly %1 arguments"),
  attributeNeedsString: error("expected string literal as argument of '%0' attribute"),
  attributeNeedsModel: error("attribute '%0' requires shader model %1 or greater"),
  attributeMismatch: error("'%0' attribute parameters do not match the previous declaration"),
  unsupportedArgument: warning("%0 attribute argument not supported: %1", "ignored-attributes"),
  notPositive: error("invalid value '%0'; must be positive"),

  stageMismatch: error("'shader' attribute on entry function does not match the target profile"),
  missingThreads: error("missing numthreads attribute for %0 shader entry"),
  tooManyThreads: error("argument '%0' to numthreads attribute cannot exceed %1"),
  groupTooLarge: error("total number of threads cannot exceed %0"),
  badWaveSize: error(
    "'WaveSize' attribute requires an integer argument which is a constant power of two between %1 and %2 inclusive; provided argument was %0",
  ),
  badWaveRange: error("'WaveSize' attribute argument is invalid: min must not be greater than max"),
  computeResult: error("a compute shader has no outputs"),
  missingSemantic: error(
    "semantic annotations must be present for all parameters of an entry function or patch constant function",
  ),
  semanticInCompute: error("attribute '%0' is unsupported in 'compute' shaders"),
  semanticType: error("attribute '%0' only applies to a field or parameter of type '%1'"),
  onlyAvailable: error("'%0' is only available %1on Shader Model %2 or newer", "hlsl-availability"),
  unavailable: error("'%0' is unavailable", "hlsl-availability"),
  introducedIn: note(
    "'%0' has been marked as being introduced in Shader Model %1 here, but the deployment target is Shader Model %2",
  ),

  invalidInBuffer: error("invalid declaration inside %0"),
  misplacedRegister: error(
    "'register' attribute only applies to cbuffer/tbuffer and external global variables",
  ),
  misplacedPackOffset: error(
    "attribute 'packoffset' only applies to shader constant in a constant buffer",
  ),
  badSpace: error(
    "invalid space specifier '%0' used; expected 'space' followed by an integer, like space1",
  ),
  badRegisterType: error("binding type '%0' is invalid"),
  badRegisterNumber: error("register number should be an integer"),
  registerTooLarge: error("register number should not exceed 4294967295"),
  registerMismatch: error("binding type '%0' only applies to %1"),
  duplicateRegister: error("binding type '%0' cannot be applied more than once"),
  unusedRegister: warning(
    "binding type '%0' only applies to types containing %1",
    "legacy-constant-register-binding",
  ),
  spaceOnConstant: error("register space cannot be specified on global constants"),
  implicitBinding: optionalWarning(
    "resource has implicit register binding",
    "hlsl-implicit-binding",
  ),
  badPackOffset: error("invalid resource class specifier '%0' for packoffset, expected 'c'"),
  packOffsetCrossesRow: error("packoffset cannot cross register boundary"),
  packOffsetMisaligned: error("packoffset at 'y' does not match alignment %0 required by %1"),
  packOffsetOverlap: error("packoffset overlap between '%0', '%1'"),
  mixedPackOffsets: warning(
    "cannot mix packoffset elements with nonpackoffset elements in a cbuffer",
    "mix-packoffset",
  ),

  attributeNeedsKind: error("'%0' attribute requires %1"),
  attributeFormNeedsModel: error(
    "attribute '%0' with %1 arguments requires shader model %2 or greater",
  ),
  conflictingAttribute: note("conflicting attribute is here"),
  previousAttribute: note("previous attribute is here"),
  attributeHere: note("attribute is here"),
  repeatedAttribute: warning("attribute '%0' is already applied%1", "ignored-attributes"),
  singleAttribute: error("attribute '%0' cannot appear more than once on a declaration"),
  attributeForVulkan: warning("'%0' attribute ignored", "ignored-attributes"),
  notIntegerArgument: error("invalid argument of type %0; expected an integer type"),
  initializerPriority: error("initializer priorities are not supported in HLSL"),
  noInlineResource: error("resource type %0 cannot be used as a parameter of a noinline function"),
  expectedEnvironment: error("expected an environment name, e.g., 'compute'"),
  redundantAvailability: error(
    "redundant '%0' availability change; only the last specified change will be used",
  ),
  strictAvailability: error(
    "unexpected parameter 'strict' in availability attribute, not permitted in HLSL",
  ),
  missingEntry: error("missing entry point definition '%0'"),
  ambiguousEntry: error("ambiguous entry point definition '%0'"),
  previousEntry: note("previously declared as %0 here"),
  attributeInStage: error("attribute '%0' is unsupported in '%1' shaders, requires %2"),
  equalWaveSizes: error(
    "'WaveSize' attribute minimum and maximum arguments are equal",
    "attribute-min-eq-max",
  ),
  unknownSemantic: error("unknown HLSL semantic '%0'"),
  semanticLacks: error("semantic '%0' does not %1"),
  semanticDirection: error(
    "semantic '%0' is unsupported in %1 shaders as %2, requires one of the following: %3",
  ),
  semanticOverlap: error("semantic index overlap %0"),
  usedHere: note("'%0' used here"),
  splitRegister: error("wrong argument format for hlsl attribute, use %0 instead"),
  integerRegister: error(
    "binding type 'i' ignored. The 'integer constant' binding type is no longer supported",
    "legacy-constant-register-binding",
  ),
  boolRegister: error(
    "binding type 'b' only applies to constant buffers. The 'bool constant' binding type is no longer supported",
    "legacy-constant-register-binding",
  ),
  registerInBuffer: error(
    "binding type 'c' ignored in buffer declaration. Did you mean 'packoffset'?",
    "legacy-constant-register-binding",
  ),
  badPackComponent: error("invalid component '%0' used; expected 'x', 'y', 'z', or 'w'"),
  packedAggregate: error("register or packoffset bind is not valid"),
  notWithGroupshared: error(
    "%0 attribute is not compatible with 'groupshared' parameter attribute",
  ),
};
