// `deno task test [PATH…]`. With no path it runs the project's tests. A `*_test.ts` file runs as it
// is, and any other path is taken for LLVM-style tests, each of which becomes one `Deno.test`.

import { TEST_ENGINE_FLAG } from "../support/engine.ts";

const VALUED = ["--filter", "--reporter", "--junit-path", "--llvm", "--tools"];

const flags: string[] = [];
const paths: string[] = [];
for (const args = [...Deno.args]; args.length > 0;) {
  const arg = args.shift()!;
  if (!arg.startsWith("-")) paths.push(arg);
  else if (arg !== "--") flags.push(VALUED.includes(arg) ? `${arg}=${args.shift() ?? ""}` : arg);
}

const isForLit = (flag: string): boolean => /^--(llvm|tools)=/.test(flag);
const isModule = (path: string): boolean => path.endsWith("_test.ts");
const here = import.meta.dirname!;
const suites = paths.filter((path) => !isModule(path));
const modules = paths.length === 0 ? [`${here}/../tests`] : paths.filter(isModule);
if (suites.length > 0) modules.push(`${here}/named_tests.ts`);

const denoArgs = [
  "test",
  "-A",
  "--no-check",
  TEST_ENGINE_FLAG,
  ...flags.filter((flag) => !isForLit(flag)),
];
const child = new Deno.Command(Deno.execPath(), {
  args: [...denoArgs, ...modules, "--", ...flags.filter(isForLit), ...suites],
  // `deno task` runs in the project's root, but the paths were typed elsewhere.
  cwd: paths.length > 0 ? Deno.env.get("INIT_CWD") : undefined,
  env: { LOWLIT_DENO_TEST_ARGS: JSON.stringify([Deno.pid, ...denoArgs]) },
}).spawn();
Deno.exit((await child.status).code);
