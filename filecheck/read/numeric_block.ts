// What stands between `[[#` and `]]`:
//
//   block      = [format ","] [name ":"] ["=="] [expression]
//   format     = "%" ["#"] ["." precision] ["u" | "d" | "x" | "X"]
//   expression = operand (("+" | "-") operand)*
//   operand    = "(" expression ")" | name "(" expression "," expression ")" | name | integer
//
// The older `[[@LINE+1]]` allows only the one variable and a decimal offset.

import type { Bytes } from "../../support/bytes.ts";
import { LimitExceeded } from "../../support/errors.ts";
import type { Source } from "../../support/source.ts";
import type { Cursor } from "../cursor.ts";
import { type Expression, FUNCTIONS, impliedFormat } from "../pattern/expression.ts";
import { type Fault, InvalidChecks, rejectSpaced } from "../faults.ts";
import { MAX_NESTING } from "../limits.ts";
import {
  type NumberFormat,
  refuseIfTooLong,
  sameFormat,
  UNSIGNED,
} from "../pattern/number_format.ts";
import {
  type NumericVariable,
  requireName,
  takeName,
  type Variables,
} from "../pattern/variables.ts";

export interface NumericBlock {
  readonly format: NumberFormat;
  /** Without one, the block matches any number. */
  readonly expression: Expression | undefined;
  readonly defines: NumericVariable | undefined;
}

const BAD_FORMAT = "invalid matching format specification in expression";
const MISSING_OPERAND = "missing operand in expression";

/** Parses one block. `line` is that of its directive, if it is in a check file. */
export class NumericBlockParser {
  #operandCount = 0;

  constructor(
    readonly source: Source,
    readonly cursor: Cursor,
    readonly variables: Variables,
    readonly line: number | undefined,
  ) {}

  parse(): NumericBlock {
    const { cursor } = this;
    const hasFormat = /^[^(,]*,/.test(cursor.rest);
    const written = hasFormat ? this.#format(cursor.takeUntil(",")!) : undefined;
    const name = cursor.takeUntil(":");
    const expression = this.#constraint();
    const format = written?.conversion
      ? { ...written, conversion: written.conversion }
      : this.#impliedFormat(expression) ?? { ...UNSIGNED, precision: written?.precision ?? 0 };
    return { format, expression, defines: name && this.#definition(name, format) };
  }

  parseLineOffset(): NumericBlock {
    const { cursor } = this;
    if (/^[^(,]*,/.test(cursor.rest)) this.#fail(BAD_FORMAT);
    const start = cursor.at;
    const name = requireName(cursor, this.source);
    if (cursor.sees("(")) this.#fail("unexpected function call", start);
    let expression = this.#use(name, start);
    if (!cursor.done) {
      expression = this.#operation(expression, start, () => {
        if (cursor.sees("(")) this.#fail("parenthesized expression not permitted here");
        return this.#literal(/-?\d+/y, "invalid operand format", BigInt);
      });
    }
    if (!cursor.done) this.#fail(`unexpected characters at end of expression '${cursor.rest}'`);
    return { format: UNSIGNED, expression, defines: undefined };
  }

  #fail(message: Bytes, offset = this.cursor.at): never {
    rejectSpaced(this.source, offset, message);
  }

  #format(cursor: Cursor): Omit<NumberFormat, "conversion"> & Partial<NumberFormat> {
    cursor.skipBlanks();
    cursor.dropTrailingBlanks();
    if (!cursor.take("%")) this.#fail(BAD_FORMAT, cursor.at);
    const flagOffset = cursor.at;
    const prefix = cursor.take("#") ? "0x" : "";
    let precision = 0;
    if (cursor.take(".")) {
      const offset = cursor.at;
      precision = parseInt(cursor.takeMatch(/\d*/y));
      if (!(precision < 2 ** 32)) this.#fail("invalid precision in format specifier", offset);
    }
    const conversion = (["u", "d", "x", "X"] as const).find((letter) => cursor.take(letter));
    if (!conversion && !cursor.done) {
      this.#fail("invalid format specifier in expression", cursor.at);
    }
    if (prefix && conversion?.toLowerCase() !== "x") {
      this.#fail("alternate form only supported for hex values", flagOffset);
    }
    cursor.skipBlanks();
    if (!cursor.done) this.#fail(BAD_FORMAT, cursor.at);
    return { conversion, precision, prefix };
  }

  #impliedFormat(expression: Expression | undefined): NumberFormat | undefined {
    const faults: Fault[] = [];
    const format = expression && impliedFormat(expression, this.source, faults);
    if (faults.length > 0) throw new InvalidChecks(faults);
    return format;
  }

  #definition(cursor: Cursor, format: NumberFormat): NumericVariable {
    cursor.skipBlanks();
    const start = cursor.at;
    const name = requireName(cursor, this.source);
    if (name[0] === "@") this.#fail("definition of pseudo numeric variable unsupported", start);
    if (this.variables.string(name).declared) {
      this.#fail(`string variable with name '${name}' already exists`, start);
    }
    cursor.skipBlanks();
    if (!cursor.done) this.#fail("unexpected characters after numeric variable name", cursor.at);
    const known = this.variables.numbers.get(name);
    if (known && !sameFormat(known.format, format)) {
      this.#fail("format different from previous variable definition", cursor.at);
    }
    return known ?? { name, format, value: undefined, line: this.line };
  }

  #constraint(): Expression | undefined {
    const { cursor } = this;
    cursor.skipBlanks();
    const hasEquals = cursor.take("==");
    cursor.skipBlanks();
    if (cursor.done) {
      if (hasEquals) this.#fail("empty numeric expression should not have a constraint");
      return undefined;
    }
    cursor.dropTrailingBlanks();
    const start = cursor.at;
    const first = this.#operand(hasEquals ? "" : "matching constraint or ");
    return this.#operations(first, "", start);
  }

  /** Applies operators until a closer. Messages quote each from `start`, or else its operator. */
  #operations(left: Expression, closers: string, start?: number): Expression {
    const { cursor } = this;
    for (cursor.skipBlanks(); !cursor.done; cursor.skipBlanks()) {
      if (closers.includes(cursor.text[cursor.at])) break;
      left = this.#operation(left, start ?? cursor.at, () => this.#operand());
    }
    return left;
  }

  #operation(left: Expression, start: number, readRight: () => Expression): Expression {
    const { cursor } = this;
    const operator = cursor.next();
    if (operator !== "+" && operator !== "-") {
      this.#fail(`unsupported operation '${operator}'`, cursor.at - 1);
    }
    cursor.skipBlanks();
    if (cursor.done) this.#fail(MISSING_OPERAND);
    const operation = FUNCTIONS.get(operator === "+" ? "add" : "sub")!;
    return { kind: "operation", operation, left, right: readRight(), start, end: cursor.at };
  }

  /** @param alternative What else a bad operand could have been meant as. */
  #operand(alternative = ""): Expression {
    const { cursor } = this;
    const start = cursor.at;
    if (++this.#operandCount > MAX_NESTING) {
      const what = `numeric expression of over ${MAX_NESTING} operands`;
      throw new LimitExceeded(what, this.source.place(start));
    }
    if (cursor.take("(")) return this.#nested();
    const name = takeName(cursor);
    if (name === undefined) {
      const integer =
        /-?(0([xX](?=.)[\da-fA-F]*|[bB](?=.)[01]*|o(?=.)[0-7]*|(?![xXbBo])[0-7]*)|[1-9]\d*)/y;
      return this.#literal(integer, `invalid ${alternative}operand format`, integerValue);
    }
    return cursor.takeMatch(/[ \t]*\(/y) ? this.#call(name, start) : this.#use(name, start);
  }

  #literal(syntax: RegExp, complaint: Bytes, read: (text: Bytes) => bigint): Expression {
    const start = this.cursor.at;
    const text = this.cursor.takeMatch(syntax);
    if (text === "") this.#fail(complaint);
    refuseIfTooLong(text.length);
    return { kind: "literal", value: read(text), start, end: this.cursor.at };
  }

  #nested(): Expression {
    this.cursor.skipBlanks();
    if (this.cursor.done) this.#fail(MISSING_OPERAND);
    const inner = this.#operations(this.#operand(), ")");
    if (!this.cursor.take(")")) this.#fail("missing ')' at end of nested expression");
    return inner;
  }

  #call(name: Bytes, nameOffset: number): Expression {
    const { cursor } = this;
    const operation = FUNCTIONS.get(name);
    if (!operation) this.#fail(`call to undefined function '${name}'`, nameOffset);
    const operands: Expression[] = [];
    cursor.skipBlanks();
    while (!cursor.done && !cursor.sees(")")) {
      if (cursor.sees(",")) this.#fail("missing argument");
      const start = cursor.at;
      operands.push(this.#operations(this.#operand(), ",)", start));
      if (!cursor.take(",")) break;
      cursor.skipBlanks();
      if (cursor.sees(")")) this.#fail("missing argument");
    }
    if (!cursor.take(")")) this.#fail("missing ')' at end of call expression");
    if (operands.length !== 2) {
      this.#fail(`function '${name}' takes 2 arguments but ${operands.length} given`, nameOffset);
    }
    // For a call, LLVM quotes the text after it.
    const [left, right] = operands;
    return { kind: "operation", operation, left, right, start: cursor.at, end: cursor.end };
  }

  #use(name: Bytes, start: number): Expression {
    const { numbers, currentLine } = this.variables;
    if (name[0] === "@" && name !== currentLine.name) {
      this.#fail(`invalid pseudo numeric variable '${name}'`, start);
    }
    let variable = name === currentLine.name ? currentLine : numbers.get(name);
    if (variable === undefined) {
      numbers.set(name, variable = { name, format: UNSIGNED, value: undefined, line: undefined });
    }
    if (variable.line !== undefined && variable.line === this.line) {
      this.#fail(`numeric variable '${name}' defined earlier in the same CHECK directive`, start);
    }
    return { kind: "variable", variable, start, end: start + name.length };
  }
}

/** The value of an integer as C writes it. A radix prefix with no digits is zero. */
function integerValue(text: Bytes): bigint {
  if (text[0] === "-") return -integerValue(text.slice(1));
  return BigInt(text.replace(/^0(?=\d)/, "0o").replace(/^0[xXbBo]$/, "0"));
}
