// Which program runs for a tool, on a RUN line and inside other programs.

import { deepStrictEqual, equal, match, rejects } from "node:assert/strict";
import { toolbox } from "../../../cli/toolbox.ts";
import type { ConfigOptions } from "../../../lit/config/settings.ts";
import type { TestResult } from "../../../lit/result.ts";
import { discoverTests } from "../../../lit/run/discover.ts";
import { runTests } from "../../../lit/run/run_tests.ts";
import { scratch } from "../../scratch.ts";
import { lit } from "../run_lit.ts";

const PROGRAMS = {
  "stray/opt": "exit 0",
  "stray/llvm-mca": "exit 1",
  "stray/llvm-rare-14": "exit 1",
  "stray/ordinary": "exit 0",
  "mine/llc": "echo mine; exit 3",
  "mine/llvm-mc": "kill -SEGV $$",
  "mine/offloader": "exit 5",
  "mine/FileCheck": "exit 4",
  "resets.sh": "PATH=/usr/bin:$PATH; llvm-mca",
  "script.sh": "llvm-rare-14 2>/dev/null; true",
};

const GAP = "opt -passes=loop-vectorize /dev/null";
const BASH = 'import lit.formats\nconfig.name = "s"\nconfig.suffixes = [".test"]\n' +
  "config.test_format = lit.formats.ShTest(execute_external=True)\n";

/** Runs each key as a test, with `stray` on the caller's PATH. Options name paths from the suite. */
async function run(lines: string[], options: ConfigOptions = {}, files = {}) {
  using suite = scratch({
    ...files,
    ...Object.fromEntries(
      Object.entries(PROGRAMS).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`]),
    ),
    ...Object.fromEntries(lines.map((line, at) => [`${at}.test`, line.replace(/^/gm, "RUN: ")])),
  });
  for (const name of Object.keys(PROGRAMS)) Deno.chmodSync(`${suite.path}/${name}`, 0o755);
  const inSuite = (path: string) => `${suite.path}/${path}`;
  // The real variable is shared with the test files that run in other threads.
  const { get } = Deno.env;
  Deno.env.get = (name) => name === "PATH" ? `${inSuite("stray")}:${get(name)}` : get(name);
  try {
    const tests = await discoverTests([suite.path], toolbox, {
      ...options,
      path: options.path?.map(inSuite),
      toolDirectories: options.toolDirectories?.map(inSuite),
      tools: Object.fromEntries(
        Object.entries(options.tools ?? {}).map(([name, path]) => [name, inSuite(path)]),
      ),
    });
    const results: TestResult[] = [];
    await runTests(
      tests,
      toolbox,
      { inCallingThread: true, dropsScratch: true },
      (test, result) => {
        results[parseInt(test.pathInSuite)] = result;
      },
    );
    return results;
  } finally {
    Deno.env.get = get;
  }
}

/** Each line must pass, or fail for this kind of cause. */
async function expect(kinds: Record<string, string>, options?: ConfigOptions, files = {}) {
  const lines = Object.keys(kinds);
  const results = await run(lines, options, files);
  const found = results.map(({ cause }, at) => [lines[at], cause?.kind ?? "pass"]);
  deepStrictEqual(Object.fromEntries(found), kinds);
}

Deno.test("an LLVM tool never comes from the caller's PATH", async () => {
  await expect({
    "ordinary": "pass",
    "not llvm-mca": "missing-tool",
    "not llvm-rare-14": "missing-tool",
    "not env A=1 llvm-mca": "missing-tool",
    "env PATH=%S/mine not llc": "pass",
  });
  await expect({ "opt": "missing-tool", "not llc": "pass" }, { toolDirectories: ["mine"] });
  const local = 'if lit.util.which("llvm-mca"): config.available_features.add("mca")';
  await expect({ "%if mca %{ false %} %else %{ true %}": "pass" }, {}, { "lit.local.cfg": local });
});

Deno.test("nor does it come from the real PATH of lowlit's process", () => {
  using suite = scratch({
    "stray/llvm-mca": "#!/bin/sh\n",
    "a.test": "RUN: llvm-mca",
    "b.test": "RUN: sh -c llvm-mca",
  });
  Deno.chmodSync(`${suite.path}/stray/llvm-mca`, 0o755);
  const PATH = `${suite.path}/stray:${Deno.env.get("PATH")}`;
  match(lit(suite.path, [".", "-j1"], { PATH }).stdout, /Missing tools.*\n {2}2 tests: llvm-mca/);
});

Deno.test("a place that the user named wins over the bundled tool", async () => {
  const kinds = {
    "llc --version": "wrong-output",
    "sh -c 'llc' || true": "pass",
    "opt --version": "pass",
  };
  await expect(kinds, { path: ["mine"] });
  await expect(kinds, { tools: { llc: "mine/llc" } });
  await expect(kinds, {}, { "lit.config.ts": 'export default { path: ["mine"] };' });
  await expect(kinds, {}, {
    "lit.local.cfg": 'config.environment["PATH"] += ":" + os.path.dirname(__file__) + "/mine"',
  });
  const spelled = 'config.substitutions.append(("%cc", "/bin/true"))';
  await expect({ "%cc": "wrong-output" }, { tools: { true: "mine/llc" } }, {
    "lit.local.cfg": spelled,
  });
  const wrapper = "export default { tools: { llc: (call, replaced) => replaced(call) } };";
  await expect({ "llc --version": "wrong-output" }, { path: ["mine"] }, {
    "lit.config.ts": wrapper,
  });
  await expect({ "FileCheck --version": "wrong-output" }, { path: ["mine"] });
  await expect({ "FileCheck --version": "pass", "offloader --help": "wrong-output" }, {
    toolDirectories: ["mine"],
  });
  await rejects(run(["true"], { tools: { llc: "absent" } }), /not an executable file/);
});

Deno.test("a misspelled place or tool is an error", async () => {
  await rejects(run(["llc"], { path: ["absent"] }), /--path: .* is not a directory/);
  await rejects(run(["llc"], { toolDirectories: ["absent"], python: "lit" }), /--tools: .* is not/);
  const meanings = { lcc: "llc", OPT: "opt", dxc: "clang-dxc", "llvm-diss": "llvm-dis" };
  for (const [name, meant] of Object.entries(meanings)) {
    const options = { tools: { [name]: "mine/llc" } };
    await rejects(run([meant], options), new RegExp(`did you mean ${meant}\\?`));
  }
  await expect({ "not lcc": "pass" }, { tools: { lcc: "mine/llc", "llvm-mc": "mine/llc" } });
  const config = { "lit.config.ts": 'export default { path: ["absent"] };' };
  await expect({ "llc --version": "invalid" }, {}, config);
});

Deno.test("a program that resets PATH gets no LLVM tool from the machine", () =>
  expect({
    "sh -c 'env -i opt --version'": "not-implemented",
    "not timeout 60 env -u PATH llc": "not-implemented",
    "sh -c 'unset PATH; opt --version'": "not-implemented",
    "sh -c 'export PATH=/usr/bin:/bin; opt --version'": "not-implemented",
    "sh -c 'command -p opt --version'": "not-implemented",
    "not %S/resets.sh": "not-implemented",
    "not sh %S/resets.sh": "not-implemented",
    "env -i %S/script.sh": "missing-tool",
    "sh -c 'env -i true; ! PATH=%S/mine:$PATH llc'": "pass",
    "sh -c 'PATH=$PATH:/usr/bin; ! llvm-mca'": "missing-tool",
  }));

Deno.test("results say what ran for each tool", async () => {
  const [{ tools }] = await run(["opt --version | cat && not sh -c llc"], {
    tools: { llc: "mine/llc" },
  });
  deepStrictEqual(Object.keys(tools!), ["opt", "llc"]);
  equal(tools!.opt, "bundled");
  match(tools!.llc, /\/mine\/llc$/);
});

Deno.test("--feature adds a feature under any config", async () => {
  const line = { "%if gpu %{ true %} %else %{ false %}": "pass" };
  await expect(line, { features: ["gpu"] });
  await expect(line, { features: ["gpu"] }, {
    "lit.local.cfg": "config.available_features = set()",
  });
});

Deno.test("what is no verdict inside a program is none outside it", () =>
  expect(
    {
      "echo /dev/null | xargs opt -S | grep source_filename": "pass",
      "sh -c 'lowlit --version' | grep lowlit": "pass",
      [`sh -c '${GAP} 2>/dev/null | cat; true'`]: "not-implemented",
      [`not lowlit ${GAP}`]: "not-implemented",
      "not timeout 60 llvm-mca": "missing-tool",
      "sh -c '! llvm-never-heard-of 2>&-'": "missing-tool",
      "env -i /bin/sh -c '! llvm-mca'": "missing-tool",
      "%S/script.sh": "missing-tool",
      "sh -c 'no-such-program | cat'": "missing-tool",
      "not sh -c 'no-such-program 2>/dev/null'": "crash",
      "not sh -c '%S/mine/llvm-mc; exit $?'": "crash",
      "sh -c 'llvm-mc; true'": "crash",
      "sh -c 'not --crash llvm-mc'": "pass",
      "sh -c 'throws || true'": "crash",
      "ignores sh -c llvm-mca": "missing-tool",
    },
    { tools: { "llvm-mc": "mine/llvm-mc" } },
    {
      "lit.config.ts": `export default { tools: {
      throws() { throw new Error("oops"); },
      ignores: ({ run, args }) => (run(args), 0),
    } };`,
    },
  ));

Deno.test("a suite that asks for an external shell gets one bash for each test", async () => {
  await expect(
    {
      'export WORD=a\nfor x in {a,b}; do echo $x; done > %t\ngrep "$WORD" %t': "pass",
      'test "$(echo a)" != a': "wrong-output",
      "false | true": "wrong-output",
      "echo b > %t\ntest %{readfile:%t} != b": "wrong-output",
      "! no-such-program 2>/dev/null": "missing-tool",
      "! llvm-mca": "missing-tool",
      "if": "wrong-output",
    },
    {},
    { "lit.cfg": BASH },
  );
  const [{ attempts }] = await run(["true\nfalse\ntrue"], {}, { "lit.cfg": BASH });
  deepStrictEqual(attempts[0].map(({ line, failedStage }) => [line, failedStage]), [
    [1, undefined],
    [2, 0],
  ]);
});
