// What offloader says when a shader traps, and when a pipeline is faulty or does not fit.

import assert from "node:assert/strict";
import { llc } from "../../../lower/tools/llc.ts";
import { offloader } from "../../../lower/tools/offloader.ts";
import { callTool } from "../../call_tool.ts";
import { scratch } from "../../scratch.ts";

const BUFFER = 'target("dx.RawBuffer", i32, 1, 0)';

const PIPELINE = `Shaders: [{ Stage: Compute, Entry: main }]
DispatchParameters: { DispatchGroupCount: [2, 1, 1] }
Buffers:
  - { Name: Out, Format: Int32, Data: [ 1, 2 ] }
DescriptorSets:
  - Resources:
      - { Name: Out, Kind: RWStructuredBuffer, DirectXBinding: { Register: 0, Space: 0 } }
`;

const STORE =
  `%p = call ptr @llvm.dx.resource.getpointer(${BUFFER} %u, i32 %id)\nstore i32 1, ptr %p`;

function shader(body: string) {
  return `target triple = "dxil-pc-shadermodel6.6-compute"
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,2,1" {
%u = call ${BUFFER} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
%id = call i32 @llvm.dx.flattened.thread.id.in.group()
${body}
ret void
}
!dx.valver = !{!0}
!0 = !{i32 1, i32 8}`;
}

function run(pipeline: string, code: string, ...flags: string[]) {
  using files = scratch({ "p.yaml": pipeline, "s.ll": code });
  return callTool(offloader, [...flags, "p.yaml", "s.ll"], { cwd: files.path });
}

const TRAPS: [string, RegExp][] = [
  [
    "%a = alloca [3 x i32]\n%p = getelementptr i32, ptr %a, i32 %id\nstore i32 0, ptr %p",
    /s.ll:7:1: thread \(1, 1, 0\) of group \(0, 0, 0\) writes 4 bytes at offset 12 of %a, which has 12\n {2}in @main: store i32 0/,
  ],
  [
    "%a = alloca i1\n%c = load i1, ptr %a\nbr i1 %c, label %b, label %b\nb:",
    /branches on an undefined value/,
  ],
  [
    "%c = icmp eq i32 %id, 0\nbr i1 %c, label %e, label %b\nb:\n" +
    "call void @llvm.dx.group.memory.barrier.with.group.sync()\nbr label %e\ne:",
    /s.ll:8:1: .* a barrier that only 3 of the group's 4 threads reach/,
  ],
  [
    `call i32 @llvm.dx.resource.updatecounter(${BUFFER} %u, i8 1)`,
    /uses the counter of Out, which has none/,
  ],
  ["unreachable\ne:", /reaches unreachable code/],
];

Deno.test("a trap names the thread and the instruction", () => {
  for (const [body, message] of TRAPS) {
    const { code, stderr } = run(PIPELINE, shader(body), "-max-steps=1000");
    assert.match(stderr, message);
    assert.equal(code, 1);
  }
});

Deno.test("the step limit is located, and no verdict", () => {
  const endless = shader("br label %l\nl:\nbr label %l\ne:");
  const { outcome, stderr } = run(PIPELINE, endless, "-max-steps=1000");
  assert.match(stderr, /s.ll:\d+:1: limit exceeded: thread .* is still running after 1000 steps/);
  assert.equal(outcome.kind, "not-implemented");
});

Deno.test("an undefined value never passes for a zero", () => {
  const body = STORE.replace("store i32 1", "%a = alloca i32\n%v = load i32, ptr %a\nstore i32 %v");
  const { stdout, stderr } = run(PIPELINE, shader(body));
  assert.match(stdout, /Data: +\[ -842150451, -842150451 \]/);
  assert.match(stderr, /warning: Out holds undefined values/);
});

const FAULTS: [string, string, RegExp][] = [
  ["1, 2 ]", "1, 2147483648 ]", /p.yaml:4:44: error: out of range number/],
  ["1, 2 ]", "1 2 ]", /p.yaml:4:41: error: invalid number/],
  ["Int32", "Int33", /p.yaml:4:26: error: unknown enumerated scalar/],
  ["Data", "Date", /p.yaml:4:5: error: missing required key 'Data'/],
  ["Data", "Strid: 4, Data", /p.yaml:4:33: error: unknown key 'Strid'/],
  [
    "Data",
    "OutputProps: { Height: 2, Width: 2, Depth: 1 }, Data",
    /'Out' size \(8\) does not match OutputProps dimensions \(16\)/,
  ],
  ["Name: Out, Kind", "Name: In, Kind", /p.yaml:7:17: error: Referenced buffer In not found/],
  [
    "RWStructuredBuffer",
    "RWBuffer",
    /p.yaml:7:9: error: Out is a RWBuffer, but the shader has a StructuredBuffer at u0/,
  ],
  [
    "Data",
    "Stride: 8, Data",
    /p.yaml:7:9: error: the elements of Out have 8 bytes, but those at u0 in the shader have 4/,
  ],
  ["Register: 0", "Register: 1", /s.ll:5:1: .* uses register u0, to which no resource is bound/],
  ["DirectXBinding", "HeapIndex: 0, DirectXBinding", /exactly one of DirectXBinding and HeapIndex/],
  ["Buffers:", "Results: [ Sums ]\nBuffers:", /p.yaml:3:12: error: not a mapping/],
  ["0 } }\n", "0 } }\n---\nResults: []\n", /p.yaml:9:1: error: these Results stand after the end/],
  [
    "Buffers:",
    "RuntimeSettings: { DirectX: { RootParameters: [{ Kind: Constant, Name: Out }] } }\nBuffers:",
    /Expected 1 DescriptorTable root parameters, found 0/,
  ],
];

Deno.test("a faulty pipeline, or one that does not fit the shader, gets a located error", () => {
  assert.equal(run(PIPELINE, shader(STORE)).code, 0);
  for (const [old, changed, message] of FAULTS) {
    const { code, stderr } = run(PIPELINE.replace(old, changed), shader(STORE));
    assert.match(stderr, message);
    assert.equal(code, 1);
  }
});

Deno.test("a pipeline saved with a byte-order mark and CRLF gives the same", () => {
  const saved = `\xEF\xBB\xBF${
    PIPELINE.replace("1, 2", "1, # one\n 2").replaceAll("\n", "\r\n").trimEnd()
  }`;
  assert.equal(run(saved, shader(STORE)).stdout, run(PIPELINE, shader(STORE)).stdout);
});

Deno.test("the lists of an array of buffers may be laid out as loosely as one list", () => {
  const array = PIPELINE.replace(
    "Data: [ 1, 2 ]",
    "ArraySize: 2, Data: [ # ]\n[ 1,, 2 ],\n\t[3, 4]]",
  );
  assert.match(run(array, shader("")).stdout, /- \[ 1, 2 \]\n +- \[ 3, 4 \]/);
});

Deno.test("what the device lacks or cannot hold is no verdict", () => {
  const cases: [string, string, RegExp][] = [
    [PIPELINE.replace("Compute", "Pixel"), "", /not implemented: graphics/],
    [PIPELINE.replace("Compute", "Miss"), "", /not implemented: ray tracing/],
    [
      PIPELINE,
      "call void @llvm.dx.discard(i1 true)",
      /s.ll:5:1: not implemented: running llvm.dx.discard/,
    ],
    [PIPELINE.replace("Data: [ 1, 2 ]", "FillSize: 0x10000000000"), "", /limit exceeded: a buffer/],
    [
      PIPELINE.replace("Data: [ 1, 2 ]", "FillSize: 4, ArraySize: 0xFFFFFFFF"),
      "",
      /limit exceeded: a pipeline/,
    ],
    [PIPELINE.replace("2, 1, 1", "65535, 65535, 1"), "", /limit exceeded: a dispatch/],
    [PIPELINE, "%a = alloca [4000000000 x i32]", /limit exceeded: a variable/],
  ];
  for (const [pipeline, body, message] of cases) {
    const { outcome, stderr } = run(pipeline, shader(body));
    assert.match(stderr, message);
    assert.equal(outcome.kind, "not-implemented");
  }
});

Deno.test("a container must be valid, and all its resources bound", () => {
  const { stdout: container } = callTool(llc, ["--filetype=obj"], { stdin: shader(STORE) });
  assert.equal(run(PIPELINE, container).code, 0);
  assert.match(
    run(PIPELINE.replace("Register: 0", "Register: 1"), container).stderr,
    /p.yaml:6:3: error: the shader has a StructuredBuffer at u0, where nothing is bound/,
  );
  const features = container.indexOf("SFI0") + 8;
  const { code, stderr } = run(
    PIPELINE,
    container.slice(0, features) + "\x01" + container.slice(features + 1),
  );
  assert.match(stderr, /the container is not valid/);
  assert.equal(code, 1);
});
