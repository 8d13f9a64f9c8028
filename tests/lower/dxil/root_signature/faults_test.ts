import { equal } from "node:assert/strict";
import { opt } from "../../../../lower/tools/opt.ts";
import { callTool } from "../../../call_tool.ts";

/** The error that a definition gets, or nothing. */
function faultOf(definition: string, release: string) {
  const { stderr, code } = callTool(
    opt,
    [`--llvm=${release}`, "-passes=print<dxil-root-signature>", "-disable-output"],
    { stdin: `declare void @main()\n!dx.rootsignatures = !{!0}\n!0 = !{${definition}}` },
  );
  return code === 0 ? "" : stderr.replace(/^error: |\n$/g, "");
}

const node = (tag: string, ...fields: (number | string)[]) =>
  `!{${[
    `!"${tag}"`,
    ...fields.map((field) => typeof field === "number" ? `i32 ${field}` : field),
  ]}}`;
const signature = (element: string, version = 2) => `ptr @main, !{${element}}, i32 ${version}`;
const table = (...ranges: string[]) => node("DescriptorTable", 0, ...ranges);
const SAMPLER = [0, 1, 1, 1, "float 0.0", 0, 1, 0, "float 0.0", "float 1.0", 0, 0, 0, 0];
const sampler = (index: number, value: number | string) =>
  node("StaticSampler", ...SAMPLER.with(index, value));
const errors = (...messages: string[]) => messages.join("\nerror: ");
const twice = (message: string) => errors(message, message);
const invalid = (what: string) => `Invalid value for ${what}`;

/** A definition, its fault in 21.1, and its fault in 23.0 where that differs. */
const CASES: [string, string, string?][] = [
  ["ptr @main", "Invalid Root Signature metadata - expected function, signature, and version."],
  ["null, !{}, i32 2", "Function associated with Root Signature definition is null."],
  ["!{}, !{}, i32 2", "First element of root signature is not a Value"],
  ["i32 0, !{}, i32 2", "First element of root signature is not a Function"],
  ["ptr @main, null, i32 2", "Root Element mdnode is null."],
  ["ptr @main, i32 0, i32 2", "Root Element is not a metadata node."],
  ["ptr @main, !{}, null", "Invalid RSDefNode value, expected constant int"],
  [signature("null"), "Missing Root Element Metadata Node."],
  [signature("!{}"), "Invalid format for Root Element"],
  [
    signature(node("Other")),
    "Invalid Root Signature Element: Other",
    'Invalid Root Signature Element\n!2 = !{!"Other"}',
  ],
  [signature("", 0), invalid("Version: 0")],
  [signature("", 3), invalid("Version: 3"), ""],
  [signature(node("RootFlags", 4096)), invalid("RootFlags: 4096")],
  [signature(node("RootFlags", "i64 4294967296")), invalid("RootFlag")],
  [signature(node("RootConstants", 0, 0, 0)), "Invalid format for RootConstants Element"],
  [signature(node("RootConstants", 8, 0, 0, 1)), invalid("ShaderVisibility: 8")],
  [signature(node("RootSRV", 0, -1, 0, 0)), invalid("ShaderRegister: 4294967295")],
  [signature(node("RootSRV", 0, 0, -16, 0)), invalid("RegisterSpace: 4294967280")],
  [signature(node("RootSRV", 0, 0, -17, 6)), invalid("RootDescriptorFlag: 6")],
  [signature(node("RootSRV", 0, 0, 0, 4), 1), "", invalid("RootDescriptorFlag: 4")],
  [
    signature(table(node("TBV", 1, 0, 0, 0, 0))),
    "Invalid Descriptor Range type: TBV",
    'Invalid Descriptor Range type.\n!3 = !{!"TBV", i32 1, i32 0, i32 0, i32 0, i32 0}',
  ],
  [signature(table(node("SRV", 0, 0, 0, 0, 0))), invalid("NumDescriptors: 0")],
  [signature(table(node("SRV", 1, 0, 0, 0, 9))), invalid("DescriptorFlag: 9")],
  [signature(table(node("SRV", 1, 0, 0, 0, 0x10001))), invalid("DescriptorFlag: 65537")],
  [signature(table(node("SRV", 1, 0, 0, 0, 1)), 1), invalid("DescriptorFlag: 1")],
  [signature(table(node("Sampler", 1, 0, 0, 0, 2))), invalid("DescriptorFlag: 2")],
  [
    signature(table(node("Sampler", 1, 0, 0, 0, 0), node("SRV", 1, 0, 0, 1, 0))),
    "",
    twice(
      "Samplers cannot be mixed with other resource types in a descriptor table, SRV(location=0)",
    ),
  ],
  [
    signature(table(node("UAV", 3, -2, 1, 0, 0))),
    "",
    "Overflow for shader register range: UAV(register=4294967294, space=1)",
  ],
  [signature(table(node("UAV", 2, 0, 0, -2, 0))), ""],
  [
    signature(table(node("UAV", 3, 0, 0, -2, 0))),
    "",
    "Offset overflow for descriptor range: UAV(register=0, space=0).",
  ],
  [
    signature(table(node("SRV", -1, 0, 0, 0, 0), node("CBV", 1, 2, 0, -1, 0))),
    "",
    twice("Range CBV(register=2, space=0) cannot be appended after an unbounded range"),
  ],
  [signature(sampler(0, 0x200)), invalid("Filter: 512")],
  [signature(sampler(2, 0)), invalid("AddressV: 0")],
  [signature(sampler(4, 1)), invalid("MipLODBias")],
  [signature(sampler(4, "float -16.0")), ""],
  [
    signature(sampler(4, "float 16.0")),
    invalid("MipLODBias: 16"),
    invalid("MipLODBias: 1.600000e+01"),
  ],
  [
    signature(sampler(4, "float 16.015625")),
    invalid("MipLODBias: 16"),
    invalid("MipLODBias: 1.601562e+01"),
  ],
  [signature(sampler(5, 17)), invalid("MaxAnisotropy: 17")],
  [signature(sampler(9, "float 0x7FF8000000000000")), invalid("MaxLOD: 0"), invalid("MaxLOD: nan")],
  [signature(sampler(13, 1)), invalid("Static Sampler Flag: 1")],
  [
    signature(node("RootFlags")),
    "Invalid format for RootFlag Element",
    "Invalid format for RootFlags Element",
  ],
  [
    signature(
      `${node("RootCBV", 0, -1, -2, 0)}, ${sampler(0, 0x200)}, ${node("RootUAV", 9, -1, 0, 0)}`,
    ),
    invalid("ShaderRegister: 4294967295"),
    errors(
      ...[
        "Filter: 512",
        "ShaderVisibility: 9",
        "ShaderRegister: 4294967295",
        "RegisterSpace: 4294967294",
      ].map(invalid),
    ),
  ],
  [
    signature(
      `${node("RootConstants", 0, 0, 0, 1)}, ${
        table(node("UAV", 1, 0, 0, 0, 0), node("Sampler", 1, 0, 0, 1, 0))
      }`,
    ),
    "",
    twice(
      "Samplers cannot be mixed with other resource types in a descriptor table, UAV(location=0)",
    ),
  ],
];

Deno.test("24.0 checks the version before the elements", () => {
  equal(faultOf(signature(node("Other"), 4), "24.0"), "Invalid Root Signature Version: 4");
});

for (const [definition, older, newer = older] of CASES) {
  Deno.test(`the root signature ${definition} gets ${older || newer || "no error"}`, () => {
    equal(faultOf(definition, "21.1"), older);
    equal(faultOf(definition, "23.0"), newer);
  });
}
