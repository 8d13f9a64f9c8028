// Shows a container's parts in the IR, each as a global in the section of its name.

import type { Bytes } from "../../../support/bytes.ts";
import { isLifetimeIntrinsic } from "../../analysis/lifetimes.ts";
import type { Part } from "../../container/layout.ts";
import { partsBeside } from "../../container/shader/parts.ts";
import { writeBitcodes } from "../../container/shader/bitcodes.ts";
import { SHADER_FLAGS } from "../../dxil/shader_flags.ts";
import {
  bytesOf,
  type Constant,
  ConstantAggregate,
  constantAggregate,
  constantBytes,
  constantInt,
} from "../../ir/constants.ts";
import { GlobalVariable } from "../../ir/globals.ts";
import { callsOf } from "../../ir/instructions.ts";
import type { Module } from "../../ir/module.ts";
import type { ModulePass, PassContext } from "../../manager/pass.ts";

const KEPT_GLOBALS = "llvm.compiler.used";

/** Adds the module's own bitcode to it, as `@dx.dxil`, and with debug info as `@dx.ildb`. */
export const embed: ModulePass = {
  name: "dxil-embed",
  title: "DXIL Embedder",
  keeps: "all",
  run(context: PassContext): void {
    const bitcodes = writeBitcodes(context);
    if (bitcodes === undefined) return;
    if (context.release.embeddingDropsLifetimes) dropLifetimeMarkers(context.module);
    const { program, withDebugInfo } = bitcodes;
    const debugParts = withDebugInfo ? [{ name: "ILDB", contents: withDebugInfo }] : [];
    addParts([...debugParts, { name: "DXIL", contents: program }], context);
  },
};

/** Adds the other parts. */
export const containerGlobals: ModulePass = {
  name: "dxil-globals",
  title: "DXContainer Global Emitter",
  keeps: "all",
  run(context: PassContext): void {
    const program = embeddedBitcode(context.module, "DXIL") ??
      context.errors.fatal("dxil-globals needs the bitcode that dxil-embed adds");
    const withDebugInfo = embeddedBitcode(context.module, "ILDB");
    addParts(partsBeside({ program, withDebugInfo }, context), context);
  },
};

function embeddedBitcode(module: Module, name: Bytes): Bytes | undefined {
  const initializer = [...module.variables].findLast(({ section }) => section === name)
    ?.initializer;
  return initializer && bytesOf(initializer);
}

function dropLifetimeMarkers(module: Module): void {
  for (const marker of [...module.functions].filter(isLifetimeIntrinsic)) {
    for (const call of callsOf(marker)) call.erase();
    if (!marker.isUsed) marker.erase();
  }
}

function addParts(parts: readonly Part[], context: PassContext): void {
  const { module } = context;
  const globals = parts.map(({ name, contents }) => {
    const initializer = name === "SFI0"
      ? constantInt(module.context.i64, context.analysis(SHADER_FLAGS).featureWord)
      : constantBytes(module.context, contents);
    const global = addGlobal(
      module,
      `dx.${name.toLowerCase().replace("pdb", "pdb.")}`,
      initializer,
      name,
    );
    global.setLinkage("private");
    global.isConstant = true;
    global.align = 4;
    return global;
  });
  keepAlive(module, globals);
}

function keepAlive(module: Module, globals: readonly Constant[]): void {
  const old = module.global(KEPT_GLOBALS);
  const list = old instanceof GlobalVariable ? old.initializer : undefined;
  const kept = (list instanceof ConstantAggregate ? list.elements : []).concat(globals);
  if (old && !old.isUsed) old.erase();
  const initializer = constantAggregate(
    module.context.array(module.context.ptr, kept.length),
    kept,
  );
  addGlobal(module, KEPT_GLOBALS, initializer, "llvm.metadata").linkage = "appending";
}

function addGlobal(module: Module, name: Bytes, value: Constant, section: Bytes): GlobalVariable {
  const global = module.add(new GlobalVariable(name, value.type));
  global.initializer = value;
  global.section = section;
  return global;
}
