import { cpSync } from "node:fs";
import { SHARED } from "../tests/external/places.ts";
import { lowlit, writeInput } from "./commands.ts";
import { EXECUTION_TESTS, versusEmptyScripts } from "./device.ts";
import type { Command, Comparison } from "./measure.ts";
import { largeShader } from "./workloads/hlsl.ts";

export const HLSL_COMPARISONS: readonly Comparison[] = [
  {
    name: `HLSL: the execution tests from source / ${EXECUTION_TESTS} empty scripts, CPU time`,
    target: 1,
    clock: "cpuSeconds",
    prepare(directory) {
      cpSync(`${SHARED}/offload/test`, `${directory}/suite`, { recursive: true });
      return versusEmptyScripts(directory);
    },
  },
  ...(["functions", "blocks"] as const).map((form): Comparison => ({
    name: `HLSL: clang-dxc on 1,000 / 100 ${form} of ten lines, CPU time`,
    target: 12,
    clock: "cpuSeconds",
    prepare(directory) {
      const compile = (parts: number): Command => {
        const source = writeInput(directory, `${parts}.hlsl`, largeShader(parts, form));
        return { argv: lowlit("clang-dxc", "-T", "cs_6_6", "-w", "-Fo", `${source}.dxo`, source) };
      };
      return [compile(1000), compile(100)];
    },
  })),
];
