import { AttributeSet } from "../../ir/attributes.ts";
import { MemoryEffects, OLD_MEMORY_KEYWORDS } from "../../ir/memory_effects.ts";

/** LLVM 3.7's attributes of a function, or of a parameter or a result, in today's spelling. */
export function upgradeAttributes(old: AttributeSet, isFunction: boolean): AttributeSet {
  const keywords = new Map(old.keywords);
  if (keywords.delete("nocapture")) keywords.set("captures", "none");
  let memory = MemoryEffects.ANY;
  for (const [keyword, effects] of isFunction ? OLD_MEMORY_KEYWORDS : []) {
    if (keywords.delete(keyword)) keywords.set("memory", memory = memory.intersect(effects));
  }
  return new AttributeSet(keywords, old.strings);
}
