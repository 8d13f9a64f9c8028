// What today's LLVM cannot show, since its reader forgets pointee types.

import { deepStrictEqual, equal } from "node:assert/strict";
import { opt } from "../../../lower/tools/opt.ts";
import { callTool } from "../../call_tool.ts";
import { embeddedBitcode } from "../container/containers.ts";
import { type Block, readModule } from "./records.ts";

const [CONSTANTS, BODY, TYPES] = [11, 12, 17];

function written(source: string) {
  const args = ["-S", "-dxil-embed", "-mtriple=dxil-pc-shadermodel6.6-library"];
  const { stdout, stderr } = callTool(opt, args, { stdin: source });
  equal(stderr, "");
  const module = readModule(embeddedBitcode(stdout));
  const inner = (id: number, outer: Block = module) => outer.blocks.find((each) => each.id === id)!;
  // Leaves out the count and the names, which are no types.
  const types = inner(TYPES).records.filter(([code]) => code !== 1 && code !== 19);
  const type = (id: number): string => {
    const [code, first, ...rest] = types[id];
    if (code === 7) return `i${first}`;
    if (code === 8) return `${type(first)}${rest[0] ? ` addrspace(${rest[0]})` : ""}*`;
    if (code === 11) return `[${first} x ${type(rest[0])}]`;
    if (code === 18) return `{${rest.map(type)}}`;
    if (code === 21) return `${type(rest[0])}(${rest.slice(1).map(type)})`;
    return { 2: "void", 3: "float" }[code]!;
  };
  const fieldsOf = (code: number) => module.records.filter(([own]) => own === code);
  return { inner, type, fieldsOf };
}

Deno.test("a parameter points to what its function accesses, or else to i8", () => {
  const { type, fieldsOf } = written(`
    define void @f(ptr %agreed, ptr addrspace(3) %mixed, ptr byval([2 x i32]) %copied) {
      store float 0.0, ptr %agreed
      store float 0.0, ptr addrspace(3) %mixed
      store i32 0, ptr addrspace(3) %mixed
      ret void
    }`);
  equal(type(fieldsOf(8)[0][1]), "void(float*,i8 addrspace(3)*,[2 x i32]*)");
});

Deno.test("an access through a pointer of another type goes through a cast", () => {
  const { inner, type } = written(`
    define float @f() {
      %array = alloca [2 x float]
      %first = load float, ptr %array
      ret float %first
    }`);
  const [, alloca, cast, load, ret] = inner(BODY).records;
  deepStrictEqual([alloca[0], type(alloca[1])], [19, "[2 x float]"]);
  deepStrictEqual([cast[0], cast[1], type(cast[2]), cast[3]], [3, 1, "float*", 11]);
  deepStrictEqual([load[0], load[1], type(load[2])], [20, 1, "float"]);
  deepStrictEqual(ret, [10, 1]);
});

Deno.test("a global used at another type is cast by a constant", () => {
  const { inner, type } = written(`
    @shared = external addrspace(3) global [2 x float]
    define i32 @f() {
      %bits = load i32, ptr addrspace(3) @shared
      ret i32 %bits
    }`);
  const [setType, cast] = inner(CONSTANTS, inner(BODY)).records;
  equal(type(setType[1]), "i32 addrspace(3)*");
  deepStrictEqual([cast[0], cast[1], type(cast[2]), cast[3]], [
    11,
    11,
    "[2 x float] addrspace(3)*",
    0,
  ]);
});

Deno.test("the list of constructors holds pointers to functions", () => {
  const { type, fieldsOf } = written(`
    @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @f, ptr null }]
    declare void @f()`);
  equal(type(fieldsOf(7)[0][1]), "[1 x {i32,void()*,i8*}]");
});

Deno.test("an operand that lies ahead wraps around and carries its type", () => {
  const { inner, type } = written(`
    define i32 @f(i32 %a) {
      br label %later
    earlier:
      ret i32 %sum
    later:
      %twice = add i32 %a, %a
      %sum = add nsw i32 %twice, %a
      br label %earlier
    }`);
  const [, , ret, , sum] = inner(BODY).records;
  deepStrictEqual([ret[0], ret[1], type(ret[2])], [10, 2 ** 32 - 1, "i32"]);
  deepStrictEqual(sum, [2, 1, 2, 0, 2]);
});

Deno.test("each struct of a long chain is written once", () => {
  const chain = Array.from({ length: 200 }, (_, at) => `%T${at + 1} = type { %T${at} }`);
  const { inner } = written(`%T0 = type { i8 }\n${chain.join("\n")}\n@g = external global %T200`);
  equal(inner(TYPES).records.filter(([code]) => code === 20).length, 201);
});
