// A module that was read as it was written, in the text of LLVM 3.7.

import type { Bytes } from "../../../support/bytes.ts";
import { predecessors } from "../../analysis/cfg.ts";
import type { BasicBlock } from "../../ir/block.ts";
import { ConstantExpression } from "../../ir/constants.ts";
import type { GlobalAlias, GlobalValue, GlobalVariable, IrFunction } from "../../ir/globals.ts";
import type { Module } from "../../ir/module.ts";
import { metadataNameText } from "../../text/escapes.ts";
import { Lines } from "../../text/print/lines.ts";
import { attributesText, keywordsText, spacedAttributes } from "./attributes.ts";
import { attachmentsText, instructionText } from "./instructions.ts";
import { nodeText } from "./nodes.ts";
import { usedStructs } from "./used_structs.ts";
import { oldName, OldPrinter, oldQuoted } from "./values.ts";

const PREDECESSORS_COLUMN = 50;

export function printOldModule(module: Module): Bytes {
  const structs = usedStructs(module);
  const unnamed = structs.filter(({ name }) => name === "");
  const printer = new OldPrinter(module, unnamed);
  // Named metadata and the attributes of functions are numbered before anything in a body.
  const named = [...module.namedMetadata].map(([name, nodes]) =>
    `!${metadataNameText(name)} = !{${nodes.map((node) => printer.metadata(node)).join(", ")}}`
  );
  for (const { attributes } of module.functions) printer.group(attributes.function);

  const lines = new Lines();
  addHeader(lines, module);
  lines.section(
    [...unnamed, ...structs.filter(({ name }) => name !== "")],
    (struct) => `${printer.type(struct)} = type ${printer.structBody(struct)}`,
  );
  lines.section(module.comdats.values(), ({ name, selection }) => {
    return `$${oldName(name)} = comdat ${selection.replace("nodeduplicate", "noduplicates")}`;
  });
  lines.section(module.variables, (variable) => variableText(variable, printer));
  lines.section(module.aliases, (alias) => aliasText(alias, printer));
  for (const fn of module.functions) addFunction(lines, fn, printer);
  lines.section(printer.groups.keys(), (text, number) => `attributes #${number} = { ${text} }`);
  lines.section(named, (line) => line);
  lines.section(printer.nodes.keys(), (node, number) => `!${number} = ${nodeText(node, printer)}`);
  return lines.text;
}

function addHeader(lines: Lines, { id, layout, triple, inlineAsm }: Module): void {
  if (!id.includes("\n")) lines.add(`; ModuleID = '${id}'`);
  if (layout.text !== "") lines.add(`target datalayout = "${layout.text}"`);
  if (triple !== "") lines.add(`target triple = "${triple}"`);
  lines.section(inlineAsm.split("\n").slice(0, -1), (line) => `module asm ${oldQuoted(line)}`);
}

/** Each keyword that is there, and a space after it. */
function words(...keywords: (string | false)[]): string {
  return keywords.map((keyword) => keyword ? `${keyword} ` : "").join("");
}

function prefixText({ linkage, visibility, dllStorage, threadLocal }: GlobalValue): string {
  return words(linkage !== "external" && linkage, visibility, dllStorage, threadLocal);
}

/** The section, the comdat and the alignment, each after the separator. */
function placementText({ section, comdat, name, align }: GlobalValue, separator: string): Bytes {
  const group = comdat && (comdat.name === name ? "comdat" : `comdat($${oldName(comdat.name)})`);
  return [section && `section ${oldQuoted(section)}`, group, align && `align ${align}`]
    .map((text) => text ? separator + text : "").join("");
}

function variableText(variable: GlobalVariable, printer: OldPrinter): Bytes {
  const { initializer, type: { addressSpace } } = variable;
  const keywords = words(!initializer && variable.linkage === "external" && "external") +
    prefixText(variable) + words(
      variable.unnamedAddress,
      addressSpace !== 0 && `addrspace(${addressSpace})`,
      variable.externallyInitialized && "externally_initialized",
      variable.isConstant ? "constant" : "global",
    );
  const contents = initializer ? printer.typed(initializer) : printer.type(variable.valueType);
  return `${printer.value(variable)} = ${keywords}${contents}${placementText(variable, ", ")}`;
}

function aliasText(alias: GlobalAlias, printer: OldPrinter): Bytes {
  const target = alias.operand(0);
  const text = target instanceof ConstantExpression ? printer.value(target) : printer.typed(target);
  return `${printer.value(alias)} = ${prefixText(alias)}` +
    `${words(alias.unnamedAddress)}alias ${text}`;
}

function addFunction(lines: Lines, fn: IrFunction, printer: OldPrinter): void {
  const own = fn.attributes.function;
  lines.add("");
  if (own.keywords.size > 0) lines.add(`; Function Attrs: ${keywordsText(own)}`);
  const header = headerText(fn, printer) + attachmentsText(fn.attachments, " ", printer);
  if (fn.isDeclaration) return lines.add(`declare ${header}`);
  lines.add(`define ${header} {`);
  for (const block of fn.blocks) {
    if (block.previous) lines.add(`\n${labelText(block, printer)}`);
    else if (block.name !== "") lines.add(`${oldName(block.name)}:`);
    for (const instruction of block.instructions) lines.add(instructionText(instruction, printer));
  }
  lines.add("}");
  printer.numbering.forget(fn);
}

function headerText(fn: IrFunction, printer: OldPrinter): Bytes {
  const { attributes, valueType, garbageCollector } = fn;
  const params = fn.args.map((arg, index) =>
    printer.type(arg.type) + spacedAttributes(attributes.params[index]) +
    (arg.name === "" ? "" : ` ${printer.value(arg)}`)
  ).concat(valueType.variadic ? "..." : []);
  return prefixText(fn) + words(fn.callingConvention, attributesText(attributes.result)) +
    `${printer.type(valueType.result)} ${printer.value(fn)}(${params.join(", ")})` +
    (fn.unnamedAddress && ` ${fn.unnamedAddress}`) + printer.group(attributes.function) +
    placementText(fn, " ") + (garbageCollector && ` gc "${garbageCollector}"`);
}

/** The label of a block other than the entry, and the blocks that lead to it. */
function labelText(block: BasicBlock, printer: OldPrinter): Bytes {
  const sources = predecessors(block).map((from) => printer.value(from));
  const name = printer.value(block).slice(1);
  const label = block.name !== "" ? `${name}:` : sources.length > 0 ? `; <label>:${name}` : "";
  const comment = sources.length > 0 ? `preds = ${sources.join(", ")}` : "No predecessors!";
  return `${`${label} `.padEnd(PREDECESSORS_COLUMN)}; ${comment}`;
}
