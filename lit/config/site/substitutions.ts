// The substitutions that the configs of LLVM's and Clang's own suites define.

import { type Bytes, fromText } from "../../../support/bytes.ts";
import { literal } from "../../script/literal.ts";
import type { Substitution } from "../../script/definitions.ts";
import type { Site } from "./values.ts";

const OTHER_TOOLS = new Set(
  ("opt llc lli lli-child-target bugpoint dsymutil dxil-dis obj2yaml yaml2obj yaml-bench sancov " +
    "sanstats verify-uselistorder FileCheck").split(" "),
);

/** LLVM's config does not list these, and their tests print or match the bare name. */
const UNLISTED = new RegExp(
  "^llvm-(cat|cfi-verify|cxxmap|gsymutil|jitlink-executor|jitlistener|libtool-darwin|lipo|lit|" +
    "locstats|ml|ml64|opt-report|reduce|tli-checker)$|-\\d+$",
);

/** Whether LLVM's suite replaces a tool's name by its path, wherever it is a word of its own. */
export function isSubstitutedTool(name: string): boolean {
  return OTHER_TOOLS.has(name) || (/^llvm-[\w-]+$/.test(name) && !UNLISTED.test(name));
}

export function llvmSubstitutions(site: Site): Substitution[] {
  const { llvm_src_root: source, llvm_shlib_dir: libraries, llvm_shlib_ext: suffix } = site;
  const python = literal(site.python_executable);
  const library = (name: Bytes): string => literal(`${libraries}/${name}${suffix}`);
  const loading = (flag: Bytes, name: Bytes, isLinked: boolean): string =>
    isLinked ? "" : `${flag}=${library(name)}`;
  const script = (path: Bytes): string => `${python} ${literal(path)}`;
  const always: Substitution[] = [
    ["%llc_dwarf\\b", "llc"],
    ["%(lli|llvm-(?:objcopy|strip|install-name-tool|bitcode-strip))\\b", "\\1"],
    ["%python", python],
    ["%llvm_src_root", literal(source)],
  ];
  if (libraries === "") return always;
  return [
    ...always,
    ["%llvmshlibdir", literal(libraries)],
    ["%llvmdylib", library("libLLVM")],
    ["%llvmcheckext", site.linked_bye_extension ? "CHECK-EXT" : "CHECK-NOEXT"],
    ["%loadbye", loading("-load", "Bye", site.linked_bye_extension)],
    ["%loadnewpmbye", loading("-load-pass-plugin", "Bye", site.linked_bye_extension)],
    [
      "%loadexampleirtransforms",
      loading(
        "-load-pass-plugin",
        "ExampleIRTransforms",
        site.linked_exampleirtransforms_extension,
      ),
    ],
    ["%ir2vec_test_vocab_dir", literal(`${source}/test/Analysis/IR2Vec/Inputs`)],
    ["%gold\\b", literal(site.gold_executable || "ld.gold")],
    ["%llvm-locstats", script(`${site.llvm_tools_dir}/llvm-locstats`)],
    ["%opt-viewer", script(`${source}/tools/opt-viewer/opt-viewer.py`)],
    ["%llvm-original-di-preservation", script(`${source}/utils/llvm-original-di-preservation.py`)],
  ];
}

export function clangSubstitutions(path: string, resources: string): Substitution[] {
  const clang = literal(fromText(path));
  const headers = literal(fromText(`${resources}/include`));
  return [
    ["%clang_cc1\\b", `${clang} -cc1 -internal-isystem ${headers} -nostdsysteminc`],
    ["%clang_cpp\\b", `${clang} --driver-mode=cpp`],
    ["%clang_cl\\b", `${clang} --driver-mode=cl`],
    ["%clang_dxc\\b", `${clang} --driver-mode=dxc`],
    ["%clangxx\\b", `${clang} --driver-mode=g++`],
    ["%clang\\b", clang],
  ];
}
