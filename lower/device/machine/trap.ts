import type { Bytes } from "../../../support/bytes.ts";
import type { Instruction } from "../../ir/instructions.ts";

/** The program did something that has no meaning. It is a result, unlike a gap in the device. */
export class Trap extends Error {
  /** Filled in by the loop that runs the steps. */
  instruction: Instruction | undefined = undefined;

  /** @param what Continues a sentence about the thread: "divides by zero". */
  constructor(what: Bytes, readonly thread: number) {
    super(what);
  }
}

/** A group ran longer than it may, which need not mean that it never ends. */
export class StepLimit extends Trap {}
