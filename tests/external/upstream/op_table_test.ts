// Compares the op table with what LLVM's own table says in each release.

import assert from "node:assert/strict";
import { join } from "node:path";
import {
  type ByVersion,
  earlyForm,
  mappingsOf,
  type Op,
  stagesOf,
} from "../../../lower/dxil/ops/op.ts";
import { OPS } from "../../../lower/dxil/ops/table.ts";
import { SHARED } from "../places.ts";

const WORDS: Record<string, string> = {
  Overload: "T",
  Void: "void",
  Half: "f16",
  Float: "f32",
  Double: "f64",
  ResProps: "ResourceProperties",
  SplitDouble: "splitdouble",
  Fouri32s: "fouri32",
  BinaryWithCarry: "i32c",
  ReadNone: "none",
  ReadOnly: "read",
  all_stages: "all",
};

/** LLVM counts the struct that holds the scalars as the overload. */
function word(theirs: string) {
  const bare = theirs.replace(/^(ResRet|CBufRet)/, "");
  return WORDS[bare] ?? bare.replace(/^Int/, "i");
}

function column(
  entries: ByVersion<string | readonly string[]> = {},
  translate = (text: string) => text,
) {
  return Object.entries(entries).flatMap(([version, entry]) =>
    [entry].flat().map((item) => `${version} ${translate(item!)}`)
  );
}

function ourFacts(op: Op) {
  const removed = Object.entries(stagesOf(op)).filter(([, stages]) => stages!.length === 0);
  return {
    name: op.name,
    class: op.class,
    signature: [op.result.replace(/^(ResRet|CBufRet)$/, "T"), ...op.params],
    // LLVM lists none for this op, and so accepts anything.
    overloads: op.name === "WaveActiveAllEqual" ? [] : column(op.overloads),
    stages: [...column(stagesOf(op)), ...removed.map(([version]) => `${version} removed`)],
    memory: column(op.memory),
  };
}

function ourMappings(op: Op) {
  return mappingsOf(op).map(({ intrinsic, operands }) =>
    JSON.stringify({
      name: intrinsic,
      operands: operands?.map((at, index) =>
        typeof at === "number" ? { [op.params[index]]: at } : at
      ),
    })
  );
}

for (const [release, count] of [["21.1", 70], ["23.0", 84]] as const) {
  Deno.test(`the op table has the ${count} ops of LLVM ${release}`, () => {
    const rows = Deno.readTextFileSync(join(SHARED, `facts/dxil-ops-${release}.jsonl`))
      .trim().split("\n").map((line) => JSON.parse(line));
    const ops = OPS.filter(({ since, name }) =>
      release === "21.1" ? !since : name !== "AtomicBinOp"
    )
      .map((op) => release === "21.1" && op.name === "Dot2AddHalf" ? earlyForm(op) : op);
    assert.equal(ops.length, count);
    assert.deepEqual(ops.map(({ opcode }) => opcode), rows.map(({ opcode }) => opcode));
    rows.forEach((row, index) => {
      assert.deepEqual(ourFacts(ops[index]), {
        name: row.name,
        class: row.class,
        signature: [row.result, ...row.params].map(word),
        overloads: column(row.overloads, word),
        stages: column(row.stages, word),
        memory: column(row.attributes, word),
      });
      for (const mapping of row.intrinsics) {
        assert.ok(ourMappings(ops[index]).includes(JSON.stringify(mapping)), mapping.name);
      }
    });
  });
}
