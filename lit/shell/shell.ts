// lit's internal shell. Tools run in process, one after another on whole buffers; whatever starts
// programs or stops busy loops is loaded only once a test needs it.

import type { Bytes } from "../../support/bytes.ts";
import { NotImplemented } from "../../support/errors.ts";
import { FileError } from "../../support/files.ts";
import { type ReadyTool, runInProcess } from "./in_process.ts";
import { findProgram, findTool, loadedTool, loadTool } from "./lookup.ts";
import { parseLine } from "./parser.ts";
import type { Programs, ProgramStage } from "./programs/programs.ts";
import { Stage } from "./stage.ts";
import { ShellState } from "./state.ts";
import { type Pipeline, ShellSyntaxError } from "./syntax.ts";
import type { LineResult, ShellOptions, StageOutcome, StageResult } from "./types.ts";
import { loneEcho } from "./utilities/echo.ts";
import { invert, toolName } from "./wrappers.ts";

/** lowlit's own tools. They run no others, and an exception in one is never an expected crash. */
const BUNDLED = new Set(["FileCheck", "opt", "llc", "obj2yaml"]);

/** The tools that write only through their sinks and `Files`, where the shell sees it. */
const TRANSPARENT = BUNDLED.union(new Set(["echo"]));

/** The utilities that could run for long, and so need the deadline's guard. */
const SLOW_UTILITIES = new Set(["diff", "grep", "sed", "cp"]);

/**
 * The guard costs as much as a small check. Where the deadline is far, FileCheck has none, since it
 * always ends, and neither have our other tools in a thread that is watched.
 */
const FAR_MILLISECONDS = 300_000;

/** The utilities that create files behind `Files`, where a test's umask cannot reach. */
const UMASK_BLIND = new Set(["cp", "touch"]);

type DeadlineModule = typeof import("./deadline.ts");
type ProgramsModule = typeof import("./programs/programs.ts");

let deadlineModule: DeadlineModule | undefined;
let programsModule: ProgramsModule | undefined;

/** Runs the lines of one test. */
export class Shell {
  readonly #options: ShellOptions;
  readonly #state: ShellState;
  #programs: Programs | undefined;

  constructor(options: ShellOptions) {
    this.#options = options;
    this.#state = new ShellState(options.cwd, options.env, options.source);
  }

  /** Runs one line. Throws {@link ShellSyntaxError}. */
  async run(line: Bytes): Promise<LineResult> {
    const stages: StageResult[] = [];
    let failedStage: number | undefined;
    for (const pipeline of parseLine(line, this.#state.env)) {
      if (pipeline.after === (failedStage === undefined ? "||" : "&&")) continue;
      const first = stages.length;
      const results = await this.#runPipeline(pipeline);
      for (const result of results) stages.push(result);
      const fatal = results.findIndex(({ outcome }) => endsLine(outcome));
      if (fatal >= 0) return { stages, failedStage: first + fatal };
      const failed = this.#options.pipefail
        ? results.findIndex(hasFailed)
        : hasFailed(results.at(-1)!)
        ? results.length - 1
        : -1;
      failedStage = failed < 0 ? undefined : first + failed;
    }
    return failedStage === undefined ? { stages } : { stages, failedStage };
  }

  /** Kills whatever the test left running. */
  close(): void {
    this.#programs?.stop();
  }

  async #runPipeline({ commands }: Pipeline): Promise<StageResult[]> {
    const stages = commands.map((command, index) =>
      new Stage(command, this.#state, index === commands.length - 1)
    );
    const results: StageResult[] = [];
    let piped = "";
    for (let index = 0; index < stages.length; index++) {
      const stage = stages[index];
      try {
        if (!stage.outcome) await this.#runFrom(stages, index, piped);
      } catch (error) {
        stage.outcome = failureToRun(error);
        this.close();
      }
      piped = stage.pipe?.bytes ?? "";
      results.push(this.#resultOf(stage));
      if (endsLine(results[index].outcome)) break;
    }
    return results;
  }

  /** Runs one stage, and with a program also the programs that follow it. */
  async #runFrom(stages: readonly Stage[], index: number, piped: Bytes): Promise<void> {
    const stage = stages[index];
    if (performance.now() >= this.#options.deadline) {
      stage.outcome = { kind: "timeout" };
      return;
    }
    const ready = await this.#toolFor(stage, stages.length === 1);
    if (!ready || !TRANSPARENT.has(toolName(stage.command.argv[0]))) this.#state.source = undefined;
    const ending = ready && runInProcess(ready, stage, piped, this.#state);
    if (typeof ending === "object") {
      // A program that the tool ran may have met the deadline just before the tool itself did.
      const wasCutOff = ending.kind === "crash" && performance.now() >= this.#options.deadline;
      stage.outcome = wasCutOff ? { kind: "timeout" } : ending;
      stage.threw = ready!.withRun !== undefined && stage.outcome.kind === "crash";
      return;
    }
    const path = this.#programFor(stage);
    if (path === undefined) {
      if (ending !== undefined) throw new NotImplemented(ending);
      stage.outcome = { kind: "missing", program: stage.command.argv[0] };
      return;
    }
    const chain: ProgramStage[] = [{ stage, path }];
    for (const next of stages.slice(index + 1)) {
      const path = next.input || this.#loaderFor(next) ? undefined : this.#programFor(next);
      if (path === undefined) break;
      chain.push({ stage: next, path });
    }
    programsModule ??= await import("./programs/programs.ts");
    this.#programs ??= new programsModule.Programs(this.#options, this.#state);
    await this.#programs.run(chain, piped);
  }

  async #toolFor(stage: Stage, isAlone: boolean): Promise<ReadyTool | undefined> {
    const { tools, deadline, isWatched } = this.#options;
    const name = toolName(stage.command.argv[0]);
    const own = this.#state.command(stage.command.argv);
    if (own && !isAlone) throw new ShellSyntaxError(`'${name}' cannot be part of a pipeline`);
    if (own) return { tool: own };
    const isGiven = Object.hasOwn(tools, name);
    if (name === "echo" && isAlone && !isGiven) return { tool: loneEcho };
    const loader = this.#loaderFor(stage);
    if (!loader) return undefined;
    const tool = BUNDLED.has(name) ? await loader() : loadedTool(loader) ?? await loadTool(loader);
    const withRun = isGiven && !BUNDLED.has(name)
      ? await (await import("./nested.ts")).prepareNesting(
        tools,
        deadline,
      )
      : undefined;
    if (deadline === Infinity || !(isGiven || SLOW_UTILITIES.has(name))) return { tool, withRun };
    const isSafe = name === "FileCheck" || (isWatched && !withRun);
    if (isSafe && deadline - performance.now() > FAR_MILLISECONDS) return { tool };
    const { runUntil } = deadlineModule ??= await import("./deadline.ts");
    return { tool, withRun, guard: (work) => runUntil(deadline, work) };
  }

  #loaderFor(stage: Stage): ReturnType<typeof findTool> {
    const name = toolName(stage.command.argv[0]);
    if (this.#state.umask !== undefined && UMASK_BLIND.has(name)) return undefined;
    return findTool(name, this.#options.tools);
  }

  /** As in lit, `env PATH=…` moves the search, and `env -i` does not end it. */
  #programFor({ command: { argv, env } }: Stage): string | undefined {
    return findProgram(argv[0], env.PATH === undefined ? this.#state.env : env, this.#state.files);
  }

  #resultOf(stage: Stage): StageResult {
    const result = {
      argv: stage.argv,
      outcome: invert(stage.outcome!, stage.command.inversions, stage.threw),
      stdout: stage.stdout.bytes,
      stderr: stage.stderr.bytes,
      notes: stage.notes,
    };
    if (!this.#options.keepPipes) return result;
    const written = stage.writtenFiles(this.#state.files);
    return { ...result, pipedIn: stage.pipedIn, pipedOut: stage.pipe?.bytes, written };
  }
}

function hasFailed({ outcome }: StageResult): boolean {
  return outcome.kind !== "exit" || outcome.code !== 0;
}

function endsLine(outcome: StageOutcome): boolean {
  return outcome.kind !== "exit" && !(outcome.kind === "crash" && outcome.signal !== undefined);
}

function failureToRun(error: unknown): StageOutcome {
  if (error instanceof FileError) return { kind: "crash", message: `cannot run: ${error.message}` };
  if (!(error instanceof NotImplemented)) throw error;
  return { kind: "not-implemented", what: error.what, message: error.message };
}
