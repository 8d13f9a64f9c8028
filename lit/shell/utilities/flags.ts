// The utilities cover the flags that tests commonly use. Given any other, a utility declines before
// it has done anything, and the system's program of that name runs instead.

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
  const flags = new Map<string, Bytes[]>();
  const operands: Bytes[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index];
    if (arg === "--") return { flags, operands: operands.concat(args.slice(index + 1)) };
    if (arg === "-" || arg[0] !== "-") operands.push(arg);
    else if (arg[1] === "-" && words.includes(arg.slice(2))) flags.set(arg.slice(2), []);
    else {
      for (let at = 1; at < arg.length; at++) {
        const letter = arg[at];
        if (letter === ":" || !letters.includes(letter)) throw new Declined(arg);
        if (!flags.has(letter)) flags.set(letter, []);
        if (!letters.includes(`${letter}:`)) continue;
        const value = arg.slice(at + 1) || args.at(++index);
        if (value === undefined) throw new Declined(`${arg} without a value`);
        flags.get(letter)!.push(value);
        break;
      }
    }
  }
  return { flags, operands };
}
