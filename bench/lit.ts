// Whole test runs. Each side gets its own copy of the tests: only the real lit needs a config.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { LLVM, LLVM_TOOL_DIRS, PROJECT, realTool, SHARED } from "../tests/external/places.ts";
import { lowlit, writeInput } from "./commands.ts";
import type { Command, Comparison } from "./measure.ts";

const JOBS = `-j${navigator.hardwareConcurrency}`;
const UPSTREAM = join(SHARED, "llvm-21.1/test/Transforms");

type Suite = (directory: string) => void;

/** Each test's result, by its path in the suite. */
function verdicts(stdout: string): string {
  const results = stdout.matchAll(/^([A-Z]+): .* :: (.*) \(\d+ of \d+\)$/gm);
  const lines = [...results].map(([, code, name]) => `${name} ${code}`);
  if (lines.length === 0) throw new Error(`No results in "${stdout.slice(0, 500)}"`);
  return lines.sort().join("\n");
}

const passCount = (stdout: string): string =>
  /(\d+) passed|Passed *: (\d+)/.exec(stdout)!.slice(1).join("");

function ourLit(directory: string, suite: Suite, ...flags: string[]): Command {
  suite(directory);
  return { argv: lowlit("lit", JOBS, ...flags, directory), verdict: verdicts, mayFail: true };
}

function realLit(directory: string, suite: Suite): Command {
  suite(directory);
  const targets = new Deno.Command(realTool("llvm-config"), { args: ["--targets-built"] });
  const built = new TextDecoder().decode(targets.outputSync().stdout).trim().split(" ");
  writeInput(
    directory,
    "lit.cfg.py",
    `import lit.formats
config.name = "bench"
config.test_format = lit.formats.ShTest()
config.suffixes = [".ll", ".test"]
config.targets = frozenset(${JSON.stringify(built)})
config.available_features.update(t.lower() + "-registered-target" for t in config.targets)
config.environment["PATH"] = ${
      JSON.stringify(`${LLVM_TOOL_DIRS.join(":")}:`)
    } + config.environment["PATH"]
`,
  );
  return { argv: [join(LLVM, "bin/lit"), JOBS, directory], verdict: verdicts, mayFail: true };
}

const copies = (name: string, count: number): Suite => (directory) => {
  for (let copy = 0; copy < count; copy++) {
    cpSync(join(UPSTREAM, name), join(directory, `copy${copy}`), { recursive: true });
  }
};

const echoTests = (count: number): Suite => (directory) => {
  for (let index = 0; index < count; index++) {
    const text = `RUN: echo value ${index} | FileCheck %s\nCHECK: value ${index}\n`;
    writeInput(directory, `group${index % 50}/echo${index}.test`, text);
  }
};

/** One test with so many lines, each made from its number. */
function longTest(name: string, line: (index: number) => string): Comparison {
  const command = (directory: string, count: number): Command => {
    const lines = Array.from({ length: count }, (_, index) => `${line(index)}\n`);
    writeInput(directory, `${count}.test`, `${lines.join("")}RUN: true\nCHECK: value\n`);
    return { argv: lowlit("lit", join(directory, `${count}.test`)) };
  };
  return {
    name: `100,000 ${name} / 10,000`,
    target: 12,
    prepare: (directory) => [command(directory, 100_000), command(directory, 10_000)],
  };
}

function versusRealLit(suite: Suite, ...flags: string[]): Comparison["prepare"] {
  return (directory) => [
    ourLit(join(directory, "ours"), suite, ...flags),
    realLit(join(directory, "real"), suite),
  ];
}

export const LIT_COMPARISONS: readonly Comparison[] = [
  {
    name: "Scalarizer x10, installed command / real lit and tools",
    target: 1 / 9,
    runs: 15,
    prepare: versusRealLit(copies("Scalarizer", 10), "--llvm=21.1"),
  },
  {
    name: "Scalarizer x10, deno task test / real lit and tools",
    target: 1 / 6,
    runs: 15,
    prepare(directory) {
      const [{ argv }, real] = versusRealLit(copies("Scalarizer", 10))(directory);
      const ours = {
        argv: [Deno.execPath(), "task", "test", "--llvm=21.1", argv.at(-1)!],
        cwd: PROJECT,
      };
      return [{ ...ours, verdict: passCount }, { ...real, verdict: passCount }];
    },
  },
  {
    name: "5,000 echo tests / real lit",
    target: 1 / 15,
    prepare: versusRealLit(echoTests(5_000)),
  },
  {
    name: "InstSimplify with the real opt / real lit",
    prepare: versusRealLit(copies("InstSimplify", 1), `--tools=${LLVM_TOOL_DIRS[0]}`),
  },
  longTest("DEFINE lines", (index) => `DEFINE: %{v${index}} = ${index}\nRUN: echo %{v${index}}`),
  longTest("RUN lines with FileCheck %s", (index) => `RUN: echo value ${index} | FileCheck %s`),
  {
    name: "50,000 echo tests / 5,000",
    target: 12,
    memoryTarget: { megabytes: 1024 },
    prepare: (directory) => [
      { argv: ourLit(join(directory, "many"), echoTests(50_000)).argv },
      { argv: ourLit(join(directory, "few"), echoTests(5_000)).argv },
    ],
  },
];
