// The operands of `#dbg_value`, `#dbg_declare` and `#dbg_assign`.

import { Undef } from "../../ir/constants.ts";
import { DebugExpression } from "../../ir/debug/expression.ts";
import { Argument } from "../../ir/globals.ts";
import { type DebugRecord, type Metadata, MetadataNode, ValueMetadata } from "../../ir/metadata.ts";
import { demandOfDebugInfo } from "../complaint.ts";
import { isKind } from "./kinds.ts";

/** An empty tuple stands for a value that is gone. */
function isValue(operand: Metadata): boolean {
  return operand instanceof ValueMetadata ||
    (operand instanceof MetadataNode && operand.operands.length === 0);
}

export function checkRecordOperands(record: DebugRecord): void {
  const [value, , expression, assignment, address, addressExpression] = record.operands;
  demandOfDebugInfo(
    isValue(value) || isKind(value, "DIArgList"),
    "invalid #dbg record address/value",
    record,
    value,
  );
  demandOfDebugInfo(
    expression instanceof DebugExpression,
    "invalid #dbg record expression",
    record,
    expression,
  );
  if (expression.operations?.slice(0, 2).some(({ name }) => name === "DW_OP_LLVM_entry_value")) {
    const held = value instanceof ValueMetadata ? value.value : undefined;
    demandOfDebugInfo(
      held instanceof Undef ||
        (held instanceof Argument && held.parent.attributes.params[held.index]?.has("swiftasync")),
      "Entry values are only allowed in MIR unless they target a swiftasync Argument",
      record,
    );
  }
  if (record.kind !== "assign") return;
  demandOfDebugInfo(
    isKind(assignment, "DIAssignID"),
    "invalid #dbg_assign DIAssignID",
    record,
    assignment,
  );
  demandOfDebugInfo(isValue(address), "invalid #dbg_assign address", record, address);
  demandOfDebugInfo(
    addressExpression instanceof DebugExpression,
    "invalid #dbg_assign address expression",
    record,
    addressExpression,
  );
}
