// Arithmetic on integers of several words.

import type { Builder } from "../../../../edit/builder.ts";
import { integerOf } from "../../../../ir/constants.ts";
import type { BinaryOpcode, IntegerPredicate } from "../../../../ir/opcodes.ts";
import { scalarBits, type Type } from "../../../../ir/types.ts";
import type { Value } from "../../../../ir/value.ts";
import { masked, shifted } from "../../../../edit/bits.ts";
import { rowOf, signExtended, withSignBits, WORD_BITS, wordsFrom } from "./words.ts";

type Words = readonly Value[];

/** Undefined for a division. */
export function longBinary(
  build: Builder,
  opcode: BinaryOpcode,
  left: Words,
  right: Words,
  type: Type,
): Words | undefined {
  const trimmed = (words: Words): Words =>
    rowOf(words, scalarBits(type)).map(({ value, width }) => masked(build, value, width));
  switch (opcode) {
    case "and":
    case "or":
    case "xor":
      return left.map((word, index) => build.binary(opcode, word, right[index]));
    case "add":
      return trimmed(sum(build, left, right, 0));
    case "sub":
      return trimmed(
        sum(build, left, right.map((word) => build.binary("xor", word, build.i32(-1))), 1),
      );
    case "mul":
      return trimmed(product(build, left, right));
    case "shl":
    case "lshr":
    case "ashr":
      return shift(build, opcode, left, right[0], type);
    default:
      return undefined;
  }
}

/** Adds one column after the other, each with what the one before carries over. */
function withCarries(build: Builder, columns: readonly Words[], carryIn: Value): Value[] {
  let carry = carryIn;
  return columns.map((terms) => {
    const total = terms.reduce((sum, term) => build.binary("add", sum, term), carry);
    carry = shifted(build, "lshr", total, WORD_BITS);
    return build.cast("trunc", total, build.context.i32);
  });
}

function doubled(build: Builder, word: Value): Value {
  return build.cast("zext", word, build.context.i64);
}

function sum(build: Builder, left: Words, right: Words, carry: number): Value[] {
  const columns = left.map((word, at) => [word, right[at]].map((term) => doubled(build, term)));
  return withCarries(build, columns, build.i64(carry));
}

function product(build: Builder, left: Words, right: Words): Words {
  return right.reduce<Words>((total, factor, skipped) => {
    const columns = total.slice(skipped).map((word, at) => [
      doubled(build, word),
      build.binary("mul", doubled(build, left[at]), doubled(build, factor)),
    ]);
    return [...total.slice(0, skipped), ...withCarries(build, columns, build.i64(0))];
  }, left.map(() => build.i32(0)));
}

/** A variable amount is taken bit by bit. */
function shift(build: Builder, opcode: string, words: Words, amount: Value, type: Type): Words {
  const width = scalarBits(type);
  const by = (from: Words, count: number): Words => {
    const row = rowOf(from, width);
    const source = opcode === "ashr" ? withSignBits(build, row, count) : row;
    return wordsFrom(build, source, type, opcode === "shl" ? -count : count);
  };
  const known = integerOf(amount);
  if (known !== undefined) return by(words, Math.min(known, width));
  for (let step = 1; step < width; step *= 2) {
    const isSet = build.compare("ne", build.binary("and", amount, build.i32(step)), build.i32(0));
    const moved = by(words, step);
    words = words.map((word, index) => build.select(isSet, moved[index], word));
  }
  return words;
}

/** The highest words that differ decide. Only the topmost has a sign. One word will do too. */
export function compareWords(
  build: Builder,
  predicate: IntegerPredicate,
  operands: readonly Words[],
  width: number,
): Value {
  const isSigned = predicate.startsWith("s");
  const [left, right] = operands.map((words) =>
    isSigned ? words.with(-1, signExtended(build, rowOf(words, width).at(-1)!)) : words
  );
  const unsigned = predicate.replace(/^s/, "u") as IntegerPredicate;
  return left.map((word, at) =>
    build.compare(at === left.length - 1 ? predicate : unsigned, word, right[at])
  )
    .reduce((below, here, at) =>
      build.select(build.compare("eq", left[at], right[at]), below, here)
    );
}
