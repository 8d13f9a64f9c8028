// The records that declare a module's variables, functions and aliases.

import type { Bytes } from "../../../support/bytes.ts";
import type { Constant } from "../../ir/constants.ts";
import {
  type GlobalAlias,
  type GlobalValue,
  GlobalVariable,
  IrFunction,
} from "../../ir/globals.ts";
import type { Bitstream } from "./bitstream.ts";
import {
  COMDAT_SELECTIONS,
  DLL_STORAGE,
  LINKAGE_CODES,
  ModuleCode,
  THREAD_MODELS,
  VariableBit,
  VISIBILITIES,
} from "../codes.ts";
import { alignmentField, conventionCode } from "./flags.ts";
import { Inexpressible } from "./inexpressible.ts";
import type { ModuleTables } from "./module_tables.ts";

/** Also numbers the initializers. */
export function writeGlobals(stream: Bitstream, tables: ModuleTables): void {
  const writer = new GlobalWriter(stream, tables);
  for (const global of tables.globals) writer.write(tables.place = global);
}

class GlobalWriter {
  readonly #sections = new Map<Bytes, number>([["", 0]]);
  readonly #comdats = new Map<Bytes, number>();

  constructor(private readonly stream: Bitstream, private readonly tables: ModuleTables) {}

  write(global: GlobalValue): void {
    const { stream } = this;
    if (global instanceof GlobalVariable) {
      stream.record(ModuleCode.variable, this.#variable(global));
    } else if (global instanceof IrFunction) {
      stream.record(ModuleCode.function, this.#function(global));
    } else stream.record(ModuleCode.alias, this.#alias(global as GlobalAlias));
  }

  #variable(variable: GlobalVariable): number[] {
    const { initializer, type: { addressSpace } } = variable;
    const type = this.tables.typing.contentsOf(variable);
    return [
      type,
      addressSpace << 2 | VariableBit.explicitType | Number(variable.isConstant),
      initializer ? 1 + this.tables.constants.numberOf(initializer, type) : 0,
      LINKAGE_CODES[variable.linkage],
      alignmentField(variable.align),
      this.#section(variable),
      VISIBILITIES.indexOf(variable.visibility),
      THREAD_MODELS.indexOf(variable.threadLocal),
      Number(variable.unnamedAddress !== ""),
      Number(variable.externallyInitialized),
      DLL_STORAGE.indexOf(variable.dllStorage),
      this.#comdat(variable),
    ];
  }

  #function(fn: IrFunction): number[] {
    if (fn.operandCount > 0) throw new Inexpressible("a prefix, a prologue or a personality");
    if (fn.garbageCollector) throw new Inexpressible("a garbage collector");
    if (fn.type.addressSpace) throw new Inexpressible("a function in another address space");
    const [collector, prologue] = [0, 0];
    return [
      this.tables.typing.contentsOf(fn),
      conventionCode(fn.callingConvention),
      Number(fn.isDeclaration),
      LINKAGE_CODES[fn.linkage],
      this.tables.attributes.numberOf(fn.attributes),
      alignmentField(fn.align),
      this.#section(fn),
      VISIBILITIES.indexOf(fn.visibility),
      collector,
      Number(fn.unnamedAddress !== ""),
      prologue,
      DLL_STORAGE.indexOf(fn.dllStorage),
      this.#comdat(fn),
    ];
  }

  #alias(alias: GlobalAlias): number[] {
    if (alias.keyword === "ifunc") throw new Inexpressible("an ifunc");
    const type = this.tables.typing.of(alias);
    return [
      type,
      this.tables.constants.numberOf(alias.operand(0) as Constant, type),
      LINKAGE_CODES[alias.linkage],
      VISIBILITIES.indexOf(alias.visibility),
      DLL_STORAGE.indexOf(alias.dllStorage),
      THREAD_MODELS.indexOf(alias.threadLocal),
      Number(alias.unnamedAddress !== ""),
    ];
  }

  #section({ section }: GlobalValue): number {
    if (!this.#sections.has(section)) {
      this.stream.record(ModuleCode.section, [], section);
      this.#sections.set(section, this.#sections.size);
    }
    return this.#sections.get(section)!;
  }

  #comdat({ comdat }: GlobalValue): number {
    if (!comdat) return 0;
    const { name, selection } = comdat;
    if (!this.#comdats.has(name)) {
      this.stream.record(
        ModuleCode.comdat,
        [COMDAT_SELECTIONS.indexOf(selection), name.length],
        name,
      );
      this.#comdats.set(name, 1 + this.#comdats.size);
    }
    return this.#comdats.get(name)!;
  }
}
