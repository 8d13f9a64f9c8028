import { equal, match, ok } from "node:assert/strict";
import { createHash } from "node:crypto";
import { llc } from "../../../../lower/tools/llc.ts";
import { obj2yaml } from "../../../../lower/tools/containers/obj2yaml.ts";
import { fromArray, toArray } from "../../../../support/bytes.ts";
import { callTool } from "../../../call_tool.ts";
import { Random } from "../../../random.ts";
import {
  bitcodeIn,
  container,
  floats,
  partsOf,
  program,
  sampleContainers,
  words,
} from "../../container/containers.ts";

const dump = (stdin: string) => callTool(obj2yaml, [], { stdin });

Deno.test("obj2yaml lines values up and wraps long lists", () => {
  equal(
    dump(container(["A:B'", "1234"])).stdout,
    `--- !dxcontainer
Header:
  Hash:            [ 0x30, 0x31, 0x32, 0x33, 0x34, 0x35, 0x36, 0x37, 0x38, 
                     0x39, 0x61, 0x62, 0x63, 0x64, 0x65, 0x66 ]
  Version:
    Major:           1
    Minor:           0
  FileSize:        48
  PartCount:       1
  PartOffsets:     [ 36 ]
Parts:
  - Name:            'A:B'''
    Size:            4
...
`,
  );
});

Deno.test("obj2yaml shows a hull shader's signature elements and maps", () => {
  const { stdout } = dump(sampleContainers().get("pipeline state 3 of stage 3")!);
  match(stdout, /EntryName: +main\n/);
  match(stdout, /SigOutputElements:\n +- Name: +AB\n +Indices: +\[ 6, 7 \]\n/);
  match(stdout, /PatchOrPrimMasks: \[ 0x4444, 0x5555 \]\n/);
});

Deno.test("obj2yaml rounds a sampler's floats as C does", () => {
  const sampler = words(0, 1, 1, 1) + floats(1.015625) + words(0, 1, 0) + floats(1.046875, 1e6) +
    words(0, 0, 0);
  const { stdout } = dump(container(["RTS0", words(2, 0, 24, 1, 24, 0) + sampler]));
  match(stdout, /MipLODBias: +1\.01562\n.*MinLOD: +1\.04688\n +MaxLOD: +1e\+06\n/s);
});

const MALFORMED: [string, RegExp][] = [
  ["text", /not recognized as a valid object file/],
  ["DXBC", /out of file bounds in the container's header \(at offset \d+\)/],
  [container(program(5)).slice(0, -1), /out of file bounds in part 0 \(at offset \d+\)/],
  [container(program(5), program(5)), /more than one DXIL part/],
  [container(program(5), ["ILDB", program(4)[1]]), /ILDB part shader kind does not match DXIL/],
  [container(["PSV0", words(0)]), /without DXIL or ILDB part/],
  [
    container(["ISG1", words(0xFFFFFFFF, 8)]),
    /out of file bounds in the ISG1 part \(at offset \d+\)/,
  ],
  [container(["RTS0", words(2, 1, 24, 0, 0, 0, 5, 0, 0)]), /5 is no root parameter type/],
];
for (const [file, complaint] of MALFORMED) {
  Deno.test(`obj2yaml prints nothing but the error ${complaint}`, () => {
    const { code, stdout, stderr } = dump(file);
    equal(code, 1);
    equal(stdout, "");
    match(stderr, /^Error reading file: <stdin>: /);
    match(stderr, complaint);
  });
}

Deno.test("obj2yaml gives no verdict on the other formats that LLVM's reads", () => {
  equal(dump("\x7FELF").outcome.kind, "not-implemented");
});

Deno.test("obj2yaml refuses a semantic name past its limit", () => {
  const part = words(1, 8, 0, 40, 0, 0, 0, 0, 0, 0) + "A".repeat(1025);
  match(dump(container(["ISG1", part])).stderr, /limit exceeded: a semantic name over 1024 bytes/);
});

Deno.test("a damaged container never crashes obj2yaml", () => {
  const random = new Random(1);
  const samples = [...sampleContainers().values()];
  for (let round = 0; round < 1000; round++) {
    const file = toArray(random.pick(samples));
    for (let left = 1 + random.below(3); left > 0; left--) {
      file[4 + random.below(file.length - 4)] = random.pick([0, 1, 255, random.below(256)]);
    }
    const { code, stderr } = dump(fromArray(file));
    ok(code === 0 || code === 1, `round ${round}: ${stderr}`);
  }
});

Deno.test("a container's hash is the MD5 of its bitcode", () => {
  const { stdout } = callTool(llc, ["--filetype=obj", "-mtriple=dxil-pc-shadermodel6.3-library"]);
  const digest = createHash("md5").update(toArray(bitcodeIn(stdout))).digest();
  equal(partsOf(stdout).get("HASH"), words(0) + fromArray(digest));
});
