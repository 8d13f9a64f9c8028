// How the tools end on a command line or a file that they cannot use.

import assert from "node:assert/strict";
import { checkers, compilerTools } from "../../../cli/toolbox.ts";
import { compileHlsl, printIr } from "../../../mod.ts";
import { callTool } from "../../call_tool.ts";
import { scratch } from "../../scratch.ts";

const SHADER = "#ifdef BAD\n#error bad\n#endif\n[numthreads(1, 1, 1)] void main() {}";
const CC1 = "clang -cc1 -triple dxil-pc-shadermodel6.6-library";

/** The exit code, or none for no verdict, and a part of what is written. */
const CASES = [
  ["equiv a.ll absent", undefined, "absent: No such file"],
  ["equiv a.ll a.hlsl", undefined, "a.hlsl:1:1: error"],
  ["equiv a.ll", undefined, "name two modules"],
  ["equiv --trails=1 a.ll a.ll", undefined, "Did you mean '--trials=1'"],
  ["dxv absent", undefined, "absent: No such file"],
  ["dxv --sign a.ll", undefined, "no verdict on a wrong command line"],
  ["dxv a.hlsl", 1, "Validation failed."],
  ["llvm-cxxfilt -n _Z1fv", 0, "f()"],
  ["llvm-cxxfilt -n --bogus _Z1fv", 1, "Unknown command line argument '--bogus'"],
  ["llvm-cxxfilt -np _Z1fv", undefined, "not implemented: flag -np"],
  ["clang-dxc -Tcs_6_0 -D BAD -UBAD -- a.hlsl", 0, "define void @main"],
  ["clang-dxc -T cs_6_0 -UBAD -DBAD a.hlsl", 1, "error: bad"],
  ["clang-dxc @flags", 0, "define void @main"],
  ["clang-dxc @wide", 1, "'wide' is in UTF-16"],
  ["clang-dxc -T cs_6_0 includes-wide.hlsl", 1, "1:10: error: 'wide' is in UTF-16"],
  ["offloader wide a.ll", 1, "is in UTF-16"],
  ["clang-dxc -T lib_6_3 -I ROOT twice.hlsl", 0, "define i32 @_Z3onev"],
  ["clang-dxc -T cs_6_0 -D 1 a.hlsl", 1, "macro name must be an identifier"],
  ["clang-dxc -T cs_6_0 -E other a.hlsl", 1, "missing entry point definition 'other'"],
  ["clang-dxc a.hlsl -T", 1, "argument to '-T' is missing"],
  ["clang-dxc /T cs_6_0 a.hlsl", undefined, "flags written as /T"],
  ["clang-dxc -T cs_6_0 -Os a.hlsl", undefined, "flag -Os"],
  ["clang-dxc -T cs_6_0 -Vd=0 a.hlsl", undefined, "flag -Vd"],
  [`${CC1} -S -emit-llvm -o - a.hlsl`, 0, "target triple"],
  [`${CC1} -emit-llvm -S a.hlsl`, undefined, "flag -S"],
  [`${CC1} -verify=a,,b a.hlsl`, 1, "invalid value '' in '-verify='"],
  [`${CC1} -verify-ignore-unexpected=note,other a.hlsl`, undefined, "not implemented: flag"],
  [`${CC1.replace("6.6", "6.99")} a.hlsl`, undefined, "shader model 6.99"],
  ["clang -O2 a.hlsl", undefined, "Clang's driver"],
] as const;

Deno.test("each kind of command line gets its verdict, or none", async () => {
  using directory = scratch({
    "a.ll": "define void @f() { ret void }",
    "a.hlsl": SHADER,
    "flags": "-T cs_6_0\na.hlsl",
    "wide": "\xFF\xFEa\0",
    "includes-wide.hlsl": '#include "wide"',
    "once.h": "// Lines end in CR.\r#pragma once\rexport int one() { return 1; }\r",
    "twice.hlsl": '#include "once.h"\n#include <once.h>',
  });
  for (const [line, expected, text] of CASES) {
    const [name, ...args] = line.split(" ").map((word) => word.replace("ROOT", directory.path));
    const tool = await { ...checkers, ...compilerTools }[name]();
    const { code, outcome, stdout, stderr } = callTool(tool, args, { name, cwd: directory.path });
    assert.equal(code, expected, `${line}: ${stderr}`);
    assert.notEqual(outcome.kind, "crash", line);
    assert.ok((stdout + stderr).includes(text), `${line}: ${stdout}${stderr}`);
  }
});

Deno.test("compileHlsl demands what clang-dxc does", () => {
  assert.throws(() => compileHlsl(SHADER, { entry: "other" }), /missing entry point/);
  assert.throws(() => compileHlsl(SHADER, { profile: "cs_6_0", enable16BitTypes: true }), /6\.2/);
  assert.match(printIr(compileHlsl(SHADER, { profile: "cs_6_9" })), /!\{i32 1, i32 9\}/);
});
