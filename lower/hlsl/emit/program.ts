// Emits a checked program as the module that Clang would, before any pass.

import { Builder } from "../../edit/builder.ts";
import { constantAggregate, constantInt, zero } from "../../ir/constants.ts";
import type { GlobalVariable } from "../../ir/globals.ts";
import { Alloca, Call } from "../../ir/instructions.ts";
import type { Module } from "../../ir/module.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { Program } from "../typed/tree.ts";
import { defineEntry } from "./entries.ts";
import { defineFunction } from "./functions.ts";
import {
  addAppendingArray,
  defineConstantBuffer,
  defineGlobalInitializer,
  defineVariable,
} from "./globals.ts";
import { Unit } from "./unit.ts";

const LAST_PRIORITY = 65535;

export interface EmitOptions {
  readonly isLibrary: boolean;
  /** Whether floating-point instructions may assume that there is no NaN or infinity, and be regrouped. */
  readonly isFast: boolean;
}

export function emitProgram(
  program: Program,
  module: Module,
  reporter: Reporter,
  { isLibrary, isFast }: EmitOptions,
): void {
  const unit = new Unit(module, reporter, isFast && !program.isPrecise);
  const entryTokens: Call[] = [];
  const buffers: GlobalVariable[] = [];
  for (const definition of program.definitions) {
    if (definition.kind === "variable") defineVariable(unit, definition.variable);
    else if (definition.kind === "cbuffer") {
      buffers.push(...[defineConstantBuffer(unit, definition.buffer) ?? []].flat());
    } else if (
      definition.func.entry || definition.func.linkage === "hidden" ||
      definition.func.linkage === "exported"
    ) {
      defineFunction(unit, definition.func);
      if (definition.func.entry) entryTokens.push(defineEntry(unit, definition.func));
    }
  }
  for (const next of unit.deferred) {
    typeof next === "function" ? next() : defineFunction(unit, next);
  }

  const { context } = module;
  if (buffers.length > 0) {
    addAppendingArray(unit, "llvm.compiler.used", context.ptr, buffers).section = "llvm.metadata";
  }
  const initializer = defineGlobalInitializer(unit);
  if (!initializer) return;
  for (const token of entryTokens) {
    let first = token.next!;
    while (first instanceof Alloca) first = first.next!;
    Builder.before(first).insert(
      new Call(initializer.valueType, initializer, [], {
        bundles: [{ tag: "convergencectrl", inputs: [token] }],
      }),
    );
  }
  if (!isLibrary) return;
  const record = context.struct([context.i32, context.ptr, context.ptr]);
  addAppendingArray(unit, "llvm.global_ctors", record, [
    constantAggregate(record, [
      constantInt(context.i32, LAST_PRIORITY),
      initializer,
      zero(context.ptr),
    ]),
  ]);
}
