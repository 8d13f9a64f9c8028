// Valid input to start from, most of it cut from the project's own tests.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { llc } from "../../../lower/tools/llc.ts";
import { readFile } from "../../../support/files.ts";
import { callTool } from "../../../tests/call_tool.ts";
import { PROJECT } from "../../places.ts";

export const TEST_FILES = ["tests", "examples"].flatMap((folder) =>
  readdirSync(join(PROJECT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(ll|test)$/.test(name)).sort()
    .map((name) => readFile(join(PROJECT, folder, name)))
);

/** Each part of a file that `split-file` would cut, without its comments. */
export const MODULES = TEST_FILES.flatMap((text) => text.split(/^(?:;|#|\/\/)--- .*\n/m))
  .map((text) => text.replace(/^\s*;.*\n/gm, "")).filter((text) => /^define /m.test(text));

export const RUN_LINES = TEST_FILES.flatMap((text) => text.match(/(?<=RUN: ).*/g) ?? []);

export const containers = () =>
  MODULES.map((stdin) => callTool(llc, ["--filetype=obj"], { stdin }).stdout).filter(Boolean);

export const REGEXES = [
  "(a|ab)(c|bcd)*(d*)$",
  "^[[:alpha:]_][^ ,]*{1,3}",
  "(x+x+)+y|[a-f0-9]{2,}\\.",
  "(a*)(b|c)?\\1[[:<:]]x",
];

export const PYTHON_CONFIGS = [
  `import os, re
import lit.formats
config.name = "suite"
config.test_format = lit.formats.ShTest(True)
config.suffixes = [".ll"] + [s for s in (".a", ".b") if s != ".a"]
if "DirectX" not in config.root.targets or not config.available_features:
    config.unsupported = True
`,
  `def flags(name, *rest, level=2):
    return " ".join(["-O%d" % level, f"--{name}={rest[0]!r}"] + sorted(rest))
for key, value in {"a": 1, "b": [2, 3] * 2}.items():
    config.substitutions.insert(0, ("%" + key, flags(key, str(value)[1:-1])))
config.environment["X"] = "{} {x}".format(len(range(3)), x="y").upper().replace("Y", "z")
try:
    config.available_features.add(lit_config.params.get("mode", "fast").split(",")[0])
except KeyError:
    pass
`,
];

export const CONFORMANCE_FILES = [
  readFile(join(PROJECT, "tests/lit/conformance/Inputs/baseline-v1.json")),
  `{"format": "lowlit-conformance", "version": 1, "release": "auto", "searched": ["."],
"notRun": [], "tests": [{"name": "a/b.ll", "hash": "0123456789abcdef", "status": "crash",
"passes": ["dce"], "ops": [], "against": {"verdict": "differs", "detail": "\\u00e9"},
"mismatch": {"checks": [{"line": 1, "text": "CHECK: a", "failed": true}], "output": "b"}}]}`,
];
