import { lowlit, writeInput } from "./commands.ts";
import type { Command, Comparison } from "./measure.ts";

const SMALL_TEST =
  `; RUN: opt -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.3-library %s | FileCheck %s
; CHECK: call float @dx.op.unary.f32(i32 13, float %x)
define float @f(float %x) {
  %y = call float @llvm.sin.f32(float %x)
  ret float %y
}
`;

function versusEmptyScript(argvIn: (directory: string) => string[]): Comparison["prepare"] {
  return (directory): [Command, Command] => [
    { argv: argvIn(directory) },
    { argv: [Deno.execPath(), "run", writeInput(directory, "empty.ts", "")] },
  ];
}

export const STARTUP_COMPARISONS: readonly Comparison[] = [
  {
    name: "start-up: one small opt test / empty script",
    prepare: versusEmptyScript((directory) =>
      lowlit("lit", writeInput(directory, "sin.ll", SMALL_TEST))
    ),
  },
  {
    name: "start-up: one echo test / empty script",
    prepare: versusEmptyScript((directory) =>
      lowlit("lit", writeInput(directory, "a.test", "RUN: echo a | FileCheck %s\nCHECK: a\n"))
    ),
  },
  {
    name: "start-up: FileCheck on a small file / empty script",
    prepare: versusEmptyScript((directory) => {
      const input = writeInput(directory, "input", "one\ntwo 2\n");
      const check = writeInput(directory, "check", "CHECK: one\nCHECK-NEXT: two [[N:[0-9]+]]\n");
      return lowlit("FileCheck", check, `--input-file=${input}`);
    }),
  },
];
