// Checks that a function keeps its meaning. The original is run once on each trial's inputs, and
// what it left is kept, so later versions can be checked even after a pass has changed it in place.

import type { Bytes } from "../../../support/bytes.ts";
import { NotImplemented } from "../../../support/errors.ts";
import { ConstantFloat, ConstantInt } from "../../ir/constants.ts";
import type { IrFunction } from "../../ir/globals.ts";
import type { Instruction } from "../../ir/instructions.ts";
import { product } from "../dispatch.ts";
import { StepLimit, Trap } from "../machine/trap.ts";
import { describe } from "../program.ts";
import type { Range } from "../resources/declarations.ts";
import { reachableInstructions } from "../resources/value_flow.ts";
import type { KnownRaces } from "./access_log.ts";
import {
  changesValue,
  changesValueOrAddsPoison,
  type Difference,
  differenceOf,
  inputLines,
  losesDefinition,
} from "./difference.ts";
import { Inputs } from "./inputs.ts";
import type { Outputs } from "./observer.ts";
import { changeOfEntry, doubtAbout, type Outline, outlineOf } from "./outline.ts";
import type { Constants } from "./samples.ts";
import { needsGroup, type Setup, setupOf } from "./setup.ts";
import { SharingComparison } from "./sharing.ts";
import { Subject } from "./subject.ts";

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
  /** For a function with `freeze`, the outputs where each has picked a value. */
  readonly frozen?: Outputs;
  /** Where in the dispatch it ran, if that matters. */
  readonly place: readonly Bytes[];
  /** Many tests are careless in what they claim, such as an alignment, so agreement still counts. */
  readonly breaksPromise: boolean;
}

export class Reference {
  readonly #setup: Setup;
  readonly #outline: Outline;
  readonly #trials: Trial[] = [];
  #signature = "";
  /** Why there are no trials. */
  #reason: Bytes = "";
  /** A resource whose writes were all out of bounds, so that none can be compared. */
  #unseen: Bytes | undefined;

  /** @param later The version to be checked, if it is known. It may need a whole group to run. */
  constructor(fn: IrFunction, options: TrialOptions, later?: IrFunction) {
    const instructions = reachableInstructions([fn]);
    this.#setup = setupOf(
      fn,
      needsGroup(fn) || Boolean(later && needsGroup(later)),
      options.maxSteps,
    );
    this.#outline = outlineOf(fn);
    try {
      this.#run(fn, instructions, options);
    } catch (error) {
      if (!(error instanceof NotImplemented)) throw error;
      this.#trials.length = 0;
      this.#reason = error.message;
    }
  }

  /** What holds for the original itself. */
  get verdict(): Verdict {
    const trials = this.#trials.filter(({ inputs }) => !inputs.options.hasPoison).length;
    return trials > 0 ? this.#agreement(trials) : { kind: "unknown", reason: this.#reason };
  }

  #agreement(trials: number): Verdict {
    if (this.#unseen === undefined) return { kind: "same", trials };
    return { kind: "unknown", reason: `every write to ${this.#unseen} is out of bounds` };
  }

  /** @param ranges The resources as they were last known, for a module that has no record of them. */
  check(fn: IrFunction, ranges: readonly Range[] = this.#setup.ranges): Verdict {
    if (this.#trials.length === 0) return this.verdict;
    const outline = outlineOf(fn);
    const difference = changeOfEntry(this.#outline, outline);
    if (difference) return { kind: "different", inputs: [], difference };
    try {
      const maxSteps = SLOWDOWN * this.#setup.maxSteps;
      const subject = new Subject(fn, "target", { ...this.#setup, maxSteps, ranges });
      if (signatureOf(subject) !== this.#signature) {
        return { kind: "unknown", reason: "its type has changed" };
      }
      const isAlone = this.#setup.threads < product(this.#setup.groupSize) && needsGroup(fn);
      if (isAlone) {
        return { kind: "unknown", reason: "only the new version works with other threads" };
      }
      return this.#compare(subject, doubtAbout(this.#outline, outline));
    } catch (error) {
      if (error instanceof StepLimit) {
        return { kind: "unknown", reason: `the new version ${error.message}` };
      }
      if (error instanceof NotImplemented) return { kind: "unknown", reason: error.message };
      throw error;
    }
  }

  #compare(subject: Subject, doubt: Bytes | undefined): Verdict {
    let [agreeing, isExcused] = [0, false];
    for (const trial of this.#trials) {
      const { difference, doubt: reason } = findingsIn(subject, trial);
      doubt ??= reason;
      if (!difference) agreeing += Number(!trial.inputs.options.hasPoison);
      else if (trial.breaksPromise) isExcused = true;
      else {
        const inputs = [...trial.place, ...inputLines(trial.inputs)];
        return { kind: "different", inputs, difference };
      }
    }
    if (isExcused && this.#trials.every(({ breaksPromise }) => breaksPromise)) {
      doubt = "the original makes a false claim, such as of an alignment, on every input";
    }
    return doubt ? { kind: "unknown", reason: doubt } : this.#agreement(agreeing);
  }

  #run(fn: IrFunction, instructions: readonly Instruction[], { seed, trials }: TrialOptions): void {
    const subject = new Subject(fn, "source", this.#setup);
    const { host, emitter, emitter: { semantics: { isDxil } } } = subject.program;
    const constants = comparedConstants(instructions);
    // DirectX has no poison, so lowering need not contain it, and drops `freeze`.
    const freezes = !isDxil && instructions.some(({ opcode }) => opcode === "freeze");
    const concrete = freezes ? new Subject(fn, "target", this.#setup) : undefined;
    const takesPoison = !isDxil && fn.args.some(({ type }) => type.kind !== "pointer");
    this.#signature = signatureOf(subject);
    for (let trial = 0; trial < (takesPoison ? 1.5 : 1) * trials; trial++) {
      const hasPoison = trial >= trials;
      if (hasPoison && this.#trials.length === 0) break;
      let inputs = new Inputs(seed, trial, constants, { hasPoison });
      try {
        let outputs = subject.run(inputs);
        // Out of bounds, reads give zero and writes are lost, which would hide any difference.
        if (inputs.overruns.size > 0 && trial % 3 !== 2) {
          inputs = new Inputs(seed, trial, constants, { hasPoison, sizes: inputs.overruns });
          outputs = subject.run(inputs);
        }
        const who = this.#setup.threads > 1 ? "all threads" : `thread ${host.firstThread}`;
        const place = this.#setup.isEntry ? [`${who} of group (${host.group.join(", ")})`] : [];
        const breaksPromise = emitter.brokenPromise !== undefined;
        this.#trials.push({ inputs, outputs, frozen: concrete?.run(inputs), place, breaksPromise });
      } catch (error) {
        // The original has no meaning here, so anything goes.
        if (!(error instanceof Trap)) throw error;
        this.#reason = `the original has a meaning on no input; on the last it ${error.message}`;
      }
    }
    this.#unseen = unseenResource(this.#trials);
  }
}

function findingsIn(
  subject: Subject,
  trial: Trial,
  races?: KnownRaces,
): { difference?: Difference; doubt?: Bytes } {
  const { inputs, outputs, frozen, breaksPromise } = trial;
  const { emitter } = subject.program;
  const lost = new Set(inputs.writes.lost);
  try {
    const now = subject.run(inputs, races);
    // An undefined value may become an argument's, whatever that is.
    const rule = inputs.options.hasPoison ? changesValue : changesValueOrAddsPoison;
    const difference = differenceOf(outputs, now, inputs, rule) ??
      (frozen && differenceOf(frozen, now, inputs, losesDefinition));
    if (difference || races) return { difference };
    const [what] = inputs.writes.lost.difference(lost);
    if (what) return { difference: { what, before: "in bounds", after: "a write out of bounds" } };
    if (emitter.brokenPromise && !breaksPromise) throw emitter.brokenPromise;
    const sharing = new SharingComparison(outputs.accesses, now.accesses);
    return {
      difference: sharing.difference((known) => !!findingsIn(subject, trial, known).difference),
      doubt: sharing.doubt(),
    };
  } catch (error) {
    if (!(error instanceof Trap) || error instanceof StepLimit) throw error;
    const where = error.instruction ? `\n  ${describe(error.instruction)}` : "";
    return { difference: { what: "the run", before: "returns", after: error.message + where } };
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
  const comparisons = instructions.filter(({ opcode }) =>
    ["icmp", "fcmp", "switch"].includes(opcode)
  );
  const operands = [...new Set(comparisons.flatMap((instruction) => instruction.operands))];
  return {
    integers: operands.flatMap((value) => value instanceof ConstantInt ? value.signed : []),
    floats: operands.flatMap((value) => value instanceof ConstantFloat ? value.value ?? [] : []),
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
