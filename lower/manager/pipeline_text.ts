// Reads `-passes=`:
//
//   pipeline = element ("," element)*
//   element  = name ["<" parameter (";" parameter)* ">"] ["(" pipeline ")"]
//
// The first pass sets the level. A function pass may stand among module passes, but not the reverse.

import type { Bytes } from "../../support/bytes.ts";
import { InputError, LimitExceeded, NotImplemented } from "../../support/errors.ts";
import { MAX_PIPELINE_NESTING } from "../ir/limits.ts";
import { isLlvmPass } from "../releases/llvm_passes.ts";
import type { Pass, PassFactory } from "./pass.ts";
import type { Step } from "./pass_manager.ts";
import { verify } from "./verify_pass.ts";

/** A name that is no pass of the releases whose passes lowlit knows. Another release may have it. */
export class UnknownPass extends InputError {
  constructor(message: Bytes, readonly pass: Bytes) {
    super(message);
  }
}

interface Element {
  readonly text: Bytes;
  inner?: Element[];
}

/** The passes that a command line can name. */
export type Catalog = readonly (Pass | PassFactory)[];

/** The steps that a pipeline's text asks for. The first pass of a name in `catalog` is taken. */
export function parsePipeline(text: Bytes, catalog: Catalog): Step[] {
  if (text === "") return [];
  const elements = parseElements(text);
  const [first] = elements;
  if (first.text === "module" || isFunctionAdaptor(first)) return moduleSteps(elements, catalog);
  const pass = findPass(first.text, catalog);
  if (!pass) {
    throw new UnknownPass(
      `unknown ${first.inner ? "pipeline" : "pass"} name '${first.text}'`,
      first.text,
    );
  }
  return "run" in pass ? moduleSteps(elements, catalog) : functionSteps(elements, catalog);
}

/** Steps for passes given one by one. Neighbouring function passes visit each function together. */
export function batch(passes: readonly Pass[]): Step[] {
  const steps: Step[] = [];
  for (const pass of passes) {
    const last = steps.at(-1);
    if ("run" in pass) steps.push(pass);
    else if (Array.isArray(last)) last.push(pass);
    else steps.push([pass]);
  }
  return steps;
}

/** The pass that a text such as `scalarizer<load-store>` names. */
export function findPass(text: Bytes, catalog: Catalog): Pass | undefined {
  const [, name, parameters] = /^([^<]*)(?:<(.*)>)?$/s.exec(text) ?? [text, text];
  const entry = catalog.find((known) => known.name === ("create" in known ? name : text));
  if (!entry) {
    const lacksParameters = name === "print" || catalog.some((known) => known.name === name);
    if (isLlvmPass(name)) throw new NotImplemented(`pass ${lacksParameters ? text : name}`);
    return undefined;
  }
  if (!("create" in entry)) return entry;
  const pass = entry.create(parameters ? parameters.replace(/;$/, "").split(";") : []);
  if (typeof pass === "string") throw new InputError(pass);
  return pass;
}

function parseElements(text: Bytes): Element[] {
  const invalid = (): InputError => new InputError(`invalid pipeline '${text}'`);
  const open: Element[][] = [[]];
  for (const [, name, marks] of text.matchAll(/([^,()]*)(,|\(|\)+,?|$)/gy)) {
    const element: Element = { text: name };
    open.at(-1)!.push(element);
    if (marks === "(") open.push(element.inner = []);
    if (open.length > MAX_PIPELINE_NESTING) {
      throw new LimitExceeded(`passes nested over ${MAX_PIPELINE_NESTING} deep`);
    }
    for (const mark of marks) if (mark === ")" && open.pop() && open.length === 0) throw invalid();
    if (marks === "" || marks.endsWith(")")) {
      if (open.length > 1 || !text.endsWith(name + marks)) throw invalid();
      break;
    }
  }
  return open[0];
}

function isFunctionAdaptor({ text }: Element): boolean {
  return text === "function" || text === "function<eager-inv>";
}

function moduleSteps(elements: readonly Element[], catalog: Catalog): Step[] {
  return elements.flatMap((element): Step[] => {
    if (element.inner && element.text === "module") return moduleSteps(element.inner, catalog);
    if (element.inner && isFunctionAdaptor(element)) return functionSteps(element.inner, catalog);
    return batch([requirePass(element, "module", catalog)]);
  });
}

function functionSteps(elements: readonly Element[], catalog: Catalog): Step[] {
  const passesOf = (element: Element): Pass[] => {
    if (element.inner && element.text === "function") return element.inner.flatMap(passesOf);
    return [requirePass(element, "function", catalog)];
  };
  return batch(elements.flatMap(passesOf));
}

function requirePass(
  { text, inner }: Element,
  level: "module" | "function",
  catalog: Catalog,
): Pass {
  const pass = findPass(text, catalog);
  const complaint = inner
    ? `invalid use of '${text}' pass as ${level} pipeline`
    : `unknown ${level} pass '${text}'`;
  if (!pass) throw new UnknownPass(complaint, text);
  if (!inner && (level === "module" || !("run" in pass) || pass === verify)) return pass;
  throw new InputError(complaint);
}
