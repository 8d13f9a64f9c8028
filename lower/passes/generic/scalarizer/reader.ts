// The pieces of an operand are made on first demand, so their order in the output is the order in
// which they were asked for.

import { Builder } from "../../../edit/builder.ts";
import { constantInt, integerOf, poison } from "../../../ir/constants.ts";
import { type Instruction, isInstruction } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import { type Cut, mask, typeOfPiece } from "./cut.ts";

/** Hands one user the pieces of a vector, or the addresses of the pieces behind a pointer. */
export class Reader {
  /**
   * @param known The pieces made so far, shared by all readers of the value.
   * @param position New pieces go before it.
   */
  constructor(
    private source: Value,
    private readonly cut: Cut,
    private readonly known: (Value | undefined)[],
    private readonly position: Instruction,
    private readonly aheadOfRecords: boolean,
  ) {}

  piece(index: number): Value {
    return this.known[index] ??= this.#make(index);
  }

  #make(index: number): Value {
    const { cut, position } = this;
    const builder = Builder.before(position);
    builder.aheadOfRecords = this.aheadOfRecords;
    if (this.source.type.kind === "pointer") {
      if (index === 0) return this.source;
      const step = [constantInt(builder.context.i32, index)];
      return builder.gep(cut.pieceType, this.source, step, this.#name(index));
    }
    const start = index * cut.lanes;
    const type = typeOfPiece(cut, index);
    if (type.kind === "vector") {
      const lanes = mask(type.length, (lane) => start + lane);
      return builder.shuffle(this.source, poison(cut.vector), lanes, this.#name(index));
    }
    return this.#inserted(start) ?? builder.extractElement(this.source, start, this.#name(index));
  }

  #name(index: number): string {
    return `${this.source.name}.i${index}`;
  }

  /** Looks for a lane down a chain of `insertelement`, and notes the lanes that it passes. */
  #inserted(wanted: number): Value | undefined {
    while (isInstruction(this.source) && this.source.opcode === "insertelement") {
      const lane = integerOf(this.source.operand(2));
      if (lane === undefined) break;
      const element = this.source.operand(1);
      this.source = this.source.operand(0);
      if (lane === wanted) return element;
      if (this.cut.lanes === 1 && lane < this.cut.count) this.known[lane] ??= element;
    }
    return undefined;
  }
}
