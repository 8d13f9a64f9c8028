// LLVM 3.7 bitcode, which is what DXIL is, as a module.

import type { Bytes } from "../../support/bytes.ts";
import { NotImplemented } from "../../support/errors.ts";
import { Module } from "../ir/module.ts";
import { dataLayoutOf } from "../ir/target/data_layout.ts";
import { DataLayoutError } from "../ir/target/layout_syntax.ts";
import type { ReleaseName } from "../releases/names.ts";
import { BITCODE_MAGIC, BLOCKS, MODULE_VERSION, ModuleCode } from "./codes.ts";
import { MalformedInput } from "./malformed.ts";
import { BitstreamReader } from "./read/bitstream.ts";
import { readBody, readSymbols } from "./read/body.ts";
import { GlobalReader } from "./read/globals.ts";
import { ModuleState } from "./read/module_state.ts";
import type { BitcodeRecord } from "./read/record.ts";
import { upgradeIntrinsics } from "./upgrade/intrinsics.ts";

export interface BitcodeOptions {
  /** The module's name, which bitcode of that age does not hold. */
  readonly id: Bytes;
  /** Where the bitcode starts in its file, to locate errors. */
  readonly origin?: number;
  /** Whose intrinsic names and attributes apply. */
  readonly release?: ReleaseName;
  /**
   * Keeps what today's IR says otherwise: typed pointers, the old attributes and debug nodes, debug
   * calls, and 0 for an alignment that is not given. Such a module is to be looked at; no pass,
   * verifier or writer takes it.
   */
  readonly asWritten?: boolean;
}

const WRAPPER_MAGIC = "\xDE\xC0\x17\x0B";
/** The block with which bitcode has started since LLVM 3.8. */
const IDENTIFICATION_ID = 13;

/** Whether a file starts as the bitcode of any LLVM does. */
export function isBitcode(bytes: Bytes): boolean {
  return bytes.startsWith(BITCODE_MAGIC) || bytes.startsWith(WRAPPER_MAGIC);
}

/** Throws {@link MalformedInput}, `NotImplemented` or `LimitExceeded`. It does not verify. */
export function readBitcode(bytes: Bytes, options: BitcodeOptions): Module {
  const { id, origin = 0, release, asWritten = false } = options;
  if (!isBitcode(bytes)) throw new MalformedInput("Invalid bitcode signature", origin);
  if (bytes.startsWith(WRAPPER_MAGIC)) refuseModern();
  const module = new Module(id);
  if (release) module.context.release = release;
  const stream = new BitstreamReader(bytes, origin);
  let isRead = false;
  stream.readFile((block) => {
    if (block === IDENTIFICATION_ID) refuseModern();
    isRead = block === BLOCKS.module.id;
    if (isRead) new ModuleReader(new ModuleState(stream, module, asWritten)).read();
  }, () => isRead);
  if (!asWritten) upgradeIntrinsics(module);
  return module;
}

function refuseModern(): never {
  throw new NotImplemented("reading bitcode newer than LLVM 3.7");
}

class ModuleReader {
  readonly #globals: GlobalReader;
  #bodyCount = 0;

  constructor(private readonly state: ModuleState) {
    this.#globals = new GlobalReader(state);
  }

  read(): void {
    const { stream, values } = this.state;
    stream.readBlock((record) => this.#readRecord(record), (id) => this.#readBlock(id));
    this.#globals.link();
    values.truncate(0);
    if (this.#bodyCount < this.#globals.definitions.length) {
      stream.record.fail("the body of a function is missing");
    }
  }

  #readRecord(record: BitcodeRecord): void {
    const { module } = this.state;
    switch (record.code) {
      case ModuleCode.version: {
        const version = record.take();
        if (version > MODULE_VERSION) refuseModern();
        if (version < MODULE_VERSION) throw new NotImplemented("bitcode from before LLVM 3.7");
        break;
      }
      case ModuleCode.triple:
        module.triple = record.takeText();
        break;
      case ModuleCode.layout:
        this.#readLayout(record);
        break;
      case ModuleCode.inlineAsm:
        module.inlineAsm = record.takeText().replace(/[^\n]$/, "$&\n");
        break;
      default:
        this.#globals.read(record);
    }
  }

  #readLayout(record: BitcodeRecord): void {
    try {
      this.state.module.layout = dataLayoutOf(record.takeText());
    } catch (error) {
      if (error instanceof DataLayoutError) record.fail(error.message);
      throw error;
    }
  }

  #readBlock(id: number): void {
    const { state } = this;
    const { stream } = state;
    switch (id) {
      case BLOCKS.attributeGroups.id:
        return state.attributes.readGroups(stream);
      case BLOCKS.attributeLists.id:
        return state.attributes.readLists(stream);
      case BLOCKS.types.id:
        return state.types.read(stream);
      case BLOCKS.constants.id:
        return state.constants.read(state.module.context.i32);
      case BLOCKS.metadata.id:
        return state.metadata.read(stream);
      case BLOCKS.symbols.id:
        return readSymbols(state);
      case BLOCKS.body.id: {
        const fn = this.#globals.definitions[this.#bodyCount++];
        return readBody(state, fn ?? stream.record.fail("a body belongs to no function"));
      }
    }
  }
}
