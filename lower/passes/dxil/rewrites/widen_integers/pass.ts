// DXIL's integers have 1, 32 or 64 bits, or 16 on request. An optimizer makes others, from bytes to
// the 33 and 65 bits of a closed-form sum. Each becomes one or more integers that DXIL has.

import type { Builder } from "../../../../edit/builder.ts";
import { type ConstantInt, constantInt } from "../../../../ir/constants.ts";
import type { IrFunction } from "../../../../ir/globals.ts";
import { Binary, Cast, Compare, type Instruction, Switch } from "../../../../ir/instructions.ts";
import type { IntegerPredicate } from "../../../../ir/opcodes.ts";
import { scalarBits } from "../../../../ir/types.ts";
import type { Value } from "../../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../../manager/pass.ts";
import { bitsAt, masked, pieceOf } from "../../../../edit/bits.ts";
import { divideValues, type PartsOf } from "../parts.ts";
import { compareWords, longBinary } from "./long_arithmetic.ts";
import { isOddInteger, rowOf, signExtended, withSignBits, wordsFrom } from "./words.ts";

export const widenIntegers: FunctionPass = {
  name: "lowlit-widen-integers",
  title: "Widen Integers to Those of DXIL",
  runOnFunction: (fn: IrFunction, { module }: PassContext) =>
    divideValues(fn, {
      divides: (type) => isOddInteger(type, module),
      take: (build, whole) => wordsFrom(build, [pieceOf(build, whole)], whole.type),
      join: (build, type, words) => bitsAt(build, rowOf(words, scalarBits(type)), 0, type),
      rewrite,
    }),
};

const SIGNED: readonly string[] = ["sdiv", "srem", "ashr"];
/** The operations that set no bit above those of their operands. */
const CONTAINED: readonly string[] = ["and", "or", "xor", "lshr", "udiv", "urem"];

function rewrite(build: Builder, at: Instruction, partsOf: PartsOf): readonly Value[] | undefined {
  if (at instanceof Binary) return binary(build, at, at.operands.map(partsOf));
  if (at instanceof Cast) return cast(build, at, partsOf(at.operand(0)));
  if (at instanceof Compare) {
    const width = scalarBits(at.operand(0).type);
    return [compareWords(build, at.predicate as IntegerPredicate, at.operands.map(partsOf), width)];
  }
  if (at instanceof Switch) return choose(build, at, partsOf(at.value));
  if (at.opcode === "freeze") return partsOf(at.operand(0)).map((word) => build.freeze(word));
  if (at.opcode !== "getelementptr") return undefined;
  const indices = at.indices.map((index) =>
    signExtended(build, rowOf(partsOf(index), scalarBits(index.type))[0])
  );
  return [build.gep(at.sourceType, at.pointer, indices, "", at.flags)];
}

function binary(
  build: Builder,
  { opcode, type }: Binary,
  [left, right]: (readonly Value[])[],
): readonly Value[] | undefined {
  if (left.length > 1) return longBinary(build, opcode, left, right, type);
  const width = scalarBits(type);
  const [a, b] = [left[0], right[0]].map((value) =>
    SIGNED.includes(opcode) ? signExtended(build, { value, width }) : value
  );
  const result = build.binary(opcode, a, b);
  return [CONTAINED.includes(opcode) ? result : masked(build, result, width)];
}

function cast(build: Builder, at: Cast, words: readonly Value[]): Value[] | undefined {
  const { opcode, type } = at;
  const source = at.operand(0);
  const row = rowOf(words, scalarBits(source.type));
  const width = scalarBits(type);
  switch (opcode) {
    case "trunc":
    case "zext":
      return wordsFrom(build, row, type);
    case "sext":
      return wordsFrom(build, withSignBits(build, row, width), type);
    case "uitofp":
    case "sitofp": {
      const value = opcode === "sitofp" ? signExtended(build, row[0]) : words[0];
      return words.length === 1 ? [build.cast(opcode, value, type)] : undefined;
    }
    case "fptoui":
    case "fptosi": {
      const word = build.context.integer(width <= 32 ? 32 : 64);
      return width < 64 ? [masked(build, build.cast(opcode, source, word), width)] : undefined;
    }
    default:
      return undefined;
  }
}

function choose(build: Builder, old: Switch, words: readonly Value[]): Value[] | undefined {
  if (words.length > 1) return undefined;
  const [word] = words;
  const cases = old.cases.map(({ value, block }) => ({
    value: constantInt(word.type, value.value) as ConstantInt,
    block,
  }));
  build.switch(word, old.otherwise, cases).attachments = old.attachments;
  return [];
}
