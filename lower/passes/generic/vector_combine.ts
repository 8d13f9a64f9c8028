// One of LLVM's vector combines, for DirectX, whose narrowest vector has 32 bits: a 32-bit variable
// that is loaded only to become lane 0 of an empty vector is loaded as a vector of one lane. Any
// other work on vectors might meet another combine, and is not implemented.

import { NotImplemented } from "../../../support/errors.ts";
import { Builder } from "../../edit/builder.ts";
import { isZero, Poison, poison } from "../../ir/constants.ts";
import { variableType } from "../../analysis/address.ts";
import { GlobalVariable, type IrFunction } from "../../ir/globals.ts";
import { type Alloca, Call, type Instruction, Load, ShuffleVector } from "../../ir/instructions.ts";
import { isScalable, memberCount, scalarBits } from "../../ir/types.ts";
import type { FunctionPass, PassContext } from "../../manager/pass.ts";
import { cannotTell, isPlain } from "./known_subset.ts";
import { mask } from "./scalarizer/cut.ts";

export const vectorCombine: FunctionPass = {
  name: "vector-combine",
  title: "Optimize scalar/vector ops",
  skipsOptNone: true,
  runOnFunction(fn: IrFunction, { module }: PassContext): void {
    if (!module.triple.startsWith("dxil")) {
      throw new NotImplemented("pass vector-combine for targets other than DirectX");
    }
    const inserts = fn.instructions().filter(loadsLaneZero);
    const handled = new Set(inserts.flatMap((insert) => [insert, splatOf(insert)]));
    const other = fn.instructions().find((at) => !handled.has(at) && mayCombine(at));
    if (other) cannotTell("vector-combine", other);
    for (const insert of inserts) loadAsVector(insert);
  },
};

function mayCombine(at: Instruction): boolean {
  const passesOn = at.opcode === "ret" ||
    (at instanceof Call && !at.callee.name.startsWith("llvm."));
  return !passesOn && [at, ...at.operands].some(({ type }) => type.kind === "vector");
}

function loadsLaneZero(insert: Instruction): boolean {
  if (insert.opcode !== "insertelement" || !insert.isUsed || isScalable(insert.type)) return false;
  const [empty, load, lane] = insert.operands;
  if (!(empty instanceof Poison) || !isZero(lane) || !(load instanceof Load)) return false;
  const isSanitized = [...insert.function.attributes.function.keywords.keys()].some((word) =>
    word.startsWith("sanitize")
  );
  return load.hasOneUse && isPlain(load) && isPlain(insert) && scalarBits(load.type) === 32 &&
    isWholeVariable(load) && !isSanitized && memberCount(insert.type) > 1;
}

/** LLVM widens only a load that cannot fault, and gives it any better alignment that it knows. */
function isWholeVariable({ pointer, type, align }: Load): boolean {
  if (pointer instanceof GlobalVariable && pointer.linkage === "extern_weak") return false;
  return variableType(pointer) === type &&
    align >= ((pointer as GlobalVariable | Alloca).align ?? 4);
}

/** The shuffle that is an insert's one user, if it copies lane 0 to as many lanes. */
function splatOf(insert: Instruction): ShuffleVector | undefined {
  const user = insert.hasOneUse && insert.firstUse!.user;
  const isSplat = user instanceof ShuffleVector && user.operand(1) instanceof Poison &&
    user.type === insert.type && user.isUsed && user.mask.every((lane) => lane === 0);
  return isSplat ? user : undefined;
}

function loadAsVector(insert: Instruction): void {
  const load = insert.operand(1) as Load;
  const shuffle = splatOf(insert);
  const old = shuffle ?? insert;
  const lanes = shuffle?.mask ?? mask(memberCount(insert.type), (at) => at === 0 ? 0 : -1);
  const type = load.type.context.vector(load.type, 1);
  const vector = Builder.before(load).load(type, load.pointer, "", load.align);
  const spread = Builder.before(old)
    .shuffle(vector, poison(type), lanes);
  spread.takeName(old);
  old.replaceWith(spread);
  if (shuffle) insert.erase();
  load.erase();
}
