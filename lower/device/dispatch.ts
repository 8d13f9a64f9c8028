// Runs a compute shader, one group after another.

import type { Bytes } from "../../support/bytes.ts";
import { InputError, LimitExceeded, NotImplemented } from "../../support/errors.ts";
import type { Module } from "../ir/module.ts";
import { entriesOf, type Entry } from "./entry.ts";
import { WAVE_SIZES } from "./features.ts";
import type { Triple } from "./library/host.ts";
import {
  MAX_DISPATCH_THREADS,
  MAX_GROUP_THREADS,
  MAX_GROUPS_PER_AXIS,
  MAX_STEPS,
} from "./limits.ts";
import { StepLimit, Trap } from "./machine/trap.ts";
import { GROUP_SHARED_SPACE } from "./prepare/globals.ts";
import { describe, placeOf, Program } from "./program.ts";
import type { Bindings } from "./resources/resource.ts";

/** The compute entry of a name. A module with only one has it run under any name, as in Direct3D. */
export function computeEntry(module: Module, name: Bytes | undefined): Entry {
  const entries = entriesOf(module);
  const entry = entries.length === 1 ? entries[0] : entries.find((at) => at.name === name);
  if (!entry) {
    const names = entries.map((at) => at.name).join(", ") || "none";
    const wanted = name === undefined ? "one entry point" : `an entry point "${name}"`;
    throw new InputError(`the shader must have ${wanted}; it has ${names}`, module.id);
  }
  if (!entry.isCompute) throw new NotImplemented("running shaders other than compute", module.id);
  const fault = faultOf(entry);
  if (fault) throw new InputError(`the entry point ${entry.name} ${fault}`, module.id);
  return entry;
}

function faultOf({ fn, groupSize, waveSize }: Entry): string | undefined {
  if (fn.args.length > 0) return "must have no parameters";
  if (!WAVE_SIZES.includes(waveSize)) return `asks for waves of ${waveSize} lanes`;
  const isValid = groupSize.every((size) => Number.isInteger(size) && size > 0) &&
    product(groupSize) <= MAX_GROUP_THREADS;
  if (!isValid) return `must have a numthreads of 1 to ${MAX_GROUP_THREADS} threads`;
}

export function product([x, y, z]: Triple): number {
  return x * y * z;
}

/** Changes the bound resources as the shader does. Throws {@link InputError}. */
export function dispatch(
  { fn, groupSize, waveSize }: Entry,
  groups: Triple,
  bindings: Bindings,
  maxSteps = MAX_STEPS,
): void {
  const threads = product(groupSize);
  if (groups.some((count) => count > MAX_GROUPS_PER_AXIS)) {
    throw new LimitExceeded(`a dispatch of over ${MAX_GROUPS_PER_AXIS} groups along an axis`);
  }
  if (product(groups) * threads > MAX_DISPATCH_THREADS) {
    throw new LimitExceeded(`a dispatch of over ${MAX_DISPATCH_THREADS} threads`);
  }
  const program = new Program(fn, { reading: "hardware", groupSize, waveSize, threads, maxSteps });
  try {
    requireDefinitions(program);
    program.bind(bindings);
    const [width, height] = groups;
    for (let at = 0; at < product(groups); at++) {
      program.reset();
      program.run([at % width, Math.floor(at / width) % height, Math.floor(at / width / height)]);
    }
  } catch (error) {
    throw error instanceof Trap ? located(error, program) : error;
  }
}

function requireDefinitions({ variables, host }: Program): void {
  const symbols = host.numberedRanges.map(({ symbol }) => symbol?.name);
  for (const { isDeclaration, name, type } of variables.keys()) {
    if (!isDeclaration || type.addressSpace === GROUP_SHARED_SPACE || symbols.includes(name)) {
      continue;
    }
    throw new InputError(`the shader uses @${name}, which it does not define`, host.module.id);
  }
}

/** A shader that meets the step limit might still end, so that is no verdict. */
function located(trap: Trap, { host }: Program): Error {
  const { message, thread, instruction } = trap;
  if (!instruction) return new InputError(`the shader ${message}`, host.module.id);
  const id = [0, 1, 2].map((axis) => host.idInGroup(thread, axis));
  const who = `thread (${id.join(", ")}) of group (${host.group.join(", ")})`;
  const [place, reason] = [placeOf(instruction), `${who} ${message}\n${describe(instruction)}`];
  if (!(trap instanceof StepLimit)) return new InputError(reason, place);
  const limit = new LimitExceeded("the steps of a group", place);
  return Object.assign(limit, { message: `limit exceeded: ${reason}` });
}
