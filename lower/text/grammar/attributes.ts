// Attribute sets and calling conventions. Old spellings become today's as they are read.

import type { Bytes } from "../../../support/bytes.ts";
import { type AttributeArgument, AttributeSet } from "../../ir/attributes.ts";
import { OLD_MEMORY_KEYWORDS } from "../../ir/memory_effects.ts";
import { ATTRIBUTE_KINDS, CALLING_CONVENTIONS } from "../keywords.ts";
import { oldMemoryEffects, parseArgument } from "./attribute_arguments.ts";
import type { Parser } from "../parser/parser.ts";

/** Where attributes stand. A group is a function's attributes under a `#N`. */
export type AttributePlace = "function" | "group" | "parameter" | "result";

const PLACE_NOUNS = { f: "functions", p: "parameters", r: "return values" } as const;

/** An attribute set as it is being read. */
interface Draft {
  readonly keywords: [string, AttributeArgument][];
  readonly strings: [Bytes, Bytes][];
  readonly groups: number[];
  readonly oldMemory: string[];
}

function startsAttribute(token: string, isFunction: boolean): boolean {
  if (token === "<local>" || token === "<local#>" || token === "<iN>") return false;
  if (ATTRIBUTE_KINDS.has(token) || token === "<string>" || token === "nocapture") return true;
  return isFunction && (token === "<group#>" || OLD_MEMORY_KEYWORDS.has(token));
}

/** Any number of attributes. Groups that they mention are merged in by the attribute table. */
export function parseAttributes(parser: Parser, place: AttributePlace): AttributeSet {
  const isFunction = place === "function" || place === "group";
  if (!startsAttribute(parser.token, isFunction)) return AttributeSet.EMPTY;
  const { start, attributes } = parser;
  const draft: Draft = { keywords: [], strings: [], groups: [], oldMemory: [] };
  do parseAttribute(parser, place, draft); while (startsAttribute(parser.token, isFunction));

  const spelling = place[0] + parser.source.text.slice(start, parser.previousEnd);
  let set = attributes.spelled.get(spelling);
  if (set) return set;
  if (draft.oldMemory.length > 0) {
    draft.keywords.push(["memory", oldMemoryEffects(draft.oldMemory)]);
  }
  set = new AttributeSet(new Map(draft.keywords), new Map(draft.strings));
  attributes.spelled.set(spelling, set);
  if (draft.groups.length > 0) attributes.mentions.set(set, draft.groups);
  return set;
}

function parseAttribute(parser: Parser, place: AttributePlace, draft: Draft): void {
  const { token, start, number, text } = parser;
  const letter = place === "parameter" ? "p" : place === "result" ? "r" : "f";
  if (token === "<group#>" && place === "group") {
    parser.fail("cannot have an attribute group reference in an attribute group");
  }
  parser.next();
  if (token === "<group#>") draft.groups.push(number);
  else if (token === "<string>") {
    draft.strings.push([text, parser.accept("=") ? parser.string() : ""]);
  } else if (token === "nocapture" && letter === "p") draft.keywords.push(["captures", "none"]);
  else if (letter === "f" && OLD_MEMORY_KEYWORDS.has(token)) draft.oldMemory.push(token);
  else {
    const argument = parseArgument(parser, token, place === "group");
    if (!ATTRIBUTE_KINDS.get(token)?.places.includes(letter)) {
      parser.fail(`this attribute does not apply to ${PLACE_NOUNS[letter]}`, start);
    }
    draft.keywords.push([token, argument]);
  }
}

/** `attributes #N = { … }`. */
export function parseAttributeGroup(parser: Parser): void {
  const { start } = parser;
  parser.next();
  const { number } = parser;
  parser.expect("<group#>", "expected attribute group id");
  parser.expect("=", "expected '=' here");
  parser.expect("{", "expected '{' here");
  const set = parseAttributes(parser, "group");
  parser.expect("}", "unterminated attribute group");
  if (set.isEmpty) parser.fail("attribute group has no attributes", start);
  parser.attributes.define(number, set);
}

const FIRST_RISCV_VLS_CODE = 112;
const RISCV_VLS_WIDTHS = [32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536];

/** An optional calling convention, as LLVM prints it. Empty for the C convention. */
export function parseCallingConvention(parser: Parser): string {
  const { token } = parser;
  if (CALLING_CONVENTIONS.has(token)) return parser.take();
  if (token === "riscv_vls_cc") return parseRiscvConvention(parser);
  if (!token.startsWith("cc") || !/^cc(c|\d*)$/.test(token)) return "";
  parser.next();
  const code = token === "cc" ? parser.unsigned32() : Number(token.slice(2));
  if (token === "ccc" || code === 0) return "";
  const width = RISCV_VLS_WIDTHS[code - FIRST_RISCV_VLS_CODE];
  if (width) return `riscv_vls_cc(${width})`;
  return [...CALLING_CONVENTIONS].find((entry) => entry[1] === code)?.[0] ?? `cc${code}`;
}

function parseRiscvConvention(parser: Parser): string {
  parser.next();
  if (!parser.accept("(")) return "riscv_vls_cc(128)";
  const width = parser.unsigned32();
  parser.expect(")", "expected ')'");
  if (!RISCV_VLS_WIDTHS.includes(width)) parser.fail("unknown RISC-V ABI VLEN");
  return `riscv_vls_cc(${width})`;
}
