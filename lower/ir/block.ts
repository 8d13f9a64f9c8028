import type { Context } from "./context.ts";
import type { IrFunction } from "./globals.ts";
import type { Instruction, Phi } from "./instructions.ts";
import { List } from "./list.ts";
import type { NameTable } from "./names.ts";
import { Value } from "./value.ts";

/** A label and the instructions after it. */
export class BasicBlock extends Value {
  parent: IrFunction | undefined = undefined;
  previous: BasicBlock | undefined = undefined;
  next: BasicBlock | undefined = undefined;
  readonly instructions: List<Instruction> = new List();
  /** Spares a pass that asks once for each phi from walking them all each time. */
  #lastSeenPhi: Instruction | undefined = undefined;

  constructor(context: Context) {
    super(context.label);
  }

  override get nameTable(): NameTable | undefined {
    return this.parent?.names;
  }

  get terminator(): Instruction | undefined {
    const { last } = this.instructions;
    return last?.isTerminator ? last : undefined;
  }

  /** A copy of the phis at its top. */
  phis(): Phi[] {
    const phis: Phi[] = [];
    for (let at = this.instructions.first; at?.opcode === "phi"; at = at.next) phis.push(at);
    return phis;
  }

  /** The first instruction that is not a phi. */
  get firstNonPhi(): Instruction | undefined {
    let at = this.#lastSeenPhi?.parent === this ? this.#lastSeenPhi : this.instructions.first;
    for (; at?.opcode === "phi"; at = at.next) this.#lastSeenPhi = at;
    return at;
  }

  /** Where code may go at the top: after the phis and any exception pad. */
  get top(): Instruction {
    const first = this.firstNonPhi!;
    return first.opcode.endsWith("pad") ? first.next! : first;
  }

  /**
   * Inserts an instruction before another, or at the end. It goes after that other one's debug
   * records unless `aheadOfRecords` is set.
   */
  insert<Kind extends Instruction>(
    instruction: Kind,
    before?: Instruction,
    aheadOfRecords = false,
  ): Kind {
    this.instructions.link(instruction, before);
    instruction.parent = this;
    if (instruction.name !== "" && this.parent) {
      instruction.name = this.parent.names.claim(instruction.name, instruction);
    }
    if (before?.debugRecords && !aheadOfRecords && instruction.opcode !== "phi") {
      instruction.debugRecords = before.debugRecords;
      before.debugRecords = undefined;
    }
    return instruction;
  }

  /** Deletes the block and its instructions. */
  erase(): void {
    for (const instruction of this.instructions) instruction.erase();
    this.nameTable?.release(this.name);
    this.parent?.blocks.unlink(this);
    this.parent = undefined;
  }
}
