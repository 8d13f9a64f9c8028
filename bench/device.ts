import { realTool } from "../tests/external/places.ts";
import { recordedSuite } from "../tests/external/upstream/offload/recorded_compiler.ts";
import { lowlit, writeInput } from "./commands.ts";
import type { Command, Comparison } from "./measure.ts";
import { hostProgram, loopPipeline, LOOPS, loopShader } from "./workloads/shaders.ts";

const TRIPS = 10_000_000;

/** As many as apply to the device. */
export const EXECUTION_TESTS = 296;

const result = (stdout: string): string => /Data: +\[ (-?\d+)/.exec(stdout)![1];

function offloader(directory: string, shader: string, groups: number): Command {
  const pipeline = writeInput(directory, `${groups}.yaml`, loopPipeline(groups));
  return {
    argv: lowlit("offloader", pipeline, writeInput(directory, "shader.ll", shader)),
    verdict: result,
  };
}

/** The execution tests in the folder `suite`, and one start of Deno for each. */
export function versusEmptyScripts(directory: string): [Command, Command] {
  const empty = writeInput(directory, "empty.ts", "");
  const starts = `for _ in $(seq ${EXECUTION_TESTS}); do "$0" run "$1"; done`;
  return [
    // Graphics tests fail, so both sides are given that exit code.
    { argv: lowlit("lit", "-j1", `${directory}/suite`), mayFail: true },
    { argv: ["sh", "-c", `${starts}; exit 1`, Deno.execPath(), empty], mayFail: true },
  ];
}

export const DEVICE_COMPARISONS: readonly Comparison[] = [
  ...Object.entries(LOOPS).map(([name, loop]): Comparison => ({
    name: `device: ${name} loop, one thread / lli -force-interpreter`,
    target: 0.5,
    prepare(directory) {
      const program = writeInput(directory, "host.ll", hostProgram(loop, TRIPS));
      return [
        offloader(directory, loopShader(loop, TRIPS, 1), 1),
        { argv: [realTool("lli"), "-force-interpreter", program], verdict: result },
      ];
    },
  })),
  {
    name: "device: 40,000 / 4,000 groups of 64 threads",
    target: 11,
    memoryTarget: { ratio: 1.2 },
    prepare(directory) {
      const shader = loopShader(LOOPS.integer, 8, 64);
      return [offloader(directory, shader, 40_000), offloader(directory, shader, 4000)];
    },
  },
  {
    name: `device: the execution tests on DXC's containers / ${EXECUTION_TESTS} empty scripts`,
    target: 1,
    prepare(directory) {
      recordedSuite(`${directory}/suite`, "dxc.dxo", false);
      return versusEmptyScripts(directory);
    },
  },
];
