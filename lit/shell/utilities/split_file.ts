// LLVM's split-file. Every part is checked before any is written, and none may land outside the
// output directory, whether by `..` or through a link.

import { type Bytes, withoutByteOrderMark } from "../../../support/bytes.ts";
import { FileError, linkStatIfPresent, statIfPresent } from "../../../support/files.ts";
import { type CommandSpec, parseOptions } from "../../../support/options.ts";
import type { ToolCall } from "../../../support/tool.ts";
import { inputName } from "../../../support/tool_files.ts";
import { forEachPath, readOperand } from "./operands.ts";

const SPEC: CommandSpec = {
  overview: "Split input into parts, each opened by a line that matches '^(.|//)--- <part>'",
  usage: "filename directory",
  example: "split-file test.ll parts",
  maxPositionals: 2,
  options: {
    "leading-lines": { help: "Keep line numbers, by starting each part with empty lines" },
    "no-leading-lines": { help: "Do not keep line numbers (default)" },
  },
};

interface Part {
  readonly line: number;
  readonly start: number;
  end: number;
}

export function splitFile(call: ToolCall): number {
  if (call.args.some((arg) => /^--?(h|help)$/.test(arg))) return help(call);
  const options = parseOptions(SPEC, call);
  if (typeof options === "number") return options;
  const [input, output] = options.positionals;
  const complaining = { ...call, name: `${call.name}: error` };
  const fail = (message: Bytes): number => {
    call.stderr.write(`${complaining.name}: ${message}\n`);
    return 1;
  };
  if (!input) return fail("input filename is not specified");
  if (!output) return fail("output directory is not specified");
  const contents = readOperand(complaining, input);
  if (contents === undefined) return 1;
  const text = withoutByteOrderMark(contents);
  const old = statIfPresent(call.files.resolve(output));
  if (old && !old.isFile && !old.isDirectory) {
    return fail(`${output}: output cannot be a special file`);
  }
  const name = inputName(input);
  const { parts, faults } = findParts(text);
  for (const fault of faults) call.stderr.write(`${name}:${fault}\n`);
  if (faults.length > 0) return 1;
  if (parts.size === 0) return fail(`${name}: no part separator was found`);
  if (old?.isFile && forEachPath(complaining, [output], (path) => Deno.removeSync(path))) return 1;
  const padding = options.flag("leading-lines") ? /\r?\n/.exec(text)?.[0] ?? "\n" : "";
  for (const [part, { line, start, end }] of parts) {
    const code = forEachPath(complaining, [`${output}/${part}`], (hostPath, path) => {
      refuseLinks(call, output, part);
      Deno.mkdirSync(hostPath.slice(0, hostPath.lastIndexOf("/")), { recursive: true });
      call.files.write(path, padding.repeat(line) + text.slice(start, end));
    });
    if (code !== 0) return code;
  }
  return 0;
}

/** In the sections that LLVM's has, which its own tests look for. */
function help({ name, stdout }: ToolCall): number {
  const row = (flag: string, text = ""): string => `  --${flag.padEnd(16)} - ${text}\n`;
  const own = Object.entries(SPEC.options).map(([flag, option]) => row(flag, option.help));
  const generic = row("help", "Show this text") + row("version", "Show the version");
  stdout.write(
    `OVERVIEW: ${SPEC.overview}\n\nUSAGE: ${name} [options] ${SPEC.usage}\n\nOPTIONS:\n\n` +
      `Generic Options:\n\n${generic}\n${name} Options:\n\n` +
      `${own.join("")}\nEXAMPLE:\n  ${SPEC.example}\n`,
  );
  return 0;
}

function findParts(text: Bytes): { parts: Map<Bytes, Part>; faults: Bytes[] } {
  const parts = new Map<Bytes, Part>();
  const faults: Bytes[] = [];
  let current: Part | undefined;
  let start = 0;
  text.split("\n").forEach((content, index) => {
    const lineStart = start;
    start += content.length + 1;
    const [separator, name] = /^(?:\/\/|[^])--- ([^]*?)(?=\r?$)/.exec(content) ?? [];
    if (separator === undefined) return;
    const fault = parts.has(name) ? `'${separator}' occurs more than once` : nameFault(name);
    if (fault) faults.push(`${index + 1}: error: ${fault}`);
    if (current) current.end = lineStart;
    if (!fault) parts.set(name, current = { line: index + 1, start, end: text.length });
  });
  return { parts, faults };
}

function nameFault(name: Bytes): Bytes | undefined {
  if (name === "") return "empty part name";
  if (/^[ \t-\r]|[ \t-\r]$/.test(name)) return "part name cannot have leading or trailing space";
  if (name.includes("\0")) return "part name cannot hold a NUL byte";
  let depth = 0;
  for (const segment of name.split("/")) {
    if (segment !== "" && segment !== ".") depth += segment === ".." ? -1 : 1;
    if (depth < 0) return `part name '${name}' leads outside the output directory`;
  }
  return undefined;
}

function refuseLinks({ files }: ToolCall, output: Bytes, part: Bytes): void {
  const segments: Bytes[] = [];
  for (const segment of part.split("/")) {
    if (segment === "..") segments.pop();
    else if (segment !== "" && segment !== ".") segments.push(segment);
    const path = `${output}/${segments.join("/")}`;
    if (linkStatIfPresent(files.resolve(path))?.isSymlink) {
      throw new FileError(path, "a part cannot be written through a symbolic link");
    }
  }
}
