// One side of a comparison: a function that is run on a trial's inputs, and all that can be seen of
// the run afterwards.

import type { Bytes } from "../../../support/bytes.ts";
import { memoryEffectsOf } from "../../analysis/effects.ts";
import type { GlobalVariable, IrFunction } from "../../ir/globals.ts";
import { Access } from "../../ir/memory_effects.ts";
import { subtypes, type Type } from "../../ir/types.ts";
import type { Triple } from "../library/host.ts";
import { MAX_VALUE_SCALARS } from "../limits.ts";
import { Memory } from "../machine/memory.ts";
import { WORD } from "../machine/registers.ts";
import { CONSTANT_BUFFER_SPACE, writeBits } from "../prepare/globals.ts";
import { type Field, fieldsOf, isHandleType, scalarCount } from "../prepare/scalars.ts";
import { Program } from "../program.ts";
import { handleView, type Range } from "../resources/declarations.ts";
import { registerName, type Resource, type View } from "../resources/resource.ts";
import { copyVariable, emptyContents, type Inputs, packedFields, sizeOf } from "./inputs.ts";
import { Observer, type Outputs, stem } from "./observer.ts";

/** How both sides are run. */
export interface Setup {
  readonly groupSize: Triple;
  readonly waveSize: number;
  /** The whole group if its threads work together, and otherwise one. */
  readonly threads: number;
  /** A shader starts with its variables as they are written, and they end with it. */
  readonly isEntry: boolean;
  readonly maxSteps: number;
  readonly ranges: readonly Range[];
}

/** At later calls the variables are not compared, since each takes a copy of them all. */
const MAX_SHOWN_CALLS = 16;

function holdsHandle(type: Type): boolean {
  return isHandleType(type) || subtypes(type).some(holdsHandle);
}

export class Subject {
  readonly program: Program;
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
      watched: watched.filter((global) => this.#isOutput(global)),
      externals: (call, ...rest) => {
        this.#observer!.callExternal(call, ...rest);
        if (memoryEffectsOf(call).otherwise === Access.readwrite) this.#showVariablesToCall();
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
  run(inputs: Inputs): Outputs {
    const { program, setup: { threads, groupSize: [x, y, z] } } = this;
    const { outputs } = this.#observer = new Observer(program, inputs);
    this.#inputs = inputs;
    this.#resources = new Map();
    program.reset();
    program.bind({
      at: (register, view) => this.#resource(registerName(register), view),
      inHeap: (index, isSampler, view) =>
        this.#resource(`${isSampler ? "sampler" : "resource"} ${index}`, view),
    });
    this.#setVariables(inputs);
    for (let thread = 0; thread < threads; thread++) this.#setArguments(inputs, thread);
    const place = inputs.samples("thread");
    program.host.firstThread = threads === 1 ? place.below(x * y * z) : 0;
    program.run(
      inputs.trial % 4 === 3 ? [place.below(2), place.below(2), place.below(2)] : [0, 0, 0],
    );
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

  #resource(name: Bytes, view: View | undefined): Resource {
    if (!this.#resources.has(name)) {
      const resource = this.#inputs!.resource(name, view, this.fn.parent!.layout);
      this.#resources.set(name, resource);
      this.#observer!.named.add(resource);
    }
    return this.#resources.get(name)!;
  }

  #setVariables(inputs: Inputs): void {
    for (const { name, global, memory, fields } of this.#variables) {
      const mayBeChanged = !global.isConstant && !global.hasLocalLinkage && !this.setup.isEntry;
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
      const given = isAllPointers ? undefined : inputs.scalars(name, scalars);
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
    const isAlone = ["noalias", "byval", "sret"].some((keyword) =>
      attributes.params[index]?.has(keyword)
    );
    const shared = !isAlone && this.#inputs!.trial % 6 === 5;
    const label = `the memory of ${
      shared ? this.#ofThread("all pointer arguments", thread) : name
    }`;
    const { memories } = this.#observer!.outputs;
    if (memories.has(label)) return memories.get(label)!.memory;
    const { memory: given, fields } = this.#inputs!.pointee(label);
    const memory = new Memory(label, given.size, 1, given.bytes.slice());
    memory.hasKnownAlignment = false;
    if (!attributes.params[index]?.has("byval")) memories.set(label, { memory, fields });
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

  /** A function that is only declared may read every variable that is not local. */
  #showVariablesToCall(): void {
    const { calls } = this.#observer!;
    if (calls > MAX_SHOWN_CALLS) return;
    this.#recordVariables((each) => !each.isConstant && !each.hasLocalLinkage, ` at call ${calls}`);
  }

  #recordVariables(isWanted: (global: GlobalVariable) => boolean, moment = ""): void {
    for (const { name, global, memory, fields } of this.#variables) {
      if (!isWanted(global)) continue;
      const copy = { memory: new Memory(name, memory.size), fields };
      copyVariable({ memory, fields }, copy);
      this.#observer!.outputs.variables.set(name + moment, this.#observer!.sealed(copy));
    }
  }
}
