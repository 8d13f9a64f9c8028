// Command lines as LLVM's tools read them, with LLVM's complaints about values:
//
//   option = ("-" | "--") name ["=" value]     a value may also be the next argument
//          | "-" prefix value                  for a joined option, as in -DX=1
//
// After "--" every argument is positional, and so is "-" anywhere.

import type { Bytes } from "../bytes.ts";
import { type Grammar, Options, type OptionSpec, type OptionTable, type Scan } from "./table.ts";

const BOOLEANS: ReadonlyMap<Bytes, string> = new Map([
  ...["", "1", "true", "True", "TRUE"].map((word) => [word, "true"] as const),
  ...["0", "false", "False", "FALSE"].map((word) => [word, "false"] as const),
]);

export const LLVM_GRAMMAR: Grammar = {
  scan,
  spell: (name, { value, joined }) =>
    dashed(name) + (value === undefined ? "" : `${joined ? "" : "="}<${value}>`),
};

/** The last value of `-name` on another tool's command line, whose other options are unknown. */
export function peekOption(args: readonly Bytes[], name: string): Bytes | undefined {
  return scan({ [name]: { value: name } }, args).options.value(name);
}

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
    const [name, attached] = splitOption(table, arg.slice(arg[1] === "-" ? 2 : 1));
    if (Object.hasOwn(table, name)) {
      const { value: placeholder, joined } = table[table[name].aliasOf ?? name];
      const takesNext = placeholder !== undefined && joined !== "always";
      const value = attached ??
        (takesNext ? args[++index] : placeholder === undefined ? "" : undefined);
      const complaint = addOption(options, table, name, value);
      if (complaint) faults.push(complaint);
    } else if (attached === undefined && isFlagGroup(table, name)) {
      for (const letter of name) addOption(options, table, letter, "");
    } else faults.push({ arg, name, value: attached });
  }
  return { options, faults };
}

/** Records one use of an option, or returns the complaint about its value. */
function addOption(
  options: Options,
  table: OptionTable,
  written: string,
  value: Bytes | undefined,
): Bytes | undefined {
  if (value === undefined) return `for the ${dashed(written)} option: requires a value!`;
  const name = table[written].aliasOf ?? written;
  const option = table[name];
  const fault = valueFault(option, value);
  if (fault) return `for the ${dashed(name)} option: ${fault}`;
  if (option.value === undefined) value = BOOLEANS.get(value)!;
  if (option.accepts === "uint") value = String(unsignedValue(value));
  for (const part of option.commaSeparated ? value.split(",") : [value]) options.add(name, part);
  return undefined;
}

function splitOption(table: OptionTable, text: Bytes): [name: Bytes, value: Bytes | undefined] {
  const equals = text.indexOf("=");
  const name = equals < 0 ? text : text.slice(0, equals);
  const option = Object.hasOwn(table, name) ? table[name] : undefined;
  if (option === undefined || option.joined) {
    const prefix = Object.keys(table)
      .find((known) => table[known].joined && text.startsWith(known));
    if (prefix) return [prefix, text.slice(prefix.length) || undefined];
  }
  return [name, name === text ? undefined : text.slice(name.length + 1)];
}

/** Whether a name is one-letter flags run together, as in `-vvv`. */
function isFlagGroup(table: OptionTable, name: Bytes): boolean {
  const isFlag = (letter: Bytes): boolean =>
    Object.hasOwn(table, letter) && table[table[letter].aliasOf ?? letter].value === undefined;
  return name !== "" && [...name].every(isFlag);
}

function valueFault({ value: placeholder, accepts }: OptionSpec, value: Bytes): Bytes | undefined {
  if (placeholder === undefined && !BOOLEANS.has(value)) {
    return `'${value}' is invalid value for boolean argument! Try 0 or 1`;
  }
  if (accepts === "uint") {
    return unsignedValue(value) < 2 ** 32
      ? undefined
      : `'${value}' value invalid for uint argument!`;
  }
  return accepts && !accepts.includes(value) ? `Cannot find option named '${value}'!` : undefined;
}

/** The value of a whole number as C writes it, or NaN. */
function unsignedValue(text: Bytes): number {
  return /^\d\w*$/.test(text) && !/^\d+e/i.test(text)
    ? Number(text.replace(/^0(?=\d)/, "0o"))
    : NaN;
}

export function dashed(name: string): string {
  return (name.length === 1 ? "-" : "--") + name;
}
