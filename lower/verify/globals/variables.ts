import { ConstantAggregate, ConstantExpression, isZero } from "../../ir/constants.ts";
import { GlobalValue, type GlobalVariable } from "../../ir/globals.ts";
import type { Type } from "../../ir/types.ts";
import { complain, demand, demandOfDebugInfo } from "../complaint.ts";
import { isKind } from "../debug/kinds.ts";
import type { Findings } from "../findings.ts";
import { checkNodes } from "../metadata/nodes.ts";
import { cannotBeGlobal, hasSize, holdsScalable } from "../type_contents.ts";
import { checkGlobalValue, withoutCasts } from "./values.ts";

const WRONG_TYPE = "wrong type for intrinsic global variable";

export function checkVariable(variable: GlobalVariable, findings: Findings): void {
  const { valueType, name } = variable;
  if (!variable.isDeclaration) checkInitializer(variable);
  demand(
    !variable.users().some((user) =>
      user instanceof ConstantExpression && user.opcode === "dso_local_equivalent"
    ),
    "expected a function, alias to function, or ifunc in dso_local_equivalent",
  );
  if (name === "llvm.global_ctors" || name === "llvm.global_dtors") {
    checkConstructors(variable, listedType(variable), findings.module.layout.programAddressSpace);
  } else if (name === "llvm.used" || name === "llvm.compiler.used") {
    checkUsedList(variable, listedType(variable));
  }
  if (variable.attachments.length > 0) findings.check(checkDebugAttachments, variable);
  demand(!holdsScalable(valueType), "Globals cannot contain scalable types", variable);
  if (cannotBeGlobal(valueType)) {
    complain(`Global @${name} has illegal target extension type`, valueType);
  }
  checkGlobalValue(variable, findings);
}

function checkInitializer(variable: GlobalVariable): void {
  const { valueType, linkage } = variable;
  const initializer = variable.initializer!;
  demand(
    initializer.type === valueType,
    "Global variable initializer type does not match global variable type!",
    variable,
  );
  demand(hasSize(valueType), "Global variable initializer must be sized", variable);
  if (linkage !== "common") return;
  demand(isZero(initializer), "'common' global must have a zero initializer!", variable);
  demand(!variable.isConstant, "'common' global may not be marked constant!", variable);
  demand(!variable.comdat, "'common' global may not be in a Comdat!", variable);
}

function checkDebugAttachments({ attachments }: GlobalVariable, findings: Findings): void {
  for (const { kind, node } of attachments) {
    if (kind !== "dbg") continue;
    demandOfDebugInfo(
      isKind(node, "DIGlobalVariableExpression"),
      "!dbg attachment of global variable must be a DIGlobalVariableExpression",
    );
    checkNodes(node, findings);
  }
}

/** The element type of one of the lists that the linker joins. */
function listedType(list: GlobalVariable): Type | undefined {
  demand(
    list.isDeclaration || list.linkage === "appending",
    "invalid linkage for intrinsic global variable",
    list,
  );
  demand(!list.isUsed, "invalid uses of intrinsic global variable", list);
  return list.valueType.kind === "array" ? list.valueType.element : undefined;
}

function checkConstructors(list: GlobalVariable, entry: Type | undefined, codeSpace: number): void {
  if (!entry) return;
  const { context } = entry;
  const fields = entry.kind === "struct" ? entry.fields : [];
  // LLVM adds the third field to an old list as it reads bitcode, but not text.
  demand(
    fields[0] === context.i32 && fields[1] === context.pointer(codeSpace) && fields.length <= 3,
    WRONG_TYPE,
    list,
  );
  demand(
    fields.length === 3,
    "the third field of the element type is mandatory, specify ptr null to migrate from the obsoleted 2-field form",
  );
  demand(fields[2].kind === "pointer", WRONG_TYPE, list);
}

function checkUsedList(list: GlobalVariable, entry: Type | undefined): void {
  if (!entry) return;
  demand(entry.kind === "pointer", WRONG_TYPE, list);
  const { initializer, name } = list;
  if (!initializer) return;
  demand(
    initializer instanceof ConstantAggregate,
    "wrong initalizer for intrinsic global variable",
    initializer,
  );
  for (const member of initializer.elements.map(withoutCasts)) {
    demand(member instanceof GlobalValue, `invalid ${name} member`, member);
    demand(member.name !== "", `members of ${name} must be named`, member);
  }
}
