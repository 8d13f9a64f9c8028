// Lays out random members by HLSL's packing rules, apart from the pass, and loads every scalar.

import assert from "node:assert/strict";
import { opt } from "../../../../../lower/tools/opt.ts";
import { callTool } from "../../../../call_tool.ts";
import { Random } from "../../../../random.ts";

/** A scalar, with its offsets in the program's view and in the cbuffer. */
type Scalar = { type: string; size: number; start: number; offset: number };
type Part = { type: string; size: number; extent: number; align: number; scalars: Scalar[] };

const SCALARS = [["half", 2], ["float", 4], ["i32", 4], ["double", 8]] as const;

const alignTo = (size: number, align: number) => Math.ceil(size / align) * align;

const placed = ({ scalars }: Part, start: number, offset: number) =>
  scalars.map((at) => ({ ...at, start: at.start + start, offset: at.offset + offset }));

function vector(random: Random): Part {
  const [type, size] = random.pick(SCALARS);
  const count = 1 + random.below(4);
  const scalars = Array.from(
    { length: count },
    (_, lane) => ({ type, size, start: lane * size, offset: lane * size }),
  );
  return {
    type: count === 1 ? type : `<${count} x ${type}>`,
    size: size * (count === 3 ? 4 : count),
    extent: size * count,
    align: size,
    scalars,
  };
}

function array(element: Part, length: number): Part {
  const stride = alignTo(element.extent, 16);
  return {
    type: `[${length} x ${element.type}]`,
    size: length * element.size,
    extent: (length - 1) * stride + element.extent,
    align: 16,
    scalars: Array.from({ length }, (_, at) => placed(element, at * element.size, at * stride))
      .flat(),
  };
}

function struct(fields: Part[]): Part {
  let [size, extent] = [0, 0];
  const offsets: number[] = [];
  const scalars = fields.flatMap((field) => {
    const aligned = alignTo(extent, field.align);
    const offset = aligned % 16 + field.extent > 16 ? alignTo(aligned, 16) : aligned;
    offsets.push(offset);
    extent = offset + field.extent;
    size += field.size;
    return placed(field, size - field.size, offset);
  });
  const wrapped = `<{ ${fields.map(({ type }) => type).join(", ")} }>`;
  const type = `target("dx.Layout", ${wrapped}, ${extent}, ${offsets.join(", ")})`;
  return { type, size, extent, align: 16, scalars };
}

function part(random: Random, depth: number): Part {
  if (depth === 0 || random.chance(0.2)) return vector(random);
  if (random.chance(0.5)) return array(part(random, depth - 1), 1 + random.below(3));
  return struct(Array.from({ length: 1 + random.below(3) }, () => part(random, depth - 1)));
}

function moduleLoading(member: Part) {
  const loads = member.scalars.map(({ type, start }, at) =>
    `%s${at} = load ${type}, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @m, i32 ${start})`
  );
  return `target triple = "dxil-pc-shadermodel6.3-library"
    @cb = global target("dx.CBuffer", ${struct([member]).type}) poison
    @m = external addrspace(2) global ${member.type}
    define void @main() {
      ${loads.join("\n")}
      ret void
    }
    !hlsl.cbs = !{!0}
    !0 = !{ptr @cb, ptr addrspace(2) @m}`;
}

Deno.test("every scalar of a nested cbuffer member is read from its own row and lane", () => {
  for (let seed = 0; seed < 150; seed++) {
    const member = part(new Random(seed), 3);
    const args = ["--llvm=21.1", "-S", "-passes=dxil-cbuffer-access"];
    const { stdout, stderr } = callTool(opt, args, { stdin: moduleLoading(member) });
    const reads = [...stdout.matchAll(/i32 (\d+)\)\n.*extractvalue .*, (\d)\n/g)];
    assert.deepEqual(
      reads.map(([, row, lane]) => [Number(row), Number(lane)]),
      member.scalars.map(({ offset, size }) => [Math.floor(offset / 16), offset % 16 / size]),
      `seed ${seed}: ${member.type} ${stderr}`,
    );
  }
});
