// Evaluates expressions. A function's body is made of statements, which interpreter.ts runs.

import type { Bytes } from "../../../support/bytes.ts";
import { MAX_PYTHON_STEPS } from "../../limits.ts";
import { bindArguments } from "./arguments.ts";
import { beyond, Raised, Refusal } from "./errors.ts";
import { getAttribute } from "./methods.ts";
import { applyOperator, compare, getItem, getSlice, setItem, setSlice } from "./operators.ts";
import { bytesOf } from "./strings.ts";
import type { Clause, Expression, Statement } from "./read/tree.ts";
import {
  asInteger,
  asString,
  type Callable,
  checkLength,
  dictOf,
  Instance,
  isTrue,
  itemsOf,
  joinBounded,
  setOf,
  show,
  tuple,
  typeName,
  type Value,
} from "./values.ts";

export type Of<Union, Kind> = Extract<Union, { kind: Kind }>;

/** What every scope of one run shares. */
export interface Runtime {
  /** What a dotted import leads to. */
  readonly importPath: (path: string) => Value;
  steps: number;
  callDepth: number;
  /** How many of the `try` blocks now running would catch a failed import. */
  importGuards: number;
}

/** The variables of a file, a call or a comprehension, and the value of an expression among them. */
export abstract class Evaluator {
  /** The names that `global` has declared. */
  protected readonly globals = new Set<string>();

  constructor(
    readonly file: Bytes,
    readonly runtime: Runtime,
    readonly variables: Map<string, Value>,
    readonly outer?: Evaluator,
  ) {}

  /** Runs a function's body, or a config that another one loads. Returns what that returns. */
  abstract runAsCall(body: readonly Statement[]): Value;

  protected abstract inner(variables: Map<string, Value>): Evaluator;

  protected step(): void {
    if (++this.runtime.steps <= MAX_PYTHON_STEPS) return;
    throw new Refusal(`limit exceeded: a config that takes over ${MAX_PYTHON_STEPS} steps`);
  }

  /** Assigns, or with no value deletes. */
  protected assign(target: Expression, value: Value | undefined): void {
    const store = (map: Map<string, Value>, name: string): void =>
      void (value === undefined ? map.delete(name) : map.set(name, value));
    if (target.kind === "name") {
      const scope = this.globals.has(target.name) ? this.#fileScope() : this;
      return store(scope.variables, target.name);
    }
    if (target.kind === "index") {
      return setItem(this.evaluate(target.owner), this.evaluate(target.index), value);
    }
    if (target.kind === "slice") {
      const [owner, start, end] = this.#evaluateAll([target.owner, target.start, target.end]);
      return setSlice(owner, start, end, value === undefined ? [] : value);
    }
    if (target.kind === "attribute") {
      const owner = this.evaluate(target.owner);
      if (owner instanceof Instance) return store(owner.attributes, target.name);
    } else if ((target.kind === "tuple" || target.kind === "list") && value !== undefined) {
      const items = itemsOf(value);
      if (target.items.some(({ kind }) => kind === "spread")) throw beyond("a starred target");
      if (items.length !== target.items.length) {
        throw new Raised("ValueError", `expected ${target.items.length} values to unpack`);
      }
      return target.items.forEach((inner, at) => this.assign(inner, items[at]));
    }
    throw beyond("this assignment");
  }

  /** Only the built-ins lie outside it. */
  #fileScope(): Evaluator {
    return this.outer?.outer ? this.outer.#fileScope() : this;
  }

  #lookUp(name: string): Value {
    const value = this.variables.get(name);
    if (value !== undefined) return value;
    if (this.outer) return this.outer.#lookUp(name);
    throw beyond(`the name '${name}'`);
  }

  protected evaluate(node: Expression): Value {
    this.step();
    switch (node.kind) {
      case "constant":
        return node.value;
      case "bytes":
        return bytesOf(node.value);
      case "name":
        return this.#lookUp(node.name);
      case "join":
        return joinBounded(this.#evaluateAll(node.parts).map(show), "");
      case "list":
      case "tuple":
      case "set":
      case "dict":
        return collect(node.kind, this.#evaluateAll(node.items));
      case "comprehension":
        return collect(node.into, this.inner(new Map()).#comprehend(node.item, node.clauses, []));
      case "attribute":
        return getAttribute(this.evaluate(node.owner), node.name);
      case "index":
        return getItem(this.evaluate(node.owner), this.evaluate(node.index));
      case "slice": {
        const [owner, start, end] = this.#evaluateAll([node.owner, node.start, node.end]);
        return getSlice(owner, start, end);
      }
      case "call":
        return this.#call(node);
      case "unary": {
        const operand = this.evaluate(node.operand);
        if (node.operator === "not") return !isTrue(operand);
        if (node.operator === "-") return -asInteger(operand);
        throw beyond(`a leading '${node.operator}'`);
      }
      case "binary": {
        const left = this.evaluate(node.left);
        if (node.operator === "and") return isTrue(left) ? this.evaluate(node.right) : left;
        if (node.operator === "or") return isTrue(left) ? left : this.evaluate(node.right);
        return applyOperator(node.operator, left, this.evaluate(node.right));
      }
      case "comparison": {
        let left = this.evaluate(node.operands[0]);
        return node.operators.every((operator, at) =>
          compare(operator, left, left = this.evaluate(node.operands[at + 1]))
        );
      }
      case "conditional":
        return this.evaluate(isTrue(this.evaluate(node.condition)) ? node.then : node.otherwise);
      case "function":
        return this.#define(node);
      case "spread":
        throw beyond("'*' here");
      case "beyond":
        throw beyond(node.what);
    }
  }

  #evaluateAll(nodes: readonly Expression[]): Value[] {
    const values = nodes.flatMap((node) =>
      node.kind === "spread" ? itemsOf(this.evaluate(node.items)) : [this.evaluate(node)]
    );
    checkLength(values.length);
    return values;
  }

  #comprehend(item: Expression, [clause, ...rest]: readonly Clause[], into: Value[]): Value[] {
    if (!clause) into.push(this.evaluate(item));
    else if (clause.target) {
      for (const value of itemsOf(this.evaluate(clause.value))) {
        this.assign(clause.target, value);
        this.#comprehend(item, rest, into);
      }
    } else if (isTrue(this.evaluate(clause.value))) this.#comprehend(item, rest, into);
    return into;
  }

  #call(node: Of<Expression, "call">): Value {
    const callee = this.evaluate(node.callee);
    if (typeof callee !== "function") {
      throw new Raised("TypeError", `cannot call a ${typeName(callee)}`);
    }
    const args = this.#evaluateAll(node.args);
    const keywords = node.keywords.flatMap(([name, of]): [string, Value][] => {
      const value = this.evaluate(of);
      if (name !== "**") return [[name, value]];
      return [...dictOf(value)].map(([key, item]) => [asString(key), item]);
    });
    return callee(args, new Map(keywords));
  }

  #define(node: Of<Expression, "function">): Callable {
    const fallbacks = node.parameters.map(({ fallback }) => fallback && this.evaluate(fallback));
    return (args, keywords) => {
      const variables = bindArguments(node, fallbacks, args, keywords);
      return this.inner(variables).runAsCall(node.body);
    };
  }
}

function collect(kind: "list" | "tuple" | "set" | "dict", items: Value[]): Value {
  if (kind === "list") return items;
  return kind === "tuple" ? tuple(items) : kind === "set" ? setOf(items) : dictOf(items);
}
