// lowlit's verdicts beside the real lit's, test by test.

import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { join } from "node:path";
import { lit } from "../../lit/run_lit.ts";
import { readJson } from "../../project.ts";
import { scratch } from "../../scratch.ts";
import { LLVM_TOOL_DIRS, realTool, runReal, SHARED } from "../places.ts";

const UPSTREAM = join(SHARED, "llvm-21.1/test");

function verdictsIn(directory: string, file: string): Record<string, string> {
  const { tests } = readJson(join(directory, file));
  return Object.fromEntries(tests.map((test: Record<string, string>) => [test.name, test.code]));
}

function ours(cwd: string, args: string[]) {
  lit(cwd, [...args, "-o", "ours.json"]);
  return verdictsIn(cwd, "ours.json");
}

function theirs(cwd: string, args: string[]) {
  runReal("lit", [...args, "-o", "theirs.json"], cwd);
  return verdictsIn(cwd, "theirs.json");
}

function llvmConfig(flag: string) {
  return runReal("llvm-config", [flag]).stdout.trim();
}

/** What a user of the real lit has to write to get what `--tools` gives. */
function equivalentConfig() {
  return `import lit.formats, os, sys
config.name = "test"
config.test_format = lit.formats.ShTest()
config.suffixes = [".ll", ".test", ".yaml"]
config.excludes = ["Inputs"]
config.test_source_root = ${JSON.stringify(UPSTREAM)}
config.test_exec_root = os.path.dirname(__file__)
config.targets = set("${llvmConfig("--targets-built")}".split())
config.available_features |= {t.lower() + "-registered-target" for t in config.targets}
config.available_features |= {"system-" + sys.platform, "target=${llvmConfig("--host-target")}"}
if os.getuid(): config.available_features.add("non-root-user")
config.environment["PATH"] = ":".join(${JSON.stringify(LLVM_TOOL_DIRS)} + [os.environ["PATH"]])
config.substitutions += [
    ("%python", sys.executable),
    ("(?<= )llvm-ar(?= )", ${JSON.stringify(realTool("llvm-ar"))}),
    ("%errc_ENOENT", "'No such file or directory'"),
    ("%errc_EISDIR", "'Is a directory'"),
    ("%errc_EACCES", "'Permission denied'"),
]`;
}

for (
  const [directory, count] of [["Transforms/InstSimplify", 272], ["tools/llvm-ar", 83]] as const
) {
  Deno.test(`${directory} gets the real lit's verdicts with no config`, () => {
    using build = scratch({ "lit.site.cfg.py": equivalentConfig() });
    const expected = theirs(build.path, [directory]);
    const tools = LLVM_TOOL_DIRS.map((path) => `--tools=${path}`);
    deepStrictEqual(ours(build.path, [...tools, join(UPSTREAM, directory)]), expected);
    equal(Object.keys(expected).length, count);
    ok(Object.values(expected).filter((code) => code === "PASS").length > 0.9 * count);
  });
}

const OUT_OF_TREE = {
  "build/test/lit.site.cfg.py": `import os, sys
here = os.path.dirname(os.path.abspath(__file__))
config.llvm_tools_dir = ${JSON.stringify(LLVM_TOOL_DIRS[0])}
config.llvm_utils_dir = ${JSON.stringify(LLVM_TOOL_DIRS[1])}
config.host_triple = config.target_triple = "${Deno.build.target}"
config.python_executable = sys.executable
config.my_obj_root = here
import lit.llvm
lit.llvm.initialize(lit_config, config)
lit_config.load_config(config, os.path.join(here, "../../source/test/lit.cfg.py"))`,
  "source/test/lit.cfg.py": `import os, subprocess
import lit.formats
from lit.llvm import llvm_config
from lit.llvm.subst import FindTool, ToolSubst
config.name = "MINE"
config.test_format = lit.formats.ShTest(not llvm_config.use_lit_shell)
config.suffixes = [".ll", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.dirname(os.path.abspath(__file__))
config.test_exec_root = config.my_obj_root
llvm_config.with_system_environment(["HOME"])
llvm_config.with_environment("MY_MODE", lit_config.params.get("mode", "slow"))
directories = [config.llvm_tools_dir, config.llvm_utils_dir]
llvm_config.add_tool_substitutions([
    "opt", "FileCheck", "count", ToolSubst("not", command=FindTool("not")),
    ToolSubst("%simplify", command=FindTool("opt"), extra_args=["-S", "-passes=instsimplify"]),
], directories)
config.substitutions.append(("%backslash", r"'a\\1'"))
version = subprocess.check_output([os.path.join(config.llvm_tools_dir, "llc"), "--version"], text=True)
if "x86-64" in version:
    config.available_features.add("probed-x86")
if lit_config.params.get("mode") == "fast":
    config.available_features.add("fast")`,
  "source/test/fold.ll": `; RUN: %simplify %s | FileCheck %s
; CHECK: ret i32 %x
define i32 @f(i32 %x) {\n  %y = add i32 %x, 0\n  ret i32 %y\n}`,
  "source/test/wrong.ll": "; RUN: opt -S %s | FileCheck %s\n; CHECK: absent",
  "source/test/probe.test": "REQUIRES: probed-x86\nRUN: not opt -no-such-flag",
  "source/test/param.test": "REQUIRES: fast\nRUN: env | FileCheck %s\nCHECK: MY_MODE=fast",
  "source/test/plain.test": "RUN: echo %backslash | FileCheck %s\nCHECK: a\\1",
  "source/test/argument.test": "RUN: rm -f %t && ln -s FileCheck %t\nRUN: echo a | %t %s\nCHECK: a",
  "source/test/xfail.test": "XFAIL: system-{{.*}}\nRUN: echo a | count 2",
  "source/test/sub/cwd.test":
    "RUN: echo %t | FileCheck %s\nCHECK: build/test/sub/Output/cwd.test.tmp",
  "source/test/off/lit.local.cfg":
    "import subprocess\nconfig.unsupported = subprocess.call('false')",
  "source/test/off/a.test": "RUN: false",
  "source/test/Inputs/not_a.test": "",
};

Deno.test("--python gives the real lit's verdicts on an out-of-tree project", () => {
  using project = scratch(OUT_OF_TREE);
  const python = `--python=${realTool("lit")}`;
  for (const [mode, verdict] of [["fast", "PASS"], ["slow", "UNSUPPORTED"]]) {
    const args = ["build/test", `-Dmode=${mode}`];
    const verdicts = ours(project.path, [python, ...args]);
    deepStrictEqual(verdicts, theirs(project.path, args));
    equal(verdicts["MINE :: param.test"], verdict);
    equal(verdicts["MINE :: argument.test"], "PASS");
    deepStrictEqual(
      new Set(Object.values(verdicts)),
      new Set(["PASS", "FAIL", "XFAIL", "UNSUPPORTED"]),
    );
  }
  const { stdout } = lit(project.path, [python, "-v", "build/test/wrong.ll"]);
  match(stdout, /\/opt -S \S+ \| FileCheck /);
  // lowlit's own Python reads the same configs.
  deepStrictEqual(ours(project.path, ["build/test"]), theirs(project.path, ["build/test"]));
});

Deno.test("--python takes a script that finds its package beside it, as a checkout's does", () => {
  using project = scratch({
    "utils/run.py": `#!${realTool("python3")}\nimport beside\nbeside.main()`,
    "utils/beside.py": "from lit.main import main",
    "test/lit.cfg":
      "import lit.formats\nconfig.suffixes = ['.t']\nconfig.test_format = lit.formats.ShTest()",
    "test/a.t": "RUN: true",
  });
  equal(lit(project.path, ["--python=utils/run.py", "test"]).verdicts["a.t"], "PASS");
});
