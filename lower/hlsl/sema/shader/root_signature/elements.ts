// From the text of `[RootSignature("…")]` to the elements of its metadata.

import { ABANDONED } from "../../../diagnostics/reporter.ts";
import type { Expression, OfKind } from "../../../parse/syntax.ts";
import type { RootElement } from "../../../typed/root_signature.ts";
import type { Sema } from "../../context.ts";
import { type Clause, FLOAT_OPERANDS, operandOf } from "./forms.ts";
import { RootSignatureReader } from "./reader.ts";
import { checkClauses } from "./validity.ts";

export function readRootSignature(
  sema: Sema,
  literal: OfKind<Expression, "string">,
): readonly RootElement[] {
  const clauses = new RootSignatureReader(sema, literal).read();
  if (!clauses) throw ABANDONED;
  checkClauses(sema, clauses);
  if (sema.options.rootSignatureMinor !== 1) {
    sema.reporter.cannotEmit("a root signature of a version other than 1.1", literal.where);
  }
  return clauses.map((clause) => elementFor(sema, clause));
}

function elementFor(sema: Sema, clause: Clause): RootElement {
  const { form: { kind, operands }, given, ranges } = clause;
  const values = Object.keys(operands).map((name) => {
    const number = name === "flags" && !sema.options.statesDefaultFlags
      ? given.get(name) ?? 0
      : operandOf(clause, name);
    return FLOAT_OPERANDS.test(name) ? number : BigInt(number);
  });
  return {
    kind,
    values,
    ranges: kind === "DescriptorTable" ? ranges.map((range) => elementFor(sema, range)) : undefined,
  };
}
