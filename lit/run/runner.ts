// Runs tests one at a time, in whichever thread it lives in: file, script, commands, verdict.

import { type Bytes, fromText, toText } from "../../support/bytes.ts";
import { NotImplemented } from "../../support/errors.ts";
import { errorReason, FileError, readFile } from "../../support/files.ts";
import {
  NO_CHECKOUT_VARIABLE,
  type Note,
  RELEASE_VARIABLE,
  type ToolTable,
} from "../../support/tool.ts";
import type { Toolbox } from "../toolbox.ts";
import type { Settings } from "../config/settings.ts";
import { bareResult, type Cause, type CommandResult, type TestResult } from "../result.ts";
import { evaluateCondition } from "../script/conditions.ts";
import { ScriptError } from "../script/error.ts";
import { parseScript, type Script } from "../script/parse.ts";
import { expandScript } from "../script/substitutions.ts";
import { Shell } from "../shell/shell.ts";
import { causeOf, notesOf, refusal } from "./cause.ts";
import { type Job, type Plan, timeLimit } from "./plan.ts";
import { skipReason } from "./skip.ts";
import { toolsFor } from "./tools.ts";
import { faultOfTest } from "./wrong_test.ts";

/** What the tests of one directory share. */
interface Context {
  readonly settings: Settings;
  readonly features: ReadonlySet<Bytes>;
  readonly tools: ToolTable;
}

/** One pass through a test's RUN lines. */
interface Attempt {
  readonly commands: CommandResult[];
  readonly cause?: Cause;
  readonly directories: NonNullable<TestResult["directories"]>;
}

/** A test that is ready to be attempted. */
interface Prepared extends Context {
  readonly job: Job;
  readonly script: Script;
  /** The test's text, until an attempt has had the chance to change its file. */
  text: Bytes | undefined;
}

const LONE_RETURN_HINT: Note = {
  kind: "hint",
  text: "a RUN line ends in a lone carriage return, which ends no line; save the test with LF",
};

export class Runner {
  readonly #contexts: Context[] = [];

  constructor(
    readonly plan: Plan,
    readonly toolbox: Toolbox,
    readonly onProcessGroup: (id: number, running: boolean) => void,
    readonly isWatched = false,
  ) {}

  /** Never throws: whatever goes wrong is that test's result. */
  async run(job: Job): Promise<TestResult> {
    const start = performance.now();
    let result: TestResult;
    try {
      result = await this.#judge(job);
    } catch (error) {
      result = unresolved(error);
    }
    return { ...result, seconds: (performance.now() - start) / 1000 };
  }

  async #judge(job: Job): Promise<TestResult> {
    const settings = this.plan.settings[job.directory];
    if (settings.fault) return bareResult("UNRESOLVED", "invalid", settings.fault);
    if (settings.unsupported) return bareResult("UNSUPPORTED", "skipped", settings.unsupported);
    const context = this.#contexts[job.directory] ??= {
      settings,
      features: new Set(settings.features),
      tools: await toolsFor(settings, this.toolbox),
    };
    const { features } = context;
    const text = onPath(job.path, readFile);
    const script = parseScript(text, fromText(job.path));
    const reason = skipReason(script, features, settings);
    if (reason) return bareResult("UNSUPPORTED", "skipped", reason);
    const shouldFail = job.isExpectedToFail ??
      script.xfail.some((condition) => condition === "*" || evaluateCondition(condition, features));
    if (shouldFail && this.plan.excludeXfail) {
      return bareResult("EXCLUDED", "skipped", "expected to fail, under --exclude-xfail");
    }
    if (this.plan.dryRun) return { code: "PASS", seconds: 0, attempts: [], notes: [] };
    const result = await this.#execute({ ...context, job, script, text }, shouldFail);
    if (result.code !== "FAIL" || !/RUN:[^\n\r]*\r[^\n\r]/.test(text)) return result;
    return { ...result, notes: [...result.notes, LONE_RETURN_HINT] };
  }

  async #execute(test: Prepared, shouldFail: boolean): Promise<TestResult> {
    const { script, settings } = test;
    const allowed = 1 + (script.allowRetries ?? settings.retries ?? this.plan.retries ?? 0);
    const deadline = performance.now() + timeLimit(this.plan, settings) * 1000;
    const attempts: CommandResult[][] = [];
    let last: Attempt;
    do {
      last = await this.#attempt(test, deadline, settings.release?.name, "Output");
      attempts.push(last.commands);
    } while (last.cause && last.cause.kind !== "timeout" && attempts.length < allowed);

    const { directories } = last;
    const notes = notesOf(last.commands);
    const fault = await faultOfTest(test.job, last.cause, notes, this.toolbox);
    const cause: Cause | undefined = fault ? { kind: "wrong-test", detail: fault } : last.cause;
    const passed = shouldFail ? "XPASS" : attempts.length > 1 ? "FLAKYPASS" : "PASS";
    const failed = cause?.kind === "timeout" ? "TIMEOUT" : shouldFail || fault ? "XFAIL" : "FAIL";
    const code = cause ? failed : passed;
    if (code === "PASS" && !this.plan.keepOutput) return { code, seconds: 0, attempts: [], notes };
    if (code === "FAIL") notes.push(...await this.#releaseHints(test, deadline, notes));
    const allowedAttempts = allowed > 1 ? allowed : undefined;
    return { code, cause, seconds: 0, attempts, allowedAttempts, notes, directories };
  }

  /** If nobody chose the release that a test failed under, tries the others. */
  async #releaseHints(test: Prepared, deadline: number, notes: readonly Note[]): Promise<Note[]> {
    const { release } = test.settings;
    const used = notes.filter((note) => note.kind === "release")
      .findLast(({ name, guessed }) => guessed || name === release?.name);
    if (!used || release?.isChosen) return [];
    for (const other of this.toolbox.releases.toReversed()) {
      if (other === used.name) continue;
      if ((await this.#attempt(test, deadline, other, `Output-${other}`)).cause) continue;
      const text = `ran as LLVM ${used.name}, but passes with --llvm=${other}`;
      return [{ kind: "hint", text }];
    }
    return [];
  }

  async #attempt(
    test: Prepared,
    deadline: number,
    release: string | undefined,
    scratchName: string,
  ): Promise<Attempt> {
    const { job, script, settings, features, tools, text } = test;
    test.text = undefined;
    const { execDirectory, substitutions, recursiveExpansionLimit } = settings;
    const scratch = fromText(
      `${execDirectory ?? `${this.plan.scratchRoot}/${job.directory}`}/${scratchName}`,
    );
    const lines = expandScript(withPreamble(script, settings.preamble), {
      sourcePath: script.name,
      tempBase: scratch + script.name.slice(script.name.lastIndexOf("/")),
      substitutions,
      features,
      recursiveExpansionLimit,
    });
    const usesScratch = execDirectory !== undefined ||
      lines.some(({ text }) => text.includes(`/${job.directory}/${scratchName}`));
    // Under the shared temporary directory, other users are kept out.
    const mode = execDirectory ? undefined : 0o700;
    if (usesScratch) {
      onPath(toText(scratch), (path) => Deno.mkdirSync(path, { recursive: true, mode }));
    }
    const home = fromText(job.path.slice(0, job.path.lastIndexOf("/")) || "/");
    const working = execDirectory === undefined ? home : fromText(execDirectory);
    const directories = { working, scratch: usesScratch ? scratch : undefined };

    const env: Record<Bytes, Bytes> = { ...settings.environment };
    env.LIT_CURRENT_TESTCASE = fromText(job.name);
    if (release !== undefined) env[RELEASE_VARIABLE] = release;
    else if (settings.usesBundledTools) env[NO_CHECKOUT_VARIABLE] = home;
    const shell = new Shell({
      cwd: working,
      env,
      tools,
      source: text === undefined || settings.toolModule ? undefined : { name: script.name, text },
      pipefail: settings.pipefail,
      deadline,
      isWatched: this.isWatched,
      keepPipes: this.plan.keepPipes,
      onProcessGroup: this.onProcessGroup,
    });
    const commands: CommandResult[] = [];
    try {
      for (const { line, text } of lines) {
        let command: CommandResult = { line, text, stages: [] };
        let cause: Cause | undefined;
        try {
          command = { line, text, ...await shell.run(text) };
          cause = causeOf(command, timeLimit(this.plan, settings));
        } catch (error) {
          cause = refusal(error);
        }
        commands.push(command);
        if (cause) return { commands, cause, directories };
      }
      return { commands, directories };
    } finally {
      shell.close();
    }
  }
}

function withPreamble(script: Script, preamble: readonly Bytes[] = []): Script {
  if (preamble.length === 0) return script;
  const steps = preamble.map((text) => ({ keyword: "RUN" as const, line: 0, lastLine: 0, text }));
  return { ...script, steps: [...steps, ...script.steps] };
}

function onPath<Result>(path: string, operation: (path: string) => Result): Result {
  try {
    return operation(path);
  } catch (error) {
    throw error instanceof NotImplemented
      ? error
      : new FileError(fromText(path), errorReason(error));
  }
}

function unresolved(error: unknown): TestResult {
  if (error instanceof NotImplemented) {
    const result = bareResult("UNRESOLVED", "not-implemented", error.what);
    const text = `${error.place}: ${error.message}`;
    return error.place ? { ...result, notes: [{ kind: "hint", text }] } : result;
  }
  if (error instanceof ScriptError || error instanceof FileError) {
    return bareResult("UNRESOLVED", "invalid", error.message);
  }
  const detail = error instanceof Error && Deno.env.get("LOWLIT_TRACE") ? error.stack : error;
  return bareResult("UNRESOLVED", "crash", `lowlit crashed: ${fromText(String(detail))}`);
}
