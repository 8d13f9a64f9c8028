// Writes docs/ops.md from the op table.

import { fileURLToPath } from "node:url";
import { type ByVersion, type Mapping, mappingsOf, type Op } from "../../lower/dxil/ops/op.ts";
import { OPS } from "../../lower/dxil/ops/table.ts";
import { releaseAdding } from "../../lower/releases/ops.ts";
import { markdownTable } from "./markdown.ts";

export const OP_REFERENCE_PATH: string = fileURLToPath(new URL("../ops.md", import.meta.url));

const INTRODUCTION = `# DXIL ops

These are the ops that the pass \`dxil-op-lower\` can emit. \`deno task docs\` writes this page from
\`lower/dxil/ops/table.ts\`, which adds LLVM's choices to DXIL's own table, \`spec.ts\` beside it.

- An op is a call of \`dx.op.CLASS\`, whose first operand is the opcode. Ops with the same signature
  share a class. \`T\` in a signature is the _overload_, the type that the op works on, which also
  ends the function's name: \`dx.op.unary.f32\`.
- An entry such as "1.6: …" holds from that DXIL version on. Shader model 6.N uses DXIL 1.N. An
  overload or a shader stage that is not listed is an error.
- A [release](releases.md) after an op's name is the first that has it, and "later" means that none
  has it yet. lowlit lowers every op under every release.
- Intrinsics are shown without \`llvm.\`. Where an op takes other operands than its intrinsic, they
  follow in brackets, with \`%N\` for the intrinsic's argument N. An op with no intrinsic is built by
  code in \`lower/passes/dxil/op_lower/\`.

To add a simple op, add its row to the table and a test to \`tests/lower/passes/dxil/op_lower/\`, and
run \`deno task docs\`. An intrinsic that LLVM did not have before also needs its row in
\`lower/releases/intrinsic_table.ts\`.
`;

const HEADINGS = ["Opcode", "Op", "Signature", "Overloads", "Stages", "Memory", "Intrinsics"];

export function opReference(): string {
  const table = markdownTable(HEADINGS, OPS.map(cellsOf));
  return `${INTRODUCTION}\n<!-- deno-fmt-ignore -->\n${table}`;
}

function cellsOf(op: Op): string[] {
  const since = releaseAdding(op.name);
  return [
    String(op.opcode),
    since ? `${op.name} (${since})` : op.name,
    `\`${op.result} ${op.class}(${op.params.join(", ")})\``,
    versioned(op.overloads),
    versioned(op.stages),
    versioned(op.memory),
    mappingsOf(op).map(mappingText).join("<br>"),
  ];
}

function versioned(column: ByVersion<string | readonly string[]> = {}): string {
  return Object.entries(column).map(([version, entry]) => {
    const text = [entry].flat().join(", ") || "none";
    return version === "1.0" ? text : `${version}: ${text}`;
  }).join("<br>");
}

function mappingText({ intrinsic, operands }: Mapping): string {
  const list = operands?.map((operand) =>
    typeof operand === "number" ? operand : `%${operand.arg}`
  );
  return `\`${intrinsic.slice("llvm.".length)}\`${list ? ` (${list.join(", ")})` : ""}`;
}

if (import.meta.main) Deno.writeTextFileSync(OP_REFERENCE_PATH, opReference());
