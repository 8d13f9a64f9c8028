import { deepStrictEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { statIfPresent } from "../../support/files.ts";
import { PROJECT } from "../project.ts";
import { scratch } from "../scratch.ts";
import { deno, lit, lowlit, outcomeOf, outputOf, runLowlit, until } from "./run_lit.ts";

const PASSES = "RUN: echo a | FileCheck %s\nCHECK: a\n";
const FAILS = "RUN: echo b | FileCheck %s\nCHECK: wanted\n";
const MIXED = { "a.test": PASSES, "b.test": FAILS, "c.test": `REQUIRES: gpu\n${PASSES}` };

function passing(count: number) {
  return Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.test`, PASSES]));
}

Deno.test("a failure shows its command, its stage and its output, and a skip its reason", () => {
  using suite = scratch(MIXED);
  const { code, stdout, verdicts } = lit(suite.path, ["-v", "-j2", "."]);
  equal(code, 1);
  deepStrictEqual(verdicts, { "a.test": "PASS", "b.test": "FAIL", "c.test": "UNSUPPORTED" });
  ok(
    stdout.includes(`\necho b | FileCheck ${suite.path}/b.test\n# failed (exit code 1): FileCheck`),
  );
  match(stdout, /CHECK: wanted[^]*Failed Tests \(1\):[^]*1 test: requires gpu[^]*Passed +: 1 \(33/);
});

Deno.test("-q, -s and -a choose how much is said", () => {
  using suite = scratch(MIXED);
  equal(lit(suite.path, ["-q", "a.test"]).stdout, "");
  deepStrictEqual(lit(suite.path, ["-sj1", "."]).verdicts, { "b.test": "FAIL" });
  match(lit(suite.path, ["-ar", "a.test"]).stdout, /TEST 'a.test' RESULTS[^]*echo a \| FileCheck/);
});

Deno.test("a missing tool is told once", () => {
  using suite = scratch({ "a.test": "RUN: absent-cc", "b.test": "RUN: not absent-cc" });
  const { stdout } = lit(suite.path, ["-v", "-j1", "."]);
  equal(stdout.match(/TEST '/g)?.length, 1);
  match(stdout, /Missing tools.*\n {2}2 tests: absent-cc\n/);
});

Deno.test("the summary tells what an XFAIL hides", () => {
  using suite = scratch({ "a.test": "XFAIL: *\nRUN: (echo)" });
  const { code, stdout } = lit(suite.path, ["."]);
  equal(code, 0);
  match(stdout, /Expected to fail, but not for wrong output:\n {2}1 test: .*subshell/);
});

Deno.test("faults in the request exit with 2 and say what to do", () => {
  using suite = scratch({ ...MIXED, "empty/README": "" });
  const faults: [string[], RegExp][] = [
    [["lit", "empty"], /found no tests in empty/],
    [["lit", "nowhere"], /cannot read "nowhere": No such file/],
    [["lit", ".", "--filter=zzz"], /leave none of the 3 tests/],
    [["lit", ".", "--filtr=a"], /did you mean --filter\?/],
    [["lit", ".", "-j0"], /at least 1, not "0"/],
    [["lit", ".", "--order=best"], /one of smart, lexical, random/],
    [["lit", ".", "--run-shard=1"], /must be used together/],
    [["lit", "a.test", "-o", "no/such.json"], /cannot write "no\/such.json"/],
    [["filecheck"], /did you mean "lowlit FileCheck"/],
    [["a.test"], /did you mean "lowlit lit a.test"/],
  ];
  for (const [args, message] of faults) {
    const { code, stderr } = runLowlit(suite.path, ...args);
    match(stderr, message);
    equal(code, 2);
  }
  equal(lit(suite.path, [".", "--filter=zzz", "--allow-empty-runs"]).code, 0);
  match(lit(suite.path, ["--help"]).stdout, /--filter=REGEX[^]*Example:/);
});

Deno.test("flags and variables select tests and change what is expected", () => {
  using suite = scratch(MIXED);
  const verdicts = (args: string[], env?: Record<string, string>) =>
    lit(suite.path, [".", "-j1", ...args], env).verdicts;
  deepStrictEqual(verdicts(["--filter", "[AB]\\.test", "--filter-out=b\\.test"]), {
    "a.test": "PASS",
  });
  deepStrictEqual(verdicts([], { LIT_OPTS: "--filter ' a.test'" }), { "a.test": "PASS" });
  deepStrictEqual(verdicts(["--unsupported=c.test"], { LIT_XFAIL: "a.test;b.test" }), {
    "a.test": "XPASS",
    "b.test": "XFAIL",
    "c.test": "UNSUPPORTED",
  });
  const expecting = ["--xfail=a.test;b.test", "--xfail-not=b.test", "--exclude-xfail"];
  deepStrictEqual(verdicts(expecting), {
    "a.test": "EXCLUDED",
    "b.test": "FAIL",
    "c.test": "UNSUPPORTED",
  });
  equal(lit(suite.path, ["b.test", "--ignore-fail"]).code, 0);
});

Deno.test("the next run starts with what failed, and can run only that", () => {
  using suite = scratch({ "s/a.test": PASSES, "s/z.test": FAILS });
  const order = (...args: string[]) => Object.keys(lit(suite.path, ["s", "-j1", ...args]).verdicts);
  deepStrictEqual(order(), ["a.test", "z.test"]);
  deepStrictEqual(order(), ["z.test", "a.test"]);
  deepStrictEqual(order("--order=lexical"), ["a.test", "z.test"]);
  deepStrictEqual(order("--filter-failed"), ["z.test"]);
  match(lit(suite.path, ["s", "-j1", "--max-failures=1"]).stdout, /Skipped: 1 /);
  equal(lit(suite.path, ["s"], { XDG_CACHE_HOME: "/dev/null" }).code, 1);
});

Deno.test("shards hold each test once, whatever earlier runs recorded", () => {
  using suite = scratch({ ...passing(4), "4.test": FAILS });
  const shard = (number: number) =>
    Object.keys(lit(suite.path, [".", "-j1", "--num-shards=2", `--run-shard=${number}`]).verdicts);
  deepStrictEqual([shard(1), shard(2)], [["0.test", "2.test", "4.test"], ["1.test", "3.test"]]);
});

Deno.test("Bazel's shards, status file, filter and XML file are honoured", () => {
  using suite = scratch(passing(5));
  const { verdicts } = lit(suite.path, [".", "-j1"], {
    TEST_TOTAL_SHARDS: "2",
    TEST_SHARD_INDEX: "1",
    TEST_SHARD_STATUS_FILE: "status",
    TESTBRIDGE_TEST_ONLY: "[1-4].test",
    XML_OUTPUT_FILE: "out.xml",
  });
  deepStrictEqual(Object.keys(verdicts), ["2.test", "4.test"]);
  ok(statIfPresent(`${suite.path}/status`));
  match(Deno.readTextFileSync(`${suite.path}/out.xml`), /tests="2" failures="0" skipped="0"/);
});

Deno.test("result files keep a test's text as text", () => {
  using suite = scratch({
    "a.test": PASSES,
    "<&>.test": "RUN: echo ']]>\x01\xC3\xA9' && not echo",
  });
  lit(suite.path, [".", "-o", "r.json", "--xunit-xml-output=r.xml", "--time-trace-output=t.json"]);
  const read = (name: string) => Deno.readTextFileSync(`${suite.path}/${name}`);
  const [failed, passed] = JSON.parse(read("r.json")).tests;
  deepStrictEqual([failed.code, failed.cause.kind, passed.code], ["FAIL", "wrong-output", "PASS"]);
  ok(failed.output.includes("]]>\x01é"));
  ok(
    read("r.xml").includes('name="&#60;&#38;&#62;.test"') &&
      read("r.xml").includes("]]&#62;\uFFFDé"),
  );
  equal(JSON.parse(read("t.json")).traceEvents.length, 2);
});

Deno.test("a test that fails only the first time is flaky under --rerun-failed-serially", () => {
  using suite = scratch({ "a.test": "RUN: echo >> %S/.n\nRUN: count 2 < %S/.n", "b.test": FAILS });
  const { verdicts } = lit(suite.path, [".", "--rerun-failed-serially"]);
  deepStrictEqual(verdicts, { "a.test": "FLAKYPASS", "b.test": "FAIL" });
});

Deno.test("tests see only the variables that are passed", () => {
  using suite = scratch({ "a.test": "RUN: env" });
  const { stdout } = lit(suite.path, ["-a", ".", "--pass-env=SEEN"], { SEEN: "1", HIDDEN: "1" });
  match(stdout, /SEEN=1/);
  match(stdout, /LIT_CURRENT_TESTCASE=.* :: a.test/);
  doesNotMatch(stdout, /HIDDEN/);
});

Deno.test("an awkward path gives the same verdicts, and nothing is left behind", () => {
  const folder = `it's 100%s "é"`;
  const script = "RUN: echo a > %t\nRUN: FileCheck %s < %t\nCHECK: a";
  using suite = scratch({ [`${folder}/a b.test`]: script, [`${folder}/c.test`]: script });
  const { verdicts } = lit(suite.path, [folder, "-j2"]);
  deepStrictEqual(verdicts, { "a b.test": "PASS", "c.test": "PASS" });
  const count = (path: string) => [...Deno.readDirSync(`${suite.path}/${path}`)].length;
  deepStrictEqual([count(folder), count(".tmp")], [2, 0]);
});

Deno.test("bundled tools need only read, write and env permissions", () => {
  using suite = scratch({ ...MIXED, "lit.local.cfg": "config.pipefail = True" });
  const args = ["run", "-RWE", "--no-prompt", `${PROJECT}/cli.ts`, "lit", ".", "-j2"];
  const { verdicts } = outcomeOf(deno(suite.path, args).outputSync());
  deepStrictEqual(verdicts, { "a.test": "PASS", "b.test": "FAIL", "c.test": "UNSUPPORTED" });
});

Deno.test("tests run when the temporary directory cannot be written", () => {
  using suite = scratch(passing(3));
  const { code, verdicts } = lit(suite.path, [".", "-j2"], { TMPDIR: "/dev/null/none" });
  deepStrictEqual([code, Object.values(verdicts)], [0, ["PASS", "PASS", "PASS"]]);
});

Deno.test("a test in a checkout below the suite's root runs as that release", () => {
  using suite = scratch({
    "up/cmake/Modules/LLVMVersion.cmake": "set(LLVM_VERSION_MAJOR 21) set(LLVM_VERSION_MINOR 1)",
    "up/llvm/test/a.test": "RUN: env | grep LOWLIT_LLVM=21.1",
  });
  equal(lit(suite.path, ["."]).code, 0);
});

Deno.test("a test saved with lone carriage returns is told so", () => {
  using suite = scratch({ "a.test": "RUN: echo a | FileCheck %s\rCHECK: a\r" });
  match(lit(suite.path, ["."]).stdout, /FAIL[^]*lone carriage return/);
});

Deno.test("a user's tool that writes text for bytes still gets its report", () => {
  using suite = scratch({
    "lit.config.ts": "export default { tools: { tick: ({ stdout }) => (stdout.write('✓'), 1) } };",
    "a.test": "RUN: tick",
  });
  const { code, stdout } = lit(suite.path, [".", "-v"]);
  match(stdout, /cause: tick exited with 1/);
  equal(code, 1);
});

Deno.test("a closed standard output ends the run quietly", async () => {
  using suite = scratch(passing(3));
  const child = lowlit(suite.path, ["lit", "."]).spawn();
  await child.stdout.cancel();
  equal(await new Response(child.stderr).text(), "");
  equal((await child.status).code, 141);
});

Deno.test("a full disk is named", { ignore: !statIfPresent("/dev/full") }, () => {
  using suite = scratch(passing(1));
  const { code, stderr } = lit(suite.path, [".", "-o", "/dev/full"]);
  match(stderr, /cannot write "\/dev\/full": No space left on device/);
  equal(code, 2);
});

Deno.test("--watch reruns the test that changed, and all of them for a config's tool", async () => {
  const config = (code: number) => `export default { tools: { mine: () => ${code} } };`;
  using suite = scratch({ "lit.config.ts": config(0), "a.test": "RUN: mine", "b.test": FAILS });
  const child = lowlit(suite.path, ["lit", ".", "--watch"]).spawn();
  const output = outputOf(child);
  const round = async () => {
    await until(() => output.text.includes("Watching for changes"), "a round to end");
    const lines = output.text.match(/^(PASS|FAIL): .*test /gm)!.map((line) =>
      line.replace(/: .*::/, "")
    );
    output.text = "";
    return lines.sort().join("");
  };
  try {
    equal(await round(), "FAIL b.test PASS a.test ");
    Deno.writeTextFileSync(`${suite.path}/b.test`, PASSES);
    equal(await round(), "PASS b.test ");
    Deno.writeTextFileSync(`${suite.path}/lit.config.ts`, config(1));
    equal(await round(), "FAIL a.test PASS b.test ");
  } finally {
    child.kill("SIGINT");
    await Promise.all([output.done, child.stderr.cancel()]);
    equal((await child.status).code, 130);
  }
});
