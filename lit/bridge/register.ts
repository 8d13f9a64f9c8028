// One test as Deno sees it.

import { type Bytes, fromText, toText } from "../../support/bytes.ts";
import { readFile } from "../../support/files.ts";
import { renderTranscript } from "../report/transcript.ts";
import { describeCause, isFailure, type TestResult } from "../result.ts";
import type { Test } from "../run/found.ts";
import { skipReason } from "../run/skip.ts";
import { parseScript } from "../script/parse.ts";

/** What Deno is told before a test runs, since it cannot skip one that has begun. */
export interface Case {
  readonly test: Test;
  readonly name: string;
  readonly isSkipped: boolean;
}

export function caseOf(test: Test, path: string): Case {
  const reason = reasonToSkip(test);
  return { test, name: reason ? `${path} (${toText(reason)})` : path, isSkipped: Boolean(reason) };
}

function reasonToSkip({ path, settings }: Test): Bytes | undefined {
  if (settings.fault) return undefined;
  if (settings.unsupported) return settings.unsupported;
  try {
    const text = readFile(path);
    if (!settings.limitToFeatures?.length && !/REQUIRES:|UNSUPPORTED:/.test(text)) return undefined;
    return skipReason(
      parseScript(text, fromText(path), settings.preamble),
      new Set(settings.features),
      settings,
    );
  } catch {
    // Running the test reports what is wrong with it.
    return undefined;
  }
}

/** The remark is for a test that counts as passed, such as an expected failure. */
export function verdictOf(result: TestResult): { failure?: string; remark?: string } {
  const { code, cause } = result;
  if (isFailure(code)) return { failure: `${code}\n${toText(renderTranscript(result))}` };
  if (code === "PASS") return {};
  return { remark: cause ? `${code}: ${toText(describeCause(cause))}` : code };
}

export function register({ name, isSkipped }: Case, run: () => Promise<TestResult>): void {
  Deno.test({
    name,
    ignore: isSkipped,
    sanitizeOps: false,
    sanitizeResources: false,
    async fn(): Promise<void> {
      const { failure, remark } = verdictOf(await run());
      if (failure !== undefined) throw errorWithoutTrace(failure);
      if (remark !== undefined) console.log("%s", remark);
    },
  });
}

/** For a message that says where the fault is, which a trace of lowlit would not. */
export function errorWithoutTrace(message: string): Error {
  const error = new Error(message);
  return Object.assign(error, { stack: String(error) });
}
