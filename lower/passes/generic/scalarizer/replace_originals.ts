// Replaces the vector instructions that have been split. LLVM rebuilds each vector that has a user,
// even one that is about to be deleted, and so builds twice the code that it keeps. Only vectors with
// a lasting user are rebuilt here. Of the others only the names are claimed, since a taken name
// changes the number that a later one gets.

import type { Bytes } from "../../../../support/bytes.ts";
import { Builder } from "../../../edit/builder.ts";
import { Constant, poison } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { type Instruction, isInstruction } from "../../../ir/instructions.ts";
import { scalarOf, type StructType, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { type Cut, join } from "./cut.ts";

/** An instruction and the pieces that stand for it. */
export interface Split {
  readonly original: Instruction;
  readonly pieces: readonly Value[];
}

type Cutter = (type: Type) => Cut;

/** Leaves the originals unused, and adds to `leftovers` all that may now be dead. */
export function replaceOriginals(
  fn: IrFunction,
  splits: readonly Split[],
  leftovers: Value[],
  cutOf: Cutter,
): void {
  const wasUsed = splits.map(({ original }) => original.isUsed);
  // Debug records follow the vectors that are built, so with debug info none is skipped.
  if (!fn.attachments.some(({ kind }) => kind === "dbg")) {
    for (const scalar of leftovers) if (!scalar.isUsed) (scalar as Instruction).dropOperands();
    for (const { original } of splits) original.dropOperands();
  }
  const contested = contestedStems(fn);
  const claimed: Bytes[] = [];
  splits.forEach(({ original, pieces }, at) => {
    leftovers.push(original);
    if (!wasUsed[at]) return;
    if (original.isUsed || pieces[0].type !== scalarOf(original.type)) {
      const whole = rebuild(original, pieces, cutOf);
      original.replaceAllUsesWith(whole);
      leftovers.push(whole);
      return;
    }
    if (pieces.every((piece) => piece instanceof Constant)) original.setName("");
    else if (contested.has(original.name)) claimNames(original, pieces, claimed);
    for (const piece of pieces) if (!piece.isUsed) leftovers.push(piece);
  });
  for (const name of claimed) fn.names.release(name);
}

/** The names of the vectors whose `<name>.uptoN` may be taken already. */
function contestedStems(fn: IrFunction): Set<Bytes> {
  const stems = new Set([""]);
  for (const name of fn.names.taken()) {
    if (name.includes(".upto")) stems.add(name.slice(0, name.lastIndexOf(".upto")));
  }
  return stems;
}

/** Claims the names that joining the lanes would. Leading constants fold, and so take none. */
function claimNames(original: Instruction, lanes: readonly Value[], claimed: Bytes[]): void {
  const { names } = original.function;
  const first = lanes.findIndex((lane) => !(lane instanceof Constant));
  for (let lane = first; lane < lanes.length; lane++) {
    claimed.push(names.claim(`${original.name}.upto${lane}`, original));
  }
  // The last of the chain takes the original's name instead.
  names.release(claimed.pop()!);
}

function rebuild(original: Instruction, pieces: readonly Value[], cutOf: Cutter): Value {
  const { type, name } = original;
  const isPhi = original.opcode === "phi";
  const builder = Builder.before(isPhi ? original.parent!.top : original);
  builder.aheadOfRecords = isPhi;
  if (type.kind === "struct") return rebuildStruct(builder, type, { original, pieces }, cutOf);
  const whole = join(builder, pieces, cutOf(type), name);
  if (isInstruction(whole)) whole.takeName(original);
  else original.setName("");
  return whole;
}

function rebuildStruct(
  builder: Builder,
  type: StructType,
  { original: { name }, pieces }: Split,
  cutOf: Cutter,
): Value {
  const columns = type.fields.map((_, field) =>
    pieces.map((piece) => builder.extractValue(piece, [field], `${name}.elem${field}`))
  );
  return columns.reduce<Value>((whole, column, field) => {
    const vector = join(builder, column, cutOf(type.fields[field]), name);
    return builder.insertValue(whole, vector, [field], `${name}.insert`);
  }, poison(type));
}
