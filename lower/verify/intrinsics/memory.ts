// Intrinsics on pointers and memory.

import { isPowerOfTwo } from "../../ir/arithmetic/integers.ts";
import { Poison } from "../../ir/constants.ts";
import { GlobalValue } from "../../ir/globals.ts";
import { Alloca, type Call } from "../../ir/instructions.ts";
import { MetadataNode, type MetadataValue } from "../../ir/metadata.ts";
import { haveSameLanes } from "../../ir/type_rules.ts";
import { scalarBits, scalarOf } from "../../ir/types.ts";
import { demand } from "../complaint.ts";
import type { Findings } from "../findings.ts";
import { checkScopeList } from "../metadata/alias_scopes.ts";
import { hasSize } from "../type_contents.ts";
import { forEach, immediate, type Rules } from "./rule.ts";

export const MEMORY_RULES: Rules = {
  ...forEach("lifetime.start lifetime.end", checkLifetime),
  ...forEach(
    "memcpy.element.unordered.atomic memmove.element.unordered.atomic memset.element.unordered.atomic",
    checkElementwise,
  ),
  ...forEach("masked.load masked.store masked.gather masked.scatter", checkMasked),
  ...forEach(
    "preserve.array.access.index preserve.struct.access.index",
    (call) =>
      demand(
        call.attributes.params[0]?.has("elementtype"),
        "Intrinsic requires elementtype attribute on first argument.",
        call,
      ),
  ),
  "experimental.memset.pattern": (call) =>
    demand(hasSize(call.operand(1).type), "unsized types cannot be used as memset patterns", call),
  "experimental.noalias.scope.decl": checkScopeDeclaration,
  "invariant.start": (call) =>
    demand(
      immediate(call, 0) >= -1,
      "invariant_start parameter must be -1, 0 or a positive number",
      call,
    ),
  "prefetch": checkPrefetch,
  "ptrmask": checkPointerMask,
  "threadlocal.address": checkThreadLocal,
  "thread.pointer": (call, { module }) =>
    demand(
      call.type === module.context.pointer(module.layout.globalsAddressSpace),
      "llvm.thread.pointer intrinsic return type must be for the globals address space",
      call,
    ),
  "get.dynamic.area.offset": (call, { module: { context, layout } }) =>
    demand(
      call.type === context.integer(layout.sizeInBits(context.pointer(layout.allocaAddressSpace))),
      "get_dynamic_area_offset result type must be scalar integer matching alloca address space width",
      call,
    ),
};

/** The older spelling, which has a size, takes any pointer. */
function checkLifetime(call: Call): void {
  const object = call.operand(0);
  const isAllowed = call.argumentCount > 1 || object instanceof Alloca || object instanceof Poison;
  demand(isAllowed, "llvm.lifetime.start/end can only be used on alloca or poison", call);
}

function checkElementwise(call: Call): void {
  const size = immediate(call, 3);
  demand(
    isPowerOfTwo(size),
    "element size of the element-wise atomic memory intrinsic must be a power of 2",
    call,
  );
  ["destination", "source"].forEach((end, at) => {
    if (call.operand(at).type.kind !== "pointer") return;
    const alignment = Number(call.attributes.params[at]?.keywords.get("align"));
    demand(alignment >= size, `incorrect alignment of the ${end} argument`, call);
  });
}

function checkMasked(call: Call): void {
  const name = call.intrinsic!.slice("llvm.".length).replace(".", "_");
  const alignment = immediate(call, call.type.kind === "void" ? 2 : 1);
  const mayBeZero = /gather|scatter/.test(name);
  demand(
    isPowerOfTwo(alignment) || (mayBeZero && alignment === 0),
    `${name}: alignment must be ${mayBeZero ? "0 or " : ""}a power of 2`,
    call,
  );
}

function checkScopeDeclaration(call: Call, findings: Findings): void {
  const list = (call.operand(0) as MetadataValue).metadata;
  demand(list instanceof MetadataNode, "!id.scope.list must point to an MDNode", call);
  demand(
    list.operands.length === 1,
    "!id.scope.list must point to a list with a single scope",
    call,
  );
  checkScopeList(list, findings);
}

function checkPrefetch(call: Call): void {
  ([["rw", 1], ["locality", 3], ["cache type", 1]] as const).forEach(([name, most], at) => {
    const value = immediate(call, at + 1);
    demand(
      value >= 0 && value <= most,
      `${name} argument to llvm.prefetch must be 0-${most}`,
      call,
    );
  });
}

function checkPointerMask(call: Call, { module }: Findings): void {
  const [{ type: pointers }, { type: mask }] = call.args;
  const pointer = scalarOf(pointers);
  const what = "llvm.ptrmask intrinsic";
  demand(
    pointer.kind === "pointer",
    `${what} first argument must be pointer or vector of pointers`,
    call,
  );
  demand(
    (pointers.kind === "vector") === (mask.kind === "vector"),
    `${what} arguments must be both scalars or both vectors`,
    call,
  );
  demand(
    haveSameLanes(pointers, mask),
    `${what} arguments must have the same number of elements`,
    call,
  );
  demand(
    scalarBits(mask) === module.layout.indexBits(pointer.addressSpace),
    `${what} second argument bitwidth must match pointer index type size of first argument`,
    call,
  );
}

function checkThreadLocal(call: Call): void {
  const global = call.operand(0);
  demand(
    global instanceof GlobalValue,
    "llvm.threadlocal.address first argument must be a GlobalValue",
  );
  demand(global.threadLocal, "llvm.threadlocal.address operand isThreadLocal() must be true");
}
