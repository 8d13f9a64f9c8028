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
  /** As in Clang's IR, where only its uses show that a sampler compares. */
  readonly hasOneSamplerType: boolean;
}

export function emitProgram(
  program: Program,
  module: Module,
  reporter: Reporter,
  { isLibrary, isFast, hasOneSamplerType }: EmitOptions,
): void {
  const unit = new Unit(module, reporter, isFast && !program.isPrecise, hasOneSamplerType);
  const entryTokens: Call[] = [];
  const buffers: GlobalVariable[] = [];
  for (const definition of inOrderOfEmission(program)) {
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
  defineDeferred(unit);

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

/** A `cbuffer` comes before the functions that are defined inside it. */
function inOrderOfEmission({ definitions }: Program): Program["definitions"] {
  const ordered: Program["definitions"] = [];
  for (const definition of definitions) {
    let at = ordered.length;
    const buffer = definition.kind === "cbuffer" ? definition.buffer : undefined;
    const start = buffer?.name === "$Globals"
      ? undefined
      : buffer?.members[0]?.variable.where.start;
    while (start !== undefined && at > 0 && startOf(ordered[at - 1]) > start) at--;
    ordered.splice(at, 0, definition);
  }
  return ordered;
}

function startOf(definition: Program["definitions"][number]): number {
  return definition.kind === "function" ? definition.func.where.start : -1;
}

/** Depth first: what one definition needs is emitted before the next. */
function defineDeferred(unit: Unit): void {
  const stack = unit.deferred.splice(0).reverse();
  for (let next = stack.pop(); next; next = stack.pop()) {
    typeof next === "function" ? next() : defineFunction(unit, next);
    for (const needed of unit.deferred.splice(0).reverse()) stack.push(needed);
  }
}
