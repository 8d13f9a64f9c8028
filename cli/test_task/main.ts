// `deno task test [PATH…]`. With no path it runs the project's tests. A `*_test.ts` file runs as it
// is, and any other path is taken for LLVM-style tests, each of which becomes one `Deno.test`.

import "../require_deno.ts";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readDenoCall, selectionOf } from "../../lit/bridge/selection.ts";
import { TEST_ARGUMENTS_VARIABLE } from "../../lit/run/deno_arguments.ts";
import { TEST_ENGINE_FLAG } from "../../support/engine.ts";
import type { Request } from "./suite.ts";

const VALUED = { type: "string" } as const;
const OWN_FLAGS = { llvm: VALUED, tools: VALUED, tool: VALUED, feature: VALUED };
/** Every other flag is Deno's. The values of these may be the next argument. */
const DENO_FLAGS = { filter: VALUED, reporter: VALUED, "junit-path": VALUED };

const given = Deno.args.filter((arg) => arg !== "--");
const { tokens, positionals: paths } = parseArgs({
  args: given,
  options: { ...OWN_FLAGS, ...DENO_FLAGS },
  strict: false,
  tokens: true,
});
const flags = tokens.filter((token) => token.kind === "option");

// `deno task` runs in the project's root, but the paths were typed elsewhere.
if (paths.length > 0) Deno.chdir(Deno.env.get("INIT_CWD") ?? ".");

const isModule = (path: string): boolean => path.endsWith("_test.ts");
const valuesOf = (flag: string): string[] =>
  flags.filter(({ name }) => name === flag).map(({ value }) => value ?? "");
const request: Request = {
  paths: paths.filter((path) => !isModule(path)),
  release: valuesOf("llvm").at(-1),
  toolDirectories: valuesOf("tools"),
  tools: valuesOf("tool"),
  features: valuesOf("feature"),
};
// A group of short flags is several tokens, and goes to Deno once, as it was written.
const written = flags.filter(({ name }) => !Object.hasOwn(OWN_FLAGS, name)).map((flag) =>
  flag.inlineValue === false ? `${flag.rawName}=${flag.value}` : given[flag.index]
);
const denoFlags = [...new Set(written)];

const here = import.meta.dirname!;
const ownTests = join(here, "../../tests");
const modules = paths.length > 0
  ? paths.filter(isModule)
  : ["--parallel", `--ignore=${join(ownTests, "external")}`, ownTests];
if (request.paths.length > 0) modules.push(join(here, "suite.ts"), "--", JSON.stringify(request));

// Deno calls a filter that selects nothing a success, and only its report tells.
const isChecked = valuesOf("filter").length > 0 &&
  !flags.some(({ name }) => ["watch", "no-run", "junit-path"].includes(name));
const report = isChecked ? Deno.makeTempFileSync({ prefix: "lowlit-" }) : undefined;
if (report) denoFlags.push(`--junit-path=${report}`);

const args = ["test", "-A", "--no-check", TEST_ENGINE_FLAG, ...denoFlags, ...modules];
// Some of the project's tests only wait, so more files run at once than there are cores.
const DENO_JOBS = Deno.env.get("DENO_JOBS") ?? String(navigator.hardwareConcurrency + 2);
const env = { DENO_JOBS, [TEST_ARGUMENTS_VARIABLE]: JSON.stringify([Deno.pid, ...args]) };
const denoTest = new Deno.Command(Deno.execPath(), { args, env }).spawn();
for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"] as const) {
  Deno.addSignalListener(signal, () => denoTest.kill(signal));
}
const { code } = await denoTest.status;
const isEmpty = report && code === 0 && selectsNone(Deno.readTextFileSync(report));
if (report) Deno.removeSync(report);
if (isEmpty) console.error("lowlit: error: the filter selects no test");
Deno.exit(isEmpty ? 2 : code);

/** The report lists a test that the filter left out just as it does an unsupported one. */
function selectsNone(junit: string): boolean {
  const cases = [...junit.matchAll(/<testcase name="([^"]*)"[^>]*>(\s*<skipped)?/g)];
  const isSelected = selectionOf(readDenoCall(args));
  return cases.every(([, name, skipped]) => skipped && !isSelected?.(name));
}
