// The record of what has been split in one function. An original stays in place until the end,
// since a user that cannot be split, or a phi met earlier, may still need the whole vector.

import type { Bytes } from "../../../../support/bytes.ts";
import type { BasicBlock } from "../../../ir/block.ts";
import { poison } from "../../../ir/constants.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { Argument, type IrFunction } from "../../../ir/globals.ts";
import { type Instruction, isInstruction } from "../../../ir/instructions.ts";
import type { Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { type Cut, cutFor } from "./cut.ts";
import { Reader } from "./reader.ts";
import { replaceOriginals, type Split } from "./replace_originals.ts";

/** The attachments that are as true of each piece as of the whole. */
const INHERITED: readonly Bytes[] = [
  "tbaa",
  "fpmath",
  "tbaa.struct",
  "invariant.load",
  "alias.scope",
  "noalias",
  "llvm.mem.parallel_loop_access",
  "llvm.access.group",
];

/** A value's pieces of one type. A pointer may be read as vectors of several. */
interface Entry {
  readonly pieceType: Type;
  pieces: (Value | undefined)[];
  readonly other: Entry | undefined;
}

/** Which pieces stand for which values. */
export class Fragments {
  readonly #cuts = new Map<Type, Cut | undefined>();
  readonly #entries = new Map<Value, Entry>();
  readonly #splits: Split[] = [];
  readonly #leftovers: Value[] = [];

  constructor(
    private readonly reachable: ReadonlySet<BasicBlock>,
    private readonly minBits: number,
  ) {}

  cut(type: Type): Cut | undefined {
    if (type.kind !== "vector") return undefined;
    let cut = this.#cuts.get(type);
    if (!cut) this.#cuts.set(type, cut = cutFor(type, this.minBits));
    return cut;
  }

  /** Pieces are made right after their value's definition, where every user can share them. */
  reader(user: Instruction, value: Value, cut: Cut): Reader {
    if (isInstruction(value)) {
      // Unreachable code may define a vector by itself, and what it yields is never seen.
      if (value.parent !== user.parent && !this.reachable.has(value.parent!)) {
        return new Reader(poison(value.type), cut, [], user, false);
      }
      const amongPhis = value.next!.opcode === "phi";
      const position = amongPhis ? value.parent!.top : value.next!;
      return new Reader(value, cut, this.#entry(value, cut).pieces, position, amongPhis);
    }
    if (!(value instanceof Argument)) return new Reader(value, cut, [], user, false);
    const position = value.parent.blocks.first!.instructions.first!;
    return new Reader(value, cut, this.#entry(value, cut).pieces, position, true);
  }

  /** The pieces of a call that returns a struct, if it was split. */
  structPieces(call: Value): readonly Value[] | undefined {
    return this.#entries.get(call)?.pieces as Value[] | undefined;
  }

  /** Makes `pieces` stand for an instruction, in place of any that were read out of it before. */
  record(original: Instruction, pieces: Value[], cut: Cut): void {
    for (const piece of pieces) inherit(piece, original);
    const entry = this.#entry(original, cut);
    for (let index = 0; index < entry.pieces.length; index++) {
      const early = entry.pieces[index];
      if (!isInstruction(early) || early === pieces[index]) continue;
      if (isInstruction(pieces[index])) pieces[index].takeName(early);
      this.replace(early, pieces[index]);
    }
    entry.pieces = pieces;
    this.#splits.push({ original, pieces });
  }

  /** Replaces a scalar, which is deleted at the end unless it gains a user again. */
  replace(original: Instruction, replacement: Value): void {
    if (original === replacement) return;
    original.replaceAllUsesWith(replacement);
    this.#leftovers.push(original);
  }

  /** Rebuilds the vectors that are still wanted, and deletes what is not. */
  close(fn: IrFunction): void {
    if (this.#splits.length > 0) {
      replaceOriginals(fn, this.#splits, this.#leftovers, (type) => this.cut(type)!);
    }
    eraseDead(this.#leftovers);
  }

  #entry(value: Value, { pieceType }: Cut): Entry {
    const first = this.#entries.get(value);
    let entry = first;
    while (entry && entry.pieceType !== pieceType) entry = entry.other;
    if (!entry) this.#entries.set(value, entry = { pieceType, pieces: [], other: first });
    return entry;
  }
}

/** Gives a piece the flags, metadata and debug location of what it was cut from. */
export function inherit(piece: Value, original: Instruction): void {
  if (!isInstruction(piece)) return;
  piece.debugLocation ??= original.debugLocation;
  if (piece.opcode === original.opcode) piece.flags |= original.flags;
  if (!original.attachments) return;
  for (const { kind, node } of original.attachments) {
    if (INHERITED.includes(kind)) piece.setAttachment(kind, node);
  }
}
