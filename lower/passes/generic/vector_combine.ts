// One of LLVM's vector combines, for DirectX, whose narrowest vector has 32 bits: a 32-bit scalar
// that is loaded only to become lane 0 of an empty vector is loaded as a vector of one lane.

import { NotImplemented } from "../../../support/errors.ts";
import { Builder } from "../../edit/builder.ts";
import { isZero, Poison, poison } from "../../ir/constants.ts";
import { isSimpleAccess } from "../../analysis/effects.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { type Instruction, Load, ShuffleVector } from "../../ir/instructions.ts";
import { isScalable, memberCount, scalarBits } from "../../ir/types.ts";
import type { FunctionPass, PassContext } from "../../manager/pass.ts";
import { mask } from "./scalarizer/cut.ts";

export const vectorCombine: FunctionPass = {
  name: "vector-combine",
  title: "Optimize scalar/vector ops",
  skipsOptNone: true,
  runOnFunction(fn: IrFunction, { module }: PassContext): void {
    if (!module.triple.startsWith("dxil")) {
      throw new NotImplemented("pass vector-combine for targets other than DirectX");
    }
    for (const at of fn.instructions()) if (at.opcode === "insertelement") loadAsVector(at);
  },
};

function loadAsVector(insert: Instruction): void {
  const [empty, load, lane] = insert.operands;
  if (!(empty instanceof Poison) || !isZero(lane) || isScalable(insert.type)) return;
  if (!(load instanceof Load) || !load.hasOneUse || !isSimpleAccess(load)) return;
  if (scalarBits(load.type) !== 32) return;

  // A shuffle of the inserted lane alone can just as well read the loaded vector.
  const user = insert.hasOneUse && insert.firstUse!.user;
  const shuffle = user instanceof ShuffleVector && user.operand(1) instanceof Poison && user;
  const old = shuffle || insert;
  const lanes = shuffle ? shuffle.mask : mask(memberCount(insert.type), (at) => at);
  const type = load.type.context.vector(load.type, 1);
  const vector = Builder.before(load).load(type, load.pointer, "", load.align);
  const spread = Builder.before(old)
    .shuffle(vector, poison(type), lanes.map((at) => at === 0 ? 0 : -1));
  spread.takeName(old);
  old.replaceWith(spread);
  if (shuffle) insert.erase();
  load.erase();
}
