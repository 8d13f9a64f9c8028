// The container of a module with an entry point. It says what the final code needs, and it is given
// out only if the validator accepts it.

import type { Bytes } from "../../../support/bytes.ts";
import { NotImplemented } from "../../../support/errors.ts";
import { Source } from "../../../support/source.ts";
import { writeContainer } from "../../container/write_container.ts";
import { MODULE_INFO } from "../../dxil/entries.ts";
import { Flag } from "../../ir/flags.ts";
import { GlobalValue, IrFunction } from "../../ir/globals.ts";
import { type Instruction, isInstruction } from "../../ir/instructions.ts";
import { integerMetadata, metadataTuple } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import type { PassContext } from "../../manager/pass.ts";
import type { Finding } from "../../validate/findings.ts";
import { findingsIn } from "../../validate/validate.ts";
import { recordNeeds } from "../dxil/rewrites/record_flags.ts";

/** The first validator, 1.N, that takes the version of `PSV0` which LLVM writes. */
const LLVMS_VALIDATOR_MINOR = 8;
/** One fault tends to break a rule many times. */
const MAX_ERRORS = 10;

/**
 * What a shader's container is held to. With "code", a library gets LLVM's parts, which describe a
 * single shader, once its code has passed. With "all" that is not implemented.
 */
export type ContainerChecks = "all" | "code" | "none";

/** Empty after reporting an error. */
export function writeShaderContainer(context: PassContext, checks: ContainerChecks): Bytes {
  const { module, target } = context;
  const isLibrary = target.stage === "library";
  if (!isLibrary) settleValidatorVersion(context);
  if (!context.release.writesDebugParts) dropDebugRecords(module);
  dropPartialFastMath(module);
  const container = writeContainer(context, recordNeeds(context));
  if (container === "" || checks === "none") return container;
  if (!isValid(container, context)) return "";
  if (isLibrary && checks === "all") throw new NotImplemented("writing a library's RDAT part");
  return container;
}

/** Reports why not. */
function isValid(container: Bytes, context: PassContext): boolean {
  const { module, errors } = context;
  const findings = findingsIn(new Source(module.id, container))
    .filter((finding) => !isLeftToLlvm(finding, context));
  const [{ fn: entry }] = context.analysis(MODULE_INFO).entries;
  const distinct = Map.groupBy(findings, ({ message }) => message).values();
  for (const [{ at, message, note }] of distinct.take(MAX_ERRORS)) {
    const text = `invalid DXIL: ${message}${note ? ` (${note})` : ""}`;
    errors.refuse(originalOf(at, module) ?? entry, text);
  }
  return findings.length === 0;
}

/**
 * LLVM gives a library the parts of a shader, so only its code can be held to the rules. And the
 * tests of older releases demand that a table keeps its samplers among other ranges.
 */
function isLeftToLlvm({ rule, clause }: Finding, context: PassContext): boolean {
  const { module, release, target } = context;
  return clause === "mixed samplers"
    ? module.context.isReleaseChosen && !release.checksDescriptorTableLayout
    : rule.startsWith("CONTAINER.") && target.stage === "library";
}

/**
 * LLVM writes one version of `PSV0` for every validator, and its tests expect that of 1.7. There,
 * wherever a release is imitated, and where no validator is named, the part stays as LLVM's and the
 * module names the validator that goes with it.
 */
function settleValidatorVersion(context: PassContext): void {
  const { context: owner, namedMetadata } = context.module;
  const { major, minor } = context.analysis(MODULE_INFO).validatorVersion;
  const keepsLlvms = owner.isReleaseChosen || minor === LLVMS_VALIDATOR_MINOR - 1;
  if (major > 1 || (major === 1 && (minor >= LLVMS_VALIDATOR_MINOR || !keepsLlvms))) return;
  const version = [1, LLVMS_VALIDATOR_MINOR].map((part) => integerMetadata(owner.i32, part));
  namedMetadata.set("dx.valver", [metadataTuple(owner, version)]);
}

/** They would be written as calls of functions that the validator does not know. */
function dropDebugRecords(module: Module): void {
  for (const fn of module.definitions()) {
    for (const at of fn.instructions()) at.debugRecords = undefined;
  }
}

/** Bitcode writes `reassoc` or `contract` as `fast`, which promises all of these too. */
const IMPLIED_BY_FAST = Flag.reassoc | Flag.nnan | Flag.ninf | Flag.nsz | Flag.arcp;

function dropPartialFastMath(module: Module): void {
  for (const at of module.definitions().flatMap((fn) => fn.instructions())) {
    if (~at.flags & IMPLIED_BY_FAST) at.flags &= ~(Flag.reassoc | Flag.contract);
  }
}

/** What a place in the bitcode was written from. */
function originalOf(at: Finding["at"], module: Module): Instruction | GlobalValue | undefined {
  if (at instanceof GlobalValue) return module.global(at.name);
  const fn = isInstruction(at) ? module.global(at.function.name) : undefined;
  if (!(fn instanceof IrFunction)) return undefined;
  const before = at!.function.instructions();
  const position = before.slice(0, before.indexOf(at!)).filter(isWrittenAsItIs).length;
  return fn.instructions().filter(isWrittenAsItIs)[position] ?? fn;
}

/** The writer adds casts of pointers. */
function isWrittenAsItIs(at: Instruction): boolean {
  return at.opcode !== "bitcast" || at.type.kind !== "pointer";
}
