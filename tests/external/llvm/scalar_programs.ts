// Small functions that repeat their arithmetic and their accesses, in three or four blocks.

import type { Random } from "../../random.ts";

export const DECLARATIONS = `@g = global i32 0
@h = global i32 0
declare void @any(i32)
declare void @show(ptr)
declare i32 @pure(i32) memory(none) nounwind willreturn
declare i32 @reads(i32) memory(read) nounwind willreturn
declare void @writes(i32) memory(write) nounwind
`;

const OPERATIONS =
  "add|add|add nsw|sub|sub nuw|mul|and|or|or disjoint|xor|shl|lshr|lshr exact|udiv|srem".split("|");
const FLOAT_OPERATIONS = [
  "fadd",
  "fsub",
  "fmul",
  "fdiv",
  "fadd fast",
  "fmul nnan nsz",
  "fsub reassoc nsz",
];

export function scalarFunction(random: Random, name: string, favoursMemory: boolean) {
  const lines = [
    "%local = alloca i32",
    "%pair = alloca [2 x i32]",
    "%second = getelementptr i32, ptr %pair, i32 1",
  ];
  let values = ["%a", "%b"];
  const earlier: string[] = [];
  const value = () =>
    random.chance(0.15) ? random.pick(["0", "1", "3", "8", "-1"]) : random.pick(values);
  const pointer = () =>
    random.pick(["@g", "@h", "%p", "%p", "%local", "%local", "%pair", "%second"]);
  const define = (text: string) => {
    lines.push(`%v${lines.length} = ${text}`);
    return `%v${lines.length - 1}`;
  };
  const repeatable = (text: string) => earlier.push(text) && values.push(define(text));
  const compare = () =>
    define(
      `icmp ${random.pick(["eq", "ult", "sgt", "slt"])} i32 ${random.pick(values)}, ${value()}`,
    );
  const memory = [
    () => repeatable(`load i32, ptr ${pointer()}`),
    () => lines.push(`store i32 ${value()}, ptr ${pointer()}`),
    () => lines.push(`store i32 ${value()}, ptr ${pointer()}`),
    () =>
      lines.push(
        random.pick([
          `call void @any(i32 ${value()})`,
          `call void @writes(i32 ${value()})`,
          `call void @show(ptr ${pointer()})`,
          `store i16 7, ptr ${pointer()}`,
        ]),
      ),
  ];
  const arithmetic = [
    () => repeatable(`${random.pick(OPERATIONS)} i32 ${random.pick(values)}, ${value()}`),
    () => repeatable(`${random.pick(OPERATIONS)} i32 ${value()}, ${random.pick(values)}`),
    () => repeatable(`call i32 @${random.pick(["pure", "reads"])}(i32 ${value()})`),
    () => values.push(define(random.pick(earlier) ?? "add i32 %b, %a")),
    () => values.push(define(random.pick(earlier) ?? "add i32 %a, %b")),
    () => repeatable(`select i1 ${compare()}, i32 ${value()}, i32 ${value()}`),
    () =>
      repeatable(
        `${random.pick(["zext", "sext"])} i8 ${define(`trunc i32 ${value()} to i8`)} to i32`,
      ),
    () => {
      const x = define(`sitofp i32 ${random.pick(values)} to float`);
      const result = define(
        `${random.pick(FLOAT_OPERATIONS)} float ${x}, ${random.pick([x, "%f", "1.0", "2.0"])}`,
      );
      repeatable(`bitcast float ${result} to i32`);
    },
  ];
  const steps = () => {
    for (let left = 1 + random.below(4); left > 0; left--) {
      random.pick(random.chance(favoursMemory ? 0.85 : 0.35) ? memory : arithmetic)();
    }
  };
  steps();
  if (random.chance(0.5)) {
    lines.push(`br i1 ${compare()}, label %then, label %end`, "then:");
    const [outer, count] = [[...values], earlier.length];
    steps();
    lines.push(`call void @any(i32 ${values.at(-1)})`, "br label %end", "end:");
    [values, earlier.length] = [outer, count];
  }
  steps();
  return `define i32 @${name}(i32 %a, i32 %b, float %f, ptr %p) {\n${lines.join("\n")}\nret i32 ${
    values.at(-1)
  }\n}\n`;
}
