// Variables from the command line. Messages need a line to point at, so LLVM makes up a file that
// lists the definitions, and reads them from there.

import type { Bytes } from "../../support/bytes.ts";
import { Source } from "../../support/source.ts";
import { Cursor } from "../cursor.ts";
import { evaluate, type Obstacle } from "../pattern/expression.ts";
import { type Fault, InvalidChecks, rejectSpaced } from "../faults.ts";
import { NumericBlockParser } from "./numeric_block.ts";
import { requireName, type Variables } from "../pattern/variables.ts";

/** Rejects definitions that are not of the form `NAME=VALUE`. */
export function validateDefines(defines: readonly Bytes[]): void {
  const faults = defines.filter((define) => define.indexOf("=") <= 0).map((define) => {
    const missing = define.includes("=") ? "variable name" : "equal sign";
    return { message: `Missing ${missing} in command-line definition '-D${define}'` };
  });
  if (faults.length > 0) throw new InvalidChecks(faults);
}

export function applyDefines(defines: readonly Bytes[], variables: Variables): void {
  let listing = "";
  const spans = defines.map((define, index) => {
    const isNumeric = define[0] === "#";
    listing += `Global define #${index + 1}: ${isNumeric ? `${define} (parsed as: [[` : ""}`;
    const start = listing.length;
    listing += isNumeric ? `${define.replace("=", ":")}]])\n` : `${define}\n`;
    return { start, end: start + define.length };
  });
  const source = new Source("Global defines", listing);
  const faults = spans.flatMap(({ start, end }): readonly Fault[] => {
    const cursor = new Cursor(listing, start, end);
    try {
      (cursor.take("#") ? defineNumber : defineString)(source, cursor, variables);
      return [];
    } catch (error) {
      if (error instanceof InvalidChecks) return error.faults;
      throw error;
    }
  });
  if (faults.length > 0) throw new InvalidChecks(faults);
}

function defineString(source: Source, cursor: Cursor, variables: Variables): void {
  const left = cursor.takeUntil("=")!;
  const { at: start, rest: written } = left;
  const name = requireName(left, source);
  if (name[0] === "@" || !left.done) {
    rejectSpaced(source, start, `invalid name in string variable definition '${written}'`);
  }
  const variable = variables.declareString(name, source, start);
  variables.assign(variable, variable.value ?? cursor.rest);
}

function defineNumber(source: Source, cursor: Cursor, variables: Variables): void {
  const start = cursor.at;
  const block = new NumericBlockParser(source, cursor, variables, undefined).parse();
  if (!block.expression) rejectSpaced(source, cursor.at, "missing operand in expression");
  if (!block.defines) rejectSpaced(source, start, "empty variable name");
  const obstacles: Obstacle[] = [];
  const value = evaluate(block.expression, obstacles);
  if (value === undefined) {
    throw new InvalidChecks(obstacles.map((obstacle) => ({
      message: obstacle === "overflow" ? "overflow error" : `undefined variable: ${obstacle.name}`,
    })));
  }
  variables.numbers.set(block.defines.name, block.defines);
  variables.assign(block.defines, value);
}
