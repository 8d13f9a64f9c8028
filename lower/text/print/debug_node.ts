import { debugCodes } from "../../ir/debug/codes.ts";
import { DebugExpression } from "../../ir/debug/expression.ts";
import type { Bytes } from "../../../support/bytes.ts";
import { type DebugNode, type Metadata, stringIn } from "../../ir/metadata.ts";
import { type Field, schemaOf } from "../../ir/debug/schema.ts";
import { quoted } from "../escapes.ts";
import { zeroText } from "../grammar/debug_scalars.ts";

type OperandPrinter = (operand: Metadata | undefined) => Bytes;

/** `!DIKind(…)`. */
export function debugNodeText(node: DebugNode, operandText: OperandPrinter): Bytes {
  const { kind, scalars, operands } = node;
  const schema = schemaOf(kind);
  if (node instanceof DebugExpression) return `!${kind}(${expressionWords(node).join(", ")})`;
  if (!schema) return `!${kind}(${operands.map(operandText).join(", ")})`;
  let text = "";
  for (const field of schema.fields.values()) {
    const value = scalars.get(field.name) ?? fieldText(node, field, operandText);
    if (value !== undefined) text += `${text && ", "}${field.name}: ${value}`;
  }
  return `!${kind}(${text})`;
}

function expressionWords({ operations, elements }: DebugExpression): readonly (string | bigint)[] {
  return operations?.flatMap(({ name, args }) => {
    if (name !== "DW_OP_LLVM_convert") return [name, ...args];
    return [name, args[0], debugCodes("encoding").names.get(Number(args[1])) ?? args[1]];
  }) ?? elements;
}

/** A field that is not among the node's scalars. Undefined when it does not print. */
function fieldText(node: DebugNode, field: Field, operandText: OperandPrinter): Bytes | undefined {
  const { type, alwaysPrints } = field;
  if (type === "list") {
    const rest = node.operands.slice(node.operandNames.length);
    return rest.length > 0 ? `{${rest.map(operandText).join(", ")}}` : undefined;
  }
  if (field.operand < 0) return alwaysPrints ? field.initial ?? zeroText(type) : undefined;
  const operand = node.operands[field.operand];
  if (!operand && !alwaysPrints) return undefined;
  return type === "text" ? quoted(stringIn(operand) ?? "") : operandText(operand);
}
