import { addressOf, offsetOf } from "../../analysis/address.ts";
import { Builder } from "../../edit/builder.ts";
import type { BasicBlock } from "../../ir/block.ts";
import { Constant } from "../../ir/constants.ts";
import { Flag, IN_BOUNDS } from "../../ir/flags.ts";
import { GlobalVariable } from "../../ir/globals.ts";
import type { Value } from "../../ir/value.ts";

/** Clang's builder knows the data layout, so a constant address inside a global is a number of bytes. */
export class FoldingBuilder extends Builder {
  /** It moves from block to block, so whoever holds it goes on where the last expression ended. */
  declare block: BasicBlock;

  override gep(...args: Parameters<Builder["gep"]>): Value {
    const address = super.gep(...args);
    if (!(address instanceof Constant)) return address;
    const { layout } = this.module;
    let [base, offset]: [Value, number] = [address, 0];
    for (let step = addressOf(base); step; step = addressOf(base = step.pointer)) {
      offset += offsetOf(step, layout).constant;
    }
    const isInside = base instanceof GlobalVariable && offset >= 0 &&
      offset < layout.allocSize(base.valueType);
    return isInside
      ? super.gep(this.context.i8, base, [this.i32(offset)], "", IN_BOUNDS | Flag.nuw)
      : address;
  }
}
