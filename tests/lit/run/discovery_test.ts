import { deepStrictEqual, equal, match, rejects } from "node:assert/strict";
import { discoverTests } from "../../../lit/run/discover.ts";
import { toolbox } from "../../../cli/toolbox.ts";
import { scratch } from "../../scratch.ts";
import { found } from "../run_lit.ts";

const RUN = "# RUN: echo\n";

async function names(files: Record<string, string>) {
  return (await found(files)).map((test) => test.pathInSuite);
}

Deno.test("with no config, tests are .ll, .test and other text files with a RUN line", async () => {
  const tests = ["a.ll", "b.test", "c.yaml", "d/e.hlsl"];
  const others = [
    "Inputs/x.ll",
    "Output/x.ll",
    ".x.ll",
    "README.txt",
    "x.md",
    "x_test.ts",
    "x.ll~",
  ];
  const files = Object.fromEntries([...tests, ...others].map((name) => [name, RUN]));
  const untested = { "prose.txt": "Write a RUN: line", "data.bin": `\0\n${RUN}` };
  deepStrictEqual(await names({ ...files, ...untested, "a.ll": "" }), tests);
});

Deno.test("a config's suffixes and excludes decide alone", async () => {
  const config = 'export default { suffixes: [".c"], excludes: ["old"] };';
  const files = { "a.c": "", "b.ll": RUN, "c.txt": RUN, "old/a.c": "", "Inputs/a.c": "" };
  deepStrictEqual(await names({ ...files, "lit.config.ts": config }), ["a.c"]);
  const local = "config.suffixes = ['.c']\nconfig.excludes.add('old')";
  deepStrictEqual(await names({ ...files, "lit.local.cfg": local }), ["a.c"]);
});

Deno.test("a test has one name, however it is reached", async () => {
  using suite = scratch({ "test/a/lit.local.cfg": "config.pipefail = False", "test/a/b/c.ll": "" });
  const paths = ["test/a/b/c.ll", "test/a/b", "test"].map((path) => `${suite.path}/${path}`);
  for (const inputs of [...paths.map((path) => [path]), paths]) {
    const tests = await discoverTests(inputs, toolbox);
    deepStrictEqual(tests.map((t) => [t.name, t.settings.pipefail]), [["test :: a/b/c.ll", false]]);
  }
});

Deno.test("a link is followed, and a loop of links is reported", async () => {
  using suite = scratch({ "s/a/1.ll": "", "elsewhere/2.ll": "" });
  Deno.symlinkSync("..", `${suite.path}/s/a/up`);
  Deno.symlinkSync("../elsewhere", `${suite.path}/s/b`);
  Deno.symlinkSync("../s", `${suite.path}/elsewhere/back`);
  Deno.symlinkSync("self", `${suite.path}/s/self`);
  const warnings: string[] = [];
  const tests = await discoverTests([`${suite.path}/s`], toolbox, {
    onDiagnostic: (_, message) => warnings.push(message),
  });
  deepStrictEqual(tests.map((test) => test.pathInSuite), ["a/1.ll", "b/2.ll"]);
  equal(warnings.filter((warning) => warning.includes("link loop")).length, 2);
  await rejects(discoverTests([`${suite.path}/s/self`], toolbox), /Too many levels of symbolic/);
});

Deno.test("a faulty lit.config.ts names its fault", async () => {
  const faults: [string, RegExp][] = [
    ["export default { sufixes: [] };", /unknown key "sufixes"; did you mean "suffixes"/],
    ["export default { features: 'a' };", /"features" must be an array of strings/],
    ["export const a = 1;", /default export must be an object/],
    ["export default Promise.resolve({});", /default export must be an object/],
    ["throw new Error('oh');", /lit\.config\.ts: oh/],
  ];
  for (const [config, fault] of faults) {
    match((await found({ "lit.config.ts": config, "a.ll": "" }))[0].settings.fault!, fault);
  }
});

Deno.test("an LLVM checkout runs with no build tree, as its own release", async () => {
  const checkout = (major: number) => ({
    "cmake/Modules/LLVMVersion.cmake":
      `set(LLVM_VERSION_MAJOR ${major})\nset(LLVM_VERSION_MINOR 1)`,
    "llvm/test/lit.cfg.py": "import subprocess\nsubprocess.run(config.llvm_tools_dir)",
    "llvm/test/lit.site.cfg.py.in": "",
    "llvm/test/a.ll": "",
  });
  const notes: string[] = [];
  const onDiagnostic = (_: string, note: string) => notes.push(note);
  const [{ settings }] = await found(checkout(21));
  deepStrictEqual([settings.fault, settings.release], [undefined, {
    name: "21.1",
    isChosen: false,
  }]);
  equal((await found(checkout(24), { onDiagnostic }))[0].settings.release?.name, "24.0");
  match(notes.join(), /LLVM 24\.1 is not known; behaving as 24\.0.*needs a build tree/);
});

Deno.test("--llvm wins over the config's release", async () => {
  const files = { "lit.config.ts": 'export default { release: "20.0" };', "a.ll": "" };
  equal((await found(files))[0].settings.release?.name, "20.0");
  equal((await found(files, { release: "21.1" }))[0].settings.release?.name, "21.1");
  await rejects(found(files, { release: "new" }), /"new" is not an LLVM release/);
});

Deno.test("targets, assertions and Clang are probed from --tools", async () => {
  using tools = scratch({
    llc: `#!/bin/sh\ncat <<E
  Optimized build with assertions.
  Default target: riscv64-unknown-elf
  Registered Targets:
    ppc32   - PowerPC 32
    riscv32 - 32-bit RISC-V\nE\n`,
    clang: "#!/bin/sh\necho /resources\n",
  });
  for (const name of ["llc", "clang"]) Deno.chmodSync(`${tools.path}/${name}`, 0o755);
  const chosen = async (toolDirectories: string[]) => {
    const [{ settings }] = await found({ "a.ll": "" }, { toolDirectories });
    return { ...settings, probed: settings.features.filter((f) => /asserts|-target|elf/.test(f)) };
  };
  deepStrictEqual((await chosen([])).probed, ["directx-registered-target"]);
  const { probed, substitutions } = await chosen([tools.path]);
  deepStrictEqual(probed, [
    "target=riscv64-unknown-elf",
    "powerpc-registered-target",
    "riscv-registered-target",
    "asserts",
  ]);
  match(
    substitutions.map(([, text]) => text).join("\n"),
    /clang -cc1 -internal-isystem \/resources\/include/,
  );
});

Deno.test("a faulty config is seen even if it hides every test", async () => {
  const tests = await found({
    "a/lit.local.cfg": "config.suffixes = probe()",
    "a/1.x": "",
    "b.ll": "",
  });
  deepStrictEqual(tests.map((test) => [test.pathInSuite, "fault" in test.settings]), [
    ["a/.", true],
    ["b.ll", false],
  ]);
});
