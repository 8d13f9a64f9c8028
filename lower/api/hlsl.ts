import { normalize } from "node:path";
import { fromText, toText } from "../../support/bytes.ts";
import { checkSource, emitModule } from "../hlsl/compile.ts";
import { renderDiagnostics } from "../hlsl/diagnostics/render.ts";
import { DEFAULT_OPTIONS, dxcLanguage, profileTarget, tripleFor } from "../hlsl/options.ts";
import { printModule } from "../text/print_module.ts";
import { validatorFor } from "../tools/hlsl/request.ts";
import { CompileError, type IrModule, parseIr } from "./compiler.ts";

/**
 * Options for {@link compileHlsl}.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { compileHlsl, type CompileHlslOptions, printIr } from "@lowlit/lowlit";
 *
 * const options: CompileHlslOptions = { entry: "run", defines: { WIDTH: "64" } };
 * const module = compileHlsl("[numthreads(WIDTH, 1, 1)] void run() {}", options);
 * assert.match(printIr(module), /"hlsl.numthreads"="64,1,1"/);
 * ```
 */
export interface CompileHlslOptions {
  /** The stage and shader model, as DXC's `-T` has them. By default "cs_6_5". */
  readonly profile?: string;
  /** The entry function. By default "main". */
  readonly entry?: string;
  /** The file name for messages. */
  readonly name?: string;
  /** Macros, by name. */
  readonly defines?: Readonly<Record<string, string>>;
  /** The text of each file that `#include` may name. */
  readonly includes?: Readonly<Record<string, string>>;
  /** Gives `half` 16 bits, and declares `int16_t` and its kin. */
  readonly enable16BitTypes?: boolean;
}

/**
 * Compiles HLSL to an unoptimized module. Throws {@link CompileError} for a mistake in the source.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { compileHlsl, printIr } from "@lowlit/lowlit";
 *
 * const module = compileHlsl(`
 *   RWBuffer<float> values;
 *   [numthreads(4, 1, 1)]
 *   void main(uint index : SV_GroupIndex) { values[index] = sqrt(values[index]); }`);
 * assert.match(printIr(module), /@llvm\.sqrt\.f32/);
 * ```
 */
export function compileHlsl(text: string, options: CompileHlslOptions = {}): IrModule {
  const {
    profile = "cs_6_5",
    entry = "main",
    name = "<string>",
    defines = {},
    includes = {},
    enable16BitTypes = false,
  } = options;
  const target = profileTarget(profile);
  if (!target) throw new TypeError(`Not a shader profile: "${profile}"`);
  if (enable16BitTypes && target.shaderModel.minor < 2) {
    throw new TypeError(`16-bit types need shader model 6.2 or later: received "${profile}"`);
  }
  const files = new Map(
    Object.entries(includes).map(([path, text]) => [normalize(fromText(path)), fromText(text)]),
  );
  const checked = checkSource(fromText(name), fromText(text), {
    ...DEFAULT_OPTIONS,
    ...dxcLanguage(),
    ...target,
    entry: fromText(entry),
    isEntryNamed: true,
    hasNativeHalf: enable16BitTypes,
    hasInt16: enable16BitTypes,
    macros: Object.entries(defines).map(([macro, value]) => fromText(`${macro}=${value}`)),
    includeDirectories: ["."],
    readFile: (path) => files.get(path),
  });
  const { diagnostics, sources, hasErrors } = checked.reporter;
  if (hasErrors) throw new CompileError(toText(renderDiagnostics(diagnostics, sources)).trimEnd());
  const module = emitModule(checked, {
    triple: tripleFor(checked.options),
    isFast: true,
    isOptimized: true,
    validatorVersion: validatorFor(checked.options),
  });
  // Through its text, since a module of the library can be read anew when lowering needs a second attempt.
  return parseIr(toText(printModule(module)), { name });
}
