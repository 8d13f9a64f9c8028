// The records that declare a module's variables, functions and aliases.

import type { Bytes } from "../../../support/bytes.ts";
import { NotImplemented } from "../../../support/errors.ts";
import { Constant, undef } from "../../ir/constants.ts";
import {
  type Comdat,
  GlobalAlias,
  type GlobalValue,
  GlobalVariable,
  IrFunction,
  type Linkage,
} from "../../ir/globals.ts";
import type { PointerType, Type } from "../../ir/types.ts";
import { CALLING_CONVENTIONS } from "../../text/keywords.ts";
import {
  COMDAT_SELECTIONS,
  DLL_STORAGE,
  LINKAGE_CODES,
  ModuleCode,
  THREAD_MODELS,
  VariableBit,
  VISIBILITIES,
} from "../codes.ts";
import type { ModuleState } from "./module_state.ts";
import { alignmentIn } from "./operations.ts";
import type { BitcodeRecord } from "./record.ts";
import { isMember } from "./types.ts";

const LINKAGES = new Map(
  Object.entries(LINKAGE_CODES).map(([linkage, code]) => [code, linkage as Linkage]),
).set(1, "weak").set(4, "linkonce").set(10, "weak_odr").set(11, "linkonce_odr");

const CONVENTIONS = new Map([...CALLING_CONVENTIONS].map(([name, code]) => [code, name]));

/** A calling convention as the IR holds it. */
export function conventionOf(code: number): string {
  return code === 0 ? "" : CONVENTIONS.get(code) ?? `cc${code}`;
}

export class GlobalReader {
  /** The functions that have a body, in the order of their blocks. */
  readonly definitions: IrFunction[] = [];
  readonly #sections: Bytes[] = [""];
  readonly #collectors: Bytes[] = [""];
  readonly #comdats: Comdat[] = [];
  /** Each gives a global a constant, which stands later in the file. */
  #links: (() => void)[] = [];

  constructor(private readonly state: ModuleState) {}

  /** Reads a record of the module's block, if it is about globals. */
  read(record: BitcodeRecord): void {
    switch (record.code) {
      case ModuleCode.section:
        return void this.#sections.push(record.takeText());
      case ModuleCode.collector:
        return void this.#collectors.push(record.takeText());
      case ModuleCode.comdat:
        return this.#comdat(record);
      case ModuleCode.variable:
        return this.#add(this.#variable(record));
      case ModuleCode.function:
        return this.#add(this.#function(record));
      case ModuleCode.alias:
        return this.#add(this.#alias(record));
    }
  }

  /** Sets initializers and aliasees, once the module's constants have been read. */
  link(): void {
    for (const link of this.#links) link();
    this.#links = [];
  }

  #add(global: GlobalValue): void {
    const { module, types, values } = this.state;
    global.type = types.pointerTo(global.valueType, global.type.addressSpace);
    global.setLinkage(global.linkage);
    global.dsoLocal ||= global.visibility !== "" && global.linkage !== "extern_weak";
    values.add(module.add(global));
  }

  #comdat(record: BitcodeRecord): void {
    const selection = record.takeFrom(COMDAT_SELECTIONS, "kind of comdat");
    const length = record.take();
    const comdat = { name: record.takeText().slice(0, length), selection };
    this.#comdats.push(comdat);
    this.state.module.comdats.set(comdat.name, comdat);
  }

  #variable(record: BitcodeRecord): GlobalVariable {
    const [number, bits] = [record.take(), record.take()];
    const [type, addressSpace] = bits & VariableBit.explicitType
      ? [this.state.types.at(number, record), bits >>> 2]
      : this.#pointee(number, record);
    if (!isMember(type)) record.fail(`there are no variables of ${type.kind} type`);
    const variable = new GlobalVariable("", type, addressSpace);
    variable.isConstant = (bits & VariableBit.constant) !== 0;
    this.#later(record.take() - 1, type, record, (value) => variable.initializer = value);
    variable.linkage = takeLinkage(record);
    this.#placement(variable, record);
    variable.threadLocal = takeOptional(THREAD_MODELS, "thread-local model", record);
    variable.unnamedAddress = takeUnnamedAddress(record);
    variable.externallyInitialized = record.takeOptional() !== 0;
    this.#storage(variable, record);
    return variable;
  }

  #function(record: BitcodeRecord): IrFunction {
    const { types, attributes, stream } = this.state;
    let number = record.take();
    if (types.at(number, record).kind === "pointer") number = types.partOf(number, 0);
    const type = types.at(number, record);
    if (type.kind !== "function") return record.fail("a function has another type");
    stream.expand(type.params.length);
    const fn = new IrFunction("", type);
    fn.callingConvention = conventionOf(record.take());
    if (record.take() === 0) this.definitions.push(fn);
    fn.linkage = takeLinkage(record);
    fn.attributes = attributes.at(record.take(), number, record);
    this.#placement(fn, record);
    fn.garbageCollector = takeOptional(this.#collectors, "garbage collector", record);
    fn.unnamedAddress = takeUnnamedAddress(record);
    const prologue = record.takeOptional();
    this.#storage(fn, record);
    if (prologue || record.takeOptional() || record.takeOptional()) {
      throw new NotImplemented("a prefix, a prologue or a personality in bitcode");
    }
    return fn;
  }

  #alias(record: BitcodeRecord): GlobalAlias {
    const number = record.take();
    const [valueType, addressSpace] = this.#pointee(number, record);
    const type = this.state.types.at(number, record);
    const alias = new GlobalAlias("alias", "", valueType, undef(type), addressSpace);
    this.#later(record.take(), type, record, (target) => alias.setOperand(0, target));
    alias.linkage = takeLinkage(record);
    alias.visibility = takeOptional(VISIBILITIES, "visibility", record);
    alias.dllStorage = takeOptional(DLL_STORAGE, "DLL storage class", record);
    alias.threadLocal = takeOptional(THREAD_MODELS, "thread-local model", record);
    alias.unnamedAddress = takeUnnamedAddress(record);
    return alias;
  }

  #pointee(number: number, record: BitcodeRecord): [type: Type, addressSpace: number] {
    const { types } = this.state;
    const pointer = types.at(number, record);
    if (pointer.kind !== "pointer") record.fail("the type of a global is no pointer");
    return [types.at(types.partOf(number, 0), record), (pointer as PointerType).addressSpace];
  }

  #placement(global: GlobalValue, record: BitcodeRecord): void {
    global.align = alignmentIn(record.take(), record) || undefined;
    global.section = record.takeFrom(this.#sections, "section");
    global.visibility = takeOptional(VISIBILITIES, "visibility", record);
  }

  #storage(global: GlobalValue, record: BitcodeRecord): void {
    global.dllStorage = takeOptional(DLL_STORAGE, "DLL storage class", record);
    const comdat = record.takeOptional();
    if (comdat > 0) global.comdat = record.pick(this.#comdats, comdat - 1, "comdat");
  }

  #later(number: number, type: Type, record: BitcodeRecord, set: (value: Constant) => void): void {
    if (number < 0) return;
    const place = record.place();
    this.#links.push(() => {
      const value = place.pick(this.state.values.all, number, "constant");
      if (value instanceof Constant && value.type === type) set(value);
      else place.fail(`constant ${number} has another type`);
    });
  }
}

function takeOptional<Item>(table: readonly Item[], what: string, record: BitcodeRecord): Item {
  return record.pick(table, record.takeOptional(), what);
}

function takeLinkage(record: BitcodeRecord): Linkage {
  return LINKAGES.get(record.take()) ?? "external";
}

function takeUnnamedAddress(record: BitcodeRecord): GlobalValue["unnamedAddress"] {
  return record.takeOptional() === 0 ? "" : "unnamed_addr";
}
