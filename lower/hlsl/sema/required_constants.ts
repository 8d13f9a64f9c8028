// Where the language demands a constant, it may come from `constexpr` functions and, in DXC, from
// the library's. Elsewhere such calls are left to run, as they are in Clang's unoptimized code.

import type { Location } from "../diagnostics/location.ts";
import { FOLDS } from "../library/folds.ts";
import { MAX_CONSTANT_CALL_DEPTH, MAX_CONSTANT_STEPS } from "../limits.ts";
import { compute, type Constant, convertScalar, evaluate } from "../typed/constants.ts";
import { partsOf } from "../typed/operands.ts";
import { elementOf } from "../typed/shapes.ts";
import {
  type Binding,
  type Expr,
  isWriteBack,
  literal,
  type Stmt,
  type Variable,
} from "../typed/tree.ts";
import { BOOL } from "../typed/types.ts";
import type { Sema } from "./context.ts";
import { overflows } from "./warnings/constants.ts";

/** Thrown at the first part that is no constant. */
const NOT_CONSTANT = Symbol();

/** The values of one call's variables, and of the bindings in its expressions. */
type Frame = Map<Variable | Binding, Constant>;

/** How a statement ends, if not by going on to the next. */
type Exit = "break" | "continue" | Constant;

/** Undefined if the expression is no constant integer. */
export function requiredInteger(sema: Sema, expr: Expr): bigint | undefined {
  const isScalar = expr.type.kind === "scalar" || expr.type.kind === "enum";
  const [value] = isScalar && requiredConstant(sema, expr) || [];
  return typeof value === "bigint" ? value : undefined;
}

export function requiredConstant(sema: Sema, expr: Expr): Constant | undefined {
  try {
    const value = evaluate(expr) ?? new Interpreter(sema, expr.where).value(expr, new Map());
    const loose = sema.options.followsClang && partsOf(expr).find(isLooseConstant);
    if (loose) sema.reporter.mayReject("this part of a constant expression", loose.where);
    return value;
  } catch (error) {
    if (error !== NOT_CONSTANT) throw error;
  }
}

/** Whether it has a value that C++ does not let a constant expression use. */
function isLooseConstant(part: Expr): boolean {
  if (part.kind === "variable") {
    const { type, isConstexpr } = part.variable;
    return !isConstexpr && type.kind !== "enum" &&
      (type.kind !== "scalar" || type.class === "float");
  }
  if (part.kind === "call") {
    return !part.callee.isConstexpr && !/^as(float|u?int)$/.test(part.callee.name);
  }
  if (part.kind === "binary" && /^(<<|>>)$/.test(part.operator)) {
    return evaluate(part.right)?.some((count) =>
      count < 0 || count >= elementOf(part.type)!.bits
    ) ?? false;
  }
  return overflows(part) ||
    (part.kind === "binary" &&
      (evaluate(part)?.some((lane) => !Number.isFinite(Number(lane))) ?? false));
}

function known<Value>(value: Value | undefined): Value {
  if (value === undefined) throw NOT_CONSTANT;
  return value;
}

class Interpreter {
  #steps = 0;
  #depth = 0;

  constructor(private readonly sema: Sema, private readonly where: Location) {}

  value(expr: Expr, frame: Frame): Constant {
    if (++this.#steps > MAX_CONSTANT_STEPS) {
      this.sema.reporter.limitExceeded(
        `a constant of over ${MAX_CONSTANT_STEPS} steps`,
        this.where,
      );
    }
    switch (expr.kind) {
      case "literal":
        return [expr.value];
      case "variable": {
        const { isConst, initializer } = expr.variable;
        return frame.get(expr.variable) ?? evaluate(expr) ??
          this.#nested(() => this.value(known(isConst ? initializer : undefined), new Map()));
      }
      case "bound":
        return frame.get(expr.binding) ?? this.value(known(expr.binding.source), frame);
      case "list":
        for (const binding of expr.bindings) frame.set(binding, this.value(binding.source!, frame));
        return known(compute({ ...expr, bindings: [] }, (part) => this.value(part, frame)));
      case "call":
        return this.#call(expr, frame);
      case "assign":
        return this.#assign(expr.target, this.value(expr.value, frame), frame);
      case "update":
        frame.set(expr.operand, this.value(expr.operand.source!, frame));
        frame.set(expr.current, this.value(expr.target, frame));
        return this.#assign(expr.target, this.value(expr.value, frame), frame);
      case "step": {
        const before = this.value(expr.target, frame);
        const after = before.map((lane) => {
          const next = typeof lane === "bigint" ? lane + BigInt(expr.step) : lane + expr.step;
          return known(convertScalar(next, elementOf(expr.type)!));
        });
        this.#assign(expr.target, after, frame);
        return expr.isPostfix ? before : after;
      }
      default:
        return known(compute(expr, (operand) => this.value(operand, frame)));
    }
  }

  #lacks(what: string): never {
    return this.sema.reporter.notImplemented(`${what} in a constant expression`, this.where);
  }

  #nested(work: () => Constant): Constant {
    if (++this.#depth > MAX_CONSTANT_CALL_DEPTH) {
      this.sema.reporter.limitExceeded(
        `a constant with calls over ${MAX_CONSTANT_CALL_DEPTH} deep`,
        this.where,
      );
    }
    const result = work();
    this.#depth--;
    return result;
  }

  #assign(target: Expr, value: Constant, frame: Frame): Constant {
    if (target.kind !== "variable") return this.#lacks("changing a part of a variable");
    known(frame.get(target.variable));
    frame.set(target.variable, value);
    return value;
  }

  #call({ callee, args, type }: Expr & { kind: "call" }, frame: Frame): Constant {
    const { name, params, body, self, isConstexpr, where } = callee;
    const isLibrary = where.start < 0;
    if (!isConstexpr && (!isLibrary || self)) throw NOT_CONSTANT;
    const values = args.map((arg) =>
      isWriteBack(arg) ? this.#lacks("an out argument") : this.value(arg, frame)
    );
    if (isLibrary) {
      const [fold, element] = [FOLDS.get(name), elementOf(type)];
      if (!fold || !element) return this.#lacks(`a call of ${name}`);
      const { bits } = elementOf(params[0].type)!;
      return values[0].map((_, lane) =>
        known(convertScalar(fold(values.map((value) => value[lane]), bits), element))
      );
    }
    if (!body || self) return this.#lacks("a call of a method or a template");
    return this.#nested(() => {
      const exit = this.#run(body, new Map(params.map((param, index) => [param, values[index]])));
      return known(typeof exit === "object" ? exit : undefined);
    });
  }

  #run(statement: Stmt | undefined, frame: Frame): Exit | undefined {
    switch (statement?.kind) {
      case undefined:
        return undefined;
      case "block":
        for (const inner of statement.body) {
          const exit = this.#run(inner, frame);
          if (exit) return exit;
        }
        return undefined;
      case "expression":
        return void this.value(statement.expression, frame);
      case "variable": {
        const { variable } = statement;
        const initializer = variable.initializer ?? this.#lacks("a variable without a value");
        return void frame.set(variable, this.value(initializer, frame));
      }
      case "if": {
        const [holds] = this.value(statement.test, frame);
        return this.#run(holds ? statement.then : statement.otherwise, frame);
      }
      case "loop":
        return this.#loop(statement, frame);
      case "break":
      case "continue":
        return statement.kind;
      case "return":
        return statement.value ? this.value(statement.value, frame) : [];
      default:
        return this.#lacks("a switch");
    }
  }

  #loop(loop: Stmt & { kind: "loop" }, frame: Frame): Exit | undefined {
    const test = loop.test ?? literal(BOOL, 1n, this.where);
    for (let skipsTest = loop.keyword === "do";; skipsTest = false) {
      this.#run(loop.testVariable, frame);
      if (!skipsTest && !this.value(test, frame)[0]) return undefined;
      const exit = this.#run(loop.body, frame);
      if (exit && exit !== "continue") return exit === "break" ? undefined : exit;
      if (loop.step) this.value(loop.step, frame);
    }
  }
}
