// Expands the intrinsics that LLVM's optimizer makes but that its DirectX target cannot lower. What
// an expansion calls may need expanding in turn.

import { Builder } from "../../../../edit/builder.ts";
import { Constant, poison } from "../../../../ir/constants.ts";
import type { IrFunction } from "../../../../ir/globals.ts";
import { Call } from "../../../../ir/instructions.ts";
import type { BinaryOpcode } from "../../../../ir/opcodes.ts";
import { isScalable, memberCount, scalarBits } from "../../../../ir/types.ts";
import type { Value } from "../../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../../manager/pass.ts";
import { callOp } from "../../direct_ops.ts";
import type { Expansion, Expansions } from "../../intrinsic_expansion/expansion.ts";
import { FLOATS } from "./floats.ts";
import { AT_OTHER_WIDTHS, INTEGERS } from "./integers.ts";

const OP_WIDTHS: readonly number[] = [16, 32, 64];

const firstArgument: Expansion = (_, call) => call.operand(0);
const nothing: Expansion = (_, call) => call.type.kind === "void" ? call : poison(call.type);

const REDUCTIONS: Expansions = Object.fromEntries([
  ...(["and", "or", "xor", "mul", "fmul"] as const).map((opcode: BinaryOpcode) =>
    reduction(opcode, (build, a, b) => build.binary(opcode, a, b))
  ),
  ...["smax", "smin", "umax", "umin", "fmax", "fmin", "fmaximum", "fminimum"].map((name) => {
    const intrinsic = `llvm.${name.replace(/^f(m..)$/, "$1num").replace(/^f/, "")}`;
    return reduction(name, (build, a, b) => build.intrinsic(intrinsic, a.type, [a, b]));
  }),
]);

const EXPANSIONS: Expansions = {
  ...INTEGERS,
  ...FLOATS,
  ...REDUCTIONS,
  "llvm.dx.wave.get.lane.count": (build) => callOp(build, "WaveGetLaneCount", []),
  "llvm.vector.reverse": (build, { type, args: [x] }) => {
    const length = memberCount(type);
    return build.shuffle(x, poison(type), Array.from({ length }, (_, lane) => length - 1 - lane));
  },
  // A shader cannot be stopped. Clang puts these only where the behaviour is undefined.
  "llvm.trap": nothing,
  "llvm.ubsantrap": nothing,
  // Hints to an optimizer that has already run.
  "llvm.arithmetic.fence": firstArgument,
  "llvm.donothing": nothing,
  "llvm.expect": firstArgument,
  "llvm.expect.with.probability": firstArgument,
  "llvm.fake.use": nothing,
  "llvm.invariant.end": nothing,
  "llvm.invariant.start": nothing,
  "llvm.is.constant": (build, call) => build.i1(call.operand(0) instanceof Constant),
  "llvm.sideeffect": nothing,
};

export const expandIntrinsics: FunctionPass = {
  name: "lowlit-expand-intrinsics",
  title: "Expand the Intrinsics That DXIL Lacks",
  runOnFunction(fn: IrFunction, context: PassContext): boolean {
    let changed = false;
    for (const block of fn.blocks) {
      for (let at = block.instructions.first; at;) {
        const { previous } = at;
        const replacement = at instanceof Call && expand(at, context);
        if (replacement) at.replaceWith(replacement);
        changed ||= Boolean(replacement);
        at = !replacement ? at.next : previous ? previous.next : block.instructions.first;
      }
    }
    return changed;
  },
};

function expand(call: Call, context: PassContext): Value | undefined {
  const { intrinsic } = call;
  if (!intrinsic || call.operands.some(({ type }) => isScalable(type))) return undefined;
  const lacksOp = intrinsic in AT_OTHER_WIDTHS &&
    !OP_WIDTHS.includes(scalarBits(call.operand(0).type));
  return (lacksOp ? AT_OTHER_WIDTHS : EXPANSIONS)[intrinsic]?.(Builder.before(call), call, context);
}

/** Combines a start value, if there is one, and the lanes in their order. */
function reduction(
  name: string,
  combine: (build: Builder, a: Value, b: Value) => Value,
): [string, Expansion] {
  return [`llvm.vector.reduce.${name}`, (build, { args }) => {
    const vector = args.at(-1)!;
    const lane = (_: unknown, index: number): Value =>
      build.extractElement(vector, build.i32(index));
    return [...args.slice(0, -1), ...Array.from({ length: memberCount(vector.type) }, lane)]
      .reduce((total, next) => combine(build, total, next));
  }];
}
