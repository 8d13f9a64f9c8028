import type { Bytes } from "../../support/bytes.ts";
import { InputError, NotImplemented } from "../../support/errors.ts";
import type { CommandSpec, Options } from "../../support/options.ts";
import type { Tool, ToolCall } from "../../support/tool.ts";
import { writeOutput } from "../../support/tool_files.ts";
import {
  assemblyOf,
  containerOf,
  loweringPasses,
  type PipelineCuts,
} from "../passes/pipeline/code_generator.ts";
import { chooseAttempt } from "../passes/pipeline/attempts.ts";
import { writeBitcode } from "../bitcode/write_bitcode.ts";
import type { PassManager } from "../manager/pass_manager.ts";
import { batch } from "../manager/pipeline_text.ts";
import {
  COMMON_OPTIONS,
  compilerTool,
  type CompilerTraits,
  passManagerFor,
  readInput,
} from "./compiler/driver.ts";
import { isLowered, loweredOutput } from "./compiler/lowered_input.ts";
import { timingReport } from "./compiler/timing_report.ts";
import { reportValues } from "./compiler/value_report.ts";

const TRAITS: CompilerTraits = {
  generatesCode: true,
  prefix: (tool) => `${tool}: error: ${tool}: `,
  brokenInput: (file) => `error: '${file}': input module cannot be verified`,
};

/** It follows the pipeline, and takes the place of the container's writer. */
const BITCODE_WRITER = "dxil-write-bitcode";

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
    "start-before": { value: "pass", help: "Run no pass before this one" },
    "start-after": { value: "pass", help: "Run only the passes after this one" },
    "stop-before": { value: "pass", help: "Run only the passes before this one" },
    "stop-after": {
      value: "pass",
      help: `Run no pass after this one; ${BITCODE_WRITER} gives bitcode, not a container`,
    },
    "O": {
      value: "level",
      joined: true,
      accepts: ["0", "1", "2", "3"],
      help: "0 leaves out the passes that only optimize",
    },
    ...COMMON_OPTIONS,
  },
  maxPositionals: 1,
};

/** LLVM's `llc`, for the DirectX target. */
export const llc: Tool = compilerTool(SPEC, generate);

function generate(call: ToolCall, options: Options): number {
  const input = readInput(call, options, TRAITS);
  if (isLowered(input)) {
    writeOutput(call, outputPath(options), loweredOutput(input, options));
    return 0;
  }
  const { module, reload } = input;
  const cuts = cutsOf(options);
  const { manager, accept } = chooseAttempt(module, {
    stopsEarly: (cuts.stopBefore ?? cuts.stopAfter) !== undefined,
    reload,
    manage: (copy, log) => passManagerFor(copy, call, options, TRAITS, log),
    compile(manager, pipeline) {
      manager.run(batch(loweringPasses(manager, pipeline, cuts)));
      if (!options.flag("disable-verify")) manager.verify("the pipeline");
      return outputOf(manager, options);
    },
  });
  const contents = accept(call.stderr);
  const { values } = manager;
  if (values && manager.errors.count === 0) reportValues(values.verdicts, call);
  const path = outputPath(options);
  if (path === "-" || manager.errors.count === 0) writeOutput(call, path, contents);
  if (options.flag("time-passes")) call.stderr.write(timingReport(manager.times));
  return manager.errors.count > 0 ? 1 : 0;
}

function cutsOf(options: Options): PipelineCuts {
  const [stopBefore, stopAfter] = [options.value("stop-before"), options.value("stop-after")];
  if (stopBefore !== undefined && stopAfter !== undefined) {
    throw new InputError("stop-before and stop-after specified!");
  }
  const [startBefore, startAfter] = [options.value("start-before"), options.value("start-after")];
  if (startBefore !== undefined && startAfter !== undefined) {
    throw new InputError("start-before and start-after specified!");
  }
  const stop = stopBefore ?? stopAfter;
  const writesBitcode = stopAfter === BITCODE_WRITER;
  // Only a module that has been through every pass can be written as DXIL.
  if (stop !== undefined && writesBitcode !== (options.value("filetype") === "obj")) {
    throw new NotImplemented(`stopping at ${stop} with this file type`);
  }
  return {
    isO0: options.value("O") === "0",
    keepsUnusedResources: options.flag("disable-dxil-remove-unused-resources"),
    startBefore,
    startAfter,
    stopBefore,
    stopAfter: writesBitcode ? undefined : stopAfter,
  };
}

function outputOf(manager: PassManager, options: Options): Bytes {
  const fileType = options.value("filetype") ?? "asm";
  const stop = options.value("stop-after");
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
