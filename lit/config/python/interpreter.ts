// Runs a config's statements by walking their tree. It never guesses: what it lacks is a refusal
// with a file and a line, and budgets on steps and calls make sure that it ends.

import type { Bytes } from "../../../support/bytes.ts";
import { MAX_PYTHON_CALL_DEPTH, MAX_PYTHON_STEPS } from "../../limits.ts";
import { asRefusal, beyond, catches, Raised, Refusal } from "./errors.ts";
import { getAttribute } from "./methods.ts";
import { applyOperator, compare, getItem, getSlice, setItem } from "./operators.ts";
import { bytesOf } from "./strings.ts";
import type { Clause, Expression, Handler, Statement } from "./tree.ts";
import {
  asInteger,
  type Callable,
  checkLength,
  dictOf,
  Instance,
  isTrue,
  itemsOf,
  joinBounded,
  native,
  NO_KEYWORDS,
  setOf,
  show,
  tuple,
  typeName,
  type Value,
} from "./values.ts";

/** How a block ended, if not by running to its end. */
type Jump = "break" | "continue" | { returned: Value } | undefined;
type Of<Union, Kind> = Extract<Union, { kind: Kind }>;

/** What every scope of one run shares. */
export interface Runtime {
  /** What a dotted import leads to. */
  readonly importPath: (path: string) => Value;
  steps: number;
  callDepth: number;
  /** How many of the `try` blocks now running would catch a failed import. */
  importGuards: number;
}

/** The variables of a file, a call or a comprehension, and the code that runs among them. */
export class Scope {
  /** The names that `global` has declared. */
  readonly #globals = new Set<string>();
  #handled: Raised | undefined;

  constructor(
    readonly file: Bytes,
    readonly runtime: Runtime,
    readonly variables: Map<string, Value>,
    readonly outer?: Scope,
  ) {}

  run(block: readonly Statement[]): Jump {
    for (const statement of block) {
      try {
        const jump = this.#execute(statement);
        if (jump) return jump;
      } catch (thrown) {
        const error = asRefusal(thrown);
        error.file ??= this.file;
        error.line ??= statement.line;
        throw error;
      }
    }
  }

  #execute(statement: Statement): Jump {
    this.#step();
    switch (statement.kind) {
      case "evaluate":
        return void this.#evaluate(statement.value);
      case "return":
        return { returned: this.#evaluate(statement.value) };
      case "assign": {
        const value = this.#evaluate(statement.value);
        return void statement.targets.forEach((target) => this.#assign(target, value));
      }
      case "update":
        return void this.#update(statement);
      case "delete":
        return void statement.targets.forEach((target) => this.#assign(target, undefined));
      case "assert": {
        if (isTrue(this.#evaluate(statement.value))) return;
        const { message } = statement;
        throw new Raised("AssertionError", message ? show(this.#evaluate(message)) : "failed");
      }
      case "import":
        for (const { name, path } of statement.bindings) {
          this.variables.set(name, this.runtime.importPath(path));
        }
        return;
      case "if": {
        const holds = isTrue(this.#evaluate(statement.condition));
        return this.run(holds ? statement.then : statement.otherwise);
      }
      case "for":
        return this.#for(statement);
      case "while":
        return this.#while(statement);
      case "with":
        for (const { value, target } of statement.items) {
          const opened = this.#evaluate(value);
          if (typeName(opened) !== "file") throw beyond(`'with' on a ${typeName(opened)}`);
          if (target) this.#assign(target, opened);
        }
        return this.run(statement.body);
      case "raise": {
        const { type, message } = statement;
        if (type === undefined || this.variables.has(type)) {
          throw this.#handled ?? beyond("this 'raise'");
        }
        throw new Raised(type, message ? show(this.#evaluate(message)) : "");
      }
      case "global":
        return void statement.names.forEach((name) => this.#globals.add(name));
      case "try":
        return this.#try(statement);
      case "pass":
        return;
      default:
        return statement.kind;
    }
  }

  #step(): void {
    if (++this.runtime.steps <= MAX_PYTHON_STEPS) return;
    throw new Refusal(`limit exceeded: a config that takes over ${MAX_PYTHON_STEPS} steps`);
  }

  #for({ target, items, body, after }: Of<Statement, "for">): Jump {
    const value = this.#evaluate(items);
    // A list is not copied, since the loop must see what its body adds and removes.
    for (const item of Array.isArray(value) ? value : itemsOf(value)) {
      this.#assign(target, item);
      const jump = this.run(body);
      if (jump === "break") return;
      if (typeof jump === "object") return jump;
    }
    return this.run(after);
  }

  #while({ condition, body, after }: Of<Statement, "while">): Jump {
    while (isTrue(this.#evaluate(condition))) {
      const jump = this.run(body);
      if (jump === "break") return;
      if (typeof jump === "object") return jump;
    }
    return this.run(after);
  }

  #try(statement: Of<Statement, "try">): Jump {
    let jump: Jump;
    try {
      jump = this.#tryAndHandle(statement);
    } catch (error) {
      jump = error instanceof Raised ? this.run(statement.last) : undefined;
      if (jump) return jump;
      throw error;
    }
    return this.run(statement.last) ?? jump;
  }

  /** All of a `try` but its `finally`. */
  #tryAndHandle({ body, handlers, after }: Of<Statement, "try">): Jump {
    let jump: Jump;
    try {
      jump = this.#runGuarded(body, handlers);
    } catch (error) {
      if (!(error instanceof Raised)) throw error;
      const handler = handlers.find((handler) => catches(handler.types, error.type));
      if (!handler) throw error;
      if (handler.name) this.variables.set(handler.name, error.detail);
      this.#handled = error;
      return this.run(handler.body);
    }
    return jump ?? this.run(after);
  }

  #runGuarded(body: readonly Statement[], handlers: readonly Handler[]): Jump {
    const guards = Number(
      handlers.some((handler) => catches(handler.types, "ModuleNotFoundError")),
    );
    try {
      this.runtime.importGuards += guards;
      return this.run(body);
    } finally {
      this.runtime.importGuards -= guards;
    }
  }

  /** Lists and sets change in place, which their other names see. */
  #update({ target, operator, value }: Of<Statement, "update">): void {
    const [old, operand] = [this.#evaluate(target), this.#evaluate(value)];
    if (typeName(old) === "list" && operator === "+") {
      return void (getAttribute(old, "extend") as Callable)([operand], NO_KEYWORDS);
    }
    const result = applyOperator(operator, old, operand);
    if (!(old instanceof Set)) return this.#assign(target, result);
    old.clear();
    for (const item of setOf(result)) old.add(item);
  }

  /** Assigns, or with no value deletes. */
  #assign(target: Expression, value: Value | undefined): void {
    const store = (map: Map<string, Value>, name: string): void =>
      void (value === undefined ? map.delete(name) : map.set(name, value));
    if (target.kind === "name") {
      const scope = this.#globals.has(target.name) ? this.#fileScope() : this;
      return store(scope.variables, target.name);
    }
    if (target.kind === "index") {
      return setItem(this.#evaluate(target.owner), this.#evaluate(target.index), value);
    }
    if (target.kind === "attribute") {
      const owner = this.#evaluate(target.owner);
      if (owner instanceof Instance) return store(owner.attributes, target.name);
    } else if ((target.kind === "tuple" || target.kind === "list") && value !== undefined) {
      const items = itemsOf(value);
      if (target.items.some(({ kind }) => kind === "spread")) throw beyond("a starred target");
      if (items.length !== target.items.length) {
        throw new Raised("ValueError", `expected ${target.items.length} values to unpack`);
      }
      return target.items.forEach((inner, at) => this.#assign(inner, items[at]));
    }
    throw beyond("this assignment");
  }

  /** Only the built-ins lie outside it. */
  #fileScope(): Scope {
    return this.outer?.outer ? this.outer.#fileScope() : this;
  }

  #lookUp(name: string): Value {
    const value = this.variables.get(name);
    if (value !== undefined) return value;
    if (this.outer) return this.outer.#lookUp(name);
    throw beyond(`the name '${name}'`);
  }

  #evaluate(node: Expression): Value {
    this.#step();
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
        return collect(node.into, this.#inner().#comprehend(node.item, node.clauses, []));
      case "attribute":
        return getAttribute(this.#evaluate(node.owner), node.name);
      case "index":
        return getItem(this.#evaluate(node.owner), this.#evaluate(node.index));
      case "slice": {
        const [owner, start, end] = this.#evaluateAll([node.owner, node.start, node.end]);
        return getSlice(owner, start, end);
      }
      case "call":
        return this.#call(node);
      case "unary": {
        const operand = this.#evaluate(node.operand);
        if (node.operator === "not") return !isTrue(operand);
        if (node.operator === "-") return -asInteger(operand);
        throw beyond(`a leading '${node.operator}'`);
      }
      case "binary": {
        const left = this.#evaluate(node.left);
        if (node.operator === "and") return isTrue(left) ? this.#evaluate(node.right) : left;
        if (node.operator === "or") return isTrue(left) ? left : this.#evaluate(node.right);
        return applyOperator(node.operator, left, this.#evaluate(node.right));
      }
      case "comparison": {
        let left = this.#evaluate(node.operands[0]);
        return node.operators.every((operator, at) =>
          compare(operator, left, left = this.#evaluate(node.operands[at + 1]))
        );
      }
      case "conditional":
        return this.#evaluate(isTrue(this.#evaluate(node.condition)) ? node.then : node.otherwise);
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
      node.kind === "spread" ? itemsOf(this.#evaluate(node.items)) : [this.#evaluate(node)]
    );
    checkLength(values.length);
    return values;
  }

  #inner(): Scope {
    return new Scope(this.file, this.runtime, new Map(), this);
  }

  #comprehend(item: Expression, [clause, ...rest]: readonly Clause[], into: Value[]): Value[] {
    if (!clause) into.push(this.#evaluate(item));
    else if (clause.target) {
      for (const value of itemsOf(this.#evaluate(clause.value))) {
        this.#assign(clause.target, value);
        this.#comprehend(item, rest, into);
      }
    } else if (isTrue(this.#evaluate(clause.value))) this.#comprehend(item, rest, into);
    return into;
  }

  #call(node: Of<Expression, "call">): Value {
    const callee = this.#evaluate(node.callee);
    if (typeof callee !== "function") {
      throw new Raised("TypeError", `cannot call a ${typeName(callee)}`);
    }
    const args = this.#evaluateAll(node.args);
    return callee(args, new Map(node.keywords.map(([name, of]) => [name, this.#evaluate(of)])));
  }

  #define({ parameters, body }: Of<Expression, "function">): Callable {
    const fallbacks = parameters.map(({ fallback }) => fallback ? this.#evaluate(fallback) : null);
    const signature = parameters.map(({ name, fallback }) => fallback ? `${name}?` : name);
    return native(signature.join(" "), (...args) => {
      const scope = this.#inner();
      parameters.forEach(({ name }, at) => {
        scope.variables.set(name, args[at] === undefined ? fallbacks[at] : args[at]);
      });
      const jump = scope.runAsCall(body);
      return typeof jump === "object" ? jump.returned : null;
    });
  }

  /** Runs a function's body, or a config that another one loads. */
  runAsCall(body: readonly Statement[]): Jump {
    try {
      if (++this.runtime.callDepth <= MAX_PYTHON_CALL_DEPTH) return this.run(body);
      throw new Refusal(`limit exceeded: Python calls nested over ${MAX_PYTHON_CALL_DEPTH} deep`);
    } finally {
      this.runtime.callDepth--;
    }
  }
}

function collect(kind: "list" | "tuple" | "set" | "dict", items: Value[]): Value {
  if (kind === "list") return items;
  return kind === "tuple" ? tuple(items) : kind === "set" ? setOf(items) : dictOf(items);
}
