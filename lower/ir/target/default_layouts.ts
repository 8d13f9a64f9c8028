// The data layouts that `opt` gives a module which names a common target and has none of its own.

import type { Bytes } from "../../../support/bytes.ts";
import { memoized } from "../../../support/memo.ts";

const X86_SPACES = "p270:32:32-p271:32:32-p272:64:64";
const GPU_VECTORS = "v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024";
const POWER_VECTORS = "S128-v256:256:256-v512:512:512";
const APPLE = "-(darwin|macos|ios|tvos|watchos|xros)";
const WINDOWS = "-(windows|win32)";

/** The first row whose pattern starts the triple holds. `m:?` is the object format's mangling. */
const ROWS: readonly (readonly [pattern: string, layout: string])[] = [
  ["x86_64-.*x32$", `e-m:e-p:32:32-${X86_SPACES}-i64:64-i128:128-f80:128-n8:16:32:64-S128`],
  ["(x86_64|amd64)-", `e-m:?-${X86_SPACES}-i64:64-i128:128-f80:128-n8:16:32:64-S128`],
  [`i[3-9]86.*${APPLE}`, `e-m:o-p:32:32-${X86_SPACES}-i128:128-f64:32:64-f80:128-n8:16:32-S128`],
  [
    `i[3-9]86.*${WINDOWS}-gnu`,
    `e-m:x-p:32:32-${X86_SPACES}-i64:64-i128:128-f80:32-n8:16:32-a:0:32-S32`,
  ],
  [
    `i[3-9]86.*${WINDOWS}`,
    `e-m:x-p:32:32-${X86_SPACES}-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32`,
  ],
  ["i[3-9]86-", `e-m:e-p:32:32-${X86_SPACES}-i128:128-f64:32:64-f80:32-n8:16:32-S128`],
  [`(aarch64|arm64e?)-.*${APPLE}`, `e-m:o-${X86_SPACES}-i64:64-i128:128-n32:64-S128-Fn32`],
  [
    `(aarch64|arm64)-.*${WINDOWS}`,
    `e-m:w-${X86_SPACES}-p:64:64-i32:32-i64:64-i128:128-n32:64-S128-Fn32`,
  ],
  ["(aarch64|arm64)-", `e-m:e-${X86_SPACES}-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32`],
  ["aarch64_be-", `E-m:e-${X86_SPACES}-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32`],
  [
    `(arm|thumb)(v[4-7]s?)?-.*${APPLE}`,
    "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32",
  ],
  ["(arm|thumb)(v[^-]+)?-", "e-m:?-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"],
  ["(powerpc|ppc)64le-.*linux", `e-m:e-Fn32-i64:64-i128:128-n32:64-${POWER_VECTORS}`],
  ["(powerpc|ppc)64-.*linux", `E-m:e-Fi64-i64:64-i128:128-n32:64-${POWER_VECTORS}`],
  ["(powerpc|ppc)-.*linux", "E-m:e-p:32:32-Fn32-i64:64-n32"],
  ["(riscv64|loongarch64|bpf|bpfel)-", "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"],
  ["riscv32-", "e-m:e-p:32:32-i64:64-n32-S128"],
  ["wasm32-", "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-n32:64-S128-ni:1:10:20"],
  ["wasm64-", "e-m:e-p:64:64-p10:8:8-p20:8:8-i64:64-i128:128-n32:64-S128-ni:1:10:20"],
  [
    "amdgcn-",
    "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-" +
    `p8:128:128:128:48-p9:192:256:256:32-i64:64-${GPU_VECTORS}-v2048:2048-` +
    "n32:64-S32-A5-G1-ni:7:8:9",
  ],
  ["nvptx64-", "e-p6:32:32-i64:64-i128:128-v16:16-v32:32-n16:32:64"],
  ["nvptx-", "e-p:32:32-p6:32:32-p7:32:32-i64:64-i128:128-v16:16-v32:32-n16:32:64"],
  ["spirv64-", `e-i64:64-${GPU_VECTORS}-n8:16:32:64-G1`],
  ["spirv32-", `e-p:32:32-i64:64-${GPU_VECTORS}-n8:16:32:64-G1`],
  ["spirv(1\\.\\d)?-", `e-i64:64-${GPU_VECTORS}-n8:16:32:64-G10`],
  ["s390x-", "E-m:e-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64"],
  ["sparc-", "E-m:e-p:32:32-i64:64-i128:128-f128:64-n32-S64"],
  ["sparc(v9|64)-", "E-m:e-i64:64-i128:128-n32:64-S128"],
  ["mips-", "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"],
  ["mipsel-", "e-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"],
  ["mips64-", "E-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"],
  ["mips64el-", "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"],
  ["avr-", "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8-a:8"],
  ["msp430-", "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"],
];

/** The layout of a triple's target. Undefined for a target that is not in the table. */
export const defaultLayout: (triple: Bytes) => Bytes | undefined = memoized((triple) => {
  if (triple === "") return undefined;
  const padded = triple.includes("-") ? triple : `${triple}-`;
  const row = ROWS.find(([pattern]) => new RegExp(`^${pattern}`).test(padded));
  const format = triple.match(APPLE) ? "o" : triple.match(WINDOWS) ? "w" : "e";
  return row?.[1].replace("m:?", `m:${format}`);
});
