// What all instructions share: a place in a block, flags and metadata.

import type { Bytes } from "../../../support/bytes.ts";
import type { BasicBlock } from "../block.ts";
import type { IrFunction } from "../globals.ts";
import type { Instruction } from "../instructions.ts";
import {
  type Attachment,
  type DebugRecord,
  forgetInMetadata,
  type MetadataNode,
} from "../metadata.ts";
import type { NameTable } from "../names.ts";
import { type Opcode, TERMINATOR_OPCODES } from "../opcodes.ts";
import type { Type } from "../types.ts";
import { User, type Value } from "../value.ts";

const TERMINATORS: ReadonlySet<Opcode> = new Set(TERMINATOR_OPCODES);

/** Only for the kinds to extend. Other code names the union `Instruction`. */
export abstract class InstructionBase extends User {
  declare readonly opcode: Opcode;
  /** Undefined before it is inserted and after it is erased. */
  declare parent: BasicBlock | undefined;
  declare previous: Instruction | undefined;
  declare next: Instruction | undefined;
  /** Bits of `Flag`. */
  declare flags: number;
  /** The `!dbg` attachment. */
  declare debugLocation: MetadataNode | undefined;
  /** The other attachments. */
  declare attachments: Attachment[] | undefined;
  declare debugRecords: DebugRecord[] | undefined;
  /** Where in the module's source it, or what it was made from, stands. -1 when unknown. */
  declare sourceOffset: number;
  /** A number for one walk of the function to keep here in place of a map. Each sets it first. */
  declare ordinal: number;

  constructor(opcode: Opcode, type: Type, operands: readonly Value[]) {
    super(type, operands);
    this.opcode = opcode;
    this.parent = this.previous = this.next = undefined;
    this.flags = this.ordinal = 0;
    this.debugLocation = this.attachments = this.debugRecords = undefined;
    this.sourceOffset = -1;
  }

  override get nameTable(): NameTable | undefined {
    return this.parent?.parent?.names;
  }

  /** The function that it is in. */
  get function(): IrFunction {
    return this.parent!.parent!;
  }

  get isTerminator(): boolean {
    return TERMINATORS.has(this.opcode);
  }

  /** The attachment of a kind other than `dbg`. */
  attachment(kind: Bytes): MetadataNode | undefined {
    return this.attachments?.find((attachment) => attachment.kind === kind)?.node;
  }

  /** Sets or removes the attachment of a kind other than `dbg`. */
  setAttachment(kind: Bytes, node: MetadataNode | undefined): void {
    const attachments = this.attachments?.filter((attachment) => attachment.kind !== kind) ?? [];
    if (node) {
      this.type.context.attachmentKinds.add(kind);
      attachments.push({ kind, node });
    }
    this.attachments = attachments.length > 0 ? attachments : undefined;
  }

  /** Takes it out of its block, keeping its operands. Its debug records stay behind. */
  remove(this: Instruction): void {
    const { next, debugRecords } = this;
    if (debugRecords && next) next.debugRecords = debugRecords.concat(next.debugRecords ?? []);
    this.debugRecords = undefined;
    this.nameTable?.release(this.name);
    this.parent?.instructions.unlink(this);
    this.parent = undefined;
  }

  /** Deletes it. Whatever still uses it must be deleted too. */
  erase(this: Instruction): void {
    this.remove();
    this.dropOperands();
    forgetInMetadata(this);
  }

  /** Makes its users use `replacement`, and deletes it. */
  replaceWith(this: Instruction, replacement: Value): void {
    this.replaceAllUsesWith(replacement);
    this.erase();
  }
}
