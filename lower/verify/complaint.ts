import type { Bytes } from "../../support/bytes.ts";
import { isInstruction } from "../ir/instructions.ts";
import { instructionText, operandText } from "../text/print/instruction.ts";
import type { Value } from "../ir/value.ts";

/** A broken rule, in LLVM's words, and the values that break it. */
export type Complaint = readonly [message: Bytes, ...culprits: Value[]];

/** The message, then each culprit on a line of its own. */
export function complaintText([message, ...culprits]: Complaint): Bytes {
  const lines = culprits.map((value) =>
    isInstruction(value) ? instructionText(value) : operandText(value)
  );
  return [message, ...lines, ""].join("\n");
}
