// Suites that LLVM's build would set up, run from their sources with only --tools.

import { deepStrictEqual, equal, match } from "node:assert/strict";
import { join } from "node:path";
import { toolbox } from "../../../cli/toolbox.ts";
import type { ConfigOptions } from "../../../lit/config/settings.ts";
import { discoverTests } from "../../../lit/run/discover.ts";
import { runTests } from "../../../lit/run/run_tests.ts";
import { scratch } from "../../scratch.ts";
import { LOCAL_CONFIGS, PROJECTS } from "./site_cases.ts";

const INSTALLATION = {
  "llvm/bin/llc": `#!/bin/sh
[ "$1" = --version ] || exec echo "$0" "$@"
echo "  LLVM version 21.1.8"; echo "  Default target: x86_64-pc-linux-gnu"; echo "    x86 - 32-bit"; echo "    arm - ARM"`,
  "llvm/bin/llvm-objcopy": `#!/bin/sh
case $1 in *zstd) echo "LLVM was not built with it" >&2 ;; *) echo "$2: no such file" >&2 ;; esac`,
  "llvm/libexec/llvm/yaml2obj": "#!/bin/sh\necho object",
  "llvm/lib/cmake/llvm/LLVMConfig.cmake": `set(LLVM_HOST_TRIPLE "x86_64-pc-linux-gnu")
set(LLVM_NATIVE_ARCH X86)\nset(LLVM_ENABLE_FFI ON)\nset(LLVM_ENABLE_THREADS OFF)`,
  "build/bin/my-opt": '#!/bin/sh\necho "optimized $1"',
};

/** The settings and verdicts of the tests under `source`, and what was said on the way. */
async function run(files: Record<string, string>, params: Record<string, string> = {}) {
  const sources = Object.entries(files).map(([name, text]) => [`source/${name}`, text]);
  using tree = scratch({ ...INSTALLATION, ...Object.fromEntries(sources) });
  for (const name of Object.keys(INSTALLATION)) Deno.chmodSync(join(tree.path, name), 0o755);
  const notes: string[] = [];
  const options: ConfigOptions = {
    toolDirectories: ["build/bin", "llvm/bin"].map((path) => join(tree.path, path)),
    params: new Map(Object.entries(params)),
    onDiagnostic: (_, message) => notes.push(message),
  };
  const tests = await discoverTests([join(tree.path, "source/test")], toolbox, options);
  const verdicts: Record<string, string> = {};
  await runTests(tests, toolbox, { inCallingThread: true }, (test, { code, cause }) => {
    verdicts[test.name] = ["FAIL", "UNRESOLVED"].includes(code)
      ? `${code}: ${cause?.detail}`
      : code;
  });
  return { settings: tests[0].settings, verdicts, notes };
}

Deno.test("features are those that the tools have, unless -D says otherwise", async () => {
  const names = "x86_64-linux object-emission native zlib zstd thread_support plugins".split(" ");
  const present = async (params = {}) => {
    const { settings } = await run({ "test/a.test": "RUN: true" }, params);
    return names.filter((name) => settings.features.includes(name)).join(" ");
  };
  equal(await present(), "x86_64-linux object-emission native zlib");
  equal(await present({ target_triple: "nvptx64", have_zlib: "0", have_zstd: "" }), "zstd");
});

Deno.test("FileCheck behaves as the release of the tools", async () => {
  equal((await run({ "test/a.test": "RUN: true" })).settings.release?.name, "21.1");
});

Deno.test("local configs in LLVM's styles read the site's values", async () => {
  const files = LOCAL_CONFIGS.flatMap(([config], at) => [
    [`test/${at}/lit.local.cfg`, config],
    [`test/${at}/a.test`, "RUN: true"],
  ]);
  const { verdicts } = await run(Object.fromEntries(files));
  LOCAL_CONFIGS.forEach(([config, code], at) =>
    equal(verdicts[`test :: ${at}/a.test`], code, config)
  );
});

Deno.test("a tool's name stands for its path as an argument, but not inside other words", async () => {
  const { verdicts } = await run({
    "test/a.test": `RUN: echo llc -x=yaml2obj a.llc llc.o -llc x/llc %llc_dwarf | FileCheck %s
CHECK: {{^/.*}}/bin/llc -x=/{{.*}}/yaml2obj a.llc llc.o -llc x/llc /{{.*}}/llc
RUN: ln -s yaml2obj %t && %t | grep object
RUN: sh -c 'test -x "$0"' FileCheck
RUN: test -f %llvm_src_root/test/a.test
RUN: %llc_dwarf -O0 | grep 'bin/llc -O0'`,
  });
  deepStrictEqual(verdicts, { "test :: a.test": "PASS" });
});

Deno.test("a test that requires a shell and needs one gets it", async () => {
  const line = "RUN: X=$(echo a) && test $X = a";
  const { verdicts } = await run({
    "test/a.test": `REQUIRES: shell\n${line}`,
    "test/b.test": line,
  });
  equal(verdicts["test :: a.test"], "PASS");
  match(verdicts["test :: b.test"], /^FAIL: .*command substitutions/);
});

for (const [style, { files, verdicts }] of Object.entries(PROJECTS)) {
  Deno.test(`a project runs from its sources: ${style}`, async () => {
    const result = await run(files, { GPU_DRIVER: "it's here" });
    deepStrictEqual(result.notes, []);
    deepStrictEqual(result.verdicts, verdicts);
  });
}

Deno.test("LLVM's own config says which files are tests, and no more", async () => {
  const { verdicts, notes } = await run({
    "test/lit.cfg.py":
      `config.name = "LLVM"\nconfig.suffixes = [".s", '.mir']\nllvm_config.other()`,
    "test/a.s": "RUN: true",
    "test/b.py": "# RUN: false",
  });
  deepStrictEqual(verdicts, { "test :: a.s": "PASS" });
  match(notes[0], /needs a build tree; using the defaults .* with --python/);
});

Deno.test("no defaults stand in for a project's config that cannot be read", async () => {
  const { verdicts } = await run({
    "test/lit.site.cfg.py.in": "",
    "test/lit.cfg.py": "\nfrom my_bindings import version",
    "test/a.test": "RUN: true",
  });
  match(verdicts["test :: a.test"], /^UNRESOLVED: .*lit.cfg.py:2: the module 'my_bindings'/);
});

Deno.test("without --tools, a note says that a project's config needs them", async () => {
  const files = { "lit.site.cfg.py.in": "", "lit.cfg.py": "", "a.test": "RUN: true" };
  using tree = scratch(files);
  const notes: string[] = [];
  await discoverTests([tree.path], toolbox, { onDiagnostic: (_, message) => notes.push(message) });
  match(notes.join(), /needs a build tree; .* with --tools/);
});
