/**
 * Runs LLVM-style test files unchanged, with nothing installed but Deno.
 *
 * @module
 */

import "./cli/require_deno.ts";
import { fileURLToPath } from "node:url";
import type { RegisterOptions } from "./lit/bridge/bridge.ts";
import { toolbox } from "./cli/toolbox.ts";

export { assertFileCheck, fileCheck } from "./filecheck/api.ts";
export type { FileCheckError, FileCheckOptions, FileCheckResult } from "./filecheck/api.ts";
export type { RegisterOptions } from "./lit/bridge/bridge.ts";
export type { ConfigTool, LitConfig } from "./lit/config/native.ts";
export {
  CompileError,
  createOpt,
  parseIr,
  printIr,
  runPasses,
  writeContainer,
} from "./lower/api/compiler.ts";
export type { IrModule, ParseIrOptions } from "./lower/api/compiler.ts";
export { compileHlsl, type CompileHlslOptions } from "./lower/api/hlsl.ts";
export { runShader } from "./lower/api/run_shader.ts";
export type { RunShaderOptions } from "./lower/api/run_shader.ts";
export type {
  CustomPass,
  IrBuilder,
  IrFunction,
  IrInstruction,
  IrType,
  IrValue,
} from "./lower/api/ir_view.ts";
export type { Bytes } from "./support/bytes.ts";
export type { Files } from "./support/files.ts";
export type {
  Environment,
  Note,
  Outcome,
  RunOptions,
  Sink,
  Tool,
  ToolCall,
} from "./support/tool.ts";

/**
 * Makes each LLVM-style test in some files or directories a `Deno.test`.
 *
 * @example
 * ```ts
 * import { registerTests } from "@lowlit/lowlit";
 *
 * // In a test module, this is usually `import.meta.dirname`.
 * await registerTests("examples/dxil");
 *
 * Deno.test("other tests may stand beside them", () => {});
 * ```
 */
export async function registerTests(
  paths: string | URL | readonly (string | URL)[],
  options: RegisterOptions = {},
): Promise<void> {
  const { bridgeTests } = await import("./lit/bridge/bridge.ts");
  const hostPaths = [paths].flat().map((path) => path instanceof URL ? fileURLToPath(path) : path);
  await bridgeTests(hostPaths, toolbox, options);
}
