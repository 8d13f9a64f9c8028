// Configs in the styles of LLVM's tree and of the projects that are built on it.

/** A `lit.local.cfg`, and the verdict of a test beside it that would pass. */
export const LOCAL_CONFIGS: [string, string][] = [
  [
    `root = config.root
config.unsupported = not (("X86" in root.targets) | ("Mips" in root.targets))
if root.native_target in ["Sparc"] or "armv7" in root.host_arch: config.unsupported = True`,
    "PASS",
  ],
  ['config.unsupported = "AVR" not in config.targets_to_build.split()', "UNSUPPORTED"],
  ['config.unsupported = "ocaml" not in config.root.llvm_bindings', "UNSUPPORTED"],
  ['config.unsupported = not config.enable_ffi or "Address" in config.llvm_use_sanitizer', "PASS"],
  [
    `config.unsupported = not any([config.have_dia_sdk, config.build_examples, config.dxil_tests,
  config.spirv_tools_tests, config.llvm_locstats_used, config.llvm_use_intel_jitevents,
  config.have_vc_rev, config.force_vc_rev, config.use_lld])`,
    "UNSUPPORTED",
  ],
  [
    `try:
    from shlex import quote
except ImportError:
    from pipes import quote
llc = os.path.join(config.llvm_tools_dir, "llc")
assert os.path.isfile(llc) and os.path.isdir(os.path.join(config.llvm_src_root, "test"))
config.substitutions.append(("%x", "%s %s" % (quote(config.python_executable), quote(llc))))`,
    "PASS",
  ],
  [
    `import subprocess, lit.util
with open(os.devnull, "w") as quiet:
    code = subprocess.call([lit.util.which("llc", config.llvm_tools_dir), "-x"], stdout=quiet)
config.unsupported = code == 0`,
    "UNSUPPORTED",
  ],
  [
    `from lit.llvm import llvm_config
config.unsupported = not llvm_config.use_lld(required=False)`,
    "UNSUPPORTED",
  ],
  ["config.unsupported = config.test_format.execute_external", "PASS"],
];

const LISTED = {
  "test/lit/lit.site.cfg.py.in": `config.src = "@CMAKE_SOURCE_DIR@"
config.build = "@CMAKE_BINARY_DIR@"
lit_config.load_config(config, os.path.join(config.src, "test", "lit", "lit.cfg.py"))`,
  "test/lit/lit.cfg.py": `import glob, shutil, lit.formats
from pathlib import Path
config.name = "listed"
config.suffixes = [".wat"]
config.test_exec_root = os.path.join(config.build, "test")
for name in os.listdir(config.build + "/bin"):
    path = os.path.join(config.build, "bin", name)
    assert os.access(path, os.X_OK) and shutil.which(name) == path
    config.substitutions.append((name, path))
here = Path(__file__).resolve().parent
assert [p.name for p in here.rglob("*.txt")] == [".hidden.txt", "features.txt"]
for path in glob.glob(f"{here}/**/[a-z]*.txt", recursive=True):
    with open(path) as file:
        config.available_features.update(line.strip() for line in file)`,
  "test/lit/data/features.txt": "simd\r\ngc\r\n",
  "test/lit/data/.hidden.txt": "threads",
  "test/lit/a.wat": "REQUIRES: simd, gc, !threads\nRUN: my-opt a | grep 'optimized a'",
};

const HELPED = {
  "test/lit.site.cfg.py.in": `@LIT_SITE_CFG_IN_HEADER@
config.llvm_tools_dir = lit_config.substitute(path(r"@LLVM_TOOLS_DIR@"))
config.targets_to_build = "@TARGETS_TO_BUILD@"
config.enable_assertions = @ENABLE_ASSERTIONS@
config.my_tools_dir = "@MY_TOOLS_DIR@"
config.my_obj_root = "@MY_BINARY_DIR@"
config.simulator = "@SIMULATOR_PATH@"
config.driver = r'@GPU_DRIVER@'
config.python = "\\"@Python3_EXECUTABLE@\\""
config.llvm_lib_dir = "@MY_BINARY_DIR@/bin"
assert "python3" in config.python and config.llvm_lib_dir == config.my_tools_dir
config.has_bindings = @MY_BINDINGS_ENABLED@
config.zlib = "@LLVM_ENABLE_ZLIB@"
import lit.llvm
lit.llvm.initialize(lit_config, config)
lit_config.load_config(config, "@MY_SOURCE_DIR@/test/lit.cfg.py")`,
  "test/lit.cfg.py": `import lit.formats, subprocess, tempfile, warnings
from lit.llvm import llvm_config
from lit.llvm.subst import FindTool, ToolSubst
config.name = "helped"
config.test_format = lit.formats.ShTest(not llvm_config.use_lit_shell)
config.suffixes = [".mlir"]
config.test_exec_root = os.path.join(config.my_obj_root, "test")
config.substitutions.append(("%shlibext", config.llvm_shlib_ext))
llvm_config.with_system_environment(["HOME", "LIB"])
llvm_config.with_environment("PATH", config.llvm_tools_dir, append_path=True)
llvm_config.with_environment("DRIVER", config.driver)
llvm_config.use_default_substitutions()
llvm_config.add_tool_substitutions([
    "my-opt", ToolSubst("absent", unresolved="ignore"),
    ToolSubst("%fast", command=FindTool("my-opt"), extra_args=["-O3"]),
], [config.my_tools_dir, config.llvm_tools_dir])
if config.simulator != "" or config.has_bindings: config.available_features.add("extras")
if config.zlib == "1": config.available_features.add("packs")`,
  "test/a.mlir": `REQUIRES: packs, arm-registered-target, x86_64-linux, !asserts
RUN: %fast | grep 'optimized -O3'
RUN: echo my-opt FileCheck absent | grep '^/.*/my-opt /.*/FileCheck absent$'
RUN: env | grep "DRIVER=it's here"`,
  "test/b.mlir": "REQUIRES: extras\nRUN: false",
};

const PLAIN = {
  "test/lit.cfg": `import os, tempfile, lit.formats
config.name = "plain"
config.suffixes = [".mlir"]
source = os.path.dirname(os.path.dirname(__file__))
config.test_format = lit.formats.ShTest(preamble_commands=[f"cd {source}"], force_execute_external=False)
config.environment.update({k: v for k, v in os.environ.items() if k.startswith("MY_")})
assert os.path.isdir(os.environ.get("TEST_TMPDIR") or tempfile.gettempdir())`,
  "test/a.mlir": "RUN: my-opt FileCheck | grep -x 'optimized FileCheck'\nRUN: test -d test",
  "test/b.mlir": "",
};

export const PROJECTS = {
  "its tools are listed from a folder": { files: LISTED, verdicts: { "listed :: a.wat": "PASS" } },
  "it uses lit.llvm's helpers": {
    files: HELPED,
    verdicts: { "helped :: a.mlir": "PASS", "helped :: b.mlir": "UNSUPPORTED" },
  },
  "it has no site config, and a preamble": {
    files: PLAIN,
    verdicts: { "plain :: a.mlir": "PASS", "plain :: b.mlir": "PASS" },
  },
};
