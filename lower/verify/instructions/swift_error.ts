import { Call, Store } from "../../ir/instructions.ts";
import type { Value } from "../../ir/value.ts";
import { demand } from "../complaint.ts";

/** A `swifterror` slot becomes a register, so its address may go nowhere else. */
export function checkSwiftErrorUses(slot: Value): void {
  for (const { user, index } of slot.uses()) {
    const opcode = "opcode" in user && user.opcode;
    demand(
      opcode === "load" || opcode === "store" || opcode === "call" || opcode === "invoke",
      "swifterror value can only be loaded and stored from, or as a swifterror argument!",
      slot,
      user,
    );
    if (user instanceof Store) {
      demand(
        user.pointer === slot,
        "swifterror value should be the second operand when used by stores",
        slot,
        user,
      );
    } else if (user instanceof Call && index < user.argumentCount) {
      demand(
        user.attributes.params[index]?.has("swifterror") ||
          user.calledFunction?.attributes.params[index]?.has("swifterror"),
        "swifterror value when used in a callsite should be marked with swifterror attribute",
        slot,
        user,
      );
    }
  }
}
