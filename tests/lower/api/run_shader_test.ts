import assert from "node:assert/strict";
import { compileHlsl, runShader, writeContainer } from "../../../mod.ts";

const compile = (body: string) =>
  writeContainer(compileHlsl(`
    RWBuffer<uint> Out : register(u0);
    [numthreads(4, 1, 1)] void main(uint id : SV_GroupIndex) { ${body} }`));

Deno.test("a buffer that the shader's writes could not reach is refused", () => {
  const shader = compile("Out[id] = 1;");
  assert.throws(() => runShader(shader, { u0: [0] as never }), /u0 is not a typed array/);
  const channels = { u0: 0 as never };
  assert.throws(() => runShader(shader, { u0: new Uint32Array(4) }, { channels }), RangeError);
});

Deno.test("wave ops stay in their trips, in loops that follow and hold one another", () => {
  const loop = (name: string, group: string, body: string) =>
    `for (uint ${name} = 0; ; ${name}++) if (${name} == ${group}) { ${body} break; }`;
  const count = "digits = digits * 10 + WaveActiveCountBits(true);";
  const u0 = new Uint32Array(4);
  const shader = compile(`
    uint digits = 0;
    ${loop("i", "id", count)}
    ${loop("j", "id / 3", loop("k", "id % 2", count) + count)}
    ${loop("l", "id / 2", count)}
    Out[id] = digits;`);
  runShader(shader, { u0 });
  assert.deepEqual([...u0], [1232, 1132, 1232, 1112]);
});
