// The boolean expressions of REQUIRES, UNSUPPORTED, XFAIL and %if:
//
//   or      = and {"||" and}
//   and     = not {"&&" not}
//   not     = "!" not | "(" or ")" | feature
//   feature = (name | "{{" regex "}}")+         name = [-+=._a-zA-Z0-9]+
//
// A feature with a regex holds if it matches the whole of any available feature. `true` always holds.

import type { Bytes } from "../../support/bytes.ts";
import { InputError, LimitExceeded } from "../../support/errors.ts";
import { memoized } from "../../support/memo.ts";
import { MAX_SCRIPT_NESTING } from "../limits.ts";
import { compilePythonRegex } from "./python_regex.ts";

/** Whether a condition holds. Throws {@link InputError} if it is malformed. */
export function evaluateCondition(condition: Bytes, features: ReadonlySet<Bytes>): boolean {
  return new Evaluator(condition, (feature) => isAvailable(feature, features)).evaluate();
}

/** Throws {@link InputError} if a condition is malformed. */
export function checkCondition(condition: Bytes): void {
  evaluateCondition(condition, new Set());
}

/** The features that a condition names, as written, so that a report can explain a skip. */
export function featuresIn(condition: Bytes): Bytes[] {
  return tokenize(condition).filter(isFeature);
}

const wholeMatchOf = memoized((pattern) => compilePythonRegex(`^${pattern}$`));

function isAvailable(feature: Bytes, features: ReadonlySet<Bytes>): boolean {
  if (!feature.includes("{{")) return feature === "true" || features.has(feature);
  const pattern = feature.replace(
    /\{\{(.+?)\}\}|[.+]/g,
    (literal, regex) => regex === undefined ? `\\${literal}` : `(?:${regex})`,
  );
  const regex = wholeMatchOf(pattern);
  return regex.test("true") || features.values().some((available) => regex.test(available));
}

function tokenize(condition: Bytes): Bytes[] {
  const token = /\s*(?:([()!]|&&|\|\||(?:[-+=.\w]+|\{\{.+?\}\})+)|$)/y;
  const tokens: Bytes[] = [];
  while (token.lastIndex < condition.length) {
    const start = token.lastIndex;
    const match = token.exec(condition);
    if (!match) {
      throw malformed(`couldn't parse text: '${condition.slice(start).trim()}'`, condition);
    }
    if (match[1]) tokens.push(match[1]);
  }
  return tokens;
}

function isFeature(token: Bytes): boolean {
  return !"()!&|".includes(token[0]);
}

function malformed(fault: Bytes, condition: Bytes): InputError {
  return new InputError(`${fault} in expression '${condition}'`);
}

class Evaluator {
  readonly #tokens: Bytes[];
  #next = 0;

  constructor(readonly condition: Bytes, readonly holds: (feature: Bytes) => boolean) {
    this.#tokens = tokenize(condition);
  }

  evaluate(): boolean {
    const value = this.#or(0);
    if (this.#next < this.#tokens.length) throw this.#expected("the end");
    return value;
  }

  // Both operands are always read, so that a fault in the second is never missed.
  #or(depth: number): boolean {
    let value = this.#and(depth);
    while (this.#accept("||")) value = this.#and(depth) || value;
    return value;
  }

  #and(depth: number): boolean {
    let value = this.#not(depth);
    while (this.#accept("&&")) value = this.#not(depth) && value;
    return value;
  }

  #not(depth: number): boolean {
    if (depth > MAX_SCRIPT_NESTING) {
      throw new LimitExceeded(`condition nested over ${MAX_SCRIPT_NESTING} deep`);
    }
    if (this.#accept("!")) return !this.#not(depth + 1);
    if (this.#accept("(")) {
      const value = this.#or(depth + 1);
      if (!this.#accept(")")) throw this.#expected("')'");
      return value;
    }
    const token = this.#tokens.at(this.#next);
    if (token === undefined || !isFeature(token)) throw this.#expected("'!', '(' or a feature");
    this.#next++;
    return this.holds(token);
  }

  #accept(token: Bytes): boolean {
    const found = this.#tokens[this.#next] === token;
    if (found) this.#next++;
    return found;
  }

  #expected(what: Bytes): InputError {
    const token = this.#tokens.at(this.#next);
    const found = token === undefined ? "the end" : `'${token}'`;
    return malformed(`expected ${what} but found ${found}`, this.condition);
  }
}
