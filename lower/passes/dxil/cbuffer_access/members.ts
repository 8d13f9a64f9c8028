// Reads `!hlsl.cbs`, whose nodes list a cbuffer's handle and then its members, all as globals.
// Either is `null` once optimization has deleted it.

import { isLayoutType, isPaddingType } from "../../../dxil/resources/handle_type.ts";
import { GlobalVariable } from "../../../ir/globals.ts";
import { type MetadataNode, valueIn } from "../../../ir/metadata.ts";
import type { Type } from "../../../ir/types.ts";
import type { PassContext } from "../../../manager/pass.ts";

/** A global that stands for part of a cbuffer. */
export interface Member {
  readonly global: GlobalVariable;
  /** The global that holds the cbuffer's handle. */
  readonly handle: GlobalVariable;
  /** In bytes from the start of the cbuffer. */
  readonly offset: number;
  /** As the cbuffer's type has it, which unlike the global's own type says where fields lie. */
  readonly type: Type;
  /** Whether the type spells out its padding, as opposed to being a `dx.Layout`. */
  readonly isPadded: boolean;
}

/** The members that one node lists. Faults are reported, and those members left out. */
export function membersIn({ operands }: MetadataNode, context: PassContext): Member[] {
  const [handle, ...globals] = operands.map(valueIn);
  if (operands.length === 0 || (!handle && !globals.some((global) => global?.isUsed))) return [];
  const fields = handle instanceof GlobalVariable && fieldsOf(handle.valueType, context);
  const members = globals.flatMap((global, index) =>
    fields && fields[index] && global instanceof GlobalVariable
      ? { ...fields[index], global, handle }
      : []
  );
  if (!fields || members.length < globals.filter(Boolean).length) {
    const rule = "must list a global of type dx.CBuffer, then at most one global for each field";
    context.errors.error(`${context.module.id}: a node of !hlsl.cbs ${rule}`);
  }
  return members;
}

type Field = Omit<Member, "global" | "handle">;

function fieldsOf(handleType: Type, { module }: PassContext): Field[] | undefined {
  if (handleType.kind !== "target" || handleType.name !== "dx.CBuffer") return undefined;
  const [contents] = handleType.types;
  if (contents?.kind === "struct") {
    const { offsets } = module.layout.structLayout(contents);
    return contents.fields.map((type, index) => ({ type, offset: offsets[index], isPadded: true }))
      .filter(({ type }) => !isPaddingType(type));
  }
  if (!contents || !isLayoutType(contents)) return undefined;
  const { types: [wrapped], integers: [, ...offsets] } = contents;
  if (wrapped.kind !== "struct") return undefined;
  return wrapped.fields.slice(0, offsets.length)
    .map((type, index) => ({ type, offset: offsets[index], isPadded: false }));
}
