import { doesNotMatch, match } from "node:assert/strict";
import { RELEASES } from "../../../../lower/releases/releases.ts";
import { assertSameBehaviour } from "./same_behaviour.ts";

/** Each type with a byte of its padding. */
const PADDED = {
  "{ i32, double }": 4,
  "[2 x { i16, i32 }]": 10,
  "[1 x <3 x i32>]": 12,
  "[4 x i1]": 2,
};

const FILL = "call void @llvm.memset.p0.i32(ptr %a, i8 3, i32 16, i1 false)";
const copy = (to: string, from: string, how = "memcpy") =>
  `call void @llvm.${how}.p0.p0.i32(ptr %${to}, ptr %${from}, i32 16, i1 false)`;

/** Each with the variable that is then read. */
const STEPS = [
  [FILL, "a"],
  [`${FILL}\n${copy("b", "a")}`, "b"],
  [`${FILL}\n${copy("b", "a", "memmove")}\n${copy("words", "b")}`, "words"],
];

function program(type: string, steps: string, variable: string, offset: number) {
  return `target datalayout = "${RELEASES["21.1"].dataLayout}"
    declare void @show.i16(i16)
    define void @main(i32 %x) {
      %a = alloca ${type}
      %b = alloca ${type}
      %words = alloca [4 x i32]
      %p = getelementptr i8, ptr %${variable}, i32 ${offset}
      store i16 7, ptr %p
      ${steps}
      %v = load i16, ptr %p
      call void @show.i16(i16 %v)
      ret void
    }`;
}

for (const passes of ["dxil-mem-intrinsics", "dxil-legalize"]) {
  Deno.test(`${passes} fills and copies the padding that is read`, () => {
    for (const [type, offset] of Object.entries(PADDED)) {
      for (const [steps, variable] of STEPS) {
        assertSameBehaviour(program(type, steps, variable, offset), "22.1", passes);
      }
    }
  });

  Deno.test(`${passes} leaves out the padding that nothing reads`, () => {
    const after = assertSameBehaviour(
      program("{ i16, double }", STEPS[1][0], "b", 0),
      "22.1",
      passes,
    );
    match(after, /store double/);
    doesNotMatch(after, /store i32/);
  });
}
