import type { Bytes } from "../../support/bytes.ts";
import { NotImplemented } from "../../support/errors.ts";
import type { CommandSpec, Options } from "../../support/options.ts";
import type { Tool, ToolCall } from "../../support/tool.ts";
import { assemblyOf, containerOf, loweringPasses } from "../passes/code_generator.ts";
import { writeBitcode } from "../bitcode/write_bitcode.ts";
import type { PassManager } from "../manager/pass_manager.ts";
import { batch } from "../manager/pipeline_text.ts";
import {
  COMMON_OPTIONS,
  compilerTool,
  type Manner,
  passManagerFor,
  readModule,
  writeOutput,
} from "./driver.ts";
import { lackedFlag } from "./llvm_flags.ts";
import { timingReport } from "./timing_report.ts";

const MANNER: Manner = {
  generatesCode: true,
  prefix: (tool) => `${tool}: error: ${tool}: `,
  brokenInput: (file) => `error: '${file}': input module cannot be verified`,
};

const SPEC: CommandSpec = {
  overview: "Lowers LLVM IR to DXIL",
  usage: "<input file>",
  example: "lowlit llc --filetype=obj shader.ll -o shader.dxo",
  options: {
    "filetype": {
      value: "asm|obj|null",
      accepts: ["asm", "obj", "null"],
      help: "Write text (the default), a DXContainer, or nothing",
    },
    "stop-after": { value: "dxil-write-bitcode", help: "Write bare bitcode, not a container" },
    // The DirectX pipeline is the same at every level.
    "O": { value: "level", joined: true, accepts: ["0", "1", "2", "3"] },
    ...COMMON_OPTIONS,
  },
  maxPositionals: 1,
  lacks: lackedFlag,
};

/** LLVM's `llc`, for the DirectX target. */
export const llc: Tool = compilerTool(SPEC, generate);

function generate(call: ToolCall, options: Options): number {
  const manager = passManagerFor(readModule(call, options, MANNER), call, options, MANNER);
  manager.run(batch(loweringPasses(manager)));
  if (!options.flag("disable-verify")) manager.verify("the pipeline");
  const path = outputPath(options);
  const contents = outputOf(manager, options);
  if (path === "-" || manager.errors.count === 0) writeOutput(call, path, contents);
  if (options.flag("time-passes")) call.stderr.write(timingReport(manager.times));
  return manager.errors.count > 0 ? 1 : 0;
}

function outputOf(manager: PassManager, options: Options): Bytes {
  const fileType = options.value("filetype") ?? "asm";
  const stop = options.value("stop-after");
  if (stop !== undefined && (stop !== "dxil-write-bitcode" || fileType !== "obj")) {
    throw new NotImplemented(`flag -stop-after=${stop}`);
  }
  if (fileType === "asm") return assemblyOf(manager);
  // After an error the module is only partly lowered, and a container of it would be wrong code.
  if (fileType === "null" || manager.errors.count > 0) return "";
  return stop === undefined ? containerOf(manager) : writeBitcode(manager) ?? "";
}

function outputPath(options: Options): Bytes {
  const [input = "-"] = options.positionals;
  const fileType = options.value("filetype");
  if (input === "-" || fileType === "null") return options.value("o") ?? "-";
  return options.value("o") ?? input.replace(/\.(ll|bc)$/, "") + (fileType === "obj" ? ".o" : ".s");
}
