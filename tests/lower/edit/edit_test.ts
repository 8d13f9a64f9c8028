import { equal, match } from "node:assert/strict";
import { mergeIntoPredecessor, splitBlock, splitEdges } from "../../../lower/edit/blocks.ts";
import { cloneFunction } from "../../../lower/edit/clone.ts";
import { parseModule } from "../../../lower/text/parse_module.ts";
import { printFunction } from "../../../lower/text/print_module.ts";
import { verifyModule } from "../../../lower/verify/verify_module.ts";
import { Source } from "../../../support/source.ts";

const TEXT = `define i32 @f(i32 %x, ptr %p) {
entry:
  %slot = alloca [2 x i32], align 8
  %old = atomicrmw add ptr %p, i32 1 monotonic
  %pair = cmpxchg ptr %p, i32 0, i32 %old acquire monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  switch i32 %x, label %end [ i32 1, label %one i32 2, label %two ]
one:
  %sum = add nsw i32 %seen, 1
  br label %end
two:
  %again = tail call i32 @f(i32 %x, ptr noundef %slot)
  br label %end
end:
  %result = phi i32 [ 0, %entry ], [ %sum, %one ], [ %again, %two ]
  ret i32 %result
}`;

function parsed() {
  const module = parseModule(new Source("test", TEXT));
  const [fn] = module.definitions();
  return { module, fn, blocks: [...fn.blocks] };
}

const bodyOf = (text: string) => text.slice(text.indexOf("(")).replace(/ *; preds.*/g, "");

Deno.test("a cloned function reads as its original does", () => {
  const { module, fn } = parsed();
  equal(bodyOf(printFunction(cloneFunction(fn, "g"))), bodyOf(printFunction(fn)));
  equal(verifyModule(module).length, 0);
});

Deno.test("splitting a block and merging it again changes nothing", () => {
  const { module, fn, blocks: [entry] } = parsed();
  const before = printFunction(fn);
  const tail = splitBlock(entry.instructions.first!.next!, "tail");
  match(printFunction(fn), /phi i32 \[ 0, %tail \]/);
  equal(verifyModule(module).length, 0);
  mergeIntoPredecessor(tail, entry);
  equal(printFunction(fn), before);
});

Deno.test("a block put on several edges gets phis of its own", () => {
  const { module, fn, blocks: [, one, two, end] } = parsed();
  splitEdges(new Set([one, two]), end, "middle");
  match(printFunction(fn), /%result1 = phi i32 \[ %sum, %one \], \[ %again, %two \]/);
  match(printFunction(fn), /%result = phi i32 \[ 0, %entry \], \[ %result1, %middle \]/);
  equal(verifyModule(module).length, 0);
});
