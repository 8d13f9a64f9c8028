// Runs every rule on a module. They share no code with the lowering that they judge, apart from
// the op table and the names of DXIL's codes.

import type { Module } from "../ir/module.ts";
import { checkFunction, checkVariables } from "./code/declarations.ts";
import { checkEntryNeeds } from "./code/entry_needs.ts";
import { checkFlow } from "./code/flow.ts";
import { checkBody } from "./code/instructions.ts";
import type { Findings } from "./findings.ts";
import { checkFlags } from "./flags.ts";
import { checkEntries } from "./metadata/entry_rules.ts";
import { checkModuleMetadata } from "./metadata/module_rules.ts";
import { MalformedMetadata } from "./metadata/nodes.ts";
import { checkResources } from "./metadata/resource_rules.ts";
import { readShader } from "./metadata/shader.ts";
import { checkOpCalls } from "./ops/calls.ts";
import { resolveHandles } from "./ops/handles.ts";
import type { Validation } from "./validation.ts";

/** Undefined when the metadata is too broken to go by. */
export function checkModule(module: Module, findings: Findings): Validation | undefined {
  try {
    const shader = readShader(module);
    const handles = resolveHandles(module, shader, findings);
    const validation = { module, shader, findings, handles };
    checkAll(validation);
    return validation;
  } catch (error) {
    if (!(error instanceof MalformedMetadata)) throw error;
    const isBare = !module.namedMetadata.has("dx.shaderModel");
    findings.addWithNote(isBare ? "META.REQUIRED" : "META.WELLFORMED", error.message);
    return undefined;
  }
}

function checkAll(validation: Validation): void {
  checkModuleMetadata(validation);
  checkEntries(validation);
  checkVariables(validation);
  checkResources(validation);
  checkFlow(validation);
  for (const fn of validation.module.functions) {
    checkFunction(fn, validation);
    checkBody(fn, validation);
  }
  checkOpCalls(validation);
  checkFlags(validation);
  checkEntryNeeds(validation);
}
