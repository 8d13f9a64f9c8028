// Compares the op table with what LLVM's own table says in each release.

import assert from "node:assert/strict";
import { join } from "node:path";
import { type ByVersion, earlyForm, mappingsOf, type Op } from "../../../lower/dxil/ops/op.ts";
import { OPS } from "../../../lower/dxil/ops/table.ts";
import { RELEASE_NAMES, type ReleaseName } from "../../../lower/releases/names.ts";
import { releaseAdding } from "../../../lower/releases/ops.ts";
import { SHARED } from "../places.ts";

const WORDS: Record<string, string> = {
  Overload: "T",
  Void: "void",
  Half: "f16",
  Float: "f32",
  Double: "f64",
  ResProps: "ResourceProperties",
  SplitDouble: "splitdouble",
  TwoI32: "twoi32",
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

/** Where `i32` is the only overload, LLVM and DXIL's own table differ over which words are `T`. */
function settled(op: Op, signature: string[]) {
  const isFixed = Object.values(op.overloads ?? {}).join() === "i32";
  return signature.map((type) => isFixed && type === "T" ? "i32" : type);
}

/** AtomicBinOp comes from a patch, and is in neither tree. */
function isIn(release: ReleaseName, { name }: Op) {
  const since = releaseAdding(name) ?? "21.1";
  return since !== "later" && name !== "AtomicBinOp" &&
    RELEASE_NAMES.indexOf(since) <= RELEASE_NAMES.indexOf(release);
}

function ourFacts(op: Op) {
  const removed = Object.entries(op.stages).filter(([, stages]) => stages!.length === 0);
  return {
    name: op.name,
    class: op.class,
    signature: settled(op, [op.result.replace(/^(ResRet|CBufRet)$/, "T"), ...op.params]),
    // LLVM lists none for this op, and so accepts anything.
    overloads: op.name === "WaveActiveAllEqual" ? [] : column(op.overloads),
    stages: [...column(op.stages), ...removed.map(([version]) => `${version} removed`)],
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

for (const [release, count] of [["21.1", 70], ["22.1", 77], ["23.0", 84], ["24.0", 91]] as const) {
  Deno.test(`the op table has the ${count} ops of LLVM ${release}`, () => {
    const rows = Deno.readTextFileSync(join(SHARED, `facts/dxil-ops-${release}.jsonl`))
      .trim().split("\n").map((line) => JSON.parse(line));
    const ops = OPS.filter((op) => isIn(release, op))
      .map((op) => release === "21.1" && op.name === "Dot2AddHalf" ? earlyForm(op) : op);
    assert.equal(ops.length, count);
    // 22.1 gives the ballot the opcode of another op.
    const isMistaken = ({ name }: Op) => release === "22.1" && name === "WaveActiveBallot";
    for (const list of [ops, rows]) {
      if (list.some(isMistaken)) list.splice(list.findIndex(isMistaken), 1);
    }
    assert.deepEqual(ops.map(({ opcode }) => opcode), rows.map(({ opcode }) => opcode));
    rows.forEach((row, index) => {
      assert.deepEqual(ourFacts(ops[index]), {
        name: row.name,
        class: row.class,
        signature: settled(ops[index], [row.result, ...row.params].map(word)),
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
