// Functions across the lanes of a vector or a matrix.

import { Flag } from "../../ir/flags.ts";
import {
  arithmetic,
  compareFloats,
  floatFunction,
  maxNumber,
  minNumber,
} from "../arithmetic/floats.ts";
import { binary, compare, extreme } from "../arithmetic/integers.ts";
import { FLOAT, type Scalar } from "../machine/registers.ts";
import { type Builtin, type Builtins, immediate, prefixed, type Site } from "./builtin.ts";

/** An operation that a list of values can be folded with. */
export type Combine = (site: Site, a: Scalar, b: Scalar) => Scalar;

function bitwise(opcode: "and" | "or" | "xor"): Combine {
  return ({ emitter }, a, b) => binary(emitter, opcode, a, b);
}

function numeric(opcode: "add" | "mul"): Combine {
  return ({ emitter, flags }, a, b) =>
    a.kind === "float"
      ? arithmetic(emitter, `f${opcode}`, a, b, flags)
      : binary(emitter, opcode, a, b);
}

function best(by: "sgt" | "slt" | "ugt" | "ult"): Combine {
  const pick = by.endsWith("gt") ? maxNumber : minNumber;
  return ({ emitter }, a, b) =>
    a.kind === "float"
      ? floatFunction(emitter, [a, b], Flag.nsz, pick)
      : extreme(emitter, by, a, b);
}

/** The signed ones also take floats. */
export const COMBINE = {
  and: bitwise("and"),
  or: bitwise("or"),
  xor: bitwise("xor"),
  add: numeric("add"),
  mul: numeric("mul"),
  smax: best("sgt"),
  smin: best("slt"),
  umax: best("ugt"),
  umin: best("ult"),
} as const;

function fold(site: Site, combine: Combine, lanes: readonly Scalar[]): Scalar {
  return lanes.reduce((a, b) => combine(site, a, b));
}

/** The products and sums may be fused. */
function loosely(site: Site): Site {
  return { ...site, flags: site.flags | Flag.contract };
}

function dot(site: Site, left: readonly Scalar[], right: readonly Scalar[]): Scalar {
  const loose = loosely(site);
  return fold(loose, COMBINE.add, left.map((a, lane) => COMBINE.mul(loose, a, right[lane])));
}

/** Of two vectors, or of their lanes one after another. */
const dotProduct: Builtin = (site) => {
  const lanes = site.args.flat();
  return [dot(site, lanes.slice(0, lanes.length / 2), lanes.slice(lanes.length / 2))];
};

const dot2Add: Builtin = (site) => {
  const [sum, ...halves] = site.args.flat();
  const [ax, ay, bx, by] = halves.map((half) =>
    floatFunction(site.emitter, [half], 0, (x) => x, FLOAT)
  );
  return [COMBINE.add(loosely(site), sum, dot(site, [ax, ay], [bx, by]))];
};

function reduction(combine: Combine): Builtin {
  return (site) => [fold(site, combine, site.args.flat())];
}

/** Whether any lane, or every lane, is not zero. */
function truth(combine: Combine): Builtin {
  return (site) => {
    const isSet = (lane: Scalar): Scalar =>
      lane.kind === "float"
        ? compareFloats(site.emitter, "une", lane, 0)
        : compare(site.emitter, "ne", lane, 0);
    return [fold(site, combine, site.args[0].map(isSet))];
  };
}

/** Matrices lie column by column. */
function rowOf(matrix: readonly Scalar[], rows: number, row: number): Scalar[] {
  return matrix.filter((_, at) => at % rows === row);
}

export const VECTOR_BUILTINS: Builtins = {
  ...prefixed("llvm.vector.reduce.", {
    ...Object.fromEntries(Object.entries(COMBINE).map(([name, by]) => [name, reduction(by)])),
    fadd: reduction(COMBINE.add),
    fmul: reduction(COMBINE.mul),
    fmax: reduction(COMBINE.smax),
    fmin: reduction(COMBINE.smin),
  }),
  "llvm.vector.reverse": ({ args }) => args[0].toReversed(),
  "llvm.matrix.transpose": (site) => {
    const rows = immediate(site, 1);
    return Array.from({ length: rows }, (_, row) => rowOf(site.args[0], rows, row)).flat();
  },
  "llvm.matrix.multiply": (site) => {
    const [[left, right], rows, inner] = [site.args, immediate(site, 2), immediate(site, 3)];
    return site.types.map((_, at) => {
      const start = Math.floor(at / rows) * inner;
      return dot(site, rowOf(left, rows, at % rows), right.slice(start, start + inner));
    });
  },

  ...prefixed("llvm.dx.", {
    "all": truth(COMBINE.and),
    "any": truth(COMBINE.or),
    "dot2": dotProduct,
    "dot3": dotProduct,
    "dot4": dotProduct,
    "fdot": dotProduct,
    "sdot": dotProduct,
    "udot": dotProduct,
    "dot2add": dot2Add,
    "cross": (site) => {
      const loose = loosely(site);
      const [a, b] = site.args;
      const product = (i: number, j: number): Scalar => COMBINE.mul(loose, a[i % 3], b[j % 3]);
      return a.map((_, at) =>
        arithmetic(
          site.emitter,
          "fsub",
          product(at + 1, at + 2),
          product(at + 2, at + 1),
          loose.flags,
        )
      );
    },
    "normalize": (site) => {
      const { emitter, args: [lanes] } = site;
      const flags = site.flags | Flag.arcp;
      const length = floatFunction(emitter, [dot(site, lanes, lanes)], flags, Math.sqrt);
      return lanes.map((lane) => arithmetic(emitter, "fdiv", lane, length, flags));
    },
  }),

  Dot2: dotProduct,
  Dot3: dotProduct,
  Dot4: dotProduct,
  Dot2AddHalf: dot2Add,
  FDot: dotProduct,
  VectorReduceAnd: reduction(COMBINE.and),
  VectorReduceOr: reduction(COMBINE.or),
};
