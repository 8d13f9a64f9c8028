// Runs the tests a second time with the real tools, and compares the two runs stage by stage. Up to
// the first stage that differs both sides had the same input, so that stage is the one to blame.

import { basename, join, resolve } from "node:path";
import { type Bytes, fromText, toText } from "../../../support/bytes.ts";
import { isExecutable, readFile, replaceFile, statIfPresent } from "../../../support/files.ts";
import type { Toolbox } from "../../toolbox.ts";
import type { Settings } from "../../config/settings.ts";
import { MAX_STAGE_OUTPUT_BYTES } from "../../limits.ts";
import type { TestResult } from "../../result.ts";
import type { Test } from "../../run/found.ts";
import { type RunOptions, runTests } from "../../run/run_tests.ts";
import { findTool } from "../../shell/lookup.ts";
import { quoteArgv } from "../../shell/syntax/quote.ts";
import type { StageResult } from "../../shell/types.ts";
import { unwrap } from "../../shell/wrappers.ts";
import { UsageError } from "../../usage_error.ts";
import type { Likeness } from "../results.ts";

const SHOWN_COLUMNS = 160;

/** The programs of an LLVM installation that stand in for the tools under test. */
export interface RealTools {
  readonly directory: string;
  readonly names: readonly string[];
}

/** One command of a tool under test, with all that may rightly differ taken out. */
interface Step {
  readonly tool: string;
  readonly place: Bytes;
  readonly hasFailed: boolean;
  readonly isCut: boolean;
  readonly streams: ReadonlyMap<string, Bytes>;
}

/** FileCheck and the utilities stay in process on both sides, so they are not among them. */
export function findRealTools(path: string, { checkers }: Toolbox): RealTools {
  const directory = resolve(path);
  if (!statIfPresent(directory)?.isDirectory) {
    throw new UsageError(`--against: "${path}" is not a directory`);
  }
  const names = [...Deno.readDirSync(directory)].map(({ name }) => name).filter((name) =>
    isExecutable(join(directory, name)) && !findTool(name, checkers)
  );
  if (names.length === 0) throw new UsageError(`--against: "${path}" holds no compiler tools`);
  return { directory, names };
}

/** `own` must have been run with its output and pipes kept. */
export async function compareWithReal(
  own: ReadonlyMap<Test, TestResult>,
  real: RealTools,
  toolbox: Toolbox,
  options: RunOptions,
): Promise<Map<Test, Likeness>> {
  using cleanUps = new DisposableStack();
  const buildTree = Deno.makeTempDirSync({ prefix: "lowlit-against-" });
  cleanUps.defer(() => Deno.removeSync(buildTree, { recursive: true }));
  for (const path of new Set([...own.values()].flatMap(writtenPaths))) preserve(path, cleanUps);

  const likenesses = new Map<Test, Likeness>();
  const twins = new Map<Test, Test>();
  const twinSettings = new Map<Settings, Settings>();
  for (const [test, result] of own) {
    likenesses.set(test, notCompared("it ran none of the real tools"));
    if (stepsOf(result, real).length === 0) continue;
    if (!twinSettings.has(test.settings)) {
      twinSettings.set(test.settings, withRealTools(test.settings, real, buildTree));
    }
    twins.set({ ...test, settings: twinSettings.get(test.settings)! }, test);
  }
  await runTests([...twins.keys()], toolbox, options, (twin, result) => {
    const test = twins.get(twin)!;
    likenesses.set(test, compare(stepsOf(own.get(test)!, real), stepsOf(result, real)));
  });
  return likenesses;
}

function writtenPaths({ attempts }: TestResult): string[] {
  return attempts.flat().flatMap(({ stages }) => stages).flatMap(({ written = [] }) => written)
    .map(({ path }) => path);
}

/** `%t` is apart in each run, but a test may also write beside its source. */
function preserve(path: string, cleanUps: DisposableStack): void {
  if (!statIfPresent(path)?.isFile) return;
  const contents = readFile(path);
  cleanUps.defer(() => {
    if (statIfPresent(path) && readFile(path) !== contents) replaceFile(path, contents);
  });
}

function withRealTools(settings: Settings, real: RealTools, buildTree: string): Settings {
  const { environment, execDirectory } = settings;
  const programs = real.names.map((name) => [name, join(real.directory, name)]);
  return {
    ...settings,
    programs: { ...settings.programs, ...Object.fromEntries(programs) },
    release: undefined,
    environment: { ...environment, PATH: `${fromText(real.directory)}:${environment.PATH}` },
    execDirectory: execDirectory && join(buildTree, execDirectory),
  };
}

function stepsOf({ attempts, directories }: TestResult, real: RealTools): Step[] {
  return (attempts.at(-1) ?? []).flatMap(({ line, stages }) =>
    stages.flatMap((stage, at) => {
      // A tool named by its path is the same program in both runs, which would prove nothing.
      const [tool] = unwrap(stage.argv, {}).argv;
      if (!real.names.includes(toText(tool))) return [];
      const program = new RegExp(`[^\\s'"]*/(?=${RegExp.escape(tool)}(?::| --help))`, "g");
      const { scratch } = directories!;
      const portable = (text: Bytes): Bytes => {
        const named = text.includes(`/${tool}`) ? text.replace(program, "") : text;
        return scratch ? named.replaceAll(scratch, "%T") : named;
      };
      return {
        tool: toText(tool),
        place: `RUN line ${line}, stage ${at + 1}: ${portable(quoteArgv(stage.argv))}`,
        hasFailed: ending(stage) !== "exit code 0",
        isCut: Math.max(stage.stdout.length, stage.stderr.length) > MAX_STAGE_OUTPUT_BYTES,
        streams: new Map(streamsOf(stage).map(([name, text]) => [name, portable(text)])),
      };
    })
  );
}

function streamsOf(stage: StageResult): [string, Bytes][] {
  return [
    ["ending", ending(stage)],
    ["output", (stage.pipedOut ?? "") + stage.stdout],
    ["error output", stage.stderr],
    ...(stage.written ?? []).map(({ path, contents }): [string, Bytes] => [
      `file ${basename(path)}`,
      contents,
    ]),
  ];
}

function ending({ outcome }: StageResult): Bytes {
  return outcome.kind === "exit" ? `exit code ${outcome.code}` : outcome.kind;
}

function compare(own: readonly Step[], real: readonly Step[]): Likeness {
  for (let at = 0; at < Math.max(own.length, real.length); at++) {
    const [ours, theirs] = [own.at(at), real.at(at)];
    if (!ours || !theirs) return differs((ours ?? theirs)!, "only one side got this far");
    const difference = firstDifference(ours, theirs);
    if (difference && theirs.hasFailed && !ours.hasFailed) {
      return notCompared(`the real ${theirs.tool} fails this test`);
    }
    if (difference) return differs(ours, difference);
  }
  return own.some(({ isCut }) => isCut)
    ? notCompared("its output is too long to keep")
    : { verdict: "identical" };
}

function firstDifference(ours: Step, theirs: Step): string | undefined {
  for (const name of new Set([...ours.streams.keys(), ...theirs.streams.keys()])) {
    const texts = [ours, theirs].map(({ streams }) => streams.get(name));
    if (texts[0] === texts[1]) continue;
    const [own, real] = texts.map((text) => text?.split("\n") ?? []);
    let line = 0;
    while (own[line] === real[line]) line++;
    let column = 0;
    while (own[line]?.[column] !== undefined && own[line][column] === real[line]?.[column]) {
      column++;
    }
    const from = Math.max(0, column - SHOWN_COLUMNS / 2);
    const show = (text: Bytes | undefined): string =>
      text === undefined
        ? "nothing"
        : JSON.stringify(toText(text.slice(from, from + SHOWN_COLUMNS)));
    const where = name === "ending" ? name : `${name}, line ${line + 1}`;
    return `${where}\n  ours: ${show(own[line])}\n  real: ${show(real[line])}`;
  }
  return undefined;
}

function differs({ place }: Step, how: string): Likeness {
  return { verdict: "differs", detail: `${toText(place)}\n${how}` };
}

function notCompared(detail: string): Likeness {
  return { verdict: "not-compared", detail };
}
