// Runs one-line programs on the device. A line is `TYPE: STATEMENTS => RESULT`. Its statements are
// IR, parted by `;`, and the last gives the value. `Name(...)` calls the DXIL op of that name.
// A result with `|` in it has one value for each thread of a 2 by 2 group; `?` is undefined.

import { deepStrictEqual } from "node:assert/strict";
import { Program } from "../../../lower/device/program.ts";
import { Resource, TexelResource } from "../../../lower/device/resources/resource.ts";
import { Sampler } from "../../../lower/device/resources/sampler.ts";
import { SPEC_OPS } from "../../../lower/dxil/ops/spec.ts";
import type { IrFunction } from "../../../lower/ir/globals.ts";
import { loadModule } from "../../../lower/text/load_module.ts";
import { Source } from "../../../support/source.ts";

const bytesOf = ({ buffer }: ArrayBufferView) => new Uint8Array(buffer);
const floats = (channels: number) => ({ numbers: "float", channelSize: 4, channels }) as const;
const linear = {
  filter: 0x14,
  address: [3, 3, 3],
  bias: 0,
  comparison: 1,
  border: 0,
  minLevel: 0,
  maxLevel: 99,
};

/** A line has each as the handle `%h.NAME`. Its place here is its register and its slot in the heap. */
const RESOURCES = {
  pairs: () =>
    Object.assign(
      new Resource(
        "pairs",
        { kind: "StructuredBuffer", stride: 8 },
        bytesOf(Int32Array.of(1, 2, 3, 4)),
      ),
      { counter: 5 },
    ),
  raw: () => new Resource("raw", { kind: "RawBuffer" }, bytesOf(Int32Array.of(1, 2, 3, -4))),
  typed: () =>
    new TexelResource(
      "typed",
      { kind: "TypedBuffer", format: floats(2) },
      bytesOf(Float32Array.of(1, 2, 3, 4)),
    ),
  constants: () =>
    new Resource("constants", { kind: "CBuffer" }, bytesOf(Int32Array.of(1, 2, 3, 4, 5, 6, 7, 8))),
  image: () => texture("Texture2D", [2, 2], 2, 1, [1, 2, 3, 4, 10]),
  linear: () => new Sampler("linear", linear),
  less: () => new Sampler("less", { ...linear, comparison: 2 }),
  volume: () => texture("Texture3D", [1, 1, 2], 1, 1, [2, 6]),
  layers: () => texture("Texture1DArray", [2, 2], 1, 1, [1, 2, 3, 4]),
  samples: () => texture("Texture2DMS", [1, 1], 1, 4, [1, 2, 3, 4]),
  mirror: () => new Sampler("mirror", { ...linear, filter: 0x01, address: [2, 4, 1], border: 2 }),
  shorts: () =>
    new TexelResource("shorts", {
      kind: "TypedBuffer",
      format: { numbers: "signed", channelSize: 2, channels: 1 },
    }, bytesOf(Int16Array.of(-2, 7))),
};

function texture(
  kind: TexelResource["view"]["kind"],
  sizes: number[],
  mips: number,
  samples: number,
  texels: number[],
) {
  return new TexelResource(kind, { kind, format: floats(1) }, bytesOf(Float32Array.from(texels)), {
    sizes,
    mips,
    samples,
  });
}

/** Short names for long types. */
const TYPES: Record<string, string> = {
  H: "%dx.types.Handle",
  I5: "{ i32, i32, i32, i32, i32 }",
  F5: "{ float, float, float, float, i32 }",
  I4: "{ i32, i32, i32, i32 }",
  I2: "{ i32, i32 }",
  V4: "<4 x float>",
  V2: "<2 x float>",
  W2: "<2 x i32>",
  Tex: 'target("dx.Texture", <4 x float>, 0, 0, 0, 2)',
  Smp: 'target("dx.Sampler", 0)',
  Raw: 'target("dx.RawBuffer", i8, 1, 0)',
  Typed: 'target("dx.TypedBuffer", <2 x float>, 1, 0, 0)',
  Cb: 'target("dx.CBuffer", <{ [8 x i32] }>)',
};

function moduleText(type: string, statements: string[]) {
  const declarations = new Set<string>();
  const call = (_: string, result: string, name: string, close: string) => {
    const op = SPEC_OPS.find((op) => op.name === name)!;
    const callee = `@dx.op.${result.replace(/\W/g, "")}`;
    declarations.add(`declare ${result} ${callee}(i32, ...)`);
    return `call ${result} (i32, ...) ${callee}(i32 ${op.opcode}${close || ", "}`;
  };
  const handles = Object.keys(RESOURCES).flatMap((name, slot) =>
    statements.some((line) => line.includes(`%h.${name}`))
      ? `%h.${name} = H CreateHandleFromHeap(i32 ${slot}, i1 0, i1 0)`
      : []
  );
  const last = statements.at(-1)!;
  const body = [
    "%t = call i32 @llvm.dx.flattened.thread.id.in.group()",
    "%f = uitofp i32 %t to float",
    "%odd = trunc i32 %t to i1",
    ...handles,
    ...statements.slice(0, -1),
    `%result = ${
      /^[A-Z]\w+\(/.test(last) ? `${type} ` : last[0] === "@" ? `call ${type} ` : ""
    }${last}`,
    `ret ${type} %result`,
  ].map((line) =>
    line.replace(/(\{.*?\}|\w+) ([A-Z]\w+)\((\)?)/, call).replace(/@dx\.(?!op)/, "@llvm.dx.")
  );
  return `target triple = "dxil-pc-shadermodel6.8-compute"
    %dx.types.Handle = type { ptr }
    ${[...declarations].join("\n")}
    define ${type} @f() {\n${body.join("\n")}\n}`
    .replace(/(?<![\w.%@"])[A-Z]\w*\b/g, (name) => TYPES[name] ?? name);
}

/** The scalars of each thread's result, as text. */
function run(type: string, statements: string[], threads: number) {
  const module = loadModule(new Source("line", moduleText(type, statements)), {});
  const options = {
    reading: "hardware",
    groupSize: [2, 2, 1],
    waveSize: 32,
    threads,
    maxSteps: 1e5,
  } as const;
  const program = new Program(module.global("f") as IrFunction, options);
  const resources = Object.values(RESOURCES).map((make) => make());
  program.bind({ at: ({ register }) => resources[register], inHeap: (slot) => resources[slot] });
  program.run([5, 6, 7]);
  const { registers } = program.emitter;
  return Array.from(
    { length: threads },
    (_, thread) =>
      program.routine.result.map(({ cell, kind, bits }) => {
        if (registers.states[cell + thread] !== 0) return "?";
        if (kind === "integer") {
          return String(
            (bits === 1 ? BigInt : (x: bigint) => BigInt.asIntN(bits, x))(
              registers.longs[cell + thread],
            ),
          );
        }
        const value = registers.float(cell + thread, bits);
        return Object.is(value, -0)
          ? "-0"
          : String(Number(value.toPrecision(bits === 64 ? 17 : 6)));
      }).join(" "),
  );
}

export function assertLines(table: string) {
  for (const line of table.trim().split(/\n+/)) {
    const [, type, code, wanted] = /^(.*?): (.*) => (.*)$/.exec(line)!;
    const results = wanted.split(" | ");
    try {
      deepStrictEqual(run(type, code.split("; "), results.length), results);
    } catch (cause) {
      throw new Error(`${line}\n${(cause as Error).message}`, { cause });
    }
  }
}
