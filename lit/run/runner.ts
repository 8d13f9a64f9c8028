// Runs tests one at a time, in whichever thread it lives in: file, script, commands, verdict.

import { fromText } from "../../support/bytes.ts";
import { InputError, NotImplemented } from "../../support/errors.ts";
import { onFile, readFile } from "../../support/files.ts";
import type { Note } from "../../support/tool.ts";
import { fetchFailure } from "../fetch_failure.ts";
import type { Toolbox } from "../toolbox.ts";
import { bareResult, type Cause, type CommandResult, type TestResult } from "../result.ts";
import { evaluateCondition } from "../script/conditions.ts";
import { parseScript } from "../script/parse.ts";
import { type Attempt, attemptTest, type Prepared } from "./attempt.ts";
import { notesOf } from "./cause.ts";
import { type Context, contextFor, toolsOf } from "./context.ts";
import { type Job, type Plan, timeLimit } from "./plan.ts";
import { skipReason } from "./skip.ts";
import { faultOfTest } from "./wrong_test.ts";

const LONE_RETURN_HINT: Note = {
  kind: "hint",
  text: "a RUN line ends in a lone carriage return, which ends no line; save the test with LF",
};

export class Runner {
  readonly #contexts: Context[] = [];

  constructor(
    readonly plan: Plan,
    readonly toolbox: Toolbox,
    /** For files of its own. */
    readonly directory: string,
    /** Whether another thread gives this one up if a test outlasts its limit. */
    readonly isWatched: boolean,
    /** Told when a test's time limit starts afresh. */
    readonly onRetry?: () => void,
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
    const context = this.#contexts[job.directory] ??= await contextFor(job.directory, this);
    const { features } = context;
    const name = fromText(job.path);
    const text = onFile(name, () => readFile(job.path));
    const script = parseScript(text, name, settings.preamble);
    const shouldFail = job.isExpectedToFail ??
      script.xfail.some((condition) => condition === "*" || evaluateCondition(condition, features));
    if (shouldFail && this.plan.excludeXfail) {
      return bareResult("EXCLUDED", "skipped", "expected to fail, under --exclude-xfail");
    }
    const reason = skipReason(script, features, settings);
    if (reason) return bareResult("UNSUPPORTED", "skipped", reason);
    if (this.plan.dryRun) return { code: "PASS", seconds: 0, attempts: [], notes: [] };
    const result = await this.#execute({ ...context, job, script, text }, shouldFail);
    if (result.code !== "FAIL" || !/RUN:[^\n\r]*\r[^\n\r]/.test(text)) return result;
    return { ...result, notes: [...result.notes, LONE_RETURN_HINT] };
  }

  async #execute(test: Prepared, shouldFail: boolean): Promise<TestResult> {
    const { script, settings } = test;
    const allowed = 1 + (script.allowRetries ?? settings.retries ?? this.plan.retries ?? 0);
    const freshDeadline = (): number => performance.now() + timeLimit(this.plan, settings) * 1000;
    const attempts: CommandResult[][] = [];
    let last: Attempt;
    let deadline: number;
    do {
      if (attempts.length > 0) this.onRetry?.();
      deadline = freshDeadline();
      last = await attemptTest(test, deadline, settings.release?.name, "Output");
      attempts.push(last.commands);
    } while (last.cause && last.cause.kind !== "timeout" && attempts.length < allowed);

    const { directories, checkedInputs, runLines } = last;
    const notes = notesOf(last.commands);
    const tools = toolsOf(last.commands, test);
    const fault = await faultOfTest(test.job, last.cause, tools, this.toolbox);
    const cause: Cause | undefined = fault ? { kind: "wrong-test", detail: fault } : last.cause;
    const passed = attempts.length > 1 ? "FLAKYPASS" : shouldFail ? "XPASS" : "PASS";
    const failed = cause?.kind === "timeout" ? "TIMEOUT" : shouldFail || fault ? "XFAIL" : "FAIL";
    const code = cause ? failed : passed;
    const always = { code, seconds: 0, notes, tools, checkedInputs, runLines } as const;
    if (code === "PASS" && !this.plan.keepOutput) return { ...always, attempts: [] };
    if (code === "FAIL") notes.push(...await this.#releaseHints(test, deadline, notes));
    const allowedAttempts = allowed > 1 ? allowed : undefined;
    return { ...always, cause, attempts, allowedAttempts, directories };
  }

  /** If nobody chose the release that a test failed under, tries the others. */
  async #releaseHints(test: Prepared, deadline: number, notes: readonly Note[]): Promise<Note[]> {
    const { release } = test.settings;
    const used = notes.filter((note) => note.kind === "release")
      .findLast(({ name, guessed }) => guessed || name === release?.name);
    if (!used || release?.isChosen) return [];
    for (const other of this.toolbox.releases.toReversed()) {
      if (other === used.name) continue;
      if ((await attemptTest(test, deadline, other, `Output-${other}`)).cause) continue;
      const text = `ran as LLVM ${used.name}, but passes with --llvm=${other}`;
      return [{ kind: "hint", text }];
    }
    return [];
  }
}

function unresolved(error: unknown): TestResult {
  if (error instanceof NotImplemented) {
    const result = bareResult("UNRESOLVED", "not-implemented", error.what);
    const text = `${error.place}: ${error.message}`;
    return error.place ? { ...result, notes: [{ kind: "hint", text }] } : result;
  }
  if (error instanceof InputError) {
    return bareResult("UNRESOLVED", "invalid", error.message);
  }
  const unfetched = fetchFailure(error);
  if (unfetched) return bareResult("UNRESOLVED", "invalid", fromText(unfetched));
  const detail = error instanceof Error && Deno.env.get("LOWLIT_TRACE") ? error.stack : error;
  return bareResult("UNRESOLVED", "crash", `lowlit crashed: ${fromText(String(detail))}`);
}
