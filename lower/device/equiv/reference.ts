// Checks that a function keeps its meaning. The original is run once on each trial's inputs, and
// what it left is kept, so later versions can be checked even after a pass has changed it in place.

import type { Bytes } from "../../../support/bytes.ts";
import { NotImplemented } from "../../../support/errors.ts";
import { ConstantFloat, ConstantInt } from "../../ir/constants.ts";
import type { IrFunction } from "../../ir/globals.ts";
import type { Instruction } from "../../ir/instructions.ts";
import { product } from "../dispatch.ts";
import { DEFAULT_WAVE_SIZE, entriesOf } from "../entry.ts";
import { isCollective } from "../library/library.ts";
import { MAX_GROUP_THREADS } from "../limits.ts";
import { StepLimit, Trap } from "../machine/trap.ts";
import { describe } from "../program.ts";
import { numberedRanges, type Range } from "../resources/declarations.ts";
import { reachableInstructions } from "../resources/value_flow.ts";
import { type Difference, differenceOf, inputLines } from "./difference.ts";
import { Inputs } from "./inputs.ts";
import type { Outputs } from "./observer.ts";
import type { Constants } from "./samples.ts";
import { type Setup, Subject } from "./subject.ts";

export interface TrialOptions {
  readonly seed: number;
  readonly trials: number;
  /** For each thread of the original. An input that needs more is passed over. */
  readonly maxSteps: number;
}

export const DEFAULT_TRIALS: TrialOptions = { seed: 0, trials: 64, maxSteps: 100_000 };

/** How many times the original's steps a later version may take. */
const SLOWDOWN = 100;

export type Verdict =
  | { readonly kind: "same"; readonly trials: number }
  | {
    readonly kind: "different";
    readonly inputs: readonly Bytes[];
    readonly difference: Difference;
  }
  | { readonly kind: "unknown"; readonly reason: Bytes };

interface Trial {
  readonly inputs: Inputs;
  readonly outputs: Outputs;
  /** Where in the dispatch it ran, if that matters. */
  readonly place: readonly Bytes[];
  /** The original then has no meaning. Many tests are careless in this, so agreement still counts. */
  readonly isMisaligned: boolean;
}

export class Reference {
  readonly #setup: Setup;
  readonly #trials: Trial[] = [];
  #signature = "";
  /** Why there are no trials. */
  #reason: Bytes = "";
  /** A resource whose writes were all out of bounds, so that none can be compared. */
  #unseen: Bytes | undefined;

  constructor(fn: IrFunction, options: TrialOptions) {
    const instructions = reachableInstructions([fn]);
    this.#setup = setupOf(fn, instructions, options.maxSteps);
    try {
      this.#run(new Subject(fn, "source", this.#setup), comparedConstants(instructions), options);
    } catch (error) {
      if (!(error instanceof NotImplemented)) throw error;
      this.#trials.length = 0;
      this.#reason = error.message;
    }
  }

  /** What holds for the original itself. */
  get verdict(): Verdict {
    const { length: trials } = this.#trials;
    return trials > 0 ? this.#agreement(trials) : { kind: "unknown", reason: this.#reason };
  }

  #agreement(trials: number): Verdict {
    if (this.#unseen === undefined) return { kind: "same", trials };
    return { kind: "unknown", reason: `every write to ${this.#unseen} is out of bounds` };
  }

  /** @param ranges The resources as they were last known, for a module that has no record of them. */
  check(fn: IrFunction, ranges: readonly Range[] = this.#setup.ranges): Verdict {
    if (this.#trials.length === 0) return this.verdict;
    const [before, after] = [this.#setup.groupSize, groupSizeOf(fn)].map((size) =>
      size?.join(", ")
    );
    if (this.#setup.isEntry && after && before !== after) {
      return {
        kind: "different",
        inputs: [],
        difference: { what: "numthreads", before: before!, after },
      };
    }
    try {
      const maxSteps = SLOWDOWN * this.#setup.maxSteps;
      const subject = new Subject(fn, "target", { ...this.#setup, maxSteps, ranges });
      if (signatureOf(subject) !== this.#signature) {
        return { kind: "unknown", reason: "its type has changed" };
      }
      return this.#compare(subject);
    } catch (error) {
      if (error instanceof StepLimit) {
        return { kind: "unknown", reason: `the new version ${error.message}` };
      }
      if (error instanceof NotImplemented) return { kind: "unknown", reason: error.message };
      throw error;
    }
  }

  #compare(subject: Subject): Verdict {
    let trials = 0;
    for (const trial of this.#trials) {
      const difference = differenceIn(subject, trial);
      if (!difference) trials++;
      else if (!trial.isMisaligned) {
        return {
          kind: "different",
          inputs: [...trial.place, ...inputLines(trial.inputs)],
          difference,
        };
      }
    }
    if (trials > 0) return this.#agreement(trials);
    return {
      kind: "unknown",
      reason: "the original misaligns an access on every input",
    };
  }

  #run(subject: Subject, constants: Constants, { seed, trials }: TrialOptions): void {
    const { host, emitter } = subject.program;
    this.#signature = signatureOf(subject);
    for (let trial = 0; trial < trials; trial++) {
      let inputs = new Inputs(seed, trial, constants);
      try {
        let outputs = subject.run(inputs);
        // Out of bounds, reads give zero and writes are lost, which would hide any difference.
        if (inputs.overruns.size > 0 && trial % 3 === 0) {
          inputs = new Inputs(seed, trial, constants, inputs.overruns);
          outputs = subject.run(inputs);
        }
        const who = this.#setup.threads > 1 ? "all threads" : `thread ${host.firstThread}`;
        const place = this.#setup.isEntry ? [`${who} of group (${host.group.join(", ")})`] : [];
        const isMisaligned = emitter.misaligned !== undefined;
        this.#trials.push({ inputs, outputs, place, isMisaligned });
      } catch (error) {
        // The original has no meaning here, so anything goes.
        if (!(error instanceof Trap)) throw error;
        this.#reason = `the original has a meaning on no input; on the last it ${error.message}`;
      }
    }
    this.#unseen = unseenResource(this.#trials);
  }
}

function differenceIn(
  subject: Subject,
  { inputs, outputs, isMisaligned }: Trial,
): Difference | undefined {
  const { emitter } = subject.program;
  const lost = new Set(inputs.writes.lost);
  try {
    const difference = differenceOf(outputs, subject.run(inputs), inputs);
    const [what] = inputs.writes.lost.difference(lost);
    if (!difference && what) return { what, before: "in bounds", after: "a write out of bounds" };
    if (!difference && emitter.misaligned && !isMisaligned) throw emitter.misaligned;
    return difference;
  } catch (error) {
    if (!(error instanceof Trap) || error instanceof StepLimit) throw error;
    const where = error.instruction ? `\n  ${describe(error.instruction)}` : "";
    return { what: "the run", before: "returns", after: error.message + where };
  }
}

function signatureOf({ program: { routine } }: Subject): string {
  return [routine.result, ...routine.params]
    .map((scalars) => scalars.map(({ kind, bits }) => kind + bits)).join(";");
}

function unseenResource(trials: readonly Trial[]): Bytes | undefined {
  const kept = new Set(trials.flatMap(({ inputs }) => [...inputs.writes.kept]));
  return trials.flatMap(({ inputs }) => [...inputs.writes.lost]).find((name) => !kept.has(name));
}

function comparedConstants(instructions: readonly Instruction[]): Constants {
  const comparisons = instructions.filter(({ opcode }) => /^([if]cmp|switch)$/.test(opcode));
  const operands = [...new Set(comparisons.flatMap((instruction) => instruction.operands))];
  return {
    integers: operands.flatMap((value) => value instanceof ConstantInt ? value.signed : []),
    floats: operands.flatMap((value) => value instanceof ConstantFloat ? value.value ?? [] : []),
  };
}

function entryOf(fn: IrFunction) {
  return entriesOf(fn.parent!).find((entry) => entry.fn === fn);
}

function groupSizeOf(fn: IrFunction): Setup["groupSize"] | undefined {
  const size = entryOf(fn)?.groupSize;
  return size && product(size) >= 1 && product(size) <= MAX_GROUP_THREADS ? size : undefined;
}

function setupOf(fn: IrFunction, instructions: readonly Instruction[], maxSteps: number): Setup {
  const own = groupSizeOf(fn);
  const groupSize = own ?? [4, 2, 1];
  const threads = instructions.some(isCollective) ? product(groupSize) : 1;
  return {
    groupSize,
    waveSize: entryOf(fn)?.waveSize ?? DEFAULT_WAVE_SIZE,
    threads,
    isEntry: own !== undefined,
    maxSteps: maxSteps * threads,
    ranges: numberedRanges(fn.parent!),
  };
}

/** The lines that show a difference, each indented. */
export function differenceText({ inputs, difference }: Verdict & { kind: "different" }): Bytes {
  return [
    ...inputs.map((line) => `  input:  ${line}`),
    `  in ${difference.what}`,
    `  before: ${difference.before}`,
    `  after:  ${difference.after}`,
  ].join("\n") + "\n";
}
