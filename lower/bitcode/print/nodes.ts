// Metadata nodes as LLVM 3.7 prints them.

import type { Bytes } from "../../../support/bytes.ts";
import { DebugExpression } from "../../ir/debug/expression.ts";
import { DebugNode, type MetadataNode, MetadataString } from "../../ir/metadata.ts";
import { codeText, debugFlagsText } from "../debug_numbers.ts";
import { DEBUG_LAYOUTS, type NumberType, OldOperation, VariableTag } from "../debug_records.ts";
import { type OldPrinter, oldQuoted } from "./values.ts";

const TYPE = "tag! name scope file line";
const LAYOUT = "size align offset flags";
const SYMBOL = "name linkageName scope! file line type isLocal! isDefinition!";

/** The fields in the order of printing. One with a `!` prints even when it is 0 or null. */
const PRINTED: Readonly<Record<string, string>> = {
  DILocation: "line! column scope! inlinedAt",
  DISubrange: "count! lowerBound",
  DIEnumerator: "name! value!",
  DIBasicType: "tag name size align encoding",
  DIFile: "filename! directory!",
  DIDerivedType: `${TYPE} baseType! ${LAYOUT} extraData`,
  DICompositeType:
    `${TYPE} baseType ${LAYOUT} elements runtimeLang vtableHolder templateParams identifier`,
  DISubroutineType: "flags types!",
  DICompileUnit: `language! file! producer isOptimized! flags runtimeVersion! splitDebugFilename
    emissionKind! enums retainedTypes subprograms globals imports dwoId`,
  DISubprogram: `${SYMBOL} scopeLine containingType virtuality virtualIndex flags isOptimized!
    function templateParams declaration variables`,
  DILexicalBlock: "scope! file line column",
  DILexicalBlockFile: "scope! file discriminator!",
  DINamespace: "name scope! file line",
  DITemplateTypeParameter: "name type!",
  DITemplateValueParameter: "tag name type value!",
  DIGlobalVariable: `${SYMBOL} variable declaration`,
  DILocalVariable: "tag! name arg scope! file line type flags",
  DIObjCProperty: "name file line setter getter attributes type",
  DIImportedEntity: "tag! name scope! entity line",
  DIModule: "scope! name configMacros includePath isysroot",
};

/** The tags that go without saying. */
const USUAL_TAGS: Readonly<Record<string, string>> = {
  DIBasicType: "DW_TAG_base_type",
  DITemplateValueParameter: "DW_TAG_template_value_parameter",
};

/** The fields that hold a string. In any other, a string names a type and prints as metadata. */
const TEXT_FIELD =
  /[nN]ame$|^(directory|producer|flags|identifier|[gs]etter|configMacros|includePath|isysroot)$/;

const OPERATIONS: ReadonlyMap<bigint, readonly [name: string, argumentCount: number]> = new Map([
  [OldOperation.deref, ["DW_OP_deref", 0]],
  [OldOperation.plus, ["DW_OP_plus", 1]],
  [OldOperation.bitPiece, ["DW_OP_bit_piece", 2]],
]);

/** What stands after `!N = `. */
export function nodeText(node: MetadataNode, printer: OldPrinter): Bytes {
  const distinct = node.distinct ? "distinct " : "";
  if (node instanceof DebugExpression) return `${distinct}!DIExpression(${stepsText(node)})`;
  if (!(node instanceof DebugNode)) {
    return `${distinct}!{${node.operands.map((operand) => printer.metadata(operand)).join(", ")}}`;
  }
  const fields = PRINTED[node.kind].split(/\s+/).flatMap((word) => {
    const name = word.replace("!", "");
    const text = fieldText(node, name, word !== name, printer);
    return text === undefined ? [] : `${name}: ${text}`;
  });
  return `${distinct}!${node.kind}(${fields.join(", ")})`;
}

function fieldText(
  node: DebugNode,
  name: string,
  alwaysPrints: boolean,
  printer: OldPrinter,
): Bytes | undefined {
  const { type } = DEBUG_LAYOUTS.get(node.kind)!.fields.find((field) => field.name === name)!;
  if (type) {
    const value = BigInt(node.scalars.get(name) ?? 0);
    const text = numberText(type, value);
    const isArgument = name === "arg" && Number(node.scalars.get("tag")) === VariableTag.argument;
    const isUsual = type === "tag" ? text === USUAL_TAGS[node.kind] : value === 0n;
    return alwaysPrints || isArgument || !isUsual ? text : undefined;
  }
  const operand = node.field(name);
  if (!TEXT_FIELD.test(name)) {
    return operand || alwaysPrints ? printer.metadata(operand) : undefined;
  }
  const text = operand instanceof MetadataString ? operand.text : "";
  return text || alwaysPrints ? oldQuoted(text) : undefined;
}

function numberText(type: NumberType, value: bigint): string {
  switch (type) {
    case "bool":
      return String(value !== 0n);
    case "flags":
      return debugFlagsText(value).replace("ReservedBit4", "BlockByrefStruct");
    case "tag":
      if (Number(value) === VariableTag.automatic) return "DW_TAG_auto_variable";
      return Number(value) === VariableTag.argument ? "DW_TAG_arg_variable" : codeText(type, value);
    case "encoding":
    case "language":
    case "virtuality":
      return codeText(type, value);
    default:
      return String(value);
  }
}

/** An expression that LLVM 3.7 does not understand is a list of numbers. */
function stepsText({ elements }: DebugExpression): string {
  const words = elements.map(String);
  for (let at = 0; at < elements.length; at++) {
    const [name, argumentCount = Infinity] = OPERATIONS.get(elements[at]) ?? [];
    if (at + argumentCount >= elements.length) return elements.join(", ");
    words[at] = name!;
    at += argumentCount;
  }
  return words.join(", ");
}
