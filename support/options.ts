// Command lines as LLVM's tools read them, with LLVM's complaints:
//
//   option = ("-" | "--") name ["=" value]     a value may also be the next argument
//          | "-" prefix value                  for a joined option, as in -DX=1
//
// After "--" every argument is positional, and so is "-" anywhere. "@FILE" stands for the
// arguments in that file.

import { expandResponseFiles, splitArguments } from "./arguments.ts";
import type { Bytes } from "./bytes.ts";
import { NotImplemented } from "./errors.ts";
import { nearest } from "./suggest.ts";
import type { ToolCall } from "./tool.ts";

/** One option. */
export interface OptionSpec {
  /** A line for `--help`. An option without one is hidden. */
  readonly help?: string;
  /** What `--help` calls the value. An option without one is a flag. */
  readonly value?: string;
  /** The only values allowed, or "uint" for any whole number. */
  readonly accepts?: readonly string[] | "uint";
  /** Commas split the value into several. */
  readonly commaSeparated?: boolean;
  /** The value may follow the name directly; if "always", it cannot be the next argument. */
  readonly joined?: boolean | "always";
  /** The option that this one is another name for. */
  readonly aliasOf?: string;
}

/** A tool's command line. */
export interface CommandSpec {
  readonly overview: string;
  /** What follows the options in the usage line, such as `<check-file>`. */
  readonly usage: string;
  readonly example: string;
  readonly options: Readonly<Record<string, OptionSpec>>;
  readonly maxPositionals: number;
  /** A variable whose words come before the arguments. */
  readonly environmentVariable?: string;
  /** For a name that LLVM's tool knows and ours lacks, what to report as not implemented. */
  readonly lacks?: (name: Bytes) => Bytes | undefined;
}

/** One use of an option. A flag's value is "true" or "false", and a whole number is decimal. */
export interface GivenOption {
  readonly name: string;
  readonly value: Bytes;
}

/** A parsed command line. */
export class Options {
  readonly given: GivenOption[] = [];
  readonly positionals: Bytes[] = [];
  readonly #values = new Map<string, Bytes[]>();

  add(name: string, value: Bytes): void {
    this.given.push({ name, value });
    if (!this.#values.get(name)?.push(value)) this.#values.set(name, [value]);
  }

  /** Every value of an option, in order. */
  values(name: string): readonly Bytes[] {
    return this.#values.get(name) ?? [];
  }

  /** The last value of an option. */
  value(name: string): Bytes | undefined {
    return this.#values.get(name)?.at(-1);
  }

  flag(name: string, byDefault = false): boolean {
    const value = this.value(name);
    return value === undefined ? byDefault : value === "true";
  }
}

const GENERIC_OPTIONS = ["help", "h", "help-hidden", "help-list", "help-list-hidden", "version"];

const BOOLEANS: ReadonlyMap<Bytes, string> = new Map([
  ...["", "1", "true", "True", "TRUE"].map((word) => [word, "true"] as const),
  ...["0", "false", "False", "FALSE"].map((word) => [word, "false"] as const),
]);

/**
 * Parses a tool's arguments. Returns an exit code instead when the tool has nothing left to do:
 * 0 after `--help` or `--version`, 1 after complaining.
 */
export function parseOptions(
  spec: CommandSpec,
  call: ToolCall,
  written: readonly Bytes[] = call.args,
): Options | number {
  const preset = spec.environmentVariable && call.env[spec.environmentVariable];
  const args = expandResponseFiles(
    preset ? [...splitArguments(preset), ...written] : written,
    call,
  );
  if (args === undefined) return 1;
  const options = new Options();
  const complaints: Bytes[] = [];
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
    const [name, attached] = splitOption(spec, arg.slice(arg[1] === "-" ? 2 : 1));
    if (GENERIC_OPTIONS.includes(name)) {
      call.stdout.write(name === "version" ? `${call.name} (lowlit)\n` : helpText(spec, call.name));
      return 0;
    }
    if (Object.hasOwn(spec.options, name)) {
      const { value: placeholder, joined } = spec.options[spec.options[name].aliasOf ?? name];
      const takesNext = placeholder !== undefined && joined !== "always";
      const value = attached ??
        (takesNext ? args[++index] : placeholder === undefined ? "" : undefined);
      const complaint = addOption(options, spec, name, value);
      if (complaint) complaints.push(complaint);
    } else if (attached === undefined && isFlagGroup(spec, name)) {
      for (const letter of name) addOption(options, spec, letter, "");
    } else complaints.push(...unknownOption(spec, call.name, arg, name, attached));
  }
  if (options.positionals.length > spec.maxPositionals) {
    complaints.push(
      "Too many positional arguments specified!\n" +
        `Can specify at most ${spec.maxPositionals} positional arguments: See: ${call.name} --help`,
    );
  }
  for (const complaint of complaints) call.stderr.write(`${call.name}: ${complaint}\n`);
  return complaints.length > 0 ? 1 : options;
}

/** Records one use of an option, or returns the complaint about its value. */
function addOption(
  options: Options,
  spec: CommandSpec,
  written: string,
  value: Bytes | undefined,
): Bytes | undefined {
  if (value === undefined) return `for the ${dashed(written)} option: requires a value!`;
  const name = spec.options[written].aliasOf ?? written;
  const option = spec.options[name];
  const fault = valueFault(option, value);
  if (fault) return `for the ${dashed(name)} option: ${fault}`;
  if (option.value === undefined) value = BOOLEANS.get(value)!;
  if (option.accepts === "uint") value = String(unsignedValue(value));
  for (const part of option.commaSeparated ? value.split(",") : [value]) options.add(name, part);
  return undefined;
}

function splitOption(spec: CommandSpec, text: Bytes): [name: Bytes, value: Bytes | undefined] {
  const equals = text.indexOf("=");
  const name = equals < 0 ? text : text.slice(0, equals);
  const option = Object.hasOwn(spec.options, name) ? spec.options[name] : undefined;
  if (option === undefined || option.joined) {
    const prefix = Object.keys(spec.options)
      .find((known) => spec.options[known].joined && text.startsWith(known));
    if (prefix) return [prefix, text.slice(prefix.length) || undefined];
  }
  return [name, name === text ? undefined : text.slice(name.length + 1)];
}

/** Whether a name is one-letter flags run together, as in `-vvv`. */
function isFlagGroup({ options }: CommandSpec, name: Bytes): boolean {
  return name !== "" && [...name].every((letter) => {
    const option = Object.hasOwn(options, letter) ? options[letter] : undefined;
    return option && option.value === undefined && option.aliasOf === undefined;
  });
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

function unknownOption(
  spec: CommandSpec,
  tool: Bytes,
  arg: Bytes,
  name: Bytes,
  value: Bytes | undefined,
): Bytes[] {
  const lacking = spec.lacks?.(name);
  if (lacking !== undefined) throw new NotImplemented(lacking);
  const suggestion = nearest(name, [...Object.keys(spec.options), ...GENERIC_OPTIONS])!;
  const keepsValue = value && !GENERIC_OPTIONS.includes(suggestion);
  return [
    `Unknown command line argument '${arg}'.  Try: '${tool} --help'`,
    `Did you mean '${dashed(keepsValue ? `${suggestion}=${value}` : suggestion)}'?`,
  ];
}

function dashed(name: string): string {
  return (name.length === 1 ? "-" : "--") + name;
}

function helpText(spec: CommandSpec, tool: Bytes): Bytes {
  const rows = Object.entries(spec.options).filter(([, option]) => option.help).map(
    ([name, { value, joined, help }]) => {
      const form = dashed(name) + (value === undefined ? "" : `${joined ? "" : "="}<${value}>`);
      return `  ${form.padEnd(34)} - ${help}\n`;
    },
  );
  return `OVERVIEW: ${spec.overview}\n\nUSAGE: ${tool} [options] ${spec.usage}\n\n` +
    `OPTIONS:\n${rows.join("")}\nEXAMPLE:\n  ${spec.example}\n`;
}
