// The attributes of parameters and results: which go together, and on what types.

import { type AttributeList, AttributeSet, isTypeArgument } from "../../ir/attributes.ts";
import type { DataLayout } from "../../ir/target/data_layout.ts";
import { holdsOnlyFloats } from "../../ir/type_rules.ts";
import { type FunctionType, scalarBits, scalarOf, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { attributesText } from "../../text/print/attributes.ts";
import { complain, demand, requireLaterRelease } from "../complaint.ts";
import { cannotBeLocal, hasSize, holdsScalable } from "../type_contents.ts";
import { checkSwitches } from "./strings.ts";

const POINTER_KEYWORDS = `allocptr byref byval captures dead_on_return dead_on_unwind
dereferenceable dereferenceable_or_null elementtype inalloca initializes nest noalias nonnull
preallocated readnone readonly sret swifterror writable`.split(/\s/);

const isInteger = ({ kind }: Type): boolean => kind === "integer";
const isPointer = ({ kind }: Type): boolean => kind === "pointer";

/** The types that each keyword suits. One that is missing suits all. */
const SUITS = new Map<string, (type: Type, set: AttributeSet) => boolean>([
  ...POINTER_KEYWORDS.map((keyword) => [keyword, isPointer] as const),
  ["signext", isInteger],
  ["zeroext", isInteger],
  ["allocalign", isInteger],
  ["align", (type) => isPointer(scalarOf(type))],
  ["noundef", (type) => type.kind !== "void"],
  ["nofpclass", holdsOnlyFloats],
  ["range", (type, { range }) => isInteger(scalarOf(type)) && range?.bits === scalarBits(type)],
]);

const CLASHES = [
  ["inalloca", "readonly"],
  ["sret", "returned"],
  ["zeroext", "signext"],
  ["readnone", "readonly"],
  ["readnone", "writeonly"],
  ["readonly", "writeonly"],
];

/** The ways to pass an argument in memory, each of which names the type that is there. */
const IN_MEMORY = ["byval", "byref", "inalloca", "preallocated"];

/** The attributes of one parameter, argument or result. */
function checkValueAttributes(
  set: AttributeSet,
  type: Type,
  owner: Value,
  layout: DataLayout,
): void {
  if (set.strings.size > 0) checkSwitches(set);
  if (set.keywords.size + set.strings.size > 1) checkCompany(set, owner);
  for (const [keyword, argument] of set.keywords) {
    if (SUITS.get(keyword)?.(type, set) === false) {
      const text = attributesText(AttributeSet.EMPTY.with(keyword, argument));
      complain(`Attribute '${text}' applied to incompatible type!`, owner);
    }
    if (keyword === "dead_on_return" && argument) {
      requireLaterRelease("a size for dead_on_return", type.context);
    }
    if (isTypeArgument(argument) && IN_MEMORY.includes(keyword)) {
      checkPassedType(keyword, argument, owner, layout);
    }
  }
}

function checkCompany(set: AttributeSet, owner: Value): void {
  if (set.has("immarg") && set.keywords.size + set.strings.size > (set.has("range") ? 2 : 1)) {
    complain(
      "Attribute 'immarg' is incompatible with other attributes except the 'range' attribute",
      owner,
    );
  }
  let ways = Number(set.has("sret") || set.has("inreg")) + Number(set.has("nest"));
  for (const keyword of IN_MEMORY) ways += Number(set.has(keyword));
  demand(
    ways <= 1,
    "Attributes 'byval', 'inalloca', 'preallocated', 'inreg', 'nest', 'byref', and 'sret' are incompatible!",
    owner,
  );
  checkClashes(set, CLASHES, owner);
  const reading = set.has("writable") && ["readnone", "readonly"].find((word) => set.has(word));
  if (reading) complain(`Attributes writable and ${reading} are incompatible!`, owner);
}

export function checkClashes(
  set: AttributeSet,
  pairs: readonly (readonly string[])[],
  owner: Value,
): void {
  for (const pair of pairs) {
    if (set.has(pair[0]) && set.has(pair[1])) {
      complain(`Attributes '${pair.join(" and ")}' are incompatible!`, owner);
    }
  }
}

function checkPassedType(keyword: string, type: Type, owner: Value, layout: DataLayout): void {
  demand(hasSize(type), `Attribute '${keyword}' does not support unsized types!`, owner);
  demand(
    keyword !== "byval" || !cannotBeLocal(type),
    "'byval' argument has illegal target extension type",
    owner,
  );
  demand(
    holdsScalable(type) || layout.allocSize(type) < 2 ** 32,
    `huge '${keyword}' arguments are unsupported`,
    owner,
  );
}

/** The keywords that only one parameter may have, each with the complaint about a second. */
const UNIQUE: ReadonlyMap<string, string> = new Map([
  ["nest", "More than one parameter has attribute nest!"],
  ["returned", "More than one parameter has attribute returned!"],
  ...["sret", "swiftself", "swiftasync", "swifterror"]
    .map((keyword) => [keyword, `Cannot have multiple '${keyword}' parameters!`] as const),
]);

/** A function or a call, with what its attributes are judged by. */
export interface Signature {
  readonly owner: Value;
  readonly type: FunctionType;
  /** Longer than the type's parameters in a call with variable arguments. */
  readonly argumentTypes: readonly Type[];
  readonly calls: "intrinsic" | "asm" | "function";
}

/** The attributes of the result and of all the parameters. */
export function checkSignatureAttributes(
  { result, params }: AttributeList,
  signature: Signature,
  layout: DataLayout,
): void {
  const { owner, type, argumentTypes, calls } = signature;
  checkValueAttributes(result, type.result, owner, layout);
  const taken: string[] = [];
  params.forEach((set, index) => {
    if (set.isEmpty) return;
    demand(index < argumentTypes.length, "Attribute after last parameter!", owner);
    if (calls !== "intrinsic" && index < type.params.length) {
      demand(!set.has("immarg"), "immarg attribute only applies to intrinsics", owner);
      demand(
        calls === "asm" || !set.has("elementtype"),
        "Attribute 'elementtype' can only be applied to intrinsics and inline asm.",
        owner,
      );
    }
    checkValueAttributes(set, argumentTypes[index], owner, layout);
    for (const keyword of set.keywords.keys()) {
      if (!UNIQUE.has(keyword)) continue;
      demand(!taken.includes(keyword), UNIQUE.get(keyword)!, owner);
      taken.push(keyword);
    }
    checkPosition(set, index, signature);
  });
}

function checkPosition(
  set: AttributeSet,
  index: number,
  { owner, type, argumentTypes }: Signature,
): void {
  const isVariable = index >= type.params.length;
  if (set.has("returned") && !isSameRegister(argumentTypes[index], type.result)) {
    complain("Incompatible argument and return types for 'returned' attribute", owner);
  }
  if (set.has("sret")) {
    demand(!isVariable, "Attribute 'sret' cannot be used for vararg call arguments!", owner);
    demand(index <= 1, "Attribute 'sret' is not on first or second parameter!", owner);
  }
  if (set.has("inalloca") && index !== (isVariable ? argumentTypes : type.params).length - 1) {
    complain(`inalloca isn't on the last ${isVariable ? "argument" : "parameter"}!`, owner);
  }
}

function isSameRegister(a: Type, b: Type): boolean {
  return a === b || (a.kind === "vector" && b.kind === "vector" && a.scalable === b.scalable &&
    scalarBits(a) * a.length === scalarBits(b) * b.length);
}
