// The rules on global variables, and on functions apart from their instructions.

import { GROUP_SHARED_SPACE } from "../../dxil/address_spaces.ts";
import type { GlobalVariable, IrFunction } from "../../ir/globals.ts";
import { callsOf, isInstruction } from "../../ir/instructions.ts";
import { isAtLeast } from "../../ir/target/triple.ts";
import { innermost, type Type } from "../../ir/types.ts";
import { typeText } from "../../text/print/type.ts";
import { isLifetimeFunction, pointeeOf } from "../pointers.ts";
import type { Validation } from "../validation.ts";
import { checkType, typesIn } from "./types.ts";

const RESERVED = /^dx\./;
const RESOURCE_TYPE = new RegExp(
  "^(dx\\.types\\.Handle$|(class|struct)\\.(Sampler(Comparison)?State|RaytracingAccelerationStructure|" +
    "(RW|RasterizerOrdered|Append|Consume|Feedback|Constant)?" +
    "((Structured|ByteAddress|Texture)?Buffer|Texture(\\dD(MS)?|Cube)(Array)?))($|[<.]))",
);
const RAY_QUERY_TYPE = /^class\.RayQuery</;
const DENORM_MODES: readonly string[] = ["any", "preserve", "ftz"];
/** The stages whose entries take a payload. */
const TAKES_ARGUMENTS: readonly unknown[] = ["anyhit", "closesthit", "miss", "callable"];

export function checkVariables(validation: Validation): void {
  const { module, shader } = validation;
  const symbols = new Set(shader.resources.map(({ symbol }) => symbol));
  for (const variable of module.variables) {
    if (!shader.isLibrary || !symbols.has(variable)) checkVariable(variable, validation);
    else checkResourceUsers(variable, validation);
  }
}

function checkVariable(variable: GlobalVariable, validation: Validation): void {
  const { findings } = validation;
  const { name, linkage, type: { addressSpace } } = variable;
  if (addressSpace === GROUP_SHARED_SPACE || (addressSpace === 0 && linkage === "internal")) {
    if (!variable.isUsed) findings.add("DECL.USEDINTERNAL", variable, name);
    checkType(variable.valueType, variable, validation);
  } else if (variable.users().some(isInstruction)) {
    // Despite its words, the rule is that no instruction may use such a variable.
    findings.add("DECL.NOTUSEDEXTERNAL", variable, name);
  }
}

function checkResourceUsers(symbol: GlobalVariable, { findings }: Validation): void {
  for (const user of symbol.users().filter(isInstruction)) {
    const isAllowed = ["load", "getelementptr", "bitcast", "call"].includes(user.opcode);
    if (!isAllowed) findings.add("INSTR.RESOURCEUSER", user);
  }
}

export function checkFunction(fn: IrFunction, validation: Validation): void {
  const { shader, findings } = validation;
  if (fn.isDeclaration) checkDeclaration(fn, validation);
  else if (RESERVED.test(fn.name)) findings.add("DECL.DXILNSRESERVED", fn, fn.name);
  if (fn.isDeclaration && /^(llvm|dx\.op)\./.test(fn.name)) return;
  checkSignature(fn, validation);
  if (!shader.isLibrary) checkAttributes(fn, validation);
  if (fn.attachments.some(({ kind }) => kind !== "dbg")) findings.add("META.USED", fn);
}

function checkDeclaration(fn: IrFunction, { shader, findings }: Validation): void {
  const { name } = fn;
  if (isLifetimeFunction(fn) && isAtLeast(shader.dxilVersion, 1, 6)) return;
  if (!name.startsWith("dx.op.") && !shader.isLibrary) findings.add("DECL.DXILFNEXTERN", fn, name);
  else if (!fn.isUsed) findings.add("DECL.USEDEXTERNALFUNCTION", fn, name);
  else if (callsOf(fn).length < fn.uses().length) findings.add("DECL.FNISCALLED", fn, name);
}

function checkSignature(fn: IrFunction, { shader, findings }: Validation): void {
  const { name, valueType: { result } } = fn;
  const params = fn.args.flatMap((arg) =>
    arg.type.kind === "pointer" ? pointeeOf(arg) ?? [] : arg.type
  );
  const entry = shader.entries.find((each) => each.fn === fn);
  if (entry && fn.args.length > 0 && !TAKES_ARGUMENTS.includes(entry.stage)) {
    findings.add("FLOW.FUNCTIONCALL", fn, name);
  }
  if (entry && result.kind !== "void") findings.add("DECL.SHADERRETURNVOID", fn, name);
  const struct = params.find((type) => innermost(type).kind === "struct");
  if (struct && !shader.isLibrary) findings.add("DECL.FNFLATTENPARAM", fn, typeText(struct), name);
  const mentions = (pattern: RegExp): boolean =>
    [result, ...params].some((type) => holds(type, pattern));
  if (mentions(RAY_QUERY_TYPE)) findings.add("DECL.RAYQUERYINFNSIG", fn, name);
  else if (mentions(RESOURCE_TYPE)) findings.add("DECL.RESOURCEINFNSIG", fn, name);
}

/** Whether a type is, or has in it, a struct with such a name. */
function holds(outer: Type, pattern: RegExp): boolean {
  return typesIn(outer).values().some((type) =>
    type.kind === "struct" && pattern.test(type.name ?? "")
  );
}

function checkAttributes(fn: IrFunction, { findings }: Validation): void {
  for (const [key, value] of fn.attributes.function.strings) {
    const isKnown = key === "waveops-include-helper-lanes" ||
      (key === "fp32-denorm-mode" && DENORM_MODES.includes(value));
    if (!isKnown) findings.add("DECL.FNATTRIBUTE", fn, fn.name, key, value);
  }
}
