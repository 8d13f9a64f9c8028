// What `opt` and `llc` share: their common flags, reading and verifying the input, setting up the
// pass manager, and writing the output.

import type { Bytes } from "../../../support/bytes.ts";
import { commandTool, excerptOf } from "../../../support/command.ts";
import { InputError, NotImplemented, Stopped } from "../../../support/errors.ts";
import { FileError } from "../../../support/files.ts";
import type { CommandSpec, Options, OptionTable } from "../../../support/options.ts";
import type { Source } from "../../../support/source.ts";
import type { Sink, Tool, ToolCall } from "../../../support/tool.ts";
import { inputName, OUTPUT_OPTION, readSource } from "../../../support/tool_files.ts";
import { ValueWatcher } from "../../device/equiv/modules.ts";
import type { Module } from "../../ir/module.ts";
import { verifyInput } from "../../verify/verify_module.ts";
import { loadInput } from "../../container/load_input.ts";
import { ErrorSink } from "../../manager/errors.ts";
import { PassManager } from "../../manager/pass_manager.ts";
import { UnknownPass } from "../../manager/pipeline_text.ts";
import { DEBUG_OPTIONS, debugOutputOf } from "./debug_flags.ts";
import { tripleFault } from "./triple_check.ts";
import { type Release, RELEASES } from "../../releases/releases.ts";
import { lackedFlag } from "../../releases/llvm_flags.ts";
import { knowsEveryName, RELEASE_OPTION, releaseFor } from "./release_choice.ts";

export const COMMON_OPTIONS: OptionTable = {
  ...OUTPUT_OPTION,
  ...RELEASE_OPTION,
  "mtriple": { value: "triple", help: "Override the module's target triple" },
  "disable-verify": { help: "Do not verify the input and the output" },
  "verify-each": { help: "Verify after every pass" },
  "verify-values": { help: "Run the functions after every pass, and stop if one changes a value" },
  "print-before": { value: "passes", commaSeparated: true, help: "Print the IR before these" },
  "print-after": { value: "passes", commaSeparated: true, help: "Print the IR after these" },
  "print-before-all": { help: "Print the IR before each pass" },
  "print-after-all": { help: "Print the IR after each pass" },
  "time-passes": { help: "Report the time that each pass took" },
  "disable-dxil-remove-unused-resources": { help: "Keep the resources that nothing uses" },
  ...DEBUG_OPTIONS,
  // These pick between two forms of a constant in LLVM's memory, which print alike.
  "use-constant-fp-for-fixed-length-splat": {},
  "use-constant-int-for-fixed-length-splat": {},
};

/** How `opt` and `llc` differ in what they share. */
export interface CompilerTraits {
  /** `llc` imposes the target's layout, and goes on after an error. */
  readonly generatesCode: boolean;
  /** What precedes a complaint about the input. */
  prefix(tool: Bytes): Bytes;
  brokenInput(file: Bytes): Bytes;
}

/** A tool that parses its flags and then runs `compile`. */
export function compilerTool(
  spec: CommandSpec,
  compile: (call: ToolCall, options: Options) => number,
): Tool {
  return commandTool({ ...spec, lacks }, (call, options) => {
    try {
      return compile(call, options);
    } catch (error) {
      const isUnknown = error instanceof UnknownPass && error.pass !== "";
      if (!isUnknown || knowsEveryName(call, options)) throw error;
      throw new NotImplemented(`pass ${error.pass}`);
    }
  }, { wording: ({ message }, tool) => `${tool}: ${message}\n` });
}

function lacks(name: Bytes, options: Options, call: ToolCall): Bytes | undefined {
  return lackedFlag(name) ?? (knowsEveryName(call, options) ? undefined : `flag -${name}`);
}

export interface ToolInput {
  readonly source: Source;
  readonly module: Module;
  /** The module as it was before any pass. */
  reload(): Module;
}

/** Reads, parses and verifies the input. */
export function readInput(call: ToolCall, options: Options, traits: CompilerTraits): ToolInput {
  const [path = "-"] = options.positionals;
  const release = releaseFor(call, options.value("llvm"), path);
  let load: (warn?: (message: Bytes) => void) => Module;
  let source: Source;
  let module: Module;
  try {
    source = readSource(call, path);
    load = (warn) =>
      loadInput(source, {
        release,
        triple: options.value("mtriple"),
        dataLayout: options.value("data-layout"),
        imposeLayout: traits.generatesCode,
        mergesDebugTypes: !traits.generatesCode,
        warn,
      }).module;
    module = load((message) => call.stderr.write(`warning: ${message}\n`));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    call.stderr.write(traits.prefix(call.name) + inputComplaint(path, error));
    throw new Stopped();
  }
  const fault = tripleFault(module, traits.generatesCode);
  if (fault) throw new InputError(fault);
  if (module.context.isReleaseChosen) {
    checkFlagsExist(call, options, RELEASES[module.context.release]);
  }
  call.note({ kind: "release", name: module.context.release, guessed: release === undefined });
  const checks = {
    mergesDebugTypes: !traits.generatesCode,
    isTrusted: options.flag("disable-verify"),
  };
  const complaints = verifyInput(module, { ...checks, log: (text) => call.stderr.write(text) });
  const reload = (): Module => {
    const copy = load();
    verifyInput(copy, { ...checks, isTrusted: true });
    return copy;
  };
  if (!complaints) return { source, module, reload };
  call.stderr.write(complaints);
  throw new InputError(traits.brokenInput(path));
}

/** Refuses the flags that came with a later release. */
function checkFlagsExist(call: ToolCall, options: Options, release: Release): void {
  const later = options.given.find(({ name }) =>
    Object.hasOwn(DEBUG_OPTIONS, name)
      ? !release.writesDebugParts
      : name.startsWith("disable-dxil-") && !release.pipeline.includes(name.replace("disable-", ""))
  );
  if (!later) return;
  if (!knowsEveryName(call, options)) {
    throw new NotImplemented(`flag -${later.name} in LLVM ${release.name}`);
  }
  throw new InputError(`Unknown command line argument '-${later.name}' in LLVM ${release.name}`);
}

function inputComplaint(path: Bytes, error: InputError): Bytes {
  if (error instanceof FileError) {
    return `${path}: error: Could not open input file: ${error.reason}\n`;
  }
  return excerptOf(error) ?? `${inputName(path)}: error: ${error.reason}\n`;
}

export function passManagerFor(
  module: Module,
  call: ToolCall,
  options: Options,
  traits: CompilerTraits,
  log: Sink = call.stderr,
): PassManager & { readonly values?: ValueWatcher } {
  const values = options.flag("verify-values") ? new ValueWatcher(module) : undefined;
  const printsAround = (moment: string, pass: string): boolean =>
    options.flag(`print-${moment}-all`) || options.values(`print-${moment}`).includes(pass);
  const manager = new PassManager(module, {
    errors: new ErrorSink(log, !traits.generatesCode),
    log,
    onUse: (category, name) => call.note({ kind: "uses", category, name }),
    shouldPrint: options.given.some(({ name }) => /^print-(before|after)/.test(name))
      ? (moment, pass) => printsAround(moment.toLowerCase(), pass)
      : undefined,
    debugOutput: debugOutputOf(options),
    verifyEach: options.flag("verify-each"),
    afterPass: values?.afterPass.bind(values),
    isTimed: options.flag("time-passes"),
  });
  return Object.assign(manager, { values });
}
