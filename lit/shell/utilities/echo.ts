// lit has two echoes, and tests depend on both: its own for a command that stands alone, and the
// system's (GNU's, here) inside a pipeline. They differ in flags and escapes.

import { type Bytes, fromText } from "../../../support/bytes.ts";
import type { ToolCall } from "../../../support/tool.ts";

const CONTROLS = new Map(
  Object.entries({ a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v", "\\": "\\" }),
);

export function echo({ args, stdout }: ToolCall): number {
  const [flags, text] = split(args, /^-[neE]+$/);
  let output = text + (flags.includes("n") ? "" : "\n");
  if (/e[^E]*$/.test(flags)) {
    output = output.replace(/\\(c[^]*|x[\da-fA-F]{1,2}|0?[0-7]{1,3}|.)/g, (whole, escape) => {
      if (escape[0] === "c") return "";
      if (escape === "e") return "\x1B";
      const code = codeOf(escape);
      return isNaN(code) ? CONTROLS.get(escape) ?? whole : String.fromCharCode(code & 0xFF);
    });
  }
  stdout.write(output);
  return 0;
}

export function loneEcho({ args, stdout }: ToolCall): number {
  let [flags, text] = split(args, /^-[ne]$/);
  if (flags.includes("e")) {
    text = text.replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|[0-7]{1,3}|.)/g, (whole, escape) => {
      if (escape === "'" || escape === '"') return escape;
      const code = codeOf(escape);
      return isNaN(code) ? CONTROLS.get(escape) ?? whole : fromText(String.fromCharCode(code));
    });
  }
  stdout.write(flags.includes("n") ? text : `${text}\n`);
  return 0;
}

function split(args: readonly Bytes[], flag: RegExp): [flags: string, text: Bytes] {
  let count = 0;
  while (count < args.length && flag.test(args[count])) count++;
  return [args.slice(0, count).join(""), args.slice(count).join(" ")];
}

function codeOf(escape: Bytes): number {
  return "xu".includes(escape[0]) ? parseInt(escape.slice(1), 16) : parseInt(escape, 8);
}
