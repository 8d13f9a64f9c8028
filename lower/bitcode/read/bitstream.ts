// LLVM's bitstream: nested blocks of records, which abbreviations may store in fewer bits.

import type { Bytes } from "../../../support/bytes.ts";
import { LimitExceeded } from "../../../support/errors.ts";
import { expansionLimit } from "../../ir/limits.ts";
import { CHUNK_WIDTH, Encoding, Entry, OUTERMOST_ID_WIDTH } from "../abbreviations.ts";
import { Bits } from "./bits.ts";
import { BitcodeRecord } from "./record.ts";

/** One operand of an abbreviation: a literal value, or an encoding and its width. */
interface Operand {
  readonly encoding: number;
  readonly value: number | bigint;
}

type Abbreviation = readonly Operand[];

/** Reads the block that has just been entered. One that it leaves alone is skipped. */
export type BlockReader = (id: number) => void;

const LITERAL = 0;
const BLOCK_INFO_ID = 0;
const SET_BLOCK_ID = 1;
const CHAR6 = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

export class BitstreamReader {
  readonly record: BitcodeRecord;
  readonly #bits: Bits;
  /** The abbreviations that every block with an id starts with. */
  readonly #shared = new Map<number, Abbreviation[]>();
  #id = -1;
  #idWidth = OUTERMOST_ID_WIDTH;
  /** Where the block-info block puts its abbreviations. */
  #described: Abbreviation[] | undefined;
  readonly #limit: number;
  #expanded = 0;

  constructor(bytes: Bytes, origin: number) {
    this.#bits = new Bits(bytes, origin);
    this.record = new BitcodeRecord(this.#bits);
    this.#limit = expansionLimit(8 * bytes.length);
  }

  get bitsLeft(): number {
    return this.#bits.left;
  }

  /** Counts things that the file describes but does not spell out. */
  expand(count: number): void {
    if ((this.#expanded += count) <= this.#limit) return;
    throw new LimitExceeded(`bitcode that expands to over ${this.#limit} elements`);
  }

  /** Reads the blocks after the magic number, for as long as `isDone` is false. */
  readFile(onBlock: BlockReader, isDone: () => boolean): void {
    const bits = this.#bits;
    bits.fixed(32);
    while (!isDone()) {
      if (bits.left === 0) bits.fail("the bitcode has no module");
      if (bits.fixed(OUTERMOST_ID_WIDTH) !== Entry.enterBlock) bits.fail("expected a block");
      this.#enter(onBlock);
    }
  }

  /** Reads the block that has just been entered to its end. */
  readBlock(onRecord: (record: BitcodeRecord) => void, onBlock?: BlockReader): void {
    const { record } = this;
    const bits = this.#bits;
    const width = this.#idWidth;
    const shared = this.#id === BLOCK_INFO_ID ? [] : this.#shared.get(this.#id) ?? [];
    const own: Abbreviation[] = [];
    for (;;) {
      record.clear(bits.position);
      const entry = bits.fixed(width);
      if (entry === Entry.endBlock) break;
      if (entry === Entry.enterBlock) this.#enter(onBlock);
      else if (entry === Entry.defineAbbreviation) (this.#described ?? own).push(this.#define());
      else {
        const index = entry - Entry.firstAbbreviation;
        if (entry === Entry.unabbreviated) this.#readPlain();
        else if (index < shared.length) this.#readAbbreviated(shared[index]);
        else this.#readAbbreviated(record.pick(own, index - shared.length, "abbreviation"));
        onRecord(record);
      }
    }
    bits.align();
    if (bits.left !== 0) record.fail("a block is shorter than it says");
  }

  #enter(onBlock: BlockReader | undefined): void {
    const bits = this.#bits;
    const outerEnd = bits.end;
    const isNested = this.#described !== undefined || this.#id === BLOCK_INFO_ID;
    const id = this.#id = Number(bits.variable(8));
    this.#idWidth = Number(bits.variable(4));
    if (this.#idWidth < 2 || this.#idWidth > 32) bits.fail("a block has an invalid entry width");
    bits.align();
    const size = bits.fixed(32) * 32;
    if (size > bits.left) bits.fail(`a block of ${size / 8} bytes runs past the end`);
    const end = bits.end = bits.position + size;
    if (id !== BLOCK_INFO_ID) onBlock?.(id);
    else if (isNested) bits.fail("a block-info block lies within another");
    else this.#readBlockInfo();
    this.#id = -1;
    bits.position = end;
    bits.end = outerEnd;
  }

  #readBlockInfo(): void {
    this.#described = [];
    this.readBlock((record) => {
      if (record.code !== SET_BLOCK_ID) return;
      const id = record.take();
      this.#shared.set(id, this.#described = this.#shared.get(id) ?? []);
    });
    this.#described = undefined;
  }

  #define(): Abbreviation {
    const bits = this.#bits;
    const operands = Array.from({ length: bits.count(5, 4) }, () => this.#defineOperand());
    const isList = ({ encoding }: Operand): boolean =>
      encoding === Encoding.array || encoding === Encoding.blob;
    const at = operands.findIndex(isList);
    const after = operands.slice(at + 1);
    const isValid = at < 0 ? operands.length > 0 : at > 0 &&
      (operands[at].encoding === Encoding.blob
        ? after.length === 0
        : after.length === 1 && after[0].encoding !== LITERAL && !isList(after[0]));
    return isValid ? operands : this.record.fail("an abbreviation is malformed");
  }

  #defineOperand(): Operand {
    const bits = this.#bits;
    if (bits.fixed(1)) return { encoding: LITERAL, value: bits.variable(8) };
    const encoding = bits.fixed(3);
    if (encoding === LITERAL || encoding > Encoding.blob) bits.fail(`${encoding} is no encoding`);
    if (encoding > Encoding.variable) return { encoding, value: 0 };
    const width = Number(bits.variable(5));
    if (width > 32 || (width === 1 && encoding === Encoding.variable)) {
      bits.fail(`an abbreviation has a field of ${width} bits`);
    }
    return { encoding: width === 0 ? LITERAL : encoding, value: width };
  }

  #readPlain(): void {
    const { record } = this;
    const bits = this.#bits;
    record.code = Number(bits.variable(CHUNK_WIDTH));
    for (let left = bits.count(CHUNK_WIDTH, CHUNK_WIDTH); left > 0; left--) {
      record.push(bits.variable(CHUNK_WIDTH));
    }
  }

  #readAbbreviated(operands: Abbreviation): void {
    const { record } = this;
    const bits = this.#bits;
    this.expand(operands.length);
    record.code = Number(this.#scalar(operands[0]));
    for (let index = 1; index < operands.length; index++) {
      const operand = operands[index];
      if (operand.encoding === Encoding.array) {
        const element = operands[++index];
        for (let left = bits.count(CHUNK_WIDTH, 1); left > 0; left--) {
          record.push(this.#scalar(element));
        }
      } else if (operand.encoding === Encoding.blob) this.#readBlob();
      else record.push(this.#scalar(operand));
    }
  }

  #readBlob(): void {
    const bits = this.#bits;
    const size = bits.count(CHUNK_WIDTH, 8);
    bits.align();
    for (let left = size; left > 0; left--) this.record.push(bits.fixed(8));
    bits.align();
  }

  #scalar({ encoding, value }: Operand): number | bigint {
    if (encoding === Encoding.variable) return this.#bits.variable(value as number);
    if (encoding === Encoding.fixed) return this.#bits.fixed(value as number);
    return encoding === LITERAL ? value : CHAR6.charCodeAt(this.#bits.fixed(6));
  }
}
