// Compares two modules, or one module with itself after each pass.

import type { Bytes } from "../../../support/bytes.ts";
import { IrFunction } from "../../ir/globals.ts";
import { callsOf } from "../../ir/instructions.ts";
import type { Module } from "../../ir/module.ts";
import { printFunction, printModule } from "../../text/print_module.ts";
import { numberedRanges, type Range } from "../resources/declarations.ts";
import { DEFAULT_TRIALS, Reference, type Verdict } from "./reference.ts";

export interface FunctionVerdict {
  readonly name: Bytes;
  readonly verdict: Verdict;
  /** Whether only the module itself can call it. */
  readonly isLocal: boolean;
  /** The first pass after which it differs. */
  readonly pass?: string;
}

function definitionIn(module: Module, name: Bytes): IrFunction | undefined {
  const global = module.global(name);
  return global instanceof IrFunction && !global.isDeclaration ? global : undefined;
}

/** Whether something outside the module may call a function, so that no pass may delete it. */
function isKept(fn: IrFunction): boolean {
  return fn.parent!.triple.startsWith("dxil")
    ? fn.isEntryPoint || fn.isExported
    : fn.linkage === "external";
}

/** For each function that both define, or that the second has lost, in the order of the first. */
export function compareModules(
  before: Module,
  after: Module,
  options = DEFAULT_TRIALS,
): FunctionVerdict[] {
  const nameless = after.definitions().filter(({ name }) => name === "");
  return before.definitions().flatMap((fn) => {
    const later = fn.name === "" ? nameless.shift() : definitionIn(after, fn.name);
    if (!later && !isKept(fn)) return [];
    const verdict: Verdict = later
      ? new Reference(fn, options, later).check(later)
      : { kind: "unknown", reason: "the second module does not define it" };
    return [{ name: fn.name, isLocal: fn.hasLocalLinkage, verdict }];
  });
}

/** Fewer than usual, since a pipeline has dozens of passes. Still each style of input is tried. */
const TRIALS_PER_PASS = 32;

interface Watched extends FunctionVerdict {
  readonly reference: Reference;
  readonly isKept: boolean;
  verdict: Verdict;
  pass?: string;
  /** The function as it was last checked by itself. */
  text?: Bytes;
}

/** Follows a module through its passes. Each version is held to the first, so no error adds up. */
export class ValueWatcher {
  readonly #watched = new Map<IrFunction, Watched>();
  #ranges: readonly Range[];
  #text: Bytes;

  constructor(private readonly module: Module) {
    this.#ranges = numberedRanges(module);
    this.#text = printModule(module);
    for (const fn of module.definitions()) {
      const reference = new Reference(fn, { ...DEFAULT_TRIALS, trials: TRIALS_PER_PASS });
      this.#watched.set(fn, {
        name: fn.name,
        isLocal: fn.hasLocalLinkage,
        isKept: isKept(fn),
        reference,
        verdict: reference.verdict,
        text: printFunction(fn),
      });
    }
  }

  /** @param only The function that a function pass has run on. */
  afterPass(pass: string, only?: IrFunction): void {
    const [own, text] = [
      only && this.#watched.get(only),
      only ? printFunction(only) : printModule(this.module),
    ];
    if (text === (only ? own?.text : this.#text)) return;
    if (!only) this.#text = text;
    const ranges = numberedRanges(this.module);
    if (ranges.length > 0) this.#ranges = ranges;
    if (!only) this.#followDeletions(pass);
    for (const fn of only ? withCallers(only) : this.module.definitions()) {
      const watched = this.#watched.get(fn);
      if (!watched || watched.verdict.kind === "different") continue;
      watched.verdict = watched.reference.check(fn, this.#ranges);
      watched.pass = pass;
      watched.text = printFunction(fn);
    }
  }

  /** A pass may replace a function by another of its name, or delete one that nobody can call. */
  #followDeletions(pass: string): void {
    for (const [fn, watched] of [...this.#watched]) {
      if ((fn.parent && !fn.isDeclaration) || watched.verdict.kind === "different") continue;
      const successor = definitionIn(this.module, watched.name);
      if (successor || !watched.isKept) this.#watched.delete(fn);
      else watched.verdict = { kind: "unknown", reason: `${pass} deletes it` };
      if (successor) this.#watched.set(successor, watched);
    }
  }

  /** For the functions that are left, and for any that differed or was lost. */
  get verdicts(): FunctionVerdict[] {
    return [...this.#watched.values()];
  }
}

function withCallers(fn: IrFunction): Set<IrFunction> {
  const functions = new Set([fn]);
  for (const callee of functions) for (const call of callsOf(callee)) functions.add(call.function);
  return functions;
}
