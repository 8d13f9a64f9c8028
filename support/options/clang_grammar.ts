// Command lines as Clang and DXC read them. An option is one dash and a name, and the longest name
// that fits wins. No "=" is implied, so `-std=hlsl2021` is the joined option `std=`.

import type { Bytes } from "../bytes.ts";
import { type Grammar, Options, type OptionTable, type Scan } from "./table.ts";

/** A value that an option does not accept makes it unknown, since Clang may have more. */
export const CLANG_GRAMMAR: Grammar = {
  scan,
  spell: (name, { value, joined }) =>
    value === undefined ? `-${name}` : `-${name}${joined === "always" ? "" : " "}<${value}>`,
};

function scan(table: OptionTable, args: readonly Bytes[]): Scan {
  const options = new Options();
  const faults: Scan["faults"] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index];
    if (arg === "--") {
      for (const positional of args.slice(index + 1)) options.positionals.push(positional);
      break;
    }
    if (arg === "-" || !arg.startsWith("-")) {
      options.positionals.push(arg);
      continue;
    }
    const unknown = { arg, name: arg.replace(/^--?|=.*/gs, "") };
    const written = longestName(table, arg.slice(1));
    if (written === undefined) {
      faults.push(unknown);
      continue;
    }
    const name = table[written].aliasOf ?? written;
    const { value: placeholder, accepts, commaSeparated } = table[name];
    const rest = arg.slice(1 + written.length);
    const takesNext = rest === "" && table[written].joined !== "always";
    const value = placeholder === undefined ? "true" : takesNext ? args.at(++index) : rest;
    if (value === undefined) {
      faults.push(`error: argument to '${arg}' is missing (expected 1 value)`);
      break;
    }
    const values = commaSeparated ? value.split(",") : [value];
    if (Array.isArray(accepts) && !values.every((one) => accepts.includes(one))) {
      faults.push(unknown);
    } else for (const one of values) options.add(name, one);
  }
  return { options, faults };
}

function longestName(table: OptionTable, text: Bytes): string | undefined {
  if (Object.hasOwn(table, text)) return text;
  const prefixes = Object.keys(table).filter((name) => table[name].joined && text.startsWith(name));
  return prefixes.sort().at(-1);
}
