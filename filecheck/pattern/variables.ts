// Names are resolved to variables while the checks are read, so matching never looks one up.

import type { Bytes } from "../../support/bytes.ts";
import type { Source } from "../../support/source.ts";
import type { Cursor } from "../cursor.ts";
import { rejectSpaced } from "../faults.ts";
import { type NumberFormat, UNSIGNED } from "./number_format.ts";
import { WORD_BYTES } from "../regex/tree.ts";

const [DOLLAR, NINE, AT_SIGN] = [36, 57, 64];

export interface StringVariable {
  readonly name: Bytes;
  readonly format: undefined;
  value: Bytes | undefined;
  /** Whether a definition has been read, which bars a numeric variable of the same name. */
  declared: boolean;
  /** Its place among the captures of the last pattern that defined it. */
  captureIndex: number;
}

export interface NumericVariable {
  readonly name: Bytes;
  readonly format: NumberFormat;
  value: bigint | undefined;
  /** The line of the first definition, if that came before any use. */
  readonly line: number | undefined;
}

export type Variable = StringVariable | NumericVariable;

/** The variables of one run. */
export class Variables {
  readonly #strings = new Map<Bytes, StringVariable>();
  readonly numbers = new Map<Bytes, NumericVariable>();
  readonly currentLine: NumericVariable = {
    name: "@LINE",
    format: UNSIGNED,
    value: undefined,
    line: undefined,
  };
  #assigned: Variable[] = [];

  /** The string variable of a name, made on first mention. */
  string(name: Bytes): StringVariable {
    let variable = this.#strings.get(name);
    if (variable === undefined) {
      variable = { name, format: undefined, value: undefined, declared: false, captureIndex: 0 };
      this.#strings.set(name, variable);
    }
    return variable;
  }

  /** The string variable that a definition at `offset` names. */
  declareString(name: Bytes, source: Source, offset: number, fail = rejectSpaced): StringVariable {
    if (this.numbers.size > 0 && this.numbers.has(name)) {
      fail(source, offset, `numeric variable with name '${name}' already exists`);
    }
    const variable = this.string(name);
    variable.declared = true;
    return variable;
  }

  assign<Kind extends Variable>(variable: Kind, value: Kind["value"]): void {
    if (variable.value === undefined) this.#assigned.push(variable);
    variable.value = value;
  }

  /** Undefines every variable whose name does not start with `$`. */
  clearLocals(): void {
    for (const variable of this.#assigned) {
      if (!variable.name.startsWith("$")) variable.value = undefined;
    }
    this.#assigned = [];
  }
}

/** Where a name ends, with its `$` or `@`. If none starts here, that is `start`. */
export function nameEnd(text: Bytes, start: number, end: number): number {
  if (start >= end) return start;
  const sigil = text.charCodeAt(start);
  const first = sigil === DOLLAR || sigil === AT_SIGN ? start + 1 : start;
  let at = first;
  while (at < end && WORD_BYTES[text.charCodeAt(at)] === 1) at++;
  return at === first || text.charCodeAt(first) <= NINE ? start : at;
}

/** Reads a name, if one comes next. */
export function takeName(cursor: Cursor): Bytes | undefined {
  const { text, at, end } = cursor;
  return text.slice(at, cursor.at = nameEnd(text, at, end)) || undefined;
}

/** Reads a name that must come next. */
export function requireName(cursor: Cursor, source: Source): Bytes {
  const name = takeName(cursor);
  if (name !== undefined) return name;
  const { rest, at } = cursor;
  if (rest === "") rejectSpaced(source, at, "empty variable name");
  if (rest === "@") rejectSpaced(source, at + 1, "empty pseudo variable name");
  if (rest === "$") rejectSpaced(source, at + 1, "empty global variable name");
  rejectSpaced(source, at, "invalid variable name");
}
