// A tool's command line. One table gives the checks and `--help`, and "@FILE" stands for the
// arguments in that file.

import type { Bytes } from "./bytes.ts";
import { NotImplemented } from "./errors.ts";
import { expandResponseFiles, splitArguments } from "./options/arguments.ts";
import { dashed, LLVM_GRAMMAR } from "./options/llvm_grammar.ts";
import type { Grammar, Options, OptionTable, UnknownOption } from "./options/table.ts";
import { nearest } from "./suggest.ts";
import type { ToolCall } from "./tool.ts";

export type { Options, OptionTable };

/** A tool's command line. */
export interface CommandSpec {
  readonly overview: string;
  /** What follows the options in the usage line, such as `<check-file>`. */
  readonly usage: string;
  readonly example: string;
  readonly options: OptionTable;
  /** By default, that of LLVM's tools. */
  readonly grammar?: Grammar;
  readonly maxPositionals: number;
  /** A variable whose words come before the arguments. */
  readonly environmentVariable?: string;
  /** For a name that LLVM's tool knows and ours lacks, what to report as not implemented. */
  readonly lacks?: (name: Bytes, others: Options, call: ToolCall) => Bytes | undefined;
}

const GENERIC_OPTIONS = ["help", "h", "help-hidden", "help-list", "help-list-hidden", "version"];

/**
 * Parses a tool's arguments. Returns an exit code instead when the tool has nothing left to do:
 * 0 after `--help` or `--version`, 1 after complaining.
 */
export function parseOptions(spec: CommandSpec, call: ToolCall): Options | number {
  const preset = spec.environmentVariable && call.env[spec.environmentVariable];
  const args = expandResponseFiles(
    preset ? [...splitArguments(preset), ...call.args] : call.args,
    call,
  );
  if (args === undefined) return 1;
  const { options, faults } = (spec.grammar ?? LLVM_GRAMMAR).scan(spec.options, args);
  const complaints: Bytes[] = [];
  for (const fault of faults) {
    if (typeof fault === "string") complaints.push(fault);
    else if (GENERIC_OPTIONS.includes(fault.name)) {
      const isVersion = fault.name === "version";
      call.stdout.write(isVersion ? `${call.name} (lowlit)\n` : helpText(spec, call.name));
      return 0;
    } else {
      const lacking = spec.lacks?.(fault.name, options, call);
      if (lacking !== undefined) throw new NotImplemented(lacking);
      complaints.push(...complaintsOf(fault, spec.options, call.name));
    }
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

function complaintsOf(
  { arg, name, value }: UnknownOption,
  table: OptionTable,
  tool: Bytes,
): Bytes[] {
  const suggestion = nearest(name, [...Object.keys(table), ...GENERIC_OPTIONS])!;
  const keepsValue = value && !GENERIC_OPTIONS.includes(suggestion);
  return [
    `Unknown command line argument '${arg}'.  Try: '${tool} --help'`,
    `Did you mean '${dashed(keepsValue ? `${suggestion}=${value}` : suggestion)}'?`,
  ];
}

function helpText(spec: CommandSpec, tool: Bytes): Bytes {
  const { spell } = spec.grammar ?? LLVM_GRAMMAR;
  const rows = Object.entries(spec.options).filter(([, option]) => option.help)
    .map(([name, option]) => `  ${spell(name, option).padEnd(34)} - ${option.help}\n`);
  return `OVERVIEW: ${spec.overview}\n\nUSAGE: ${tool} [options] ${spec.usage}\n\n` +
    `OPTIONS:\n${rows.join("")}\nEXAMPLE:\n  ${spec.example}\n`;
}
