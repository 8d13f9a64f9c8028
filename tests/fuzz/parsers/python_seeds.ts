// Configs that the evaluator runs to their end, so that a mutation is what stops it.

import { EXPRESSIONS, PROGRAMS } from "../../lit/config/python_cases.ts";

const CONFIGS = [
  `import os, re
import lit.formats
config.name = "suite"
config.test_format = lit.formats.ShTest(True, [("%a", "b")], preamble_commands=["true"])
config.suffixes = [".ll"] + [s for s in (".a", ".b") if s != ".a"]
config.test_source_root = os.path.dirname(os.path.abspath(__file__))
config.test_exec_root = os.path.join(config.test_source_root, "out")
if "DirectX" not in config.root.targets or not config.available_features:
    config.unsupported = True
`,
  `def flags(name, rest, level=2):
    return " ".join(["-O%d" % level, f"--{name}={rest[0]}"] + sorted(rest))
for key, value in {"a": 1, "b": [2, 3]}.items():
    config.substitutions.insert(0, ("%" + key, flags(key, [str(value)[1:-1]])))
config.environment["X"] = "{} {x}".format(len(range(3)), x="y").upper().replace("Y", "z")
try:
    config.available_features.add(lit_config.params.get("mode", "fast").split(",")[0])
except KeyError:
    pass
`,
  `from lit.llvm import llvm_config
from lit.llvm.subst import FindTool, ToolSubst
tools = ["opt", ToolSubst("%cc", command=FindTool("cc"), extra_args=["-O1"])]
llvm_config.add_tool_substitutions(tools, [config.llvm_tools_dir, "/bin"])
llvm_config.with_environment("PATH", ["/a", "/b"], append_path=True)
found = llvm_config.use_llvm_tool("sh", search_env="A_B", required=False) or lit.util.which("sh")
config.substitutions.append((r"%x\\((\\w+)\\)", SubstituteCaptures(r"\\1")))
`,
  `import platform, sys
config.excludes = set(config.excludes).union({"old"}).difference(["Inputs"])
config.limit_to_features = frozenset(t.lower() for t in config.targets_to_build.split())
config.pipefail = lit.util.pythonize_bool(os.getenv("A", "on")) and platform.system() != "Windows"
config.test_retry_attempts = int("2") if hasattr(config, "name") else getattr(config, "n", 0)
config.recursiveExpansionLimit = 1 + int(config.suffixes.issubset([".ll"]))
config.parallelism_group = sys.platform.rstrip("x")
lit_config.maxIndividualTestTime = 60
lit_config.note(os.path.realpath(os.getcwd()))
`,
  `import re
seen = dict(config.environment, A="1")
seen.setdefault("B", "\\u00e9\\101"); seen.update({"C": "3"}); seen.pop("A", None)
del seen["C"], config.unsupported
config.unsupported = "PATH" not in seen.copy().keys()
names = list(seen.values()); names.extend("ab"); names.pop(names.index("a")); names.clear()
found = re.compile(r"(?P<arch>\\w+)-(.*)").match(config.host_triple)
assert found, "no triple"
config.available_features |= {re.escape(part) for part in found.groups()}
`,
];

export const PYTHON_CONFIGS = [
  ...CONFIGS,
  ...[...EXPRESSIONS.map(([source]) => `x = ${source}`), ...PROGRAMS.map(([source]) => source)]
    // Once mutated, these could run any command or make any directory.
    .filter((program) => !/subprocess|makedirs/.test(program))
    .map((program) => `import os, re\n${program}\nconfig.x = x\n`),
];
