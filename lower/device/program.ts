// A function that is ready to run, with all that it calls and the variables that it uses.

import type { Bytes } from "../../support/bytes.ts";
import { NotImplemented } from "../../support/errors.ts";
import type { GlobalVariable, IrFunction } from "../ir/globals.ts";
import type { Instruction } from "../ir/instructions.ts";
import type { Module } from "../ir/module.ts";
import { instructionText } from "../text/print/instruction.ts";
import { Host, type HostOptions, type Triple } from "./library/host.ts";
import { libraryFor } from "./library/library.ts";
import type { Memory } from "./machine/memory.ts";
import type { Monitor } from "./machine/monitor.ts";
import { Clock, runGroup } from "./machine/run.ts";
import { Trap } from "./machine/trap.ts";
import { Emitter, type Reading } from "./prepare/emitter.ts";
import { Globals } from "./prepare/globals.ts";
import { type PreparedFunction, prepareFunction } from "./prepare/routines.ts";
import { Values } from "./prepare/values.ts";
import { fillMember, type Member, memberOf } from "./resources/constant_buffers.ts";
import { type Bindings, registerName } from "./resources/resource.ts";

export interface ProgramOptions extends HostOptions {
  readonly reading: Reading;
  /** How many threads of a group run. */
  readonly threads: number;
  readonly maxSteps: number;
  /** Globals that get memory even if the function never uses them. */
  readonly watched?: readonly GlobalVariable[];
  readonly monitor?: Monitor;
}

export class Program {
  readonly emitter: Emitter;
  readonly host: Host;
  readonly routine: PreparedFunction;
  readonly clock: Clock;
  /** The globals that it can reach, apart from the members of constant buffers. */
  readonly variables: Map<GlobalVariable, Memory> = new Map();
  readonly #globals: Globals;
  readonly #members: { global: GlobalVariable; member: Member; memory: Memory }[] = [];

  /** Throws `NotImplemented` for what the device cannot run, whether or not a thread gets there. */
  constructor(fn: IrFunction, options: ProgramOptions) {
    const module = fn.parent!;
    const { reading, threads, maxSteps } = options;
    if (module.layout.bigEndian) throw new NotImplemented("running big-endian code");
    const isDxil = module.triple.startsWith("dxil");
    const flushesDenormals = isDxil && reading === "hardware" && !keepsDenormals(fn);
    this.emitter = new Emitter(threads, { reading, flushesDenormals, isDxil }, options.monitor);
    this.host = new Host(module, options);
    this.clock = new Clock(maxSteps);
    this.#globals = new Globals(this.emitter, module.layout);
    const values = new Values(this.emitter, this.#globals, module.layout);
    try {
      this.routine = prepareFunction(fn, values, libraryFor(values, this.host));
    } catch (error) {
      const { instruction } = this.emitter;
      if (!(error instanceof NotImplemented) || !instruction) throw error;
      throw Object.assign(error, { place: placeOf(instruction) });
    }
    this.emitter.finish();
    for (const global of options.watched ?? []) this.#globals.pointerOf(global);
    this.#sortVariables(module);
  }

  /** Sets the resources for the runs that follow. */
  bind(bindings: Bindings): void {
    this.host.bindings = bindings;
    for (const { global, member, memory } of this.#members) {
      const { resourceClass, space, lowerBound, view } = member.range;
      const register = { resourceClass, space, register: lowerBound };
      const buffer = bindings.at(register, view);
      if (!buffer) {
        throw new Trap(`uses register ${registerName(register)}, to which no resource is bound`, 0);
      }
      fillMember(global, member, memory, buffer, this.host.module.layout);
    }
  }

  /** Gives the variables their first values. */
  reset(): void {
    this.emitter.objects.forgetAddresses();
    this.emitter.brokenPromise = undefined;
    this.#globals.reset();
  }

  /** Runs one group. Throws {@link Trap}. */
  run(group: Triple): void {
    this.host.group = group;
    runGroup(this.routine, this.host.options.waveSize, this.clock);
  }

  #sortVariables(module: Module): void {
    // An initializer may lead to more of them.
    this.reset();
    for (const [global, memory] of this.#globals.variables) {
      const member = global.isDeclaration && memberOf(global, module, this.host.boundRanges);
      if (member) this.#members.push({ global, member, memory });
      else this.variables.set(global, memory);
    }
  }
}

export function keepsDenormals({ attributes: { function: { strings } } }: IrFunction): boolean {
  return strings.get("fp32-denorm-mode") === "preserve";
}

/** `file:line:column`, or only the file for an instruction that was not read from text. */
export function placeOf({ sourceOffset, function: { parent } }: Instruction): Bytes {
  return parent!.source && sourceOffset >= 0 ? parent!.source.place(sourceOffset) : parent!.id;
}

/** The instruction, for the line under a message. */
export function describe(instruction: Instruction): Bytes {
  return `  in @${instruction.function.name}: ${instructionText(instruction).trim()}`;
}
