// Unrolls the loops whose counter reaches a place where DXIL needs a constant.

import { placeOf } from "../../../analysis/address.ts";
import type { Loop } from "../../../analysis/loops.ts";
import { type Instruction, isInstruction, isMemoryAccess } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass } from "../../../manager/pass.ts";
import { unrollPass } from "../../generic/optimizer/unroll/pass.ts";
import { isHandleArray } from "./select_from_arrays.ts";

/** By the callee's name, the arguments that must be constant. Negative ones count from the end. */
const CONSTANT_ARGUMENTS: readonly [RegExp, readonly number[]][] = [
  [/^llvm\.dx\.resource\.handlefrom(implicit)?binding/, [0, 1, 2]],
  [/^llvm\.dx\.resource\.updatecounter/, [1]],
  [/^llvm\.dx\.resource\.sample\w*\.clamp/, [-2]],
  [/^llvm\.dx\.resource\.(sample|load\.level)/, [-1]],
];

export const unrollForConstants: FunctionPass = unrollPass(
  "lowlit-unroll-for-constants",
  "Unroll Loops for Constant Operands",
  (fn, context) => {
    const { loops } = context.analysesOf(fn);
    const wanted = new Set<Loop>();
    const needed = new Set(fn.instructions().flatMap(neededConstants));
    for (const value of needed) {
      if (!isInstruction(value)) continue;
      const loop = loops.loopOf(value.parent!);
      if (value.opcode === "phi" && loop?.header === value.parent) wanted.add(loop!);
      if (loop) { for (const operand of value.operands) needed.add(operand); }
    }
    // An inner loop's count may depend on an outer one's counter.
    for (const { parent } of wanted) if (parent) wanted.add(parent);
    return (loop) => wanted.has(loop);
  },
);

function neededConstants(at: Instruction): Value[] {
  if (isMemoryAccess(at)) {
    const { base, offset } = placeOf(at.pointer, at.function.parent!.layout);
    return isHandleArray(base) ? [...offset.strides.keys()] : [];
  }
  if (at.opcode !== "call") return [];
  const [, positions = []] = CONSTANT_ARGUMENTS.find(([name]) => name.test(at.callee.name)) ?? [];
  return positions.map((position) => at.args.at(position)!);
}
