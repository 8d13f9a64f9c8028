// The command lines of lit and its sister commands, which follow Python's conventions (`-j4`, `-sv`)
// and not those of LLVM's tools. One table gives the parser, the checks and `--help`.

import { parseArgs } from "node:util";
import { fromText } from "../../support/bytes.ts";
import { nearest } from "../../support/suggest.ts";
import { print } from "../output.ts";
import { UsageError } from "../usage_error.ts";

/** One flag. */
export interface Flag {
  /** A line for `--help`. A flag without one is hidden. */
  readonly help?: string;
  readonly short?: string;
  /** What `--help` calls the value. Without one, the flag is a switch. */
  readonly value?: string;
  /** The value may be left out, and is only ever given after `=`. */
  readonly isOptional?: boolean;
  readonly choices?: readonly string[];
  /** The flag that this one is another name for. */
  readonly aliasOf?: string;
  /** The flags, with values, that this switch is short for. */
  readonly implies?: Readonly<Record<string, string>>;
}

/** A command's flags and help. */
export interface Usage {
  readonly synopsis: string;
  readonly overview: string;
  readonly example: string;
  readonly flags: Readonly<Record<string, Flag>>;
}

/** A parsed command line. The last use of a flag wins. Faults are thrown as `UsageError`. */
export class Flags {
  readonly positionals: string[] = [];
  readonly #given = new Map<string, string[]>();

  constructor(usage: Usage, args: readonly string[]) {
    const flags = new Map(Object.entries({ ...usage.flags, help: { short: "h" } as Flag }));
    const options = Object.fromEntries([...flags].map(([name, { short, aliasOf }]) => {
      const { value, isOptional } = flags.get(aliasOf ?? name)!;
      const type = value && !isOptional ? "string" as const : "boolean" as const;
      return [name, short ? { type, short } : { type }];
    }));
    const { tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
    for (const token of tokens) {
      if (token.kind === "positional") this.positionals.push(token.value);
      if (token.kind !== "option") continue;
      if (!flags.has(token.name)) throw unknownFlag(args[token.index], [...flags.keys()]);
      const name = flags.get(token.name)!.aliasOf ?? token.name;
      const flag = flags.get(name)!;
      const value = token.rawName.length === 2 ? token.value?.replace(/^=/, "") : token.value;
      checkValue(token.rawName, flag, value);
      for (const pair of Object.entries(flag.implies ?? { [name]: value ?? "" })) {
        this.#add(...pair);
      }
    }
  }

  #add(name: string, value: string): void {
    if (!this.#given.get(name)?.push(value)) this.#given.set(name, [value]);
  }

  has(name: string): boolean {
    return this.#given.has(name);
  }

  values(name: string): string[] {
    return this.#given.get(name) ?? [];
  }

  value(name: string): string | undefined {
    return this.values(name).at(-1);
  }

  /** A flag's value as a whole number of at least `least`. */
  count(name: string, least: number): number | undefined {
    const value = this.value(name);
    return value === undefined ? undefined : wholeNumber(`--${name}`, value, least);
  }
}

/** `source` names the flag or variable, for the complaint. */
export function wholeNumber(source: string, value: string, least: number): number {
  if (/^\d+$/.test(value) && Number(value) >= least) return Number(value);
  throw new UsageError(`${source} needs a whole number of at least ${least}, not "${value}"`);
}

function checkValue(spelling: string, flag: Flag, value: string | undefined): void {
  if (value === undefined) {
    if (flag.value && !flag.isOptional) throw new UsageError(`${spelling} needs a value`);
  } else if (!flag.value) throw new UsageError(`${spelling} takes no value`);
  else if (flag.choices && !flag.choices.includes(value)) {
    throw new UsageError(`${spelling} must be one of ${flag.choices.join(", ")}, not "${value}"`);
  }
}

function unknownFlag(arg: string, names: readonly string[]): UsageError {
  const typed = arg.replace(/^--?|=.*/gs, "");
  const near = names.find((name) => typed.length > 2 && name.startsWith(typed)) ??
    nearest(typed, names, Math.ceil(typed.length / 3));
  return new UsageError(
    `unknown flag "${arg}"; ${near ? `did you mean --${near}?` : "see --help"}`,
  );
}

/** Undefined once `--help` has been answered. */
export function flagsOrHelp(usage: Usage, args: readonly string[]): Flags | undefined {
  const flags = new Flags(usage, args);
  if (!flags.has("help")) return flags;
  print(fromText(helpText(usage)));
}

function helpText({ synopsis, overview, example, flags }: Usage): string {
  const rows = Object.entries(flags).filter(([, { help }]) => help).map(([name, flag]) => {
    const value = flag.value && (flag.isOptional ? `[=${flag.value}]` : `=${flag.value}`);
    const form = `${flag.short ? `-${flag.short}, ` : ""}--${name}${value ?? ""}`;
    const choices = flag.choices ? `: ${flag.choices.join(", ")}` : "";
    return `  ${form.padEnd(30)} ${flag.help}${choices}\n`;
  });
  return `Usage: ${synopsis}\n\n${overview}\n\nFlags:\n${rows.join("")}\nExample:\n  ${example}\n`;
}
