// Each target reads one mutated input, and throws if that ends in anything but a verdict or a
// clear refusal. Shell lines are only parsed, never run.

import { fileCheckTool } from "../../../cli/filecheck.ts";
import { Regex } from "../../../filecheck/regex/search.ts";
import { RegexError } from "../../../filecheck/regex/tree.ts";
import { Series } from "../../../lit/authoring/port/patch/series.ts";
import { defaultSettings, findToolchain } from "../../../lit/config/defaults.ts";
import { applyPythonConfig } from "../../../lit/config/python/config.ts";
import { readBaseline } from "../../../lit/conformance/baseline.ts";
import { renderHtml } from "../../../lit/conformance/html/page.ts";
import { makeReport, type Report } from "../../../lit/conformance/report.ts";
import { mergeResults } from "../../../lit/conformance/merge.ts";
import { renderMarkdown, renderTerminal } from "../../../lit/conformance/text_reports.ts";
import { parseScript } from "../../../lit/script/parse.ts";
import { expandScript } from "../../../lit/script/substitutions.ts";
import { parseLine } from "../../../lit/shell/syntax/parser.ts";
import { ShellSyntaxError } from "../../../lit/shell/syntax/tree.ts";
import { UsageError } from "../../../lit/usage_error.ts";
import { clang } from "../../../lower/tools/hlsl/clang.ts";
import { llc } from "../../../lower/tools/llc.ts";
import { dxilDis } from "../../../lower/tools/containers/disassemblers.ts";
import { objcopy } from "../../../lower/tools/containers/objcopy.ts";
import { objdump } from "../../../lower/tools/containers/objdump.ts";
import { yaml2obj } from "../../../lower/tools/containers/yaml2obj.ts";
import { obj2yaml } from "../../../lower/tools/containers/obj2yaml.ts";
import { offloader } from "../../../lower/tools/offloader.ts";
import { opt } from "../../../lower/tools/opt.ts";
import { toArray } from "../../../support/bytes.ts";
import { InputError, NotImplemented } from "../../../support/errors.ts";
import type { Tool } from "../../../support/tool.ts";
import { callTool } from "../../call_tool.ts";
import { filesUnder, PROJECT } from "../../project.ts";
import type { Random } from "../../random.ts";
import { toolbox } from "../../../cli/toolbox.ts";
import { flipBits } from "./mutate.ts";
import { PYTHON_CONFIGS } from "./python_seeds.ts";
import * as seeds from "./seeds.ts";

export interface Target {
  seeds: () => string[];
  /** For input that the edits of text would only cut or shift. */
  mutate?: (seeds: string[], random: Random) => string;
  /** @param file A scratch file, for a parser that takes a path. */
  read(input: string, file: string, random: Random): void;
}

function runCleanly(tool: Tool, args: string[], stdin: string) {
  const result = callTool(tool, args, { stdin, env: { LOWLIT_TRACE: "1" } });
  if (result.outcome.kind === "crash") {
    throw new Error(`${args.join(" ")}: ${result.outcome.message}`);
  }
  if (result.code !== 0 && result.stderr === "") throw new Error("a failure with no message");
  return result;
}

function allowing(refusal: new (...args: never[]) => Error, work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof refusal || error instanceof NotImplemented)) throw error;
  }
}

function renderAll(report: Report) {
  return [renderHtml(report), renderMarkdown(report), renderTerminal(report, true)];
}

const toolchain = await findToolchain(toolbox, {});

const EMPTY_SHADER =
  'define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" { ret void }';

export const TARGETS: Record<string, Target> = {
  hlsl: {
    seeds: () =>
      filesUnder(`${PROJECT}/tests/lower/hlsl`, /\.(hlsl|test)$/).map((path) =>
        Deno.readTextFileSync(path).replace(/^[^]*?#--- .*|#--- pipeline[^]*/g, "")
      ),
    read(input) {
      const flags =
        "-cc1 -x hlsl -finclude-default-header -emit-llvm -triple dxil-pc-shadermodel6.6-compute";
      const { stderr } = runCleanly(clang, flags.split(" "), input);
      // No seed is deep enough for this, so it stands for a recursion without end.
      if (stderr.includes("depend on one another too deeply")) throw new Error(stderr);
    },
  },
  ir: {
    seeds: () => seeds.MODULES,
    read(input, _, random) {
      const release = random.pick(["--llvm=21.1", "--llvm=23.0"]);
      if (runCleanly(opt, ["-S", release], input).code !== 0) return;
      const triple = `-mtriple=dxil-pc-shadermodel6.${random.pick([0, 3, 6, 8])}-library`;
      const target = input.includes('"dxil') ? [] : [triple];
      runCleanly(llc, ["--filetype=obj", "-verify-each", release, ...target], input);
    },
  },
  pipeline: {
    seeds: () => seeds.PIPELINES,
    read(input, file) {
      Deno.writeTextFileSync(file, EMPTY_SHADER);
      runCleanly(offloader, ["-", file], input);
    },
  },
  checks: {
    seeds: () => seeds.TEST_FILES.filter((text) => text.includes("CHECK")),
    read(input, file) {
      Deno.writeFileSync(file, toArray(input));
      runCleanly(fileCheckTool, [file], input.replace(/^.*CHECK[-\w]*:/gm, ""));
    },
  },
  regex: {
    seeds: () => seeds.REGEXES,
    read: (input) =>
      allowing(RegexError, () => new Regex(input).search("abcd xxxxxxxxxxxxxxxx aab aa 0f.")),
  },
  script: {
    seeds: () => seeds.TEST_FILES.map((text) => text.match(/.*[A-Z]{3}[.:].*\n/g)?.join("") ?? ""),
    read(input) {
      const paths = { sourcePath: "/suite/a.ll", tempBase: "/scratch/a.ll" };
      const options = { ...paths, substitutions: [], features: new Set(["a"]) };
      allowing(InputError, () => expandScript(parseScript(input, "a.ll"), options));
    },
  },
  shell: {
    seeds: () => seeds.RUN_LINES,
    read: (input) => allowing(ShellSyntaxError, () => parseLine(input, {})),
  },
  python: {
    seeds: () => PYTHON_CONFIGS,
    read(input, file, random) {
      Deno.writeFileSync(file, toArray(input));
      const suite = { name: "suite", root: "/suite" };
      const top = { suite, path: "/suite", settings: defaultSettings(toolbox, toolchain, {}) };
      const parent = applyPythonConfig(top, { file, isTop: random.chance(0.5) }, toolchain, {});
      if (!parent.settings.fault) applyPythonConfig(parent, { file, isTop: false }, toolchain, {});
    },
  },
  baseline: {
    seeds: () => seeds.CONFORMANCE_FILES,
    read(input, file) {
      Deno.writeFileSync(file, toArray(input));
      const nothingRun = { release: "auto", searched: ["."], notRun: [], tests: [] };
      allowing(UsageError, () => renderAll(makeReport(nothingRun, readBaseline(file))));
      allowing(UsageError, () => renderAll(makeReport(mergeResults([file], undefined))));
    },
  },
  patch: {
    seeds: () => seeds.PATCHES,
    read: (text) => allowing(UsageError, () => new Series([{ path: "a", text }]).files(undefined)),
  },
  container: {
    seeds: seeds.containers,
    mutate: flipBits,
    read(input) {
      runCleanly(obj2yaml, [], input);
      runCleanly(objdump, ["-hsp", "-"], input);
      runCleanly(objcopy, ["-", "-"], input);
    },
  },
  bitcode: {
    seeds: seeds.bitcodes,
    mutate: flipBits,
    read(input) {
      runCleanly(dxilDis, [], input);
      runCleanly(opt, ["-S"], input);
    },
  },
  yaml: {
    seeds: () => seeds.DESCRIPTIONS,
    read(input) {
      const { code, stdout } = runCleanly(yaml2obj, [], input);
      if (code === 0) runCleanly(obj2yaml, [], stdout);
    },
  },
};
