// Puts the shader flags of the final code in place of those that were settled before op lowering.

import { validatorVersionIn } from "../../../dxil/entries.ts";
import { type LoweredNeeds, loweredNeeds } from "../../../dxil/lowered_needs.ts";
import { flagWord } from "../../../dxil/shader_flag_table.ts";
import { integerIn, integerMetadata, MetadataNode, metadataTuple } from "../../../ir/metadata.ts";
import type { ModulePass, PassContext } from "../../../manager/pass.ts";

const PROPERTIES_FIELD = 4;
const FLAGS_TAG = 0;

export const recordFlags: ModulePass = {
  name: "lowlit-record-flags",
  title: "Record the Shader Flags of the Final Code",
  keeps: "all",
  run: (context) => void recordNeeds(context),
};

/** The first record of `!dx.entryPoints` holds the flags, as its first property. */
export function recordNeeds(context: PassContext): LoweredNeeds {
  const { module } = context;
  const { i32, i64 } = module.context;
  const needs = loweredNeeds(context, validatorVersionIn(context) ?? { major: 1, minor: 0 });
  const records = module.namedMetadata.get("dx.entryPoints");
  if (!records?.length) return needs;
  const list = records[0].operands[PROPERTIES_FIELD];
  const old = list instanceof MetadataNode ? list.operands : [];
  const others = integerIn(old[0]) === FLAGS_TAG ? old.slice(2) : old;
  const word = flagWord(needs.flags, "moduleBit");
  const own = word === 0n ? [] : [integerMetadata(i32, FLAGS_TAG), integerMetadata(i64, word)];
  const properties = own.length + others.length > 0
    ? metadataTuple(module.context, [...own, ...others])
    : undefined;
  records[0] = metadataTuple(
    module.context,
    records[0].operands.with(PROPERTIES_FIELD, properties),
  );
  return needs;
}
