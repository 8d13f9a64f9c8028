import type { Module } from "../../ir/module.ts";
import { UpgradedForm } from "../upgrade/debug_info.ts";
import { AttributeLists } from "./attributes.ts";
import type { BitstreamReader } from "./bitstream.ts";
import { ConstantReader } from "./constants.ts";
import { WrittenForm } from "./debug_nodes.ts";
import { MetadataList } from "./metadata.ts";
import { TypeList } from "./types.ts";
import { ValueList } from "./values.ts";

/** The tables that the records of a module and of its functions refer to. */
export class ModuleState {
  readonly values: ValueList = new ValueList();
  readonly types: TypeList;
  readonly attributes: AttributeLists;
  readonly constants: ConstantReader;
  readonly metadata: MetadataList;

  constructor(
    readonly stream: BitstreamReader,
    readonly module: Module,
    readonly asWritten: boolean,
  ) {
    const { context } = module;
    this.types = new TypeList(context, asWritten);
    this.attributes = new AttributeLists(this.types, asWritten);
    this.constants = new ConstantReader(stream, this.types, this.values, asWritten);
    const form = asWritten ? new WrittenForm(context) : new UpgradedForm(context);
    this.metadata = new MetadataList(module, this.types, this.values, form);
  }
}
