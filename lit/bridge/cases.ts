// Turns lit's tests and results into what Deno is told of them.

import { relative } from "node:path";
import { type Bytes, fromText, toText } from "../../support/bytes.ts";
import { readFile } from "../../support/files.ts";
import type { Toolbox } from "../toolbox.ts";
import type { ConfigOptions } from "../config/settings.ts";
import { diagnosticPrinter } from "../output.ts";
import { renderTranscript } from "../report/transcript.ts";
import { describeCause, isFailure, type TestResult } from "../result.ts";
import { discoverTests } from "../run/discover.ts";
import type { Test } from "../run/found.ts";
import { skipReason } from "../run/skip.ts";
import { parseScript } from "../script/parse.ts";
import type { Case, Verdict } from "./register.ts";

/** The tests in `paths`, each with its name. Throws if there are none. */
export async function nameTests(
  paths: readonly string[],
  toolbox: Toolbox,
  options: ConfigOptions,
): Promise<Map<Test, string>> {
  const onDiagnostic = diagnosticPrinter();
  const tests = await discoverTests(paths, toolbox, { ...options, onDiagnostic });
  if (tests.length === 0) throw new Error(`Found no tests in ${paths.join(", ")}`);
  const cwd = Deno.cwd();
  return new Map(tests.map((test) => [test, relative(cwd, test.path)]));
}

export function caseOf(test: Test, name: string): Case {
  const reason = reasonToSkip(test);
  return { name, skip: reason && toText(reason) };
}

function reasonToSkip({ path, settings }: Test): Bytes | undefined {
  if (settings.fault) return undefined;
  if (settings.unsupported) return settings.unsupported;
  try {
    const text = readFile(path);
    if (!settings.limitToFeatures?.length && !/REQUIRES:|UNSUPPORTED:/.test(text)) return undefined;
    return skipReason(parseScript(text, fromText(path)), new Set(settings.features), settings);
  } catch {
    // Running the test reports what is wrong with it.
    return undefined;
  }
}

export function verdictOf(result: TestResult): Verdict {
  const { code, cause } = result;
  if (isFailure(code)) return { failure: `${code}\n${toText(renderTranscript(result))}` };
  if (code === "PASS") return {};
  return { remark: cause ? `${code}: ${toText(describeCause(cause))}` : code };
}
