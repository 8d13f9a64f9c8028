// The device as a library.

import { fromArray, fromText, toText } from "../../support/bytes.ts";
import { InputError } from "../../support/errors.ts";
import { Source } from "../../support/source.ts";
import { computeEntry, dispatch } from "../device/dispatch.ts";
import {
  type Bindings,
  registerName,
  Resource,
  TexelResource,
  type View,
} from "../device/resources/resource.ts";
import { loadVerified } from "../tools/load_verified.ts";
import { asCompileError } from "./compiler.ts";

/**
 * Options for {@link runShader}.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { compileHlsl, runShader, type RunShaderOptions, writeContainer } from "@lowlit/lowlit";
 *
 * const shader = writeContainer(compileHlsl(`
 *   RWByteAddressBuffer count : register(u0);
 *   [numthreads(8, 1, 1)] void main() { count.InterlockedAdd(0, 1); }`));
 * const options: RunShaderOptions = { groups: [2, 3] };
 * const count = new Uint32Array(1);
 * runShader(shader, { u0: count }, options);
 * assert.equal(count[0], 48);
 * ```
 */
export interface RunShaderOptions {
  /** The number of groups along x, y and z. By default, one. */
  readonly groups?: readonly [x: number, y?: number, z?: number];
  /** The entry point, if the shader has several. */
  readonly entry?: string;
  /** How many channels each typed buffer has, by its register. By default, one. */
  readonly channels?: Readonly<Record<string, 1 | 2 | 3 | 4>>;
}

/**
 * Runs a compute shader on the CPU. It writes straight into the arrays that are bound as `u`
 * registers, and their counters start at zero. For textures and samplers, use `lowlit offloader`.
 *
 * Throws `CompileError` for a faulty shader, and an `Error` that names the thread and the
 * instruction if the shader traps.
 *
 * @example
 * ```ts
 * import { deepStrictEqual } from "node:assert";
 * import { runShader } from "@lowlit/lowlit";
 *
 * const buffer = 'target("dx.RawBuffer", i32, 1, 0)';
 * const squares = `
 *   target triple = "dxil-pc-shadermodel6.6-compute"
 *   define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,1,1" {
 *     %u0 = call ${buffer} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
 *     %id = call i32 @llvm.dx.thread.id(i32 0)
 *     %element = call ptr @llvm.dx.resource.getpointer(${buffer} %u0, i32 %id)
 *     %value = load i32, ptr %element
 *     %square = mul i32 %value, %value
 *     store i32 %square, ptr %element
 *     ret void
 *   }`;
 *
 * const numbers = Int32Array.of(1, 2, 3, 4);
 * runShader(squares, { u0: numbers }, { groups: [2] });
 * deepStrictEqual([...numbers], [1, 4, 9, 16]);
 * ```
 *
 * @param shader IR text of any stage, or a container.
 * @param buffers By register, as HLSL writes it: `u0`, `b1` or `t2, space1`.
 */
export function runShader(
  shader: string | Uint8Array,
  buffers: Readonly<Record<string, ArrayBufferView>>,
  { groups: [x, y = 1, z = 1] = [1], entry, channels = {} }: RunShaderOptions = {},
): void {
  if (![x, y, z].every((count) => Number.isInteger(count) && count >= 0)) {
    throw new RangeError(`Not a number of groups: ${[x, y, z].join(", ")}`);
  }
  const source = new Source(
    "<shader>",
    typeof shader === "string" ? fromText(shader) : fromArray(shader),
  );
  const resources = new Map<string, Resource>();
  const { module } = asCompileError(() => loadVerified(source));
  try {
    dispatch(
      computeEntry(module, entry && fromText(entry)),
      [x, y, z],
      bindingsOf(buffers, channels, resources),
    );
  } catch (error) {
    throw error instanceof InputError ? new Error(toText(error.message)) : error;
  }
  for (const resource of resources.values()) resource.showUndefined();
}

/** @param resources Gets each resource when the shader first asks for it. */
function bindingsOf(
  buffers: Readonly<Record<string, ArrayBufferView>>,
  channels: Readonly<Record<string, number>>,
  resources: Map<string, Resource>,
): Bindings {
  return {
    at(register, view) {
      const name = registerName(register);
      if (!resources.has(name) && Object.hasOwn(buffers, name) && view) {
        const resource = resourceOf(name, view, buffers[name], channels[name] ?? 1);
        resource.isReadOnly = register.resourceClass !== "UAV";
        resource.counter = 0;
        resources.set(name, resource);
      }
      return resources.get(name);
    },
    inHeap: () => undefined,
  };
}

function resourceOf(name: string, view: View, array: ArrayBufferView, channels: number): Resource {
  const { kind, format } = view;
  if (!ArrayBuffer.isView(array)) throw new TypeError(`The buffer at ${name} is not a typed array`);
  if (![1, 2, 3, 4].includes(channels)) {
    throw new RangeError(`Not a number of channels: ${channels}`);
  }
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  if (!kind.endsWith("Buffer")) {
    throw new TypeError(`The shader has a ${kind} at ${name}, not a buffer`);
  }
  if (!format) return new Resource(name, view, bytes);
  // The device keeps a 64-bit channel as two.
  const words = "BYTES_PER_ELEMENT" in array && array.BYTES_PER_ELEMENT === 8 ? 2 : 1;
  return new TexelResource(
    name,
    { kind, format: { ...format, channels: channels * words } },
    bytes,
  );
}
