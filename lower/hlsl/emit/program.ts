// Emits a checked program as the module that Clang would, before any pass.

import { Builder } from "../../edit/builder.ts";
import { constantAggregate, constantInt, zero } from "../../ir/constants.ts";
import { Alloca, Call } from "../../ir/instructions.ts";
import type { Module } from "../../ir/module.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { Func, Program } from "../typed/tree.ts";
import { ConstantBuffers } from "./constant_buffers.ts";
import { defineEntry } from "./entries.ts";
import { defineFunction } from "./functions.ts";
import { addAppendingArray, defineGlobalInitializer, defineVariable } from "./globals.ts";
import { type EmitOptions, Unit } from "./unit.ts";

const LAST_PRIORITY = 65535;

export function emitProgram(
  program: Program,
  module: Module,
  reporter: Reporter,
  options: EmitOptions,
): void {
  const unit = new Unit(module, reporter, {
    ...options,
    isFast: options.isFast && !program.isPrecise,
  });
  const entryTokens: Call[] = [];
  const buffers = new ConstantBuffers(unit, program);
  for (const definition of program.definitions) {
    if (definition.kind === "variable") defineVariable(unit, definition.variable);
    else if (definition.kind === "cbuffer") buffers.define(definition.buffer);
    else if (isAlwaysEmitted(definition.func)) {
      const { func } = definition;
      buffers.declareAround(func);
      // In Clang's order: the function, then its entry point, then what its body calls.
      unit.functionFor(func);
      if (func.entry) entryTokens.push(defineEntry(unit, func));
      defineFunction(unit, func);
    }
  }
  defineDeferred(unit);
  buffers.keep();
  runInitializers(unit, entryTokens);
}

function isAlwaysEmitted({ entry, linkage }: Func): boolean {
  return entry !== undefined || linkage === "hidden" || linkage === "exported";
}

/** Each entry point calls them first. A library also lists them, for whoever links it. */
function runInitializers(unit: Unit, entryTokens: readonly Call[]): void {
  const { context, options } = unit;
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
  if (!options.isLibrary) return;
  const record = context.struct([context.i32, context.ptr, context.ptr]);
  addAppendingArray(unit, "llvm.global_ctors", record, [
    constantAggregate(record, [
      constantInt(context.i32, LAST_PRIORITY),
      initializer,
      zero(context.ptr),
    ]),
  ]);
}

/** Depth first: what one definition needs is emitted before the next. */
function defineDeferred(unit: Unit): void {
  const stack = unit.deferred.splice(0).reverse();
  for (let next = stack.pop(); next; next = stack.pop()) {
    typeof next === "function" ? next() : defineFunction(unit, next);
    for (const needed of unit.deferred.splice(0).reverse()) stack.push(needed);
  }
}
