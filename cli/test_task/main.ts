// `deno task test [PATH…]`. With no path it runs the project's tests. A `*_test.ts` file runs as it
// is, and any other path is taken for LLVM-style tests, each of which becomes one `Deno.test`.

import { selectionOf, TEST_ARGUMENTS_VARIABLE } from "../../lit/bridge/selection.ts";
import { TEST_ENGINE_FLAG } from "../../support/engine.ts";
import type { Request } from "./relay.ts";

const VALUED = ["--filter", "--reporter", "--junit-path", "--llvm", "--tools"];

const flags: string[] = [];
const paths: string[] = [];
for (const args = [...Deno.args]; args.length > 0;) {
  const arg = args.shift()!;
  if (!arg.startsWith("-")) paths.push(arg);
  else if (arg !== "--") flags.push(VALUED.includes(arg) ? `${arg}=${args.shift() ?? ""}` : arg);
}

// `deno task` runs in the project's root, but the paths were typed elsewhere.
if (paths.length > 0) Deno.chdir(Deno.env.get("INIT_CWD") ?? ".");

const isModule = (path: string): boolean => path.endsWith("_test.ts");
const valuesOf = (name: string): string[] =>
  flags.filter((flag) => flag.startsWith(name)).map((flag) => flag.slice(name.length));
const request: Request = {
  paths: paths.filter((path) => !isModule(path)),
  release: valuesOf("--llvm=").at(-1),
  toolDirectories: valuesOf("--tools="),
};
const denoFlags = flags.filter((flag) => !/^--(llvm|tools)=/.test(flag));
const denoArgs = ["test", "-A", "--no-check", TEST_ENGINE_FLAG, ...denoFlags];
const runsOnce = !flags.some((flag) => /^--(watch|no-run)/.test(flag));
// Other modules might read the standard input that relays the verdicts.
const isAlone = paths.length > 0 && !paths.some(isModule);
const relayed = isAlone && runsOnce ? selectionOf(denoArgs) : undefined;

const here = import.meta.dirname!;
const ownTests = [`--ignore=${here}/../../tests/external`, `${here}/../../tests`];
const modules = paths.length === 0 ? ownTests : paths.filter(isModule);
if (relayed) modules.push(`${here}/relayed.ts`);
else if (request.paths.length > 0) {
  modules.push(`${here}/in_process.ts`, "--", JSON.stringify(request));
}

const denoTest = new Deno.Command(Deno.execPath(), {
  args: [...denoArgs, ...modules],
  env: { [TEST_ARGUMENTS_VARIABLE]: JSON.stringify([Deno.pid, ...denoArgs]) },
  stdin: relayed ? "piped" : "inherit",
}).spawn();
if (!relayed) Deno.exit((await denoTest.status).code);
const { relayTests } = await import("./relay.ts");
Deno.exit(await relayTests(request, relayed, denoTest));
