// lit's internal shell. Tools run in process, one after another on whole buffers. What starts
// programs is loaded only once a test needs it, since Node's modules for that are slow to load.

import { type Bytes, fromText } from "../../support/bytes.ts";
import { NotImplemented } from "../../support/errors.ts";
import { FileError } from "../../support/files.ts";
import { applyChildReport } from "./programs/child_report.ts";
import { runUntil } from "./deadline.ts";
import { type ReadyTool, runInProcess } from "./in_process.ts";
import { loadedTool, loadTool, type Meaning, meaningOf } from "./lookup.ts";
import { parseLine } from "./syntax/parser.ts";
import type { Programs, ProgramStage } from "./programs/programs.ts";
import { Stage } from "./stage.ts";
import { ShellState } from "./state.ts";
import { type Pipeline, ShellSyntaxError } from "./syntax/tree.ts";
import type { LineResult, ShellOptions, StageOutcome, StageResult } from "./types.ts";
import { loneEcho } from "./utilities/echo.ts";
import { invert } from "./wrappers.ts";

/** The utilities that could run for long, and so need the deadline's guard. */
const SLOW_UTILITIES = new Set(["diff", "grep", "sed", "cp"]);

/**
 * The guard costs as much as a small check. Where the deadline is far, FileCheck has none, since it
 * always ends, and neither have our other tools in a thread that is watched.
 */
const FAR_MILLISECONDS = 300_000;

/** The utilities that create files behind `Files`, where a test's umask cannot reach. */
const UMASK_BLIND = new Set(["cp", "touch"]);

/** Runs the lines of one test. */
export class Shell {
  readonly #options: ShellOptions;
  readonly #state: ShellState;
  #programs: Programs | undefined;
  #script: Bytes | undefined;

  constructor(options: ShellOptions) {
    this.#options = options;
    this.#state = new ShellState(options);
  }

  /**
   * Runs one line. Throws {@link ShellSyntaxError}.
   *
   * @param script The text of a script that the line runs, which may name tools.
   */
  async run(line: Bytes, script?: Bytes): Promise<LineResult> {
    this.#script = script;
    const stages: StageResult[] = [];
    let failedStage: number | undefined;
    for (const pipeline of parseLine(line, this.#state.env)) {
      if (pipeline.after === (failedStage === undefined ? "||" : "&&")) continue;
      const first = stages.length;
      const results = await this.#runPipeline(pipeline);
      for (const result of results) stages.push(result);
      const fatal = results.findIndex(({ outcome }) => endsLine(outcome));
      if (fatal >= 0) return { stages, failedStage: first + fatal };
      const failed = results.findIndex((result) =>
        hasFailed(result) && (this.#options.pipefail || result === results.at(-1))
      );
      failedStage = failed < 0 ? undefined : first + failed;
    }
    return failedStage === undefined ? { stages } : { stages, failedStage };
  }

  /** Kills whatever the test left running. */
  close(): void {
    this.#programs?.stop();
    // What was left running must not be blamed on the next test.
    if (this.#programs) this.#options.children?.collect();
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
    const [name] = stage.command.argv;
    const { loader, program } = this.#meaningOf(stage);
    const ready = await this.#toolFor(stage, loader, stages.length === 1);
    // Only these write just through their sinks and `Files`, where the shell sees it.
    const isTransparent = ready && (name === "echo" || this.#options.bundled?.has(name));
    if (!isTransparent) this.#state.source = undefined;
    const ending = ready && runInProcess(ready, stage, piped, this.#state);
    if (typeof ending === "object") {
      // A program that the tool ran may have met the deadline just before the tool itself did.
      const wasCutOff = ending.kind === "crash" && performance.now() >= this.#options.deadline;
      stage.outcome = wasCutOff ? { kind: "timeout" } : ending;
      stage.threw = ready!.withRun !== undefined && stage.outcome.kind === "crash";
      stage.tools.push(name);
      const report = ready!.withRun && this.#options.children?.collect();
      if (report) applyChildReport([stage], report);
      return;
    }
    const path = program();
    if (path !== undefined) return await this.#runPrograms(stages.slice(index), path, piped);
    if (ending !== undefined) throw new NotImplemented(ending);
    stage.outcome = { kind: "missing", program: name };
  }

  /** Runs the first stage, whose program is at `path`, beside the programs that it feeds. */
  async #runPrograms([first, ...rest]: Stage[], path: string, piped: Bytes): Promise<void> {
    const chain = [this.#programStage(first, path)];
    for (const stage of rest) {
      if (this.#options.observed?.includes(chain.at(-1)!.stage.command.argv[0])) break;
      const { loader, program } = this.#meaningOf(stage);
      const path = stage.input || loader ? undefined : program();
      if (path === undefined) break;
      chain.push(this.#programStage(stage, path));
    }
    this.#programs ??= new (await import("./programs/programs.ts")).Programs(
      this.#options,
      this.#state,
    );
    await this.#programs.run(chain, piped);
    applyChildReport(chain.map(({ stage }) => stage), this.#options.children?.collect());
  }

  #programStage(stage: Stage, path: string): ProgramStage {
    const { env, argv: [name, ...args] } = stage.command;
    stage.tools.push(Object.hasOwn(this.#options.programs ?? {}, name) ? name : fromText(path));
    const words = this.#script === undefined ? args : [this.#script];
    return { stage, path, env: this.#options.children?.environment(env, words, path) ?? env };
  }

  async #toolFor(
    stage: Stage,
    loader: Meaning["loader"],
    isAlone: boolean,
  ): Promise<ReadyTool | undefined> {
    const { tools, bundled, deadline, isWatched } = this.#options;
    const [name] = stage.command.argv;
    const own = this.#state.command(stage.command.argv);
    if (own && !isAlone) throw new ShellSyntaxError(`'${name}' cannot be part of a pipeline`);
    if (own) return { tool: own };
    if (!loader) return undefined;
    const isGiven = Object.hasOwn(tools, name);
    if (name === "echo" && isAlone && !isGiven) return { tool: loneEcho };
    const tool = loadedTool(loader) ?? await loadTool(loader);
    const withRun = isGiven && !bundled?.has(name)
      ? await (await import("./nested.ts")).prepareNesting(this.#options, stage.tools)
      : undefined;
    if (deadline === Infinity || !(isGiven || SLOW_UTILITIES.has(name))) return { tool, withRun };
    const isSafe = !withRun && (name === "FileCheck" || isWatched);
    if (isSafe && deadline - performance.now() > FAR_MILLISECONDS) return { tool };
    return { tool, withRun, guard: (work) => runUntil(deadline, work) };
  }

  #meaningOf({ command: { argv: [command], env } }: Stage): Meaning {
    const meaning = meaningOf(command, env, this.#state.files, this.#options);
    const isBlind = this.#state.umask !== undefined && UMASK_BLIND.has(command);
    return isBlind ? { program: meaning.program } : meaning;
  }

  #resultOf(stage: Stage): StageResult {
    const result = {
      argv: stage.argv,
      outcome: invert(stage.outcome!, stage.command.inversions, stage.threw),
      stdout: stage.stdout.bytes,
      stderr: stage.stderr.bytes,
      notes: stage.notes,
      tools: stage.tools,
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
