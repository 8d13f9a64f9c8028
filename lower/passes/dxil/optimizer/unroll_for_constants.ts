// Unrolls the loops whose counter reaches a place where DXIL needs a constant.

import { placeOf, usesOfPointer } from "../../../analysis/address.ts";
import type { Loop } from "../../../analysis/loops.ts";
import {
  type Instruction,
  isInstruction,
  isMemoryAccess,
  Store,
} from "../../../ir/instructions.ts";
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
    const all = fn.instructions();
    // A choice among handles can do without a constant, so it is worth only the loops around it.
    const needed = [
      ...sourcesOf(all.flatMap(constantArguments), () => true),
      ...sourcesOf(all.flatMap(handleIndices), (at) => loops.loopOf(at.parent!) !== undefined),
    ];
    for (const { opcode, parent } of needed) {
      const loop = loops.loopOf(parent!);
      if (opcode === "phi" && loop?.header === parent) wanted.add(loop!);
    }
    // An inner loop's count may depend on an outer one's counter.
    for (const { parent } of wanted) if (parent) wanted.add(parent);
    return (loop) => wanted.has(loop);
  },
);

/** The instructions that some values are computed from, also by way of local arrays. */
function sourcesOf(values: readonly Value[], follows: (at: Instruction) => boolean): Instruction[] {
  const sources = new Set(values);
  for (const at of sources) {
    if (!isInstruction(at) || !follows(at)) continue;
    for (const operand of at.operands) sources.add(operand);
    if (at.opcode !== "alloca") continue;
    for (const { user } of usesOfPointer(at).uses) if (user instanceof Store) sources.add(user);
  }
  return [...sources].filter(isInstruction);
}

function constantArguments(at: Instruction): Value[] {
  if (at.opcode !== "call") return [];
  const [, positions = []] = CONSTANT_ARGUMENTS.find(([name]) => name.test(at.callee.name)) ?? [];
  return positions.map((position) => at.args.at(position)!);
}

function handleIndices(at: Instruction): Value[] {
  if (!isMemoryAccess(at)) return [];
  const { base, offset } = placeOf(at.pointer, at.function.parent!.layout);
  return isHandleArray(base) ? [...offset.strides.keys()] : [];
}
