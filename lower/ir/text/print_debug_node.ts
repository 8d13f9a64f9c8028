import { NotImplemented } from "../../../support/errors.ts";
import type { DebugNode, Metadata } from "../metadata.ts";

export function debugNodeText(_node: DebugNode, _operand: (of?: Metadata) => string): string {
  throw new NotImplemented("debug info");
}
