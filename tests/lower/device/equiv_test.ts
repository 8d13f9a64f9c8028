// Which changes equiv allows, and which it finds.

import assert from "node:assert/strict";
import { equiv } from "../../../lower/tools/equiv.ts";
import { callTool } from "../../call_tool.ts";
import { scratch } from "../../scratch.ts";

const BUFFER = 'target("dx.RawBuffer", i32, 1, 0)';
const bound = (register: number) =>
  `%u = call ${BUFFER} @llvm.dx.resource.handlefrombinding(i32 0, i32 ${register}, i32 1, i32 0, ptr null)`;
const stored = (index: string) =>
  `%p = call ptr @llvm.dx.resource.getpointer(${BUFFER} %u, i32 ${index}); store i32 %x, ptr %p; ret void`;

const INTEGER = "i32 @f(i32 %x, i32 %y)";
const FLOAT = "float @f(float %x, float %y, float %z)";
const POINTERS = "i32 @f(ptr %p, ptr %q)";
const EFFECT = "void @f(i32 %x)";

/** A signature, and two bodies. The last statement's value is returned. */
type Change = [string, string, string];

const ALLOWED: Change[] = [
  [INTEGER, "mul i32 %x, 8", "shl i32 %x, 3"],
  [INTEGER, "add nsw i32 %x, %y", "add i32 %x, %y"],
  [INTEGER, "%a = add nsw i32 %x, 1; %c = icmp sgt i32 %a, %x; zext i1 %c to i32", "ret i32 1"],
  [INTEGER, "%a = udiv i32 %x, %y; ret i32 1", "%c = icmp ne i32 %y, 0; zext i1 %c to i32"],
  [INTEGER, "ret i32 undef", "ret i32 %x"],
  ["i32 @f(i32 noundef %x)", "and i32 undef, 255", "and i32 %x, 255"],
  [INTEGER, "freeze i32 poison", "ret i32 7"],
  [INTEGER, "ret i32 poison", "ret i32 undef"],
  [POINTERS, "ret i32 0", "%a = load i32, ptr %p; ret i32 0"],
  [
    POINTERS,
    "store atomic i32 1, ptr %p unordered, align 4; ret i32 0",
    "store atomic i32 1, ptr %p monotonic, align 4; ret i32 0",
  ],
  [POINTERS, "%a = load i32, ptr %p, !range !{i32 0, i32 4}; and i32 %a, 3", "load i32, ptr %p"],
  [FLOAT, "fdiv arcp float %x, 3.0", "fmul float %x, 0x3FD5555560000000"],
  [
    FLOAT,
    "%a = fadd reassoc float %x, %y; fadd reassoc float %a, %z",
    "%a = fadd float %y, %z; fadd float %x, %a",
  ],
  [FLOAT, "fadd nsz float %x, 0.0", "ret float %x"],
  [FLOAT, "fsub nnan float %x, %x", "ret float 0.0"],
  [FLOAT, "fmul float %x, 1.0", "ret float %x"],
  [
    "i32 @f(ptr noalias %p, ptr %q)",
    "store i32 1, ptr %p; store i32 2, ptr %q; load i32, ptr %p",
    "store i32 2, ptr %q; store i32 1, ptr %p; ret i32 1",
  ],
  [
    "{ i8, <2 x i16> } @f({ i8, <2 x i16> } %s)",
    "ret { i8, <2 x i16> } %s",
    "%a = extractvalue { i8, <2 x i16> } %s, 0; insertvalue { i8, <2 x i16> } %s, i8 %a, 0",
  ],
  ["ptr @f(ptr %p)", "getelementptr i32, ptr %p, i32 2", "getelementptr i8, ptr %p, i32 8"],
];

const FOUND: Change[] = [
  [INTEGER, "sdiv i32 %x, 2", "ashr i32 %x, 1"],
  [INTEGER, "add i32 %x, %y", "add nsw i32 %x, %y"],
  [INTEGER, "and i32 undef, 255", "ret i32 %x"],
  [INTEGER, "ret i32 0", "%a = udiv i32 %x, %y; ret i32 0"],
  [INTEGER, "%c = icmp eq i32 %x, 12345; zext i1 %c to i32", "ret i32 0"],
  [
    INTEGER,
    "%a = alloca i64; store i64 0, ptr %a; %p = getelementptr i8, ptr %a, i32 4; load i32, ptr %p",
    "%a = alloca i64; store i64 0, ptr %a; %p = getelementptr i8, ptr %a, i32 4; load i32, ptr %p, align 8",
  ],
  [FLOAT, "fdiv float %x, 3.0", "fmul float %x, 0x3FD5555560000000"],
  [FLOAT, "fadd float %x, 0.0", "ret float %x"],
  [FLOAT, "fmul fast float %x, 3.0", "fmul fast float %x, 0x4008001000000000"],
  [FLOAT, "call fast float @llvm.sin(float %x)", "call fast float @llvm.cos(float %x)"],
  [
    POINTERS,
    "store i32 1, ptr %p; store i32 2, ptr %q; load i32, ptr %p",
    "store i32 1, ptr %p; store i32 2, ptr %q; ret i32 1",
  ],
  [POINTERS, "ret i32 0", "store i8 77, ptr %q; ret i32 0"],
  ["ptr @f(ptr %p, ptr %q)", "ret ptr %p", "ret ptr %q"],
  [
    "<2 x i8> @f(<2 x i8> %v)",
    "ret <2 x i8> %v",
    "shufflevector <2 x i8> %v, <2 x i8> poison, <2 x i32> <i32 1, i32 0>",
  ],
  [EFFECT, "call void @out(i32 %x); ret void", "ret void"],
  [EFFECT, "store i32 %x, ptr @g; ret void", "ret void"],
  [EFFECT, `${bound(0)}; ${stored("1")}`, `${bound(0)}; ${stored("2")}`],
  [EFFECT, `${bound(0)}; ${stored("1")}`, `${bound(1)}; ${stored("1")}`],
  [
    EFFECT,
    `${bound(0)}; call i32 @llvm.dx.resource.updatecounter(${BUFFER} %u, i8 1); ret void`,
    "ret void",
  ],
  [INTEGER, "call i32 @llvm.dx.wave.reduce.sum(i32 %x)", "ret i32 %x"],
  [EFFECT, `${bound(0)}; ${stored("1000")}`, `${bound(0)}; ${stored("1001")}`],
  [EFFECT, "ret void", `${bound(0)}; ${stored("1000")}`],
  [
    EFFECT,
    "store i32 1, ptr @g; call void @out(i32 %x); store i32 2, ptr @g; ret void",
    "call void @out(i32 %x); store i32 2, ptr @g; ret void",
  ],
  ["i1 @f(float %x)", "fcmp olt float %x, 37.5", "fcmp ole float %x, 37.5"],
  [INTEGER, "ret i32 undef", "ret i32 poison"],
  [INTEGER, "freeze i32 %x", "ret i32 %x"],
  [
    INTEGER,
    "%a = alloca i8; store i8 1, ptr %a; call i32 @in(ptr %a)",
    "%a = alloca i8; store i8 2, ptr %a; call i32 @in(ptr %a)",
  ],
  [INTEGER, "freeze i32 undef", "ret i32 undef"],
  [EFFECT, "store i32 undef, ptr @g; ret void", "store i32 poison, ptr @g; ret void"],
  ["i1 @f(i1 %a, i1 %b)", "select i1 %a, i1 %b, i1 false", "and i1 %a, %b"],
  [POINTERS, "load i32, ptr %p", "load i32, ptr %p, !range !{i32 0, i32 4}"],
  [INTEGER, "call i32 @llvm.ctpop(i32 %x)", "call range(i32 0, 32) i32 @llvm.ctpop(i32 %x)"],
  [FLOAT, "call float @llvm.fabs(float %x)", "call nofpclass(inf) float @llvm.fabs(float %x)"],
  [EFFECT, "call void @out(i32 undef); ret void", "call void @out(i32 noundef undef); ret void"],
  [POINTERS, "ret i32 0", "%a = load i32, ptr %p; store i32 %a, ptr %p; ret i32 0"],
  [
    POINTERS,
    "atomicrmw add ptr %p, i32 1 monotonic",
    "%a = load i32, ptr %p; %b = add i32 %a, 1; store i32 %b, ptr %p; ret i32 %a",
  ],
  [POINTERS, "load atomic i32, ptr %p monotonic, align 4", "load i32, ptr %p"],
  [POINTERS, "load volatile i32, ptr %p", "load i32, ptr %p"],
  [
    POINTERS,
    "%a = load volatile i32, ptr %p; load volatile i32, ptr %p",
    "load volatile i32, ptr %p",
  ],
  [
    EFFECT,
    "store volatile i32 1, ptr @g; store volatile i32 2, ptr @g; ret void",
    "store volatile i32 2, ptr @g; ret void",
  ],
  [
    POINTERS,
    "store i32 1, ptr %p; call void @out(i32 0); store i32 2, ptr %p; ret i32 0",
    "call void @out(i32 0); store i32 2, ptr %p; ret i32 0",
  ],
  [INTEGER, "ret i32 %x", "call i32 @llvm.dx.wave.readlane(i32 %x, i32 0)"],
];

/** Changes that harm only other code, which no run has. */
const DOUBTFUL: Change[] = [
  [EFFECT, "fence seq_cst; ret void", "ret void"],
  [
    INTEGER,
    "store i32 %x, ptr @g; call i32 @in(ptr null)",
    "%a = call i32 @in(ptr null); store i32 %x, ptr @g; ret i32 %a",
  ],
  [EFFECT, "fence seq_cst; ret void", 'fence syncscope("singlethread") seq_cst; ret void'],
  [EFFECT, "call void @llvm.dx.device.memory.barrier(); ret void", "ret void"],
  [POINTERS, "atomicrmw add ptr %p, i32 1 acq_rel", "atomicrmw add ptr %p, i32 1 monotonic"],
  [
    EFFECT,
    "store i32 %x, ptr @g; fence release; ret void",
    "fence release; store i32 %x, ptr @g; ret void",
  ],
];

function compare([signature, ...bodies]: Change) {
  const [before, after] = bodies.map((body) => {
    const lines = body.split("; ");
    if (!lines.at(-1)!.startsWith("ret")) {
      lines.push(`%r = ${lines.pop()}`, `ret ${signature.split(" @")[0]} %r`);
    }
    return `@g = global i32 0\ndeclare void @out(i32)\ndeclare i32 @in(ptr) memory(read)\ndefine ${signature} {\n${
      lines.join("\n")
    }\n}`;
  });
  using files = scratch({ before, after });
  return callTool(equiv, ["before", "after"], { cwd: files.path });
}

Deno.test("equiv allows what the language allows", () => {
  for (const change of ALLOWED) {
    const { code, stdout, stderr } = compare(change);
    assert.equal(code, 0, `${change.join("\n")}\n${stdout}${stderr}`);
  }
});

Deno.test("equiv finds changes to results, memory, resources and calls", () => {
  for (const change of FOUND) {
    const { code, stdout, stderr } = compare(change);
    assert.equal(code, 1, `${change.join("\n")}\n${stdout}${stderr}`);
  }
});

Deno.test("equiv cannot tell whether other code relies on an order", () => {
  for (const change of DOUBTFUL) {
    assert.match(
      compare(change).stdout,
      /^@f: cannot tell: .*(fence|atomic|call)/,
      change.join("\n"),
    );
  }
});

Deno.test("a difference shows the input and both results", () => {
  assert.equal(
    compare(FOUND[0]).stdout,
    "@f: differs\n  input:  argument 0 = -1\n  input:  argument 1 = -1\n  in the result\n  before: 0\n  after:  -1\n",
  );
});

Deno.test("a function that others may call cannot just disappear", () => {
  const after = "define void @f() { ret void }";
  const compareWith = (lost: string) => {
    using files = scratch({ before: `${after} define ${lost} { ret void }`, after });
    return callTool(equiv, ["before", "after"], { cwd: files.path });
  };
  assert.equal(compareWith("internal void @g()").code, 0);
  assert.equal(compareWith("void @g()").outcome.kind, "not-implemented");
});

Deno.test("a function that cannot be run is never called the same", () => {
  for (
    const body of [
      "%a = fpext float 1.0 to fp128; ret i32 0",
      "udiv i32 %x, 0",
      `${bound(0)}; ${stored("100000").replace("ret void", "ret i32 0")}`,
      "br label %l; l:; br label %l; e:; ret i32 0",
    ]
  ) {
    const { outcome, stdout } = compare([INTEGER, body, body]);
    assert.match(stdout, /^@f: cannot tell: /);
    assert.equal(outcome.kind, "not-implemented");
  }
});
