// Preparing a function turns each instruction into steps: closures that know their cells. Larger
// operations are put together from the steps of smaller ones, so that each rule about undefined
// values, and each width, is dealt with once.

import { LimitExceeded } from "../../../support/errors.ts";
import { floatToBits } from "../../ir/arithmetic/floats.ts";
import type { Instruction } from "../../ir/instructions.ts";
import { type Kernel, spreadState, type UnknownBits } from "../arithmetic/states.ts";
import { MAX_CELLS } from "../limits.ts";
import type { Monitor } from "../machine/monitor.ts";
import { Objects } from "../machine/objects.ts";
import {
  allOnes,
  floatFormat,
  Registers,
  type Scalar,
  type ScalarType,
  State,
} from "../machine/registers.ts";
import type { Step, Wave } from "../machine/run.ts";
import { Trap } from "../machine/trap.ts";

/**
 * How to read what the IR leaves open.
 *
 * - "hardware": as a GPU would. Flags promise nothing, and a division by zero gives all ones.
 * - "target": by LLVM's rules. A broken promise gives poison, and a division by zero traps.
 * - "source": the same, and each float knows how far off a correct translation may be.
 */
export type Reading = "hardware" | "target" | "source";

export interface Semantics {
  readonly reading: Reading;
  /** Whether 32-bit float arithmetic takes denormals for zero. */
  readonly flushesDenormals: boolean;
  /** Whether the module is for DirectX, where HLSL defines the library functions. */
  readonly isDxil: boolean;
}

interface ConstantCells {
  readonly cell: number;
  readonly bits: bigint;
  readonly state: number;
}

export class Emitter {
  readonly registers: Registers = new Registers();
  readonly objects: Objects = new Objects();
  /** The instruction that is being prepared. */
  instruction: Instruction | undefined = undefined;
  /** The first false claim of a run, such as of an alignment. Hardware does not mind. */
  brokenPromise: Trap | undefined = undefined;
  #steps: Step[] = [];
  #instructions: Instruction[] = [];
  #cells = 0;
  readonly #constants = new Map<string, ConstantCells>();

  constructor(
    readonly threads: number,
    readonly semantics: Semantics,
    readonly monitor?: Monitor,
  ) {}

  get isStrict(): boolean {
    return this.semantics.reading !== "hardware";
  }

  get isSource(): boolean {
    return this.semantics.reading === "source";
  }

  fresh({ kind, bits }: ScalarType): Scalar {
    const cell = this.#cells;
    if ((this.#cells += this.threads) <= MAX_CELLS) return { kind, bits, cell };
    throw new LimitExceeded(`a program whose scalar values times threads are over ${MAX_CELLS}`);
  }

  /** A constant with these bits. */
  bits(type: ScalarType, value: bigint, state: number = State.defined): Scalar {
    const bits = value & allOnes(type.bits);
    const key = `${bits} ${state}`;
    let known = this.#constants.get(key);
    if (!known) this.#constants.set(key, known = { cell: this.fresh(type).cell, bits, state });
    return { kind: type.kind, bits: type.bits, cell: known.cell };
  }

  /** A constant with this value. */
  number(type: ScalarType, value: number): Scalar {
    if (type.kind !== "float") return this.bits(type, BigInt(value));
    return this.bits(type, floatToBits(floatFormat(type.bits), value));
  }

  step(step: Step): void {
    this.#steps.push(step);
    this.#instructions.push(this.instruction!);
  }

  eachThread(run: (thread: number, wave: Wave) => void): void {
    this.step((wave) => {
      for (let index = 0; index < wave.count; index++) run(wave.threads[index], wave);
    });
  }

  /** A value that each thread works out by itself. `run` must also set the cell's state. */
  define(type: ScalarType, run: (cell: number, thread: number, wave: Wave) => void): Scalar {
    const result = this.fresh(type);
    const { cell } = result;
    this.step((wave) => {
      const { threads, count } = wave;
      for (let index = 0; index < count; index++) run(cell + threads[index], threads[index], wave);
    });
    return result;
  }

  /** A function of one to three scalars. What is undefined about them carries over. */
  compute(type: ScalarType, operands: Scalar[], kernel: Kernel, unknown?: UnknownBits): Scalar {
    const result = this.fresh(type);
    const { registers } = this;
    const d = result.cell;
    const a = operands[0].cell;
    const b = operands[1]?.cell ?? a;
    const c = operands[2]?.cell ?? a;
    this.step(({ threads, count }) => {
      const { states } = registers;
      for (let index = 0; index < count; index++) {
        const t = threads[index];
        kernel(registers, d + t, a + t, b + t, c + t);
        if ((states[d + t] = states[a + t] | states[b + t] | states[c + t]) !== State.defined) {
          spreadState(registers, { result, operands, kernel, unknown }, t);
        }
      }
    });
    return result;
  }

  /**
   * Makes a computed value poison where a promise is broken, unless hardware is being imitated.
   *
   * @param promised Where this is undefined, a translation may find the promise broken.
   */
  poisonIf(result: Scalar, isBroken: (thread: number) => boolean, promised = result): Scalar {
    const { registers, isSource } = this;
    if (!this.isStrict) return result;
    this.eachThread((thread) => {
      const isOpen = registers.states[promised.cell + thread] === State.unknown;
      if (isOpen ? isSource : isBroken(thread)) {
        registers.states[result.cell + thread] = State.poison;
      }
    });
    return result;
  }

  breakPromise(what: string, thread: number, instruction: Instruction | undefined): void {
    this.brokenPromise ??= Object.assign(new Trap(what, thread), { instruction });
  }

  /** Has one thread after another run all the steps that `emit` adds. */
  serially<Result>(emit: () => Result): Result {
    const start = this.#steps.length;
    const result = emit();
    const steps = this.#steps.splice(start);
    this.#instructions.length = start;
    const alone: Wave = { first: 0, threads: [0], count: 1 };
    this.eachThread((thread) => {
      alone.threads[0] = thread;
      for (const step of steps) step(alone);
    });
    return result;
  }

  /** Hands over the steps since the last time. */
  take(): { steps: Step[]; instructions: Instruction[] } {
    const taken = { steps: this.#steps, instructions: this.#instructions };
    this.#steps = [];
    this.#instructions = [];
    return taken;
  }

  /** Makes the cells, once all steps are known. */
  finish(): void {
    const { registers, threads } = this;
    registers.allocate(this.#cells);
    for (const { cell, bits, state } of this.#constants.values()) {
      registers.longs.fill(bits, cell, cell + threads);
      registers.states.fill(state, cell, cell + threads);
      if (state !== State.unknown) continue;
      for (let thread = 0; thread < threads; thread++) registers.setUnknown(cell + thread);
    }
  }
}
