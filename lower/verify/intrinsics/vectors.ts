// Intrinsics on vectors, and on matrices that are held in them.

import type { Call } from "../../ir/instructions.ts";
import { haveSameLanes } from "../../ir/type_rules.ts";
import { isScalable, memberCount, scalarBits, scalarOf, type Type } from "../../ir/types.ts";
import { demand } from "../complaint.ts";
import { checkResize, FLOAT_PREDICATE } from "./numbers.ts";
import { forEach, immediate, type Rule, type Rules, stringOperand } from "./rule.ts";

const kindOf = (type: Type): string => scalarOf(type).kind;

function reductionOf(kind: string): Rule {
  return (call) =>
    demand(kindOf(call.args.at(-1)!.type) === kind, "Intrinsic has incorrect argument type!");
}

function prefixed(prefix: string, names: string): string {
  return names.replace(/\S+/g, `${prefix}$&`);
}

/** The kinds of lane that each predicated cast goes from and to. */
const CASTS: Readonly<Record<string, string>> = {
  trunc: "integer integer",
  zext: "integer integer",
  sext: "integer integer",
  fptoui: "float integer",
  fptosi: "float integer",
  uitofp: "integer float",
  sitofp: "integer float",
  fptrunc: "float float",
  fpext: "float float",
  ptrtoint: "pointer integer",
  inttoptr: "integer pointer",
};

export const VECTOR_RULES: Rules = {
  ...forEach(
    prefixed("vector.reduce.", "add mul and or xor smax smin umax umin"),
    reductionOf("integer"),
  ),
  ...forEach(prefixed("vector.reduce.", "fadd fmul fmax fmin"), reductionOf("float")),
  ...forEach(prefixed("vp.", Object.keys(CASTS).join(" ")), checkPredicatedCast),
  ...forEach("matrix.multiply matrix.transpose", checkMatrix),
  "vp.fcmp": (call) =>
    demand(
      FLOAT_PREDICATE.test(stringOperand(call.operand(2)) ?? ""),
      "invalid predicate for VP FP comparison intrinsic",
      call,
    ),
  "vp.icmp": (call) =>
    demand(
      /^(eq|ne|[su][gl][te])$/.test(stringOperand(call.operand(2)) ?? ""),
      "invalid predicate for VP integer comparison intrinsic",
      call,
    ),
  "vector.insert": checkInsert,
  "vector.extract": checkExtract,
  "vector.splice": checkSplice,
  "experimental.vector.match": checkMatch,
  "experimental.vector.partial.reduce.add": (call) =>
    demand(
      memberCount(call.operand(1).type) % memberCount(call.type) === 0,
      "Invalid vector widths for partial reduction. The width of the input vector must be a positive integer multiple of the width of the accumulator vector.",
    ),
  "stepvector": (call) =>
    demand(
      kindOf(call.type) === "integer" && scalarBits(call.type) >= 8,
      "stepvector only supported for vectors of integers with a bitwidth of at least 8.",
      call,
    ),
  "get.active.lane.mask": (call) =>
    demand(
      scalarOf(call.type) === call.type.context.i1,
      "get_active_lane_mask: element type is not i1",
      call,
    ),
  "experimental.get.vector.length": (call) =>
    demand(immediate(call, 1) > 0, "get_vector_length: VF must be positive", call),
};

function checkPredicatedCast(call: Call): void {
  const name = call.intrinsic!.slice("llvm.vp.".length);
  const from = call.operand(0).type;
  demand(
    haveSameLanes(from, call.type),
    "VP cast intrinsic first argument and result vector lengths must be equal",
    call,
  );
  demand(
    `${kindOf(from)} ${kindOf(call.type)}` === CASTS[name],
    `${call.intrinsic} intrinsic first argument and result element type must be ` +
      CASTS[name].replace(" ", " and "),
    call,
  );
  if (/(trunc|ext)$/.test(name)) checkResize(name, call);
}

/** Whether a part, from a lane on, reaches past the whole, as far as that is known. */
function overruns(whole: Type, part: Type, lane: number): boolean {
  return isScalable(whole) === isScalable(part) &&
    (lane < 0 || lane + memberCount(part) > memberCount(whole));
}

function checkInsert(call: Call): void {
  const [part, lane] = [call.operand(1).type, immediate(call, 2)];
  demand(
    scalarOf(part) === scalarOf(call.type),
    "vector_insert parameters must have the same element type.",
    call,
  );
  demand(
    lane % memberCount(part) === 0,
    "vector_insert index must be a constant multiple of the subvector's known minimum vector length.",
  );
  demand(
    !overruns(call.type, part, lane),
    "subvector operand of vector_insert would overrun the vector being inserted into.",
  );
}

function checkExtract(call: Call): void {
  const [whole, lane] = [call.operand(0).type, immediate(call, 1)];
  demand(
    scalarOf(whole) === scalarOf(call.type),
    "vector_extract result must have the same element type as the input vector.",
    call,
  );
  demand(
    lane % memberCount(call.type) === 0,
    "vector_extract index must be a constant multiple of the result type's known minimum vector length.",
  );
  demand(!overruns(whole, call.type, lane), "vector_extract would overrun.");
}

function checkSplice(call: Call): void {
  const [scale = 1] = call.function.attributes.function.numbers("vscale_range");
  const [lanes, index] = [memberCount(call.type) * scale, immediate(call, 2)];
  demand(
    index >= -lanes && index < lanes,
    "The splice index exceeds the range [-VL, VL-1] where VL is the known minimum number of elements in the vector. For scalable vectors the minimum number of elements is determined from vscale_range.",
    call,
  );
}

function checkMatch(call: Call): void {
  const [searched, wanted] = call.args.map(({ type }) => type);
  demand(!isScalable(wanted), "Second operand must be a fixed length vector.", call);
  demand(kindOf(searched) === "integer", "First operand must be a vector of integers.", call);
  demand(
    scalarOf(searched) === scalarOf(wanted),
    "First two operands must have the same element type.",
    call,
  );
}

function checkMatrix(call: Call): void {
  const { type, args } = call;
  const sizes = args.map((_, at) => immediate(call, at) >>> 0);
  const isProduct = call.intrinsic === "llvm.matrix.multiply";
  const [rows, columns] = [sizes[isProduct ? 2 : 1], sizes.at(-1)!];
  const matrices = args.slice(0, isProduct ? 2 : 1).map((matrix) => matrix.type);
  if (isProduct) {
    demand(
      memberCount(matrices[0]) === rows * sizes[3],
      "First argument of a matrix operation does not match specified shape!",
    );
    demand(
      memberCount(matrices[1]) === sizes[3] * columns,
      "Second argument of a matrix operation does not match specified shape!",
    );
  }
  demand(
    kindOf(type) !== "pointer",
    "Result type must be an integer or floating-point type!",
    call.callee,
  );
  matrices.forEach((matrix, at) => {
    const message = `Vector element type mismatch of the result and ` +
      `${at ? "second" : "first"} operand vector!`;
    demand(scalarOf(matrix) === scalarOf(type), message, call.callee);
  });
  demand(
    memberCount(type) === rows * columns,
    "Result of a matrix operation does not fit in the returned vector!",
  );
}
