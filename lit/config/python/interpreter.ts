// Runs a config's statements by walking their tree. It never guesses: what it lacks is a refusal
// with a file and a line, and budgets on steps and calls make sure that it ends.

import { MAX_PYTHON_CALL_DEPTH } from "../../limits.ts";
import { asRefusal, beyond, catches, Raised, Refusal } from "./errors.ts";
import { Evaluator, type Of } from "./evaluator.ts";
import { getAttribute } from "./methods.ts";
import { applyOperator } from "./operators.ts";
import type { Handler, Statement } from "./read/tree.ts";
import {
  type Callable,
  isTrue,
  itemsOf,
  NO_KEYWORDS,
  setOf,
  show,
  TextObject,
  typeName,
  type Value,
} from "./values.ts";

/** How a block ended, if not by running to its end. */
type Jump = "break" | "continue" | { returned: Value } | undefined;

const IN_PLACE_METHODS = new Map([["list +", "extend"], ["dict |", "update"]]);

/** Variables, and the statements that run among them. */
export class Scope extends Evaluator {
  #handled: Raised | undefined;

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
    this.step();
    switch (statement.kind) {
      case "evaluate":
        return void this.evaluate(statement.value);
      case "return":
        return { returned: this.evaluate(statement.value) };
      case "assign": {
        const value = this.evaluate(statement.value);
        return void statement.targets.forEach((target) => this.assign(target, value));
      }
      case "update":
        return void this.#update(statement);
      case "delete":
        return void statement.targets.forEach((target) => this.assign(target, undefined));
      case "assert": {
        if (isTrue(this.evaluate(statement.value))) return;
        const { message } = statement;
        throw new Raised("AssertionError", message ? show(this.evaluate(message)) : "failed");
      }
      case "import":
        for (const { name, path } of statement.bindings) {
          this.variables.set(name, this.runtime.importPath(path));
        }
        return;
      case "if": {
        const holds = isTrue(this.evaluate(statement.condition));
        return this.run(holds ? statement.then : statement.otherwise);
      }
      case "for":
        return this.#for(statement);
      case "while":
        return this.#while(statement);
      case "with":
        for (const { value, target } of statement.items) {
          const opened = this.evaluate(value);
          if (!["file", "Popen"].includes(typeName(opened))) {
            throw beyond(`'with' on a ${typeName(opened)}`);
          }
          if (target) this.assign(target, opened);
        }
        return this.run(statement.body);
      case "raise": {
        const { type, message } = statement;
        if (type === undefined || this.variables.has(type)) {
          throw this.#handled ?? beyond("this 'raise'");
        }
        throw new Raised(type, message ? show(this.evaluate(message)) : "");
      }
      case "global":
        return void statement.names.forEach((name) => this.globals.add(name));
      case "try":
        return this.#try(statement);
      case "pass":
        return;
      default:
        return statement.kind;
    }
  }

  #for({ target, items, body, after }: Of<Statement, "for">): Jump {
    const value = this.evaluate(items);
    // A list is not copied, since the loop must see what its body adds and removes.
    for (const item of Array.isArray(value) ? value : itemsOf(value)) {
      this.assign(target, item);
      const jump = this.run(body);
      if (jump === "break") return;
      if (typeof jump === "object") return jump;
    }
    return this.run(after);
  }

  #while({ condition, body, after }: Of<Statement, "while">): Jump {
    while (isTrue(this.evaluate(condition))) {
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
      if (handler.name) this.variables.set(handler.name, exceptionOf(error));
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

  /** Lists, dicts and sets change in place, which their other names see. */
  #update({ target, operator, value }: Of<Statement, "update">): void {
    const [old, operand] = [this.evaluate(target), this.evaluate(value)];
    const method = IN_PLACE_METHODS.get(`${typeName(old)} ${operator}`);
    if (method) return void (getAttribute(old, method) as Callable)([operand], NO_KEYWORDS);
    const result = applyOperator(operator, old, operand);
    if (!(old instanceof Set)) return this.assign(target, result);
    old.clear();
    for (const item of setOf(result)) old.add(item);
  }

  protected inner(variables: Map<string, Value>): Scope {
    return new Scope(this.file, this.runtime, variables, this);
  }

  runAsCall(body: readonly Statement[]): Value {
    try {
      if (++this.runtime.callDepth > MAX_PYTHON_CALL_DEPTH) {
        throw new Refusal(`limit exceeded: Python calls nested over ${MAX_PYTHON_CALL_DEPTH} deep`);
      }
      const jump = this.run(body);
      return typeof jump === "object" ? jump.returned : null;
    } finally {
      this.runtime.callDepth--;
    }
  }
}

function exceptionOf({ detail, attributes }: Raised): Value {
  return new TextObject("Exception", detail, () => attributes as Record<string, Value>);
}
