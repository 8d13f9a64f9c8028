// Records what can be seen of one run from outside, in a form that does not depend on the module.

import type { Bytes } from "../../../support/bytes.ts";
import { mayReadMemory, mayWriteMemory } from "../../analysis/effects.ts";
import type { Call } from "../../ir/instructions.ts";
import { Memory, Shadow, type Verb } from "../machine/memory.ts";
import { Guarantee, type Monitor } from "../machine/monitor.ts";
import { integerType, type Scalar, State, WORD } from "../machine/registers.ts";
import { writeBits } from "../prepare/globals.ts";
import type { Field } from "../prepare/scalars.ts";
import type { Program } from "../program.ts";
import type { View } from "../resources/resource.ts";
import type { AccessLog } from "./access_log.ts";
import {
  type Contents,
  copyVariable,
  emptyContents,
  type Inputs,
  packedFields,
  repeated,
  sizeOf,
} from "./inputs.ts";
import { hashOf } from "./samples.ts";

export interface Outputs {
  /** Results and the arguments of calls, by a description. Both sides must have the same ones. */
  readonly values: Map<Bytes, Contents>;
  /** What pointer arguments and handles lead to. A side that lacks one has left it as it was. */
  readonly memories: Map<Bytes, Contents>;
  /** Only those that both sides have are compared. */
  readonly variables: Map<Bytes, Contents>;
  /** What the function takes each resource for, where it says. */
  readonly views: Map<Bytes, View>;
  readonly accesses: AccessLog;
}

/** A variable keeps its meaning when a pass gives it another shape under a longer name. */
export function stem(name: Bytes): Bytes {
  return name.replace(/(\.(scalarized|1dim))+$/, "");
}

/** A program keeps one monitor for all its runs. It hands on to the observer of the current one. */
export class RunMonitor implements Monitor {
  atomicity = 0;
  observer: Observer | undefined;

  access(memory: Memory, at: number, size: number, thread: number, verb: Verb): boolean {
    return this.observer!.outputs.accesses.access(memory, at, size, thread, verb, this.atomicity);
  }

  synchronize(thread: number, guarantees: number): void {
    this.observer!.outputs.accesses.threads[thread].add("a barrier or fence", guarantees);
  }

  volatileAccess(what: string, scalars: readonly Scalar[], thread: number): void {
    const observer = this.observer!;
    const name = `the operands of side effect ${++observer.effects}, a volatile ${what}`;
    observer.outputs.values.set(name, observer.captured(scalars, thread));
  }
}

export class Observer {
  readonly outputs: Outputs;
  /** The memories, beside the globals, whose names both sides agree on. */
  readonly named: Set<Memory> = new Set();
  /** Those of them that a declared function may read. */
  readonly seenByCalls: Set<Memory> = new Set();
  /** How many calls that may write, and volatile accesses, have been made. They keep their order. */
  effects = 0;

  constructor(
    private readonly program: Program,
    private readonly inputs: Inputs,
    accesses: AccessLog,
    private readonly monitor: RunMonitor,
  ) {
    monitor.observer = this;
    monitor.atomicity = 0;
    const [values, memories, variables] = [new Map(), new Map(), new Map()];
    this.outputs = { values, memories, variables, views: new Map(), accesses };
  }

  /** Has the accesses to a memory that other threads can reach logged. */
  share(name: Bytes, memory: Memory, unit: number, fields?: readonly Field[]): void {
    memory.monitor = this.monitor;
    this.outputs.accesses.watch(name, memory, unit, fields);
  }

  /** Keeps a copy of a variable as it is now. */
  record(name: Bytes, contents: Contents): void {
    const copy = { memory: new Memory(name, contents.memory.size), fields: contents.fields };
    copyVariable(contents, copy);
    this.outputs.variables.set(name, this.sealed(copy));
  }

  /** A call that may write is seen from outside. Any other gives the same for the same operands. */
  callExternal(
    call: Call,
    args: readonly Scalar[][],
    result: readonly Scalar[],
    thread: number,
  ): void {
    const { registers } = this.program.emitter;
    const { values, accesses } = this.outputs;
    const [mayRead, mayWrite] = [mayReadMemory(call), mayWriteMemory(call)];
    const seen = new Map([["the arguments of", this.captured(args.flat(), thread)]]);
    args.flat().forEach((scalar, index) => {
      const pointee = (mayRead || mayWrite) && this.#pointee(scalar, thread);
      if (pointee) seen.set(`the memory behind operand ${index} of`, pointee);
    });
    const memories = [...seen.values()].map(({ memory }) => memory);
    let name = `@${call.callee.name}(${hashOf(memories.map(({ bytes }) => bytes).join())})`;
    if (mayWrite) {
      name = `side effect ${++this.effects}, a call of @${call.callee.name}`;
      for (const [what, contents] of seen) values.set(`${what} ${name}`, contents);
    } else if (mayRead) accesses.threads[thread].add("a call that reads memory", Guarantee.acquire);
    if (result.length === 0) return;
    const given = this.inputs.scalars(`the result of ${name}`, result);
    const isOpen = !mayWrite &&
      (args.flat().some(({ cell }) => registers.states[cell + thread] !== State.defined) ||
        memories.slice(1).some(({ shadow }) => shadow?.some((marks) => marks !== 0)));
    result.forEach((scalar, index) => {
      given.memory.load(
        registers,
        scalar.cell + thread,
        given.fields[index].offset,
        sizeOf(scalar),
        0,
      );
      if (isOpen || scalar.kind === "pointer") registers.setUnknown(scalar.cell + thread);
    });
  }

  /** A copy of all from where a pointer leads to the end of its object. */
  #pointee({ kind, cell }: Scalar, thread: number): Contents | undefined {
    const { registers, objects } = this.program.emitter;
    if (kind !== "pointer" || registers.states[cell + thread] !== State.defined) return undefined;
    const source = objects.at(registers.words[2 * (cell + thread) + 1]);
    const start = Math.max(0, Math.min(registers.words[2 * (cell + thread)], source.size));
    const contents = emptyContents(
      source.name,
      repeated((source.size - start) % 4 ? integerType(8) : WORD, source.size - start),
    );
    contents.memory.copy(0, source, thread * source.stride + start, contents.memory.size);
    return this.sealed(contents);
  }

  /** A copy of some scalars. */
  captured(scalars: readonly Scalar[], thread: number): Contents {
    const { registers } = this.program.emitter;
    const contents = emptyContents("values", packedFields(scalars));
    scalars.forEach((scalar, index) => {
      const [cell, { offset }] = [scalar.cell + thread, contents.fields[index]];
      contents.memory.store(registers, cell, offset, sizeOf(scalar), 0);
      if (scalar.kind !== "pointer" || registers.states[cell] !== State.defined) return;
      this.#writePointer(
        contents.memory,
        offset,
        registers.words[2 * cell],
        registers.words[2 * cell + 1],
      );
    });
    return contents;
  }

  /** The two sides number their objects differently, so a pointer is compared by its object's name. */
  #writePointer(memory: Memory, at: number, offset: number, object: number): void {
    const target = this.program.emitter.objects.at(object);
    if (object > 0 && !this.named.has(target) && !target.name.startsWith("@")) {
      return memory.forget(at, 4);
    }
    writeBits(memory, at, 4, BigInt((object && hashOf(stem(target.name))) + offset));
  }

  /** Puts each stored pointer in the form in which it is compared. */
  sealed(contents: Contents): Contents {
    const { memory, memory: { shadow, bytes } } = contents;
    for (let at = 0; shadow && (at = shadow.indexOf(Shadow.pointer, at)) >= 0; at += 4) {
      const address = bytes.subarray(at, at + 4).reduceRight((high, byte) => high << 8 | byte, 0);
      const pointer = this.program.emitter.objects.pointerAt(address);
      if (pointer) this.#writePointer(memory, at, ...pointer);
    }
    return contents;
  }
}
