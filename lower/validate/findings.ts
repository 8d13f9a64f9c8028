// What the validator finds, as data, and Microsoft's way of printing it.

import type { Bytes } from "../../support/bytes.ts";
import { type GlobalValue, IrFunction } from "../ir/globals.ts";
import { type Instruction, isInstruction } from "../ir/instructions.ts";
import { instructionText } from "../text/print/instruction.ts";
import { Numbering } from "../text/print/numbering.ts";
import { MESSAGES, type Rule } from "./rules.ts";

/** One breach of a rule. */
export interface Finding {
  readonly rule: Rule;
  /** Which part of the rule is broken, where a caller tells them apart. */
  readonly clause?: "mixed samplers";
  readonly message: Bytes;
  /** Absent when the fault is the module's or the container's as a whole. */
  readonly at?: Instruction | GlobalValue;
  readonly note?: Bytes;
}

export type Argument = Bytes | number;

/** Collects findings. */
export class Findings {
  readonly all: Finding[] = [];

  /** @param args What the `%0`, `%1`, … of the rule's message stand for. */
  add(rule: Rule, at?: Finding["at"], ...args: Argument[]): void {
    this.all.push({ rule, at, message: messageOf(rule, args) });
  }

  addWithNote(rule: Rule, note: Bytes, clause?: Finding["clause"]): void {
    this.all.push({ rule, clause, message: MESSAGES[rule], note });
  }

  /** For the rules whose message is followed by the name of what breaks them. */
  addNamed(rule: Rule, name: Bytes, ...args: Argument[]): void {
    this.all.push({ rule, message: `${messageOf(rule, args)} '${name}'` });
  }
}

function messageOf(rule: Rule, args: readonly Argument[]): Bytes {
  return MESSAGES[rule].replace(/%(\d)/g, (_, index) => `${args[index]}`);
}

/** One or two lines for each finding. */
export function findingsText(findings: readonly Finding[]): Bytes {
  let numbering: Numbering | undefined;
  const blockNumbers = new Map<unknown, number>();
  const describe = (instruction: Instruction): Bytes => {
    const { parent, function: fn } = instruction;
    numbering ??= new Numbering(fn.parent);
    if (!blockNumbers.has(parent)) [...fn.blocks].forEach((each, at) => blockNumbers.set(each, at));
    const text = instructionText(instruction, numbering).trimStart();
    const block = parent!.name || `#${blockNumbers.get(parent)}`;
    return `at '${text}' in block '${block}' of function '${fn.name}'.`;
  };
  return findings.map(({ at, message, note }) => {
    const fn = isInstruction(at) ? at.function : at;
    const detail = isInstruction(at) ? describe(at) : note;
    return `${fn instanceof IrFunction ? `Function: ${fn.name}: ` : ""}error: ${message}\n` +
      (detail ? `note: ${detail}\n` : "");
  }).join("");
}
