// How debug info is tied to code: a function's subprogram, and its locations and records.

import type { DebugExpression } from "../../ir/debug/expression.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { Call, type Instruction } from "../../ir/instructions.ts";
import type { DebugNode, DebugRecord, Metadata } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { demandOfDebugInfo, unchecked } from "../complaint.ts";
import type { Findings } from "../findings.ts";
import { checkNodes } from "../metadata/nodes.ts";
import { checkFragment } from "./expressions.ts";
import { asKind, hasFlag, isKind, LOCAL_SCOPES } from "./kinds.ts";
import { checkRecordOperands } from "./records.ts";

export function checkSubprogramAttachment(fn: IrFunction, findings: Findings): void {
  const [{ node }, second] = fn.attachments.filter(({ kind }) => kind === "dbg");
  if (fn.isDeclaration) {
    demandOfDebugInfo(
      !node.distinct,
      "function declaration may only have a unique !dbg attachment",
      fn,
    );
    return;
  }
  demandOfDebugInfo(!second, "function must have a single !dbg attachment", fn, second?.node);
  demandOfDebugInfo(
    isKind(node, "DISubprogram"),
    "function !dbg attachment must be a subprogram",
    fn,
    node,
  );
  demandOfDebugInfo(
    node.distinct,
    "function definition may only have a distinct !dbg attachment",
    fn,
  );
  demandOfDebugInfo(
    findings.isNew("subprogram", node),
    "DISubprogram attached to more than one function",
    node,
    fn,
  );
}

/** Where debug types are merged, modules may be too, so a unit may belong to another's list. */
export function checkCompileUnits(module: Module, findings: Findings): void {
  if (findings.mergesDebugTypes !== false) return;
  const listed = new Set<unknown>(module.namedMetadata.get("llvm.dbg.cu"));
  for (const unit of findings.met("compile unit")) {
    demandOfDebugInfo(
      listed.has(unit),
      "DICompileUnit not listed in llvm.dbg.cu",
      unit as DebugNode,
    );
  }
}

function subprogramOf({ attachments }: IrFunction): DebugNode | undefined {
  return asKind(attachments.find(({ kind }) => kind === "dbg")?.node, "DISubprogram");
}

/** The locations and records in a function's body. */
export function checkDebugInfo(fn: IrFunction, findings: Findings): void {
  const checker = new BodyChecker(fn, findings);
  const check = (at: Instruction): void => checker.check(at);
  for (const at of fn.instructions()) findings.check(check, at);
}

class BodyChecker {
  readonly #subprogram: DebugNode | undefined;
  /** For a scope or a location, where following it outwards ends. */
  readonly #ends = new Map<DebugNode, DebugNode | undefined>();
  readonly #assignments = new Set<Metadata>();
  readonly #parameters = new Map<string, DebugNode>();

  constructor(private readonly fn: IrFunction, private readonly findings: Findings) {
    this.#subprogram = subprogramOf(fn);
  }

  check(at: Instruction): void {
    const { debugLocation } = at;
    if (debugLocation) {
      demandOfDebugInfo(
        isKind(debugLocation, "DILocation"),
        "invalid !dbg metadata attachment",
        at,
        debugLocation,
      );
      checkNodes(debugLocation, this.findings, true);
    } else if (this.#subprogram && at instanceof Call) checkNotInlinable(at);
    for (const record of at.debugRecords ?? []) this.#checkRecord(record);
    this.#noteAssignment(at.attachment("DIAssignID"));
    if (!this.#subprogram) return;
    const loop = at.attachment("llvm.loop")?.operands ?? [];
    const recorded = at.debugRecords?.map(({ operands }) => operands.at(-1)) ?? [];
    for (const location of [debugLocation, ...loop, ...recorded]) {
      if (isKind(location, "DILocation")) this.#checkInFunction(location as DebugNode, at);
    }
  }

  #checkInFunction(location: DebugNode, at: Instruction): void {
    const scope = location.field("scope");
    demandOfDebugInfo(
      isKind(scope, LOCAL_SCOPES),
      "DILocation's scope must be a DILocalScope",
      this.#subprogram,
      this.fn,
      at,
      location,
      scope,
    );
    const outermost = this.#follow(location, "inlinedAt", "DILocation");
    const isPlaced = outermost && !outermost.field("inlinedAt") &&
      isKind(outermost.field("scope"), LOCAL_SCOPES);
    // What LLVM makes of it depends on what it finds in the memory of a node of another kind.
    if (!isPlaced) unchecked("a location that is inlined at something else");
    const subprogram = this.#subprogramAround(outermost);
    const message = "!dbg attachment points at wrong subprogram for function";
    demandOfDebugInfo(
      subprogram === this.#subprogram,
      message,
      this.#subprogram,
      this.fn,
      at,
      location,
      subprogram,
    );
  }

  #subprogramAround(node: DebugNode): DebugNode | undefined {
    const scope = asKind(node.field("scope"), LOCAL_SCOPES);
    return asKind(scope && this.#follow(scope, "scope", LOCAL_SCOPES), "DISubprogram");
  }

  /** The last node of a chain, which a subprogram always ends. Undefined for a cycle. */
  #follow(
    start: DebugNode,
    field: string,
    kinds: string | readonly string[],
  ): DebugNode | undefined {
    const chain = new Set([start]);
    let end: DebugNode | undefined;
    for (const node of chain) {
      const next = node.kind === "DISubprogram" ? undefined : asKind(node.field(field), kinds);
      if (this.#ends.has(node)) end = this.#ends.get(node);
      else if (next) chain.add(next);
      else end = node;
    }
    for (const node of chain) this.#ends.set(node, end);
    return end;
  }

  #checkRecord(record: DebugRecord): void {
    const { kind, operands } = record;
    const noun = kind === "label" ? "#dbg_label" : "#dbg record";
    const described = kind === "label"
      ? asKind(operands[0], "DILabel")
      : asKind(operands[1], "DILocalVariable");
    if (kind !== "label") checkRecordOperands(record);
    demandOfDebugInfo(
      described,
      `invalid ${kind === "label" ? "#dbg_label intrinsic" : noun} variable`,
      record,
    );
    const location = asKind(operands.at(-1), "DILocation");
    if (!location && kind === "label") unchecked("a label record without a location");
    demandOfDebugInfo(location, `invalid ${noun} DILocation`, record);
    for (const operand of operands) checkNodes(operand, this.findings, operand === location);
    const [own, placed] = [described, location].map((node) => this.#subprogramAround(node));
    demandOfDebugInfo(
      !own || !placed || own === placed,
      `mismatched subprogram between ${noun} ` +
        (kind === "label" ? "label and !dbg attachment" : "variable and DILocation"),
      record,
      described,
      location,
    );
    if (kind === "label") return;
    if (kind === "assign") this.#noteAssignment(operands[3]);
    if (!hasFlag(described, "Artificial")) {
      checkFragment(described, operands[2] as DebugExpression, record);
    }
    if (this.#subprogram && !location.field("inlinedAt")) this.#checkParameter(described, record);
  }

  #noteAssignment(id: Metadata | undefined): void {
    if (!id || this.#assignments.has(id)) return;
    this.#assignments.add(id);
    if (!this.findings.isNew("assignment", id)) unchecked("a !DIAssignID that two functions share");
  }

  #checkParameter(variable: DebugNode, record: DebugRecord): void {
    const number = variable.scalars.get("arg");
    if (!number) return;
    const earlier = this.#parameters.get(number) ?? variable;
    this.#parameters.set(number, variable);
    demandOfDebugInfo(
      earlier === variable,
      "conflicting debug info for argument",
      record,
      earlier,
      variable,
    );
  }
}

/** Inlining builds its locations on that of the call. */
function checkNotInlinable(call: Call): void {
  const callee = call.calledFunction;
  const isInlinable = callee && !callee.isDeclaration &&
    !/^(weak|linkonce)$/.test(callee.linkage) && subprogramOf(callee);
  demandOfDebugInfo(
    !isInlinable,
    "inlinable function call in a function with debug info must have a !dbg location",
    call,
  );
}
