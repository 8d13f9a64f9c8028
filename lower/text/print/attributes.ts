import type { Bytes } from "../../../support/bytes.ts";
import { type AttributeArgument, AttributeSet } from "../../ir/attributes.ts";
import { Access, MEMORY_LOCATIONS, type MemoryEffects } from "../../ir/memory_effects.ts";
import type { Context } from "../../ir/context.ts";
import { RELEASES } from "../../releases/releases.ts";
import { quoted } from "../escapes.ts";
import { ATTRIBUTE_KINDS } from "../keywords.ts";
import { typeText } from "./type.ts";

/** The sets without a type in them, whose texts never change. */
const spelled = new WeakMap<AttributeSet, Bytes>();
const spelledInGroup = new WeakMap<AttributeSet, Bytes>();

/** A set as it stands beside a parameter, or between the braces of a group. */
export function attributesText(set: AttributeSet, inGroup = false): Bytes {
  const texts = inGroup ? spelledInGroup : spelled;
  const known = texts.get(set);
  if (known !== undefined) return known;
  const words = keywordTexts(set, inGroup);
  for (const key of [...set.strings.keys()].sort()) {
    const value = set.strings.get(key);
    words.push(value ? `${quoted(key)}=${quoted(value)}` : quoted(key));
  }
  const text = words.join(" ");
  if (!text.includes("%")) texts.set(set, text);
  return text;
}

/** A parameter's set. `dead_on_return` moved behind `captures` when it gained an argument. */
function parameterAttributesText(set: AttributeSet, { release }: Context): Bytes {
  if (!set.has("dead_on_return") || !RELEASES[release].countsDeadBytes) return attributesText(set);
  const isEarly = (keyword: string): boolean =>
    keyword !== "dead_on_return" && rankOf(keyword) <= rankOf("captures");
  const parts = [
    set.filter(isEarly, () => false),
    set.filter((keyword) => !isEarly(keyword), () => true),
  ];
  return parts.filter(({ isEmpty }) => !isEmpty).map((part) => attributesText(part)).join(" ");
}

function rankOf(keyword: string): number {
  return ATTRIBUTE_KINDS.get(keyword)?.rank ?? 0;
}

/** A set without its `"key"="value"` attributes. */
export function keywordsText(set: AttributeSet): Bytes {
  return set.strings.size === 0 ? attributesText(set) : keywordTexts(set, false).join(" ");
}

/** The keyword attributes, in LLVM's order. */
function keywordTexts({ keywords }: AttributeSet, inGroup: boolean): Bytes[] {
  return [...keywords.keys()].sort((a, b) => rankOf(a) - rankOf(b))
    .map((keyword) => keywordText(keyword, keywords.get(keyword)!, inGroup));
}

function keywordText(keyword: string, argument: AttributeArgument, inGroup: boolean): Bytes {
  if (argument === "") return keyword;
  if (typeof argument !== "string") return `${keyword}(${argumentText(argument)})`;
  if (keyword === "align") return `align ${argument}`;
  return inGroup && keyword === "alignstack" ? `${keyword}=${argument}` : `${keyword}(${argument})`;
}

function argumentText(argument: Exclude<AttributeArgument, string>): Bytes {
  switch (argument.kind) {
    case "memory":
      return effectsText(argument);
    case "range":
      return `i${argument.bits} ${argument.lower}, ${argument.upper}`;
    case "numbers":
      return argument.numbers.join();
    case "words":
      return `"${argument.words.join()}"`;
    default:
      return typeText(argument);
  }
}

function effectsText(effects: MemoryEffects): string {
  const words = Object.keys(Access);
  const entries = MEMORY_LOCATIONS.map((name): [string, number] => [name, effects.at(name)]);
  const target = effects.at("target_mem0");
  if (target === effects.at("target_mem1")) entries.splice(-2, 2, ["target_mem", target]);
  const parts = entries.filter(([, access]) => access !== effects.otherwise)
    .map(([name, access]) => `${name}: ${words[access]}`);
  if (effects.otherwise || parts.length === 0) parts.unshift(words[effects.otherwise]);
  return parts.join(", ");
}

/** A calling convention. LLVM puts a spare space after two of them. */
export function conventionText(convention: string): string {
  return convention.startsWith("avr_") ? `${convention} ` : convention;
}

/** A set after a space, or nothing. */
export function spacedAttributes(set: AttributeSet | undefined, context: Context): Bytes {
  return !set || set === AttributeSet.EMPTY || set.isEmpty
    ? ""
    : ` ${parameterAttributesText(set, context)}`;
}
