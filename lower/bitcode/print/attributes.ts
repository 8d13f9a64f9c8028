// Attributes as LLVM 3.7 prints them.

import type { Bytes } from "../../../support/bytes.ts";
import type { AttributeSet } from "../../ir/attributes.ts";
import { quoted } from "../../text/escapes.ts";

/** The keywords in the order of printing. Those with a number come last. */
const ORDER =
  `alwaysinline builtin byval inalloca cold convergent inlinehint inreg jumptable minsize
naked nest noalias nobuiltin nocapture noduplicate noimplicitfloat noinline nonlazybind nonnull
noredzone noreturn nounwind optsize optnone readnone readonly argmemonly returned returns_twice
signext ssp sspreq sspstrong safestack sret sanitize_address sanitize_thread sanitize_memory uwtable
zeroext align dereferenceable dereferenceable_or_null alignstack`.split(/\s/);

/** A set without its `"key"="value"` attributes. */
export function keywordsText({ keywords }: AttributeSet, inGroup = false): string {
  return ORDER.filter((keyword) => keywords.has(keyword)).map((keyword) => {
    const number = keywords.get(keyword);
    if (number === "") return keyword;
    if (inGroup) return `${keyword}=${number}`;
    return keyword === "align" ? `align ${number}` : `${keyword}(${number})`;
  }).join(" ");
}

/** A set as it stands beside a parameter, or between the braces of a group. */
export function attributesText(set: AttributeSet, inGroup = false): Bytes {
  const strings = [...set.strings.keys()].sort().map((key) => {
    const value = set.strings.get(key);
    return value ? `${quoted(key)}=${quoted(value)}` : quoted(key);
  });
  return [keywordsText(set, inGroup), ...strings].filter(Boolean).join(" ");
}

/** A set after a space, or nothing. */
export function spacedAttributes(set: AttributeSet | undefined): Bytes {
  return !set || set.isEmpty ? "" : ` ${attributesText(set)}`;
}
