// What a test asks for, read from its text. A report counts it under these passes and ops even if it
// failed before it reached them.

import type { Bytes } from "../../support/bytes.ts";
import { specOpAt } from "../dxil/ops/spec.ts";
import { OPS } from "../dxil/ops/table.ts";

/** These only group the passes of a pipeline. */
const ADAPTORS = /^(module|cgscc|function|loop|loop-mssa|machine-function)$/;

export function subjectsOf(text: Bytes): { passes: string[]; ops: string[] } {
  const commands = text.match(/(?<=(?:RUN|DEFINE):).*/g)?.join("\n") ?? "";
  return { passes: passesIn(commands), ops: opsIn(text) };
}

function passesIn(commands: Bytes): string[] {
  const pipelines = commands.match(/(?<=\s--?(?:passes[= ]|p[= ])["']?)[^\s"']+/g) ?? [];
  const piped = /\bopt\b/.test(commands) ? pipelines.flatMap((one) => one.split(/[,()]/)) : [];
  const flags = commands.match(/(?<=\s--?)dxil-[\w-]+(?=\s|$)/g) ?? [];
  // A printer's parameter is a part of its name.
  return [...piped, ...flags].map((name) => name.replace(/(?<!^print)<.*/, ""))
    .filter((name) => /^[a-z][\w<>-]*$/.test(name) && !ADAPTORS.test(name));
}

function opsIn(text: Bytes): string[] {
  const lines = text.split("\n").filter((line) => line.includes("@dx.op.") && !/-NOT:/.test(line));
  return lines.flatMap((line) => {
    const opcode = Number(/@dx\.op\.[^(]*\(i32 (\d+)\b/.exec(line)?.[1]);
    return OPS.find((op) => op.opcode === opcode)?.name ?? specOpAt(opcode)?.name ?? [];
  });
}
