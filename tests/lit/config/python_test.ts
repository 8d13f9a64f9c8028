import { deepStrictEqual, equal, match } from "node:assert/strict";
import { found } from "../run_lit.ts";
import { EXPRESSIONS, PROGRAMS } from "./python_cases.ts";

async function settingsAfter(config: string, params: [string, string][] = []) {
  const files = { "lit.local.cfg": config, "a.test": "" };
  return (await found(files, { params: new Map(params) }))[0].settings;
}

async function valueAfter(program: string) {
  const { environment, fault } = await settingsAfter(
    `import os, re\n${program}\nconfig.environment["X"] = str(x)`,
  );
  return fault ?? environment.X;
}

Deno.test("expressions have Python's values", async () => {
  for (const [source, value] of EXPRESSIONS) {
    equal(await valueAfter(`x = ${source}`), value, source);
  }
});

Deno.test("statements have Python's effects", async () => {
  for (const [source, value] of PROGRAMS) equal(await valueAfter(source), value, source);
});

Deno.test("a directory is unsupported without its target", async () => {
  const needing = (target: string) =>
    settingsAfter(`if not "${target}" in config.root.targets:\n    config.unsupported = True\n`);
  equal((await needing("DirectX")).unsupported, undefined);
  match((await needing("X86")).unsupported!, /lit\.local\.cfg marks the directory as unsupported/);
});

Deno.test("a config reads -D parameters and changes the settings", async () => {
  const settings = await settingsAfter(
    `config.available_features.add(lit_config.params.get("mode", "none"))
config.substitutions.insert(0, ("%x", r"a\\b"))
config.suffixes.add(".mir")
config.pipefail = False
config.test_retry_attempts = 2
lit_config.maxIndividualTestTime = 7`,
    [["mode", "fast"]],
  );
  equal(settings.features.at(-1), "fast");
  deepStrictEqual(settings.substitutions[0], ["%x", "a\\\\b"]);
  deepStrictEqual(settings.suffixes, [".ll", ".test", ".hlsl", ".mir"]);
  deepStrictEqual([settings.pipefail, settings.retries, settings.timeoutSeconds], [false, 2, 7]);
});

Deno.test("a directory inherits from its parent and leaves its siblings alone", async () => {
  const tests = await found({
    "lit.local.cfg": "config.mine = ['top']",
    "a/lit.local.cfg": "config.mine.append('a')\nconfig.environment['X'] = str(config.mine)",
    "a/1.test": "",
    "b/lit.local.cfg": "config.environment['X'] = str(config.mine)",
    "b/1.test": "",
  });
  deepStrictEqual(tests.map((test) => test.settings.environment.X), ["['top', 'a']", "['top']"]);
});

Deno.test("what the evaluator lacks is refused with its file and line", async () => {
  const refusals: [string, RegExp][] = [
    ["import os\n\nos.system('ls')", /cfg:3: 'os.system' is beyond.*--python/],
    ["x = 1\nwith open('f', 'w') as f:\n  pass", /cfg:2: writing a file is beyond/],
    ["try:\n  eval('f')\nexcept:\n  pass", /cfg:2: the name 'eval' is beyond/],
    ["try:\n  'a b'.rsplit()\nexcept Exception:\n  pass", /cfg:2: TypeError/],
    ["def f():\n  return config.have_gpu\nf()", /cfg:2: AttributeError.*have_gpu/],
    ["lit_config.useValgrind = True", /lit_config.useValgrind is a setting of lit's that lowlit/],
    ["if True:\n  raise ValueError('no mode')", /cfg:2: ValueError: no mode/],
    ["import yaml\nyaml.load('')", /cfg:2: 'yaml.load' is beyond/],
    ["def f(a, /, b): pass", /cfg:1: a '\/' parameter is beyond/],
    ["hasattr(os, 'fork')", /cfg:1: 'os.fork' is beyond/],
    ["x = 1\nif x\n  pass", /cfg:2: invalid Python syntax/],
    ["lit_config.fatal('no device')", /cfg:1: no device/],
    ["config.suffixes = 3", /cfg: config.suffixes: expected something iterable/],
    ["config.test_format = lit.formats.GoogleTest('.', 'T')", /'lit.formats.GoogleTest' is beyond/],
    ["\xFF\xFEx\0", /UTF-16/],
  ];
  for (const [config, fault] of refusals) match((await settingsAfter(config)).fault!, fault);
});

Deno.test("a value that the evaluator would get wrong is refused", async () => {
  const sources = [
    "1e3",
    "b'\\xff'",
    "'\\N{BULLET}'",
    "rf'\\{1}'",
  ];
  for (const source of sources) match(await valueAfter(`x = ${source}`), /is beyond/, source);
});

Deno.test("a branch that is not taken may hold anything", async () => {
  equal((await settingsAfter("if False:\n  class A: pass\n  x = 1.5")).fault, undefined);
});

Deno.test("a config cannot run or grow without end", async () => {
  for (
    const config of [
      "def f(): f()\nf()",
      "while True: pass",
      "lit_config.load_config(config, __file__)",
      "x = 'a'\nfor i in range(99): x += x",
      "x = [1]\nfor i in range(99): x += x",
      "r = range(9999)\n[0 for a in r for b in r]",
      `x = ${"[".repeat(500)}${"]".repeat(500)}`,
      `if 0: pass\n${"elif 0: pass\n".repeat(20_000)}`,
    ]
  ) match((await settingsAfter(config)).fault!, /limit exceeded/, config.slice(0, 80));
});

Deno.test("a directory inherits a value that holds itself, or one part many times", async () => {
  const [{ settings }] = await found({
    "lit.local.cfg": "x = []\nx.append(x)\nfor i in range(99): x = [x, x]\nconfig.x = x",
    "a/lit.local.cfg": "config.environment['X'] = str(config.x[0] is config.x[1])",
    "a/1.test": "",
  });
  equal(settings.environment.X, "True");
});

Deno.test("a config may have a byte-order mark, CRLF and no final newline", async () => {
  const config = "\xEF\xBB\xBFif True:\r\n  config.environment['X'] = '''\xC3\xA0\r\n'''";
  equal((await settingsAfter(config)).environment.X, "\xC3\xA0\n");
});

Deno.test("a simple top-level config names the suite, and a site config loads it", async () => {
  const tests = await found({
    "lit.site.cfg.py": "lit_config.load_config(config, os.path.dirname(__file__) + '/src/main.py')",
    "src/main.py": `import lit.formats
config.name = "mine"
config.test_format = lit.formats.ShTest()
config.suffixes = [".c"]
config.test_source_root = os.path.dirname(__file__)`,
    "src/a.c": "",
    "src/b.ll": "",
  });
  deepStrictEqual(tests.map(({ name }) => name), ["mine :: a.c"]);
});

Deno.test("tool substitutions replace whole words", async () => {
  const { substitutions: [[pattern, replacement]] } = await settingsAfter(
    `from lit.llvm import llvm_config
from lit.llvm.subst import ToolSubst
llvm_config.add_tool_substitutions([ToolSubst("cc", command="mycc", extra_args=["-O1"])])`,
  );
  equal("cc a.cc cc-x".replace(new RegExp(pattern, "g"), replacement), "mycc -O1 a.cc cc-x");
});

Deno.test("a top-level config that names its suffixes has no others, and no excludes", async () => {
  const tests = await found({
    "lit.cfg": "config.name = 's'\nconfig.suffixes.add('.c')",
    "Inputs/a.c": "",
    "b.ll": "RUN: true",
  });
  deepStrictEqual(tests.map(({ name }) => name), ["s :: Inputs/a.c"]);
});
