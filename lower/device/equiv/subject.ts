// One side of a comparison: a function that is run on a trial's inputs, and all that can be seen of
// the run afterwards.

import type { Bytes } from "../../../support/bytes.ts";
import { memoryEffectsOf } from "../../analysis/effects.ts";
import type { GlobalVariable, IrFunction } from "../../ir/globals.ts";
import { Access } from "../../ir/memory_effects.ts";
import { subtypes, type Type } from "../../ir/types.ts";
import { MAX_VALUE_SCALARS } from "../limits.ts";
import { Memory } from "../machine/memory.ts";
import { WORD } from "../machine/registers.ts";
import { CONSTANT_BUFFER_SPACE, GROUP_SHARED_SPACE, writeBits } from "../prepare/globals.ts";
import { type Field, fieldsOf, isHandleType, scalarCount } from "../prepare/scalars.ts";
import { Program } from "../program.ts";
import { handleView } from "../resources/declarations.ts";
import { registerName, type Resource, type View } from "../resources/resource.ts";
import { AccessLog, type KnownRaces } from "./access_log.ts";
import { copyVariable, emptyContents, type Inputs, packedFields, sizeOf } from "./inputs.ts";
import { Observer, type Outputs, RunMonitor, stem } from "./observer.ts";
import { isOverlapped, type Setup } from "./setup.ts";

/** At later calls the variables are not compared, since each takes a copy of them all. */
const MAX_SHOWN_CALLS = 16;

function holdsHandle(type: Type): boolean {
  return isHandleType(type) || subtypes(type).some(holdsHandle);
}

export class Subject {
  readonly program: Program;
  readonly #monitor = new RunMonitor();
  readonly #variables: { name: Bytes; global: GlobalVariable; memory: Memory; fields: Field[] }[];
  /** These are those of the current run. */
  #inputs: Inputs | undefined;
  #observer: Observer | undefined;
  #resources = new Map<Bytes, Resource>();

  /** Throws `NotImplemented`. */
  constructor(
    readonly fn: IrFunction,
    reading: "source" | "target",
    private readonly setup: Setup,
  ) {
    const { variables, layout } = fn.parent!;
    const watched = [...variables].filter((global) => this.#isWatched(global));
    this.program = new Program(fn, {
      ...setup,
      reading,
      monitor: this.#monitor,
      watched: watched.filter((global) => this.#isOutput(global)),
      externals: (call, ...rest) => {
        this.#observer!.callExternal(call, ...rest);
        if (memoryEffectsOf(call).otherwise === Access.readwrite) this.#showMemoryToCall();
      },
    });
    this.#variables = watched.flatMap((global) => {
      const memory = this.program.variables.get(global);
      const fields = memory &&
        fieldsOf(global.valueType, layout).filter(({ offset }) => offset % 1 === 0);
      return fields ? [{ name: `@${stem(global.name)}`, global, memory, fields }] : [];
    });
  }

  /** Throws `Trap`. */
  run(inputs: Inputs, races?: KnownRaces): Outputs {
    const { program, setup: { threads, groupSize } } = this;
    const { outputs } = this.#observer = new Observer(
      program,
      inputs,
      new AccessLog(threads, races),
      this.#monitor,
    );
    this.#inputs = inputs;
    this.#resources = new Map();
    program.reset();
    program.bind({
      at: (register, view) =>
        this.#resource(registerName(register), view, isOverlapped(this.setup, register)),
      inHeap: (index, isSampler, view) =>
        this.#resource(`${isSampler ? "sampler" : "resource"} ${index}`, view),
    });
    this.#setVariables(inputs);
    for (let thread = 0; thread < threads; thread++) this.#setArguments(inputs, thread);
    const { group, thread } = inputs.place(groupSize);
    program.host.firstThread = threads === 1 ? thread : 0;
    program.run(group);
    this.#collect(outputs);
    return outputs;
  }

  #isWatched({ name, valueType, type }: GlobalVariable): boolean {
    return !name.startsWith("llvm.") && !holdsHandle(valueType) &&
      type.addressSpace !== CONSTANT_BUFFER_SPACE && scalarCount(valueType) <= MAX_VALUE_SCALARS;
  }

  #isOutput({ isConstant, hasLocalLinkage }: GlobalVariable): boolean {
    return !isConstant && !(this.setup.isEntry && hasLocalLinkage);
  }

  #ofThread(what: Bytes, thread: number): Bytes {
    return this.setup.threads > 1 ? `${what} of thread ${thread}` : what;
  }

  #resource(name: Bytes, view: View | undefined, isUntyped = false): Resource {
    if (!this.#resources.has(name)) {
      const resource = this.#inputs!.resource(name, view, this.fn.parent!.layout);
      this.#resources.set(name, resource);
      this.#observer!.named.add(resource);
      this.#observer!.share(
        name,
        resource,
        resource.view.format ? resource.elementSize : this.setup.leastWrite,
      );
      this.#observer!.seenByCalls.add(resource);
    }
    if (view && !isUntyped) this.#observer!.outputs.views.set(name, view);
    return this.#resources.get(name)!;
  }

  #setVariables(inputs: Inputs): void {
    for (const { name, global, memory, fields } of this.#variables) {
      // In a shader, each thread has its own copy of any other variable.
      if (
        !this.program.emitter.semantics.isDxil || global.type.addressSpace === GROUP_SHARED_SPACE
      ) {
        this.#observer!.share(name, memory, 1, fields);
      }
      const mayBeChanged = !global.isConstant && !global.hasLocalLinkage && !this.setup.isEntry;
      // Clang only declares a `groupshared` variable, yet nothing can fill it before a shader starts.
      const startsUndefined = this.setup.isEntry && global.type.addressSpace === GROUP_SHARED_SPACE;
      if (startsUndefined) continue;
      const isGiven = global.isDeclaration || (mayBeChanged && inputs.trial % 2 === 1);
      if (!isGiven && !inputs.contents.has(name)) continue;
      const given = inputs.variable(name, fields, memory.size);
      for (let base = 0; base < memory.bytes.length; base += memory.size) {
        copyVariable(given, { memory, fields }, base);
      }
    }
  }

  #setArguments(inputs: Inputs, thread: number): void {
    const { emitter: { registers, objects }, routine } = this.program;
    routine.params.forEach((scalars, index) => {
      const name = this.#ofThread(`argument ${index}`, thread);
      const isAllPointers = scalars.every(({ kind }) => kind === "pointer");
      const mayBePoison = !this.fn.attributes.params[index]?.has("noundef");
      const given = isAllPointers ? undefined : inputs.scalars(name, scalars, mayBePoison);
      scalars.forEach((scalar, lane) => {
        const cell = scalar.cell + thread;
        if (scalar.kind !== "pointer") {
          return given!.memory.load(registers, cell, given!.fields[lane].offset, sizeOf(scalar), 0);
        }
        const target = this.#pointee(
          index,
          scalars.length > 1 ? `${name}, lane ${lane}` : name,
          thread,
        );
        registers.set(cell, 0, objects.numberOf(target));
      });
    });
  }

  /** In some trials, the pointers that may alias do. */
  #pointee(index: number, name: Bytes, thread: number): Memory {
    const { args, attributes, parent } = this.fn;
    const { type } = args[index];
    if (isHandleType(type)) {
      return this.#resource(
        name,
        type.kind === "target" ? handleView(args[index], parent!).view : undefined,
      );
    }
    const has = (...keywords: string[]): boolean =>
      keywords.some((keyword) => attributes.params[index]?.has(keyword));
    const isAlone = has("noalias", "byval", "sret");
    const shared = !isAlone && this.#inputs!.trial % 6 === 5;
    const label = "the memory of " +
      (shared ? this.#ofThread("all pointer arguments", thread) : name);
    const { memories } = this.#observer!.outputs;
    if (memories.has(label)) return memories.get(label)!.memory;
    const { memory: given, fields } = this.#inputs!.pointee(label);
    const memory = new Memory(label, given.size, 1, given.bytes.slice());
    memory.hasKnownAlignment = false;
    if (!has("byval")) memories.set(label, { memory, fields });
    if (!has("byval", "sret", "writable")) this.#observer!.share(label, memory, 1);
    if (!isAlone) this.#observer!.seenByCalls.add(memory);
    this.#observer!.named.add(memory);
    return memory;
  }

  #collect({ values, memories }: Outputs): void {
    const { result } = this.program.routine;
    for (let thread = 0; thread < this.setup.threads && result.length > 0; thread++) {
      values.set(this.#ofThread("the result", thread), this.#observer!.captured(result, thread));
    }
    for (const contents of memories.values()) this.#observer!.sealed(contents);
    for (const [name, memory] of this.#resources) {
      const given = this.#inputs!.contents.get(name);
      if (!given) continue;
      memories.set(name, { memory, fields: given.fields });
      if (memory.counter === this.#inputs!.firstCount) continue;
      const counter = emptyContents(name, packedFields([WORD]));
      writeBits(counter.memory, 0, 4, BigInt(memory.counter!));
      values.set(`the counter of ${name}`, counter);
    }
    this.#recordVariables((global) => this.#isOutput(global));
  }

  /** A function that is only declared may read all memory but what is local or `noalias`. */
  #showMemoryToCall(): void {
    const { effects } = this.#observer!;
    if (effects > MAX_SHOWN_CALLS) return;
    const moment = ` at side effect ${effects}`;
    this.#recordVariables((each) => !each.isConstant && !each.hasLocalLinkage, moment);
    for (const memory of this.#observer!.seenByCalls) {
      const given = this.#inputs!.contents.get(memory.name);
      if (given) this.#observer!.record(memory.name + moment, { memory, fields: given.fields });
    }
  }

  #recordVariables(isWanted: (global: GlobalVariable) => boolean, moment = ""): void {
    for (const { name, global, memory, fields } of this.#variables) {
      if (isWanted(global)) this.#observer!.record(name + moment, { memory, fields });
    }
  }
}
