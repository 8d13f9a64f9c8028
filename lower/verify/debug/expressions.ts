// `!DIExpression`: which operations it may have and where, and that a fragment fits its variable.

import type { DebugExpression } from "../../ir/debug/expression.ts";
import type { DebugNode } from "../../ir/metadata.ts";
import { type Culprit, demandOfDebugInfo } from "../complaint.ts";
import { asKind, TYPES } from "./kinds.ts";

const ANYWHERE: ReadonlySet<string> = new Set(
  `LLVM_implicit_pointer LLVM_convert LLVM_arg LLVM_tag_offset LLVM_extract_bits_sext
LLVM_extract_bits_zext constu plus_uconst plus minus mul div mod or and xor shl shr shra deref
deref_size xderef lit0 not dup regx bregx push_object_address over consts eq ne gt ge lt le`
    .split(/\s/).map((name) => `DW_OP_${name}`),
);

const FRAGMENT = "DW_OP_LLVM_fragment";

export function isValidExpression({ operations, elements }: DebugExpression): boolean {
  if (!operations) return false;
  for (const [at, { name, args }] of operations.entries()) {
    const next = operations[at + 1];
    // LLVM does not look past a register.
    if (/^DW_OP_b?reg\d/.test(name)) return true;
    if (name === FRAGMENT) return !next;
    if (name === "DW_OP_LLVM_entry_value") {
      const [first] = operations;
      const start = first.name === "DW_OP_LLVM_arg" && first.args[0] === 0n ? 1 : 0;
      return at === start && args[0] === 1n;
    }
    const isAllowed = name === "DW_OP_stack_value"
      ? !next || next.name === FRAGMENT
      : name === "DW_OP_swap"
      ? elements.length > 1
      : ANYWHERE.has(name);
    if (!isAllowed) return false;
  }
  return true;
}

export function checkFragment(
  variable: DebugNode,
  expression: DebugExpression,
  owner: Culprit,
): void {
  const fragment = expression.operations?.find(({ name }) => name === FRAGMENT);
  const size = fragment && sizeOf(variable);
  if (!size) return;
  const [offset, bits] = fragment.args;
  demandOfDebugInfo(
    offset + bits <= size,
    "fragment is larger than or outside of variable",
    owner,
    variable,
  );
  demandOfDebugInfo(bits !== size, "fragment covers entire variable", owner, variable);
}

/** In bits. A type that is derived from another without a size of its own has that one's. */
function sizeOf(variable: DebugNode): bigint | undefined {
  const chain = new Set([asKind(variable.field("type"), TYPES)]);
  for (const type of chain) {
    const size = type?.scalars.get("size");
    if (size) return BigInt(size);
    if (type?.kind === "DIDerivedType") chain.add(asKind(type.field("baseType"), TYPES));
  }
  return undefined;
}
