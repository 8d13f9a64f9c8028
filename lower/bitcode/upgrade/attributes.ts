import { AttributeSet } from "../../ir/attributes.ts";
import { Access, MemoryEffects } from "../../ir/memory_effects.ts";

const MEMORY_KEYWORDS: ReadonlyMap<string, MemoryEffects> = new Map([
  ["readnone", MemoryEffects.NONE],
  ["readonly", MemoryEffects.READ],
  ["argmemonly", new MemoryEffects(Access.none, { argmem: Access.readwrite })],
]);

/** LLVM 3.7's attributes of a function, or of a parameter or a result, in today's spelling. */
export function upgradeAttributes(old: AttributeSet, isFunction: boolean): AttributeSet {
  const keywords = new Map(old.keywords);
  if (keywords.delete("nocapture")) keywords.set("captures", "none");
  let memory = MemoryEffects.ANY;
  for (const [keyword, effects] of isFunction ? MEMORY_KEYWORDS : []) {
    if (keywords.delete(keyword)) keywords.set("memory", memory = memory.intersect(effects));
  }
  return new AttributeSet(keywords, old.strings);
}
