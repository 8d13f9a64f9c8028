import { equal, match } from "node:assert/strict";
import { dxilDis } from "../../../../lower/tools/containers/disassemblers.ts";
import { objcopy } from "../../../../lower/tools/containers/objcopy.ts";
import { objdump } from "../../../../lower/tools/containers/objdump.ts";
import { yaml2obj } from "../../../../lower/tools/containers/yaml2obj.ts";
import { callTool } from "../../../call_tool.ts";

const describing = (size: number) =>
  `--- !dxcontainer
Header:
  Hash: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  Version: { Major: 1, Minor: 0 }
  PartCount: 1
Parts:
  - Name: FKE0
    Size: ${size}`;

Deno.test("other object formats get no verdict", () => {
  const outcomes = [
    callTool(yaml2obj, [], { stdin: "--- !ELF\nFileHeader: {}\n" }),
    callTool(objdump, ["-h", "-"], { stdin: "\x7FELF" }),
    callTool(objcopy, ["-", "-"], { stdin: "\0asm" }),
    callTool(dxilDis, [], { stdin: "MZ" }),
  ];
  for (const { outcome } of outcomes) equal(outcome.kind, "not-implemented");
});

Deno.test("a size in YAML cannot ask for gigabytes, nor its nesting for the whole stack", () => {
  const refusal = (stdin: string) => callTool(yaml2obj, [], { stdin }).stderr;
  match(refusal(describing(2 ** 31)), /limit exceeded: a container with over 16 MiB of padding/);
  match(
    refusal(`--- !dxcontainer\nHeader: ${"[ ".repeat(300)}${" ]".repeat(300)}`),
    /limit exceeded: YAML nested/,
  );
  match(refusal(`a:\n  ${"- ".repeat(20_000)}\nb:`), /limit exceeded: YAML nested/);
});

Deno.test("YAML with a byte-order mark and CRLF makes the same container", () => {
  const saved = `\xEF\xBB\xBF${describing(4).replaceAll("\n", "\r\n")}`;
  const [clean, other] = [describing(4), saved].map((stdin) => callTool(yaml2obj, [], { stdin }));
  equal(clean.stdout.length, 48);
  equal(other.stdout, clean.stdout);
});
