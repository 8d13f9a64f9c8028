import { deepStrictEqual, equal } from "node:assert/strict";
import { successors } from "../../../lower/analysis/cfg.ts";
import { FunctionAnalyses } from "../../../lower/analysis/function_analyses.ts";
import type { BasicBlock } from "../../../lower/ir/block.ts";
import { parseModule } from "../../../lower/text/parse_module.ts";
import { Source } from "../../../support/source.ts";
import { Random } from "../../random.ts";

function functionOf(body: string) {
  const text = `define void @f(i1 %c) {\nentry:\n  br label %b0\n${body}\n}`;
  return parseModule(new Source("test", text)).definitions()[0];
}

function randomFunction(random: Random) {
  const count = 2 + random.below(12);
  const label = () => `label %b${random.below(count)}`;
  const ends = () =>
    random.chance(0.15)
      ? "ret void"
      : random.chance(0.3)
      ? `br ${label()}`
      : `br i1 %c, ${label()}, ${label()}`;
  return functionOf(Array.from({ length: count }, (_, at) => `b${at}: ${ends()}`).join("\n"));
}

/** The blocks that a walk from `start` meets without going through `avoided`. */
function reached(start: BasicBlock, avoided?: BasicBlock) {
  const seen = new Set(start === avoided ? [] : [start]);
  for (const block of seen) {
    for (const next of successors(block)) if (next !== avoided) seen.add(next);
  }
  return seen;
}

const names = (blocks: Iterable<BasicBlock>) => [...blocks].map(({ name }) => name).sort();

Deno.test("dominators, frontiers and loops agree with their definitions", () => {
  for (let seed = 0; seed < 200; seed++) {
    const fn = randomFunction(new Random(seed));
    const { dominators, loops } = new FunctionAnalyses(fn);
    const blocks = [...reached(fn.blocks.first!)];
    for (const block of blocks) {
      const without = reached(fn.blocks.first!, block);
      const dominated = blocks.filter((other) => !without.has(other));
      deepStrictEqual(blocks.filter((other) => dominators.dominates(block, other)), dominated);
      const frontier = dominated.flatMap(successors).filter((to) =>
        to === block || without.has(to)
      );
      deepStrictEqual(names(dominators.frontier(block)), names(new Set(frontier)));

      const latches = dominated.filter((from) => successors(from).includes(block));
      const body = dominated.filter((from) =>
        latches.some((latch) => from === block || reached(from, block).has(latch))
      );
      const loop = loops.loops.find(({ header }) => header === block);
      deepStrictEqual(names(loop?.blocks() ?? []), names(body));
    }
  }
});

Deno.test("post-dominators agree with their definition where every path can end", () => {
  let checked = 0;
  for (let seed = 0; seed < 200; seed++) {
    const fn = randomFunction(new Random(seed));
    const blocks = [...reached(fn.blocks.first!)];
    const ends = (from: BasicBlock, avoided?: BasicBlock) =>
      [...reached(from, avoided)].some((block) => successors(block).length === 0);
    if (!blocks.every((block) => ends(block))) continue;
    const { postDominators } = new FunctionAnalyses(fn);
    for (const a of blocks) {
      for (const b of blocks) equal(postDominators.dominates(a, b), !ends(b, a));
    }
    checked++;
  }
  equal(checked > 50, true);
});

Deno.test("loops nest as deep as they like", () => {
  const depth = 20_000;
  const levels = Array.from({ length: depth }, (_, at) => at);
  const fn = functionOf(
    levels.map((at) =>
      `b${at}: br label %b${at + 1}\ne${at + 1}: br i1 %c, label %b${at}, label %e${at}`
    )
      .join("\n") + `\nb${depth}: br label %e${depth}\ne0: ret void`,
  );
  equal(new FunctionAnalyses(fn).loops.loops[0].depth, depth);
});
