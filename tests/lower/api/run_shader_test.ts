import assert from "node:assert/strict";
import {
  compileHlsl,
  type IrModule,
  parseIr,
  printIr,
  runPasses,
  runShader,
  writeContainer,
} from "../../../mod.ts";

const compile = (body: string) =>
  compileHlsl(`
    RWBuffer<uint> Out : register(u0);
    [numthreads(4, 1, 1)] void main(uint id : SV_GroupIndex) { ${body} }`);

/** As it is, with blocks joined, without tokens, and as DXIL. */
function assertValues(module: IrModule, expected: number[]) {
  const [joined, rebuilt] = [parseIr(printIr(module)), parseIr(printIr(module))];
  runPasses(joined, "lowlit-simplify-cfg");
  runPasses(rebuilt, "lowlit-loop-exits,strip-convergence-intrinsics");
  for (
    const shader of [
      ...[module, joined, rebuilt].map((each) => printIr(each)),
      writeContainer(module),
    ]
  ) {
    const u0 = new Uint32Array(4);
    runShader(shader, { u0 });
    assert.deepEqual([...u0], expected);
  }
}

Deno.test("a buffer that the shader's writes could not reach is refused", () => {
  const shader = printIr(compile("Out[id] = 1;"));
  assert.throws(() => runShader(shader, { u0: [0] as never }), /u0 is not a typed array/);
  const channels = { u0: 0 as never };
  assert.throws(() => runShader(shader, { u0: new Uint32Array(4) }, { channels }), RangeError);
});

Deno.test("wave ops stay in their trips, in loops that follow and hold one another", () => {
  const loop = (name: string, group: string, body: string) =>
    `for (uint ${name} = 0; ; ${name}++) if (${name} == ${group}) { ${body} break; }`;
  const count = "digits = digits * 10 + WaveActiveCountBits(true);";
  const module = compile(`
    uint digits = 0;
    ${loop("i", "id", count)}
    ${loop("j", "id / 3", loop("k", "id % 2", count) + count)}
    ${loop("l", "id / 2", count)}
    Out[id] = digits;`);
  assertValues(module, [1232, 1132, 1232, 1112]);
});

Deno.test("a wave op stays in its trip inside a loop that never goes round", () => {
  const module = compile(`
    for (uint i = 0; ; i++) {
      if (i == id / 3) { do Out[id] = WaveActiveCountBits(true); while (false); break; }
    }`);
  assertValues(module, [3, 3, 3, 1]);
});
