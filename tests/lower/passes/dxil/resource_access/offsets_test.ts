// Random chains of `getelementptr` into a structured buffer. The offset that resource access
// builds is evaluated, and compared with one worked out here from the packed types.

import assert from "node:assert/strict";
import { opt } from "../../../../../lower/tools/opt.ts";
import { callTool } from "../../../../call_tool.ts";
import { Random } from "../../../../random.ts";

interface Shape {
  text: string;
  size: number;
  members: Shape[];
}

const BUFFER = 'target("dx.RawBuffer", [4096 x i32], 1, 0)';
const ARGUMENTS = new Map([["%a", 2], ["%b", -1], ["%c", 5]]);

function randomShape(random: Random, depth: number): Shape {
  if (depth === 0) {
    const size = random.pick([1, 2, 4, 8]);
    return { text: `i${size * 8}`, size, members: [] };
  }
  const count = 1 + random.below(4);
  const next = () => randomShape(random, random.below(depth));
  const isArray = random.chance(0.5);
  const members: Shape[] = isArray
    ? Array(count).fill(next())
    : Array.from({ length: count }, next);
  const texts = members.map(({ text }) => text);
  const text = isArray ? `[${count} x ${texts[0]}]` : `<{ ${texts.join(", ")} }>`;
  return { text, size: sizeOf(members), members };
}

function sizeOf(shapes: Shape[]) {
  return shapes.reduce((sum, { size }) => sum + size, 0);
}

function randomStep(random: Random) {
  let shape = randomShape(random, 3);
  const operands = [shape.text, "BASE"];
  const stride = ({ size }: Shape) => {
    const index = random.pick([...ARGUMENTS.keys(), "0", "3", "-2"]);
    operands.push(`${index === "%c" ? "i64" : "i32"} ${index}`);
    return valueOf(index, ARGUMENTS) * size;
  };
  let offset = stride(shape);
  while (shape.members.length > 0 && random.chance(0.8)) {
    const field = random.below(shape.members.length);
    if (shape.text.startsWith("[")) offset += stride(shape.members[0]);
    else {
      operands.push(`i32 ${field}`);
      offset += sizeOf(shape.members.slice(0, field));
    }
    shape = shape.members[field];
  }
  return { operands: operands.join(", "), offset };
}

function valueOf(operand: string, values: Map<string, number>) {
  return values.get(operand) ?? Number(operand);
}

function storedOffset(ir: string) {
  const values = new Map(ARGUMENTS);
  for (const [, name, opcode, ...operands] of ir.matchAll(/(%\w+) = (\w+) i\d+ (\S+?),? (\S+)/g)) {
    const [left, right] = operands.map((operand) => valueOf(operand, values));
    values.set(name, { add: left + right, mul: left * right, trunc: left }[opcode]!);
  }
  return valueOf(/%h, i32 7, i32 (\S+), i32 1\)/.exec(ir)![1], values);
}

Deno.test("any chain of steps into a structured buffer reaches the right byte", () => {
  const random = new Random(78);
  for (let round = 0; round < 200; round++) {
    const steps = Array.from({ length: 1 + random.below(8) }, () => randomStep(random));
    const chain = steps.map(({ operands }, at) =>
      `%p${at + 1} = getelementptr ${operands.replace("BASE", `ptr %p${at}`)}`
    );
    const stdin = `target triple = "dxil-pc-shadermodel6.6-compute"
      define void @f(${BUFFER} %h, i32 %a, i32 %b, i64 %c) {
        %p0 = call ptr @llvm.dx.resource.getpointer(${BUFFER} %h, i32 7)
        ${chain.join("\n")}
        store i32 1, ptr %p${steps.length}
        ret void
      }`;
    const { stdout, stderr } = callTool(opt, ["-S", "-verify-each", "-dxil-resource-access"], {
      stdin,
    });
    assert.equal(stderr, "");
    assert.equal(storedOffset(stdout), steps.reduce((sum, { offset }) => sum + offset, 0), stdin);
  }
});
