// Compares lowlit's FileCheck with the real one on generated cases: exit code, stdout and stderr.
//
//   deno task fuzz:filecheck REAL_FILECHECK [--cases N] [--seed S]
//
// Case K of a run has seed S + K, so `--seed` with `--cases 1` repeats any one of them.

import { basename, dirname, join, resolve } from "node:path";
import { fileCheckTool } from "../../cli/filecheck.ts";
import { fromArray, toArray } from "../../support/bytes.ts";
import { callTool } from "../call_tool.ts";
import { scratch } from "../scratch.ts";
import { fuzzArguments } from "./arguments.ts";
import { type Case, generateCase } from "./filecheck/cases.ts";
import {
  agree,
  type Comparison,
  knownDifference,
  type Run,
} from "./filecheck/known_differences.ts";

const MAX_SHOWN = 10;

function runReal(program: string, { args, env }: Case, cwd: string): Run {
  // Found through PATH, so that its messages name it as ours do.
  const { code, stdout, stderr } = new Deno.Command("/bin/sh", {
    args: ["-c", 'ulimit -t 5; exec "$@" <input', "sh", basename(program), ...args],
    env: { ...env, PATH: dirname(program), LLVM_DISABLE_SYMBOLIZATION: "1" },
    clearEnv: true,
    cwd,
  }).outputSync();
  return { code, output: fromArray(stdout) + fromArray(stderr) };
}

function runOurs(program: string, { args, env, input }: Case, cwd: string): Run {
  const name = basename(program);
  const { code, stdout, stderr } = callTool(fileCheckTool, args, {
    name,
    stdin: input,
    env: { ...env, LOWLIT_LLVM: "21.1" },
    cwd,
  });
  return { code, output: stdout + stderr };
}

function compare(program: string, testCase: Case, cwd: string): Comparison {
  Deno.writeFileSync(join(cwd, "check"), toArray(testCase.check));
  Deno.writeFileSync(join(cwd, "input"), toArray(testCase.input));
  return { real: runReal(program, testCase, cwd), ours: runOurs(program, testCase, cwd) };
}

function show(seed: number, testCase: Case, { real, ours }: Comparison) {
  const [realLines, ourLines] = [real, ours].map(({ output }) => output.split("\n"));
  const first = Math.max(0, realLines.findIndex((line, index) => line !== ourLines[index]));
  console.log(`Seed ${seed}: ${JSON.stringify(testCase)}`);
  console.log(`  real: exit ${real.code}, ${JSON.stringify(realLines.slice(first, first + 3))}`);
  console.log(`  ours: exit ${ours.code}, ${JSON.stringify(ourLines.slice(first, first + 3))}`);
}

function fuzz(program: string, firstSeed: number, count: number) {
  using directory = scratch();
  const tally = new Map<string, number>();
  let failed = 0;
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const testCase = generateCase(seed);
    const comparison = compare(program, testCase, directory.path);
    const comparePadded = () => compare(program, generateCase(seed, "()"), directory.path);
    const outcome = agree(comparison)
      ? `identical, exit ${comparison.real.code}`
      : knownDifference(testCase, comparison, comparePadded);
    if (outcome) tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
    else if (++failed <= MAX_SHOWN) show(seed, testCase, comparison);
  }
  for (const outcome of [...tally.keys()].sort()) console.log(`${outcome}: ${tally.get(outcome)}`);
  console.log(`${count - failed} passed, ${failed} failed`);
  return failed;
}

const { operands, cases, seed } = fuzzArguments(
  "fuzz:filecheck REAL_FILECHECK",
  2000,
  ({ length }) => length === 1,
);
Deno.exit(fuzz(resolve(operands[0]), seed, cases) > 0 ? 1 : 0);
