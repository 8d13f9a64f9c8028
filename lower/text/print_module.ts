// A module as `opt -S` prints it.

import type { Bytes } from "../../support/bytes.ts";
import type { BasicBlock } from "../ir/block.ts";
import { predecessors } from "../analysis/cfg.ts";
import { ConstantExpression } from "../ir/constants.ts";
import {
  type GlobalAlias,
  type GlobalValue,
  type GlobalVariable,
  HEADER_CONSTANTS,
  type IrFunction,
} from "../ir/globals.ts";
import type { DebugRecord, MetadataNode } from "../ir/metadata.ts";
import type { Module } from "../ir/module.ts";
import type { StructType } from "../ir/types.ts";
import { metadataNameText, nameText, quoted } from "./escapes.ts";
import { SANITIZER_KEYWORDS } from "./keywords.ts";
import {
  attributesText,
  conventionText,
  keywordsText,
  spacedAttributes,
} from "./print/attributes.ts";
import { Lines } from "./print/lines.ts";
import { Numbering } from "./print/numbering.ts";
import { instructionText, recordText } from "./print/instruction.ts";
import { describeType, typeText } from "./print/type.ts";
import {
  attachmentsText,
  metadataText,
  nodeBodyText,
  typedText,
  valueText,
} from "./print/value.ts";
import { usedStructs } from "./print/used_structs.ts";

const PREDECESSORS_COLUMN = 50;

/** Lets a caller print debug info in a way of its own. */
export interface DebugStyle {
  recordText(record: DebugRecord, numbering: Numbering): Bytes;
  /** The lines above a node. Any new node that they name is printed after the others. */
  commentsOn(node: MetadataNode, numbering: Numbering): Bytes[];
}

const PLAIN_STYLE: DebugStyle = { recordText, commentsOn: () => [] };

export function printModule(module: Module, style: DebugStyle = PLAIN_STYLE): Bytes {
  const numbering = new Numbering(module, true);
  const lines = new Lines();
  addHeader(lines, module);
  if (module.context.hasIdentifiedStructs) {
    lines.section(numberStructs(module, numbering), describeType);
  }
  if (module.comdats.size > 0) addComdats(lines, module);
  if (module.variables.first) {
    lines.section(module.variables, (variable) => variableText(variable, numbering));
  }
  if (module.aliases.first) addAliases(lines, module, numbering);
  for (let fn = module.functions.first; fn; fn = fn.next) {
    lines.add("");
    addFunction(lines, fn, numbering, style);
  }
  lines.section(numbering.groups, (text, number) => `attributes #${number} = { ${text} }`);
  if (module.namedMetadata.size > 0) addNamedMetadata(lines, module, numbering);
  lines.section(
    numbering.nodes,
    (node, number) =>
      [...style.commentsOn(node, numbering), `!${number} = ${nodeBodyText(node, numbering)}`].join(
        "\n",
      ),
  );
  return lines.text;
}

export function printFunction(fn: IrFunction): Bytes {
  const lines = new Lines();
  addFunction(lines, fn, new Numbering(fn.parent, true), PLAIN_STYLE);
  return lines.text;
}

function addHeader(lines: Lines, { id, sourceFileName, layout, triple, inlineAsm }: Module): void {
  if (id !== "" && !id.includes("\n")) lines.add(`; ModuleID = '${id}'`);
  if (sourceFileName !== "") lines.add(`source_filename = ${quoted(sourceFileName)}`);
  if (layout.text !== "") lines.add(`target datalayout = "${layout.text}"`);
  if (triple !== "") lines.add(`target triple = "${triple}"`);
  if (inlineAsm === "") return;
  lines.section(inlineAsm.split("\n").slice(0, -1), (line) => `module asm ${quoted(line)}`);
}

/** The structs to define, the unnamed ones first and numbered afresh. */
function numberStructs(module: Module, numbering: Numbering): StructType[] {
  const structs = usedStructs(module, numbering);
  const unnamed = structs.filter(({ name }) => name === "");
  if (unnamed.length === 0) return structs;
  const { typeTexts } = module.context;
  typeTexts.clear();
  unnamed.forEach((struct, number) => typeTexts.set(struct, `%${number}`));
  return unnamed.concat(structs.filter(({ name }) => name !== ""));
}

function addComdats(lines: Lines, { functions, variables }: Module): void {
  const used = new Set([...functions, ...variables].flatMap(({ comdat }) => comdat ?? []));
  for (const { name, selection } of used) lines.add(`\n$${nameText(name)} = comdat ${selection}`);
}

function addAliases(lines: Lines, module: Module, numbering: Numbering): void {
  for (const keyword of ["alias", "ifunc"]) {
    const aliases = [...module.aliases].filter((alias) => alias.keyword === keyword);
    lines.section(aliases, (alias) => aliasText(alias, numbering));
  }
}

function addNamedMetadata(lines: Lines, { namedMetadata }: Module, numbering: Numbering): void {
  lines.section(namedMetadata, ([name, nodes]) => {
    const operands = nodes.map((node) => metadataText(node, numbering));
    return `!${metadataNameText(name)} = !{${operands.join(", ")}}`;
  });
}

/** A keyword and a space, or nothing. */
function word(keyword: string | false): string {
  return keyword ? `${keyword} ` : "";
}

function prefixText(global: GlobalValue): string {
  const { linkage, visibility, dsoLocal, dllStorage, threadLocal } = global;
  if (linkage === "external" && !(dsoLocal || visibility || dllStorage || threadLocal)) return "";
  const isImplied = global.hasLocalLinkage || (visibility !== "" && linkage !== "extern_weak");
  return word(linkage !== "external" && linkage) +
    word(dsoLocal && !isImplied && "dso_local") +
    word(visibility) + word(dllStorage) + word(threadLocal);
}

/** The section and the partition, each after the separator. */
function placementText({ section, partition }: GlobalValue, separator: string): Bytes {
  return (section && `${separator}section ${quoted(section)}`) +
    (partition && `${separator}partition ${quoted(partition)}`);
}

/** The comdat and the alignment, each after the separator. */
function layoutText({ comdat, name, align }: GlobalValue, separator: string): Bytes {
  let text = comdat ? `${separator}comdat` : "";
  if (comdat && comdat.name !== name) text += `($${nameText(comdat.name)})`;
  return align ? `${text}${separator}align ${align}` : text;
}

function variableText(variable: GlobalVariable, numbering: Numbering): Bytes {
  const { initializer, attributes, type: { addressSpace } } = variable;
  let text = `${valueText(variable, numbering)} = ` +
    word(!initializer && variable.linkage === "external" && "external") + prefixText(variable) +
    word(variable.unnamedAddress) + word(addressSpace !== 0 && `addrspace(${addressSpace})`) +
    word(variable.externallyInitialized && "externally_initialized") +
    word(variable.isConstant ? "constant" : "global") + typeText(variable.valueType);
  if (initializer) text += ` ${valueText(initializer, numbering)}`;
  text += placementText(variable, ", ");
  if (variable.codeModel) text += `, code_model "${variable.codeModel}"`;
  for (const keyword of SANITIZER_KEYWORDS) {
    if (variable.sanitizerKeywords.includes(keyword)) text += `, ${keyword}`;
  }
  text += layoutText(variable, ", ") + attachmentsText(variable.attachments, ", ", numbering);
  return attributes.isEmpty ? text : `${text} #${numbering.group(attributes)}`;
}

function aliasText(alias: GlobalAlias, numbering: Numbering): Bytes {
  const target = alias.operand(0);
  const targetText = (target instanceof ConstantExpression ? valueText : typedText)(
    target,
    numbering,
  );
  return `${valueText(alias, numbering)} = ${prefixText(alias)}${word(alias.unnamedAddress)}` +
    `${alias.keyword} ${typeText(alias.valueType)}, ${targetText}${placementText(alias, ", ")}`;
}

function addFunction(lines: Lines, fn: IrFunction, numbering: Numbering, style: DebugStyle): void {
  const own = fn.attributes.function;
  if (own.keywords.size > 0) lines.add(`; Function Attrs: ${keywordsText(own)}`);
  if (!fn.intrinsic && fn.name.startsWith("llvm.")) lines.add("; Unknown intrinsic");
  const attachments = attachmentsText(fn.attachments, " ", numbering);
  if (fn.isDeclaration) return lines.add(`declare${attachments} ${headerText(fn, numbering)}`);
  lines.add(`define ${headerText(fn, numbering)}${attachments} {`);
  for (let block = fn.blocks.first; block; block = block.next) {
    if (block.previous) lines.add(`\n${labelText(block, numbering)}`);
    else if (block.name !== "") lines.add(`${nameText(block.name)}:`);
    for (let at = block.instructions.first; at; at = at.next) {
      if (at.debugRecords) {
        for (const record of at.debugRecords) lines.add(style.recordText(record, numbering));
      }
      lines.add(instructionText(at, numbering));
    }
  }
  lines.add("}");
  numbering.forget(fn);
}

function headerText(fn: IrFunction, numbering: Numbering): Bytes {
  const { attributes, valueType, type: { addressSpace } } = fn;
  let text = prefixText(fn);
  if (fn.callingConvention) text += `${conventionText(fn.callingConvention)} `;
  if (!attributes.result.isEmpty) text += `${attributesText(attributes.result)} `;
  text += `${typeText(valueType.result)} ${valueText(fn, numbering)}(` +
    `${parametersText(fn, numbering)})`;
  if (fn.unnamedAddress) text += ` ${fn.unnamedAddress}`;
  if (addressSpace || fn.parent?.layout.programAddressSpace) text += ` addrspace(${addressSpace})`;
  if (!attributes.function.isEmpty) text += ` #${numbering.group(attributes.function)}`;
  text += placementText(fn, " ") + layoutText(fn, " ");
  if (fn.garbageCollector) text += ` gc "${fn.garbageCollector}"`;
  if (fn.operandCount === 0) return text;
  for (const keyword of HEADER_CONSTANTS) {
    const constant = fn.headerConstant(keyword);
    if (constant) text += ` ${keyword} ${typedText(constant, numbering)}`;
  }
  return text;
}

function parametersText(fn: IrFunction, numbering: Numbering): Bytes {
  const { args, isDeclaration, attributes: { params } } = fn;
  let text = "";
  for (let index = 0; index < args.length; index++) {
    text += (index > 0 ? ", " : "") + typeText(args[index].type);
    if (index < params.length) text += spacedAttributes(params[index], fn.type.context);
    if (!isDeclaration) text += ` ${valueText(args[index], numbering)}`;
  }
  return fn.valueType.variadic ? `${text}${text && ", "}...` : text;
}

/** The label of a block other than the entry, and the blocks that lead to it. */
function labelText(block: BasicBlock, numbering: Numbering): Bytes {
  const sources = predecessors(block).map((from) => valueText(from, numbering));
  const comment = sources.length > 0 ? `preds = ${sources.join(", ")}` : "No predecessors!";
  return `${`${valueText(block, numbering).slice(1)}: `.padEnd(PREDECESSORS_COLUMN)}; ${comment}`;
}
