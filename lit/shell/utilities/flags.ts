// The utilities cover the flags that tests commonly use. Given any other, a utility declines before
// it has done anything, and the system's program of that name runs instead.

import { parseArgs } from "node:util";
import type { Bytes } from "../../../support/bytes.ts";
import { NotImplemented } from "../../../support/errors.ts";
import type { Outcome, Tool } from "../../../support/tool.ts";

/** Thrown by a utility that leaves a command to the system's program. */
export class Declined extends NotImplemented {}

/** Has `run` run a tool. Returns how it ended, or what it lacks if it declined. */
export function declining(tool: Tool, run: (tool: Tool) => Outcome): Outcome | Bytes {
  let lacking: Bytes | undefined;
  const outcome = run((call) => {
    try {
      return tool(call);
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      lacking = `${call.name} ${error.what}`;
      return 0;
    }
  });
  return lacking ?? outcome;
}

export interface Arguments {
  /** Each flag given, without its dashes, with its values. */
  readonly flags: ReadonlyMap<string, Bytes[]>;
  readonly operands: Bytes[];
}

/**
 * Reads arguments as GNU getopt does. Throws {@link Declined} at an unknown flag.
 *
 * @param letters The short flags, each followed by ":" if it takes a value.
 * @param words The long flags, which take none.
 */
export function readArguments(
  args: readonly Bytes[],
  letters: string,
  words: readonly string[] = [],
): Arguments {
  const valued = letters.match(/.(?=:)/g) ?? [];
  const options = Object.fromEntries(valued.map((name) => [name, { type: "string" as const }]));
  const parsed = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const flags = new Map<string, Bytes[]>();
  for (const token of parsed.tokens) {
    const arg = args[token.index];
    if (token.kind === "option-terminator" && arg !== "--") throw new Declined(arg);
    if (token.kind !== "option") continue;
    const { name, value } = token;
    const isLong = token.rawName.startsWith("--");
    const isKnown = isLong ? words.includes(name) : name !== ":" && letters.includes(name);
    if (!isKnown || (isLong && value !== undefined)) throw new Declined(arg);
    if (value === undefined && name in options) throw new Declined(`${arg} without a value`);
    flags.set(name, [...flags.get(name) ?? [], ...value === undefined ? [] : [value]]);
  }
  return { flags, operands: parsed.positionals };
}
