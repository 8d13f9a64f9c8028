// Runs random shell lines under the real lit and under lowlit's shell, in the same directories, and
// compares the verdicts and the files that the lines leave behind.
//
//   deno task fuzz:shell REAL_LIT [--cases N] [--seed S]

import { dirname, join } from "node:path";
import { parseScript } from "../../lit/script/parse.ts";
import { expandScript } from "../../lit/script/substitutions.ts";
import { entriesOf } from "../../support/directories.ts";
import { Shell } from "../../lit/shell/shell.ts";
import { fromText } from "../../support/bytes.ts";
import { readFile } from "../../support/files.ts";
import { readJson } from "../project.ts";
import { Random } from "../random.ts";
import { scratch } from "../scratch.ts";
import { realTool } from "../external/places.ts";
import { fuzzArguments } from "./arguments.ts";
import { FIXTURE, randomScript } from "./shell_lines.ts";

const PATH = `${dirname(realTool("not"))}:/usr/bin:/bin`;

const CONFIG = `import lit.formats
config.name = "fuzz"
config.suffixes = [".test"]
config.test_format = lit.formats.ShTest(execute_external=False)
config.environment = {"PATH": ${JSON.stringify(PATH)}}
`;

function reset(directory: string) {
  Deno.mkdirSync(directory, { recursive: true });
  Deno.removeSync(directory, { recursive: true });
  for (const [name, contents] of Object.entries(FIXTURE)) {
    Deno.mkdirSync(dirname(join(directory, name)), { recursive: true });
    Deno.writeTextFileSync(join(directory, name), contents);
  }
}

/** Every file that differs from the fixture, one a line. */
function changes(root: string, name = ""): string[] {
  const path = join(root, name);
  if (Deno.statSync(path).isDirectory) {
    return [`${name}/`, ...entriesOf(path).flatMap((entry) => changes(root, join(name, entry)))];
  }
  const contents = readFile(path);
  return contents === FIXTURE[name] ? [name] : [`${name}=${JSON.stringify(contents)}`];
}

function realVerdicts(lit: string, suite: string) {
  const report = join(suite, "report.json");
  new Deno.Command(lit, { args: ["-q", "-o", report, suite], stderr: "inherit" }).outputSync();
  const { tests } = readJson(report);
  return new Map(tests.map(({ name, code }: Record<string, string>) => [name, code]));
}

async function ourVerdict(sourcePath: string) {
  const commands = expandScript(parseScript(readFile(sourcePath), sourcePath), {
    sourcePath,
    tempBase: sourcePath,
    substitutions: [],
    features: new Set(),
  });
  const deadline = performance.now() + 60_000;
  const shell = new Shell({ cwd: "/", env: { PATH }, tools: {}, pipefail: true, deadline });
  try {
    for (const { text } of commands) {
      if ((await shell.run(text)).failedStage !== undefined) return "FAIL";
    }
    return "PASS";
  } catch (error) {
    return String(error);
  } finally {
    shell.close();
  }
}

async function fuzz(lit: string, count: number, seed: number) {
  using suite = scratch({ "lit.cfg": CONFIG });
  const random = new Random(seed);
  const cases = Array.from({ length: count }, (_, index) => {
    const directory = join(suite.path, "Output", String(index));
    const lines = [`cd ${directory}`, ...randomScript(random)];
    const text = lines.map((line) => `RUN: ${line}\n`).join("");
    Deno.writeTextFileSync(join(suite.path, `${index}.test`), text);
    reset(directory);
    return { name: `${index}.test`, directory, text };
  });
  const verdicts = realVerdicts(lit, suite.path);
  let failed = 0;
  for (const { name, directory, text } of cases) {
    const theirs = new Set([verdicts.get(`fuzz :: ${name}`), ...changes(directory)]);
    reset(directory);
    const ours = new Set([
      await ourVerdict(fromText(join(suite.path, name))),
      ...changes(directory),
    ]);
    if (theirs.symmetricDifference(ours).size === 0) continue;
    failed++;
    console.log(`${text}  lit:    ${[...theirs.difference(ours)].join(" ")}`);
    console.log(`  lowlit: ${[...ours.difference(theirs)].join(" ")}\n`);
  }
  console.log(`${count - failed} passed, ${failed} failed`);
  return failed > 0 ? 1 : 0;
}

const { operands, cases, seed } = fuzzArguments(
  "fuzz:shell REAL_LIT",
  500,
  ({ length }) => length === 1,
);
Deno.exit(await fuzz(operands[0], cases, seed));
