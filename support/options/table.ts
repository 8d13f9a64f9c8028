// The options that a tool takes, and what a command line gives for them.

import type { Bytes } from "../bytes.ts";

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

export type OptionTable = Readonly<Record<string, OptionSpec>>;

/** A way of writing options. */
export interface Grammar {
  scan(table: OptionTable, args: readonly Bytes[]): Scan;
  /** An option as `--help` shows it. */
  spell(name: string, option: OptionSpec): string;
}

/** What a grammar makes of some arguments. */
export interface Scan {
  readonly options: Options;
  /** Complaints about values, and the options that the table lacks, in order. */
  readonly faults: (Bytes | UnknownOption)[];
}

export interface UnknownOption {
  readonly arg: Bytes;
  readonly name: Bytes;
  readonly value?: Bytes;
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
