// The runner of LLVM's execution test suite, on lowlit's own device.

import { type Bytes, withoutByteOrderMark } from "../../support/bytes.ts";
import { commandTool, excerptOf } from "../../support/command.ts";
import { InputError, NotImplemented } from "../../support/errors.ts";
import type { CommandSpec, Options } from "../../support/options.ts";
import { Source } from "../../support/source.ts";
import type { Tool, ToolCall } from "../../support/tool.ts";
import { readSource, writeOutput } from "../../support/tool_files.ts";
import type { Input } from "../container/load_input.ts";
import { YamlError } from "../container/yaml/node.ts";
import { elementTexts } from "../device/pipeline/formats.ts";
import type { Buffer, Pipeline } from "../device/pipeline/pipeline.ts";
import { pngOf } from "../device/pipeline/png.ts";
import { readPipeline } from "../device/pipeline/read.ts";
import { writeFailure, writeMismatches, writePipeline } from "../device/pipeline/report.ts";
import { mismatchesOf } from "../device/pipeline/results.ts";
import { runPipeline } from "../device/pipeline/run.ts";
import { findingsText } from "../validate/findings.ts";
import { findingsIn } from "../validate/validate.ts";
import { loadVerified } from "./load_verified.ts";

const DEVICE_NAME = "lowlit CPU device";

const SPEC: CommandSpec = {
  overview: "Runs a compute shader on the buffers of a pipeline file",
  usage: "<pipeline file> <shader>",
  example: "lowlit offloader pipeline.yaml shader.dxo",
  options: {
    "o": { value: "filename", help: "Write the final pipeline, or the image, to this file" },
    "quiet": { help: "Do not write the final pipeline" },
    "r": { value: "buffer", help: "Write this buffer as a PNG image instead" },
    "max-steps": { value: "count", accepts: "uint", help: "The steps that one group may take" },
    "api": { value: "dx|vk|mtl", accepts: ["dx", "vk", "mtl"], help: "Only dx is implemented" },
    "adapter-regex": { value: "regex", help: "Fail unless the device's name matches" },
    // There is one device, and it always checks.
    "warp": {},
    "debug-layer": {},
    "validation-layer": {},
  },
  maxPositionals: Infinity,
};

export const offloader: Tool = commandTool(SPEC, (call, options) => {
  const [pipelinePath = "-", ...shaderPaths] = options.positionals;
  chooseDevice(call, options);
  const { name, text } = readSource(call, pipelinePath);
  const source = new Source(name, withoutByteOrderMark(text));
  try {
    return execute(readPipeline(source.text), shaderPaths, call, options);
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw new InputError(error.message, { source, offset: error.offset });
  }
}, {
  wording(error) {
    const excerpt = excerptOf(error) ?? "";
    return `${excerpt}gpu-exec: error: ${excerpt ? error.reason : error.message}\n`;
  },
});

function execute(
  pipeline: Pipeline,
  shaderPaths: readonly Bytes[],
  call: ToolCall,
  options: Options,
): number {
  if (shaderPaths.length !== 1) {
    throw new InputError(`the pipeline has one shader, but ${shaderPaths.length} are given`);
  }
  const maxSteps = options.value("max-steps");
  const undefinedIn = runPipeline(
    pipeline,
    loadShader(readSource(call, shaderPaths[0])),
    maxSteps ? Number(maxSteps) : undefined,
  );
  call.stdout.write("Compute commands executed.\n");
  for (const name of undefinedIn) {
    call.stderr.write(`gpu-exec: warning: ${name} holds undefined values; their bytes read 0xCD\n`);
  }
  if (!checkResults(pipeline, call)) return 1;
  writeFinalState(pipeline, call, options);
  return 0;
}

/** A container must be valid, as it must for a driver. Text may be IR of any stage. */
function loadShader(source: Source): Input {
  const input = loadVerified(source);
  const findings = input.container ? findingsIn(source) : [];
  if (findings.length === 0) return input;
  throw new InputError(
    `the container is not valid\n${findingsText(findings).trimEnd()}`,
    source.name,
  );
}

function chooseDevice(call: ToolCall, options: Options): void {
  const api = options.value("api");
  if (api !== undefined && api !== "dx") throw new NotImplemented(`the API ${api}`);
  const pattern = options.value("adapter-regex") ?? "";
  let matches: boolean;
  try {
    matches = new RegExp(pattern, "i").test(DEVICE_NAME);
  } catch {
    throw new InputError(`-adapter-regex: "${pattern}" is not a regular expression`);
  }
  if (!matches) {
    throw new InputError(`no device matches "${pattern}"; there is only the ${DEVICE_NAME}`);
  }
  call.stdout.write(`${api ? "" : "Using DirectX API\n"}Using device: ${DEVICE_NAME}\n`);
}

function checkResults({ results }: Pipeline, call: ToolCall): boolean {
  const failures = results.flatMap((result) => {
    const mismatches = mismatchesOf(result);
    return mismatches ? [{ result, mismatches }] : [];
  });
  const texts = ({ format, data }: Buffer): Bytes[] =>
    data.flatMap((bytes) => [...elementTexts(format, bytes)]);
  for (const { result, mismatches } of failures) writeMismatches(result, mismatches, call.stderr);
  for (const { result, mismatches } of failures) {
    writeFailure(result, call.stderr);
    call.note({
      kind: "values",
      label: result.label,
      expected: texts(result.expected),
      actual: texts(result.actual),
      differing: mismatches.map(({ index }) => index),
    });
  }
  return failures.length === 0;
}

function writeFinalState(pipeline: Pipeline, call: ToolCall, options: Options): void {
  const [path = "-", image] = [options.value("o"), options.value("r")];
  if (options.flag("quiet") && image === undefined) return;
  let output = "";
  if (image === undefined) writePipeline(pipeline, { write: (bytes) => void (output += bytes) });
  else {
    const buffer = pipeline.buffers.find(({ name }) => name === image);
    if (!buffer) throw new InputError(`-r: the pipeline has no buffer named ${image}`);
    output = pngOf(buffer);
  }
  writeOutput(call, path, output);
}
