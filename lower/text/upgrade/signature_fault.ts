// Says why a function type fits no spelling of an intrinsic, in the words of newer releases.

import type { Bytes } from "../../../support/bytes.ts";
import { fits, partsOf, resultsOf } from "../../ir/intrinsics/types.ts";
import { haveSameLanes } from "../../ir/type_rules.ts";
import { type FunctionType, scalarOf, type Type } from "../../ir/types.ts";
import { spellingsOf } from "../../releases/intrinsics.ts";
import { typeText } from "../print/type.ts";

const CLASSES: Readonly<Record<string, string>> = {
  anyint: "any integer or integer vector",
  anyfloat: "any fp or fp vector",
  anyvector: "any vector type",
  anyptr: "any pointer type",
  anypointers: "a vector of pointers",
};

/** The first thing that is wrong with the types, for the spelling of their release. */
export function signatureFault(base: string, type: FunctionType): Bytes {
  const spellings = spellingsOf(base);
  const { results, params } =
    spellings.find(({ releases }) => releases.includes(type.context.release)) ?? spellings.at(-1)!;
  const fixed = params.filter((word) => word !== "...");
  if (fixed.length !== type.params.length) {
    const counts = `Expected ${fixed.length}, but got ${type.params.length}`;
    return `intrinsic has incorrect number of args. ${counts}`;
  }
  const resultTypes = resultsOf(type.result, results.length);
  if (resultTypes?.length !== results.length) {
    const struct = `literal non-packed struct with ${results.length} elements`;
    return `intrinsic return type ${mismatch(results.length ? struct : "void", type.result)}`;
  }
  const places = [
    ...results.map((_, at) => results.length > 1 ? `return struct element ${at}` : "return"),
    ...fixed.map((_, at) => `argument ${at}`),
  ];
  const fault = firstFault(places, results.concat(fixed), resultTypes.concat(type.params));
  const variadic = `was ${type.variadic ? "" : "not "}defined with variable arguments!`;
  return `intrinsic ${fault ?? variadic}`;
}

/** A word that depends on a later overload is looked at last. */
function firstFault(
  places: readonly string[],
  words: readonly string[],
  types: readonly Type[],
): Bytes | undefined {
  const positions = [...words.keys()].filter((at) => words[at].startsWith("any"));
  const overloads = positions.map((at) => types[at]);
  const looksAhead = (at: number): boolean =>
    /^(same|element|lanes|part)/.test(words[at]) && positions[partsOf(words[at]).number] > at;
  const wrong = [...words.keys()].filter((at) => !fits(words[at], types[at], overloads));
  const at = wrong.find((at) => !looksAhead(at)) ?? wrong[0];
  if (at === undefined) return undefined;
  const expected = CLASSES[partsOf(words[at]).form];
  const fault = expected
    ? `type (overload type ${positions.indexOf(at)}) ${mismatch(expected, types[at])}`
    : wordFault(words[at], types[at], overloads);
  return `${places[at]} ${fault}`;
}

function wordFault(word: string, type: Type, overloads: readonly Type[]): Bytes {
  const { form, number, rest } = partsOf(word);
  const other = overloads[number];
  const overload = `overload type ${number}`;
  const derived = (relation: string, expected: Bytes): Bytes =>
    `type (${relation} ${overload}) ` +
    mismatch(`${expected} (${overload} is ${typeText(other)})`, type);
  switch (form) {
    case "same":
      return `type (matching ${overload}) ${mismatch(typeText(other), type)}`;
    case "element":
      return other.kind === "vector"
        ? derived("vector element of", typeText(other.element))
        : `is vector element of ${overload}, so ${overload} ${mismatch("vector", other)}`;
    case "lanes": {
      const isVector = type.kind === "vector";
      if (haveSameLanes(type, other)) {
        return (isVector ? "vector element " : "") + wordFault(rest, scalarOf(type), overloads);
      }
      if (other.kind !== "vector") return derived("same vector width of", "scalar");
      const length = isVector ? ` with ${other.length} elements` : "";
      return derived("same vector width of", `vector${length}`);
    }
    case "part":
      return derived(`1/${rest} of the elements of`, "a shorter vector");
    case "v":
      return type.kind === "vector" && type.length === number
        ? `vector element ${wordFault(rest, type.element, overloads)}`
        : `type ${mismatch(`vector with ${number} elements`, type)}`;
    default:
      return `type ${mismatch(word, type)}`;
  }
}

function mismatch(expected: Bytes, found: Type): Bytes {
  return `expected ${expected}, but got ${typeText(found)}`;
}
