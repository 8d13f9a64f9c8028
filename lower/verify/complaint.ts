// How a rule says that it is broken. As in LLVM, it stops at its first complaint.

import type { Bytes } from "../../support/bytes.ts";
import { NotImplemented } from "../../support/errors.ts";
import type { Context } from "../ir/context.ts";
import { isInstruction } from "../ir/instructions.ts";
import { type DebugRecord, Metadata, MetadataNode } from "../ir/metadata.ts";
import type { Type } from "../ir/types.ts";
import { Value } from "../ir/value.ts";
import { hasLaterVerifierRules } from "../releases/verifier_rules.ts";
import { instructionText, operandText, recordText } from "../text/print/instruction.ts";
import { isInline, type Numbering } from "../text/print/numbering.ts";
import { typeText } from "../text/print/type.ts";
import { metadataText, nodeBodyText } from "../text/print/value.ts";

/** What is printed under a message. Undefined prints nothing. */
export type Culprit = Value | Metadata | DebugRecord | Type | undefined;

/** A broken rule, in LLVM's words, and what breaks it. */
export class Complaint extends Error {
  constructor(message: Bytes, readonly culprits: readonly Culprit[], readonly isDebug = false) {
    super(message);
  }

  /** The message, then each culprit on a line of its own. */
  text(numbering: Numbering): Bytes {
    return `${this.message}\n${this.culprits.map((each) => culpritText(each, numbering)).join("")}`;
  }
}

function culpritText(culprit: Culprit, numbering: Numbering): Bytes {
  if (!culprit) return "";
  if (isInstruction(culprit)) return `${instructionText(culprit, numbering)}\n`;
  if (culprit instanceof Value) return `${operandText(culprit, numbering)}\n`;
  if (culprit instanceof MetadataNode && !isInline(culprit)) {
    return `${metadataText(culprit, numbering)} = ${nodeBodyText(culprit, numbering)}\n`;
  }
  if (culprit instanceof Metadata) return `${metadataText(culprit, numbering)}\n`;
  if ("operands" in culprit) return `${recordText(culprit, numbering).trim()}\n`;
  return ` ${typeText(culprit)}`;
}

export function complain(message: Bytes, ...culprits: Culprit[]): never {
  throw new Complaint(message, culprits);
}

export function demand(holds: unknown, message: Bytes, ...culprits: Culprit[]): asserts holds {
  if (!holds) throw new Complaint(message, culprits);
}

/** For a rule whose breach costs an input only its debug info. */
export function demandOfDebugInfo(
  holds: unknown,
  message: Bytes,
  ...culprits: Culprit[]
): asserts holds {
  if (!holds) throw new Complaint(message, culprits, true);
}

/** Ends with no verdict, at a construct whose rules are not written here. */
export function unchecked(what: Bytes): never {
  throw new NotImplemented(`verifying ${what}`);
}

/** The rules are those of LLVM 21.1. Where a later release differs, it gets no verdict. */
export function hasLaterRules({ release }: Context): boolean {
  return hasLaterVerifierRules(release);
}

/** The parser reads every release's syntax. One that is too new for the module's gets no verdict. */
export function requireLaterRelease(what: Bytes, context: Context): void {
  if (!hasLaterRules(context)) unchecked(`${what} under LLVM ${context.release}`);
}
