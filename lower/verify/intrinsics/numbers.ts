// Intrinsics on integers and floats.

import type { Call } from "../../ir/instructions.ts";
import { haveSameLanes } from "../../ir/type_rules.ts";
import { scalarBits } from "../../ir/types.ts";
import { demand } from "../complaint.ts";
import { forEach, immediate, type Rules, stringOperand } from "./rule.ts";

const ROUNDING = /^round\.(dynamic|tonearest|tonearestaway|downward|upward|towardzero)$/;
export const FLOAT_PREDICATE = /^([ou](eq|gt|ge|lt|le|ne)|ord|uno)$/;

export const NUMBER_RULES: Rules = {
  ...forEach("scmp ucmp", checkThreeWayCompare),
  ...forEach(
    "smul.fix smul.fix.sat umul.fix umul.fix.sat sdiv.fix sdiv.fix.sat udiv.fix udiv.fix.sat",
    checkFixedPoint,
  ),
  ...forEach(
    "lrint llrint lround llround",
    (call) =>
      demand(
        haveSameLanes(call.type, call.operand(0).type),
        `${call.intrinsic}: argument and result disagree on vector use`,
        call,
      ),
  ),
  ...forEach(
    "is.fpclass vp.is.fpclass",
    (call) =>
      demand(immediate(call, 1) >>> 10 === 0, `unsupported bits for ${call.intrinsic} test mask`),
  ),
  "bswap": (call) =>
    demand(scalarBits(call.type) % 16 === 0, "bswap must be an even number of bytes", call),
  "fptrunc.round": checkRoundedTruncation,
};

function checkThreeWayCompare(call: Call): void {
  const { type } = call.operand(0);
  demand(scalarBits(call.type) >= 2, "result type must be at least 2 bits wide", call);
  demand(
    (type.kind === "vector") === (call.type.kind === "vector"),
    "ucmp/scmp argument and result types must both be either vector or scalar types",
    call,
  );
  demand(
    haveSameLanes(type, call.type),
    "return type and arguments must have the same number of elements",
    call,
  );
}

function checkFixedPoint(call: Call): void {
  const [scale, bits] = [immediate(call, 2) >>> 0, scalarBits(call.type)];
  if (call.intrinsic!.startsWith("llvm.s")) {
    demand(
      scale < bits,
      "the scale of s[mul|div]_fix[_sat] must be less than the width of the operands",
    );
  } else {
    demand(
      scale <= bits,
      "the scale of u[mul|div]_fix[_sat] must be less than or equal to the width of the operands",
    );
  }
}

function checkRoundedTruncation(call: Call): void {
  const mode = stringOperand(call.operand(1));
  demand(
    mode !== undefined,
    "invalid value for llvm.fptrunc.round metadata operand (the operand should be a string)",
  );
  demand(
    ROUNDING.test(mode) && mode !== "round.dynamic",
    "unsupported rounding mode argument",
    call,
  );
}

/** The metadata operands are a predicate or a rounding mode, if any, and how to treat exceptions. */
export function checkConstrained(call: Call): void {
  const name = call.intrinsic!.split(".").at(-1)!;
  const from = call.operand(0).type;
  if (/^ll?r(int|ound)$/.test(name)) {
    demand(
      from.kind !== "vector" && call.type.kind !== "vector",
      "Intrinsic does not support vectors",
      call,
    );
  } else if (/^(fpto.i|.itofp|fptrunc|fpext)$/.test(name)) {
    demand(
      haveSameLanes(from, call.type),
      "Intrinsic first argument and result disagree on vector use",
      call,
    );
    if (/^fp(trunc|ext)$/.test(name)) checkResize(name, call);
  }
  const words = call.args.filter(({ type }) => type.kind === "metadata").map((word) =>
    stringOperand(word) ?? ""
  );
  demand(
    /^fpexcept\.(ignore|maytrap|strict)$/.test(words.pop()!),
    "invalid exception behavior argument",
    call,
  );
  if (name.startsWith("fcmp")) {
    demand(
      FLOAT_PREDICATE.test(words[0]),
      "invalid predicate for constrained FP comparison intrinsic",
      call,
    );
  } else demand(words.every((word) => ROUNDING.test(word)), "invalid rounding mode argument", call);
}

/** For a cast that must narrow or widen, by its name. */
export function checkResize(name: string, call: Call): void {
  const [from, to] = [call.operand(0), call].map(({ type }) => scalarBits(type));
  const narrows = name.endsWith("trunc");
  demand(
    narrows ? from > to : from < to,
    `Intrinsic first argument's type must be ${narrows ? "larger" : "smaller"} than result type`,
    call,
  );
}
