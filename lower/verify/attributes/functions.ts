// The attributes of a function or a call as a whole.

import type { AttributeList, AttributeSet } from "../../ir/attributes.ts";
import { GlobalValue, IrFunction } from "../../ir/globals.ts";
import { Access, MemoryEffects } from "../../ir/memory_effects.ts";
import type { Module } from "../../ir/module.ts";
import type { Value } from "../../ir/value.ts";
import { complain, demand, requireLaterRelease } from "../complaint.ts";
import type { Findings } from "../findings.ts";
import { checkClashes, checkSignatureAttributes, type Signature } from "./parameters.ts";
import { checkFunctionStrings } from "./strings.ts";

const LATER_KEYWORDS =
  /^(denormal_fpenv|flatten|nocreateundeforpoison|noipa|nooutline|sanitize_alloc_token)$/;

const CLASHES = [
  ["noinline", "alwaysinline"],
  ["optsize", "optnone"],
  ["minsize", "optnone"],
  ["optdebug", "optnone"],
  ["sanitize_realtime", "sanitize_realtime_blocking"],
  ["optsize", "optdebug"],
  ["minsize", "optdebug"],
];

/** All the attributes of a function or a call. */
export function checkAttributes(
  list: AttributeList,
  signature: Signature,
  findings: Findings,
): void {
  const { function: set, result, params } = list;
  const { owner } = signature;
  if (params.length > 0 || !result.isEmpty) {
    checkSignatureAttributes(list, signature, findings.module.layout);
  }
  if (set.isEmpty) return;
  if (findings.isNew("function attributes", set)) checkAlone(set, owner);
  const memory = set.keywords.get("memory");
  if (memory instanceof MemoryEffects && !(memory.at("argmem") & Access.write)) {
    const isWritten = params.some((param) => param.has("writable"));
    demand(
      !isWritten,
      "Attribute writable and memory without argmem: write are incompatible!",
      owner,
    );
  }
  if (set.has("jumptable")) {
    const isUnnamed = owner instanceof GlobalValue && owner.unnamedAddress === "unnamed_addr";
    demand(isUnnamed, "Attribute 'jumptable' requires 'unnamed_addr'", owner);
  }
  if (set.has("allocsize")) checkAllocationSize(set, signature);
  if (set.strings.has("alloc-variant-zeroed")) checkZeroedVariant(set, signature, findings.module);
}

/** The rules that do not depend on whose attributes these are. */
function checkAlone(set: AttributeSet, owner: Value): void {
  const alignment = set.keywords.get("align");
  if (alignment) complain(`Attribute 'align ${alignment}' does not apply to functions!`, owner);
  demand(
    !set.has("optnone") || set.has("noinline"),
    "Attribute 'optnone' requires 'noinline'!",
    owner,
  );
  checkClashes(set, CLASHES, owner);
  for (const keyword of set.keywords.keys()) {
    if (LATER_KEYWORDS.test(keyword)) {
      requireLaterRelease(`the attribute ${keyword}`, owner.type.context);
    }
  }
  if (set.has("allockind")) checkAllocationKind(set.words("allockind"));
  if (set.has("vscale_range")) checkScaleRange(set.numbers("vscale_range"), owner);
  checkFunctionStrings(set, owner);
}

function checkAllocationKind(kinds: readonly string[]): void {
  const actions = kinds.filter((kind) => /^(alloc|realloc|free)$/.test(kind));
  demand(actions.length === 1, "'allockind()' requires exactly one of alloc, realloc, and free");
  demand(
    actions[0] !== "free" || kinds.length === 1,
    `'allockind("free")' doesn't allow uninitialized, zeroed, or aligned modifiers.`,
  );
  demand(
    !kinds.includes("zeroed") || !kinds.includes("uninitialized"),
    "'allockind()' can't be both zeroed and uninitialized",
  );
}

function checkAllocationSize(set: AttributeSet, { type, owner }: Signature): void {
  set.numbers("allocsize").forEach((index, at) => {
    const what = `'allocsize' ${at === 0 ? "element size" : "number of elements"} argument`;
    demand(index < type.params.length, `${what} is out of bounds`, owner);
    demand(
      type.params[index].kind === "integer",
      `${what} must refer to an integer parameter`,
      owner,
    );
  });
}

function checkZeroedVariant(set: AttributeSet, { type }: Signature, module: Module): void {
  const name = set.strings.get("alloc-variant-zeroed")!;
  demand(name !== "", "'alloc-variant-zeroed' must not be empty");
  const variant = module.global(name);
  if (!(variant instanceof IrFunction)) return;
  const its = variant.attributes.function;
  const family = its.strings.get("alloc-family");
  const rule = "'alloc-variant-zeroed' must name a function";
  demand(
    !set.strings.has("alloc-family") || family === set.strings.get("alloc-family"),
    `${rule} belonging to the same 'alloc-family'`,
  );
  demand(its.words("allockind").includes("zeroed"), `${rule} with 'allockind("zeroed")'`);
  demand(variant.valueType === type, `${rule} with the same signature`);
}

function checkScaleRange([least, most]: readonly number[], owner: Value): void {
  // LLVM reads a range from 0 to 0 as none at all.
  if (least === 0 && most === 0) return;
  demand(least > 0, "'vscale_range' minimum must be greater than 0", owner);
  demand((least & least - 1) === 0, "'vscale_range' minimum must be power-of-two value", owner);
  demand(
    most === 0 || least <= most,
    "'vscale_range' minimum cannot be greater than maximum",
    owner,
  );
  demand((most & most - 1) === 0, "'vscale_range' maximum must be power-of-two value", owner);
}
