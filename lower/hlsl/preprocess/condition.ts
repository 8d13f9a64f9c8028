// The expression of an `#if`, in 64-bit arithmetic.

import type { Reporter } from "../diagnostics/reporter.ts";
import { MAX_NESTING } from "../limits.ts";
import { madeToken, type Token } from "./lexer.ts";
import { characterValue, isIntegerSuffix, readNumber } from "./literals.ts";
import type { Macros } from "./macros.ts";
import { PRECEDENCE } from "./precedence.ts";

interface Integer {
  readonly value: bigint;
  readonly isUnsigned?: boolean;
}

const truth = (holds: boolean): Integer => ({ value: holds ? 1n : 0n });

const COMPARISONS: Readonly<Record<string, (a: bigint, b: bigint) => boolean>> = {
  "||": (a, b) => a !== 0n || b !== 0n,
  "&&": (a, b) => a !== 0n && b !== 0n,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};

const ARITHMETIC: Readonly<Record<string, (a: bigint, b: bigint) => bigint>> = {
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "&": (a, b) => a & b,
  "<<": (a, b) => a << (b & 63n),
  ">>": (a, b) => a >> (b & 63n),
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => b && a / b,
  "%": (a, b) => b && a % b,
};

function wrap(value: bigint, isUnsigned?: boolean): Integer {
  return { value: isUnsigned ? BigInt.asUintN(64, value) : BigInt.asIntN(64, value), isUnsigned };
}

/** Whether the condition after `directive` holds. */
export function conditionHolds(
  directive: Token,
  line: readonly Token[],
  macros: Macros,
  reporter: Reporter,
): boolean {
  const tokens = macros.expand(withDefinedAnswered(line, macros, reporter));
  const end = madeToken("end", "", line.at(-1) ?? directive);
  let at = 0;
  let depth = 0;
  const peek = (): Token => tokens[at] ?? end;
  const expect = (text: string): void => {
    if (peek().text !== text) reporter.fail("expectedInCondition", peek(), text);
    at++;
  };
  const nested = (read: () => Integer): Integer => {
    if (++depth > MAX_NESTING) {
      reporter.limitExceeded(`#if nested over ${MAX_NESTING} deep`, directive);
    }
    const result = read();
    depth--;
    return result;
  };

  // `isLive` is false in the operand that `&&`, `||` or `?:` leaves out.
  function conditional(isLive: boolean): Integer {
    const test = binary(1, isLive);
    if (peek().text !== "?") return test;
    at++;
    const ifTrue = nested(() => conditional(isLive && test.value !== 0n));
    expect(":");
    const ifFalse = nested(() => conditional(isLive && test.value === 0n));
    return wrap((test.value ? ifTrue : ifFalse).value, ifTrue.isUnsigned || ifFalse.isUnsigned);
  }

  function binary(least: number, isLive: boolean): Integer {
    let left = nested(() => unary(isLive));
    while ((PRECEDENCE.get(peek().text) ?? 0) >= least) {
      const operator = tokens[at++];
      const { text } = operator;
      const isDecided = text === (left.value ? "||" : "&&");
      const right = binary(PRECEDENCE.get(text)! + 1, isLive && !isDecided);
      if (isLive && right.value === 0n && "/%".includes(text)) {
        reporter.fail("conditionDividesByZero", operator);
      }
      const isShift = text === "<<" || text === ">>";
      const isUnsigned = left.isUnsigned || (right.isUnsigned && !isShift);
      const [a, b] = [left, right].map(({ value }) => wrap(value, isUnsigned).value);
      const exact = text in COMPARISONS ? undefined : ARITHMETIC[text](a, b);
      const result = exact === undefined ? truth(COMPARISONS[text](a, b)) : wrap(exact, isUnsigned);
      const wraps = a !== left.value || b !== right.value || (isShift && b >> 6n !== 0n) ||
        (!isUnsigned && result.value !== (exact ?? result.value));
      if (isLive && wraps) {
        reporter.cannotJudge("a value in #if that changes its sign or overflows", operator);
      }
      left = result;
    }
    return left;
  }

  function unary(isLive: boolean): Integer {
    const token = peek();
    at++;
    if (token.text === "(") {
      const inner = conditional(isLive);
      expect(")");
      return inner;
    }
    if (!/^[-+~!]$/.test(token.text)) return operand(token, peek(), reporter);
    const { value, isUnsigned } = nested(() => unary(isLive));
    if (token.text === "!") return truth(value === 0n);
    return wrap(token.text === "-" ? -value : token.text === "~" ? ~value : value, isUnsigned);
  }

  const { value } = conditional(true);
  if (at < tokens.length) reporter.fail("badConditionOperator", peek());
  return value !== 0n;
}

function operand(token: Token, next: Token, reporter: Reporter): Integer {
  if (token.text === "defined") reporter.notImplemented("'defined' that a macro makes", token);
  if (token.kind === "name" && next.text === "(") {
    if (token.text.startsWith("__")) reporter.notImplemented(`${token.text} in #if`, token);
    reporter.fail("undefinedFunctionMacro", token, token.text);
  }
  if (token.kind === "name") return truth(token.text === "true");
  if (token.kind === "character") return { value: characterValue(token.text, token, reporter) };
  if (token.kind === "end") reporter.fail("expectedConditionValue", token);
  const literal = token.kind === "number" ? readNumber(token.text) : undefined;
  if (literal?.kind !== "integer" || !isIntegerSuffix(literal.suffix)) {
    reporter.fail("badConditionToken", token);
  }
  const [isStated, isLarge] = [literal.suffix.includes("u"), literal.value >= 1n << 63n];
  if (literal.value >= 1n << 64n) reporter.fail("literalTooLarge", token);
  if (isLarge && literal.isDecimal && !isStated) reporter.report("literalIsUnsigned", token);
  return wrap(literal.value, isStated || isLarge);
}

function withDefinedAnswered(line: readonly Token[], macros: Macros, reporter: Reporter): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < line.length; at++) {
    const token = line[at];
    if (token.text !== "defined") {
      tokens.push(token);
      continue;
    }
    const isEnclosed = line[at + 1]?.text === "(";
    const name = line[at += isEnclosed ? 2 : 1];
    if (name?.kind !== "name") reporter.fail("macroNameNotIdentifier", name ?? token);
    if (isEnclosed && line[++at]?.text !== ")") reporter.fail("expectedInCondition", name, ")");
    tokens.push(madeToken("number", macros.has(name) ? "1" : "0", token));
  }
  return tokens;
}
