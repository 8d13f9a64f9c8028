// What stands in an attribute's parentheses. Each is brought into the one form that LLVM prints, so
// equal attributes have equal text.

import type { AttributeArgument } from "../../ir/attributes.ts";
import {
  Access,
  MEMORY_LOCATIONS,
  MemoryEffects,
  OLD_MEMORY_KEYWORDS,
} from "../../ir/memory_effects.ts";
import { parseType } from "./type.ts";
import type { Parser } from "../parser/parser.ts";

type ArgumentParser = (parser: Parser) => AttributeArgument;

const PARENTHESIZED = new Map<string, ArgumentParser>([
  ["byref", parseType],
  ["byval", parseType],
  ["elementtype", parseType],
  ["inalloca", parseType],
  ["preallocated", parseType],
  ["sret", parseType],
  ["alignstack", (parser) => String(parser.alignment())],
  ["allockind", parseAllocationKind],
  ["allocsize", parseAllocationSize],
  ["captures", parseCaptures],
  ["dead_on_return", parseByteCount],
  ["denormal_fpenv", parseDenormalModes],
  ["dereferenceable", parseByteCount],
  ["dereferenceable_or_null", parseByteCount],
  ["initializes", parseInitializedRanges],
  ["memory", parseMemory],
  ["nofpclass", parseFloatClasses],
  ["range", parseRange],
  ["uwtable", parseUnwindTable],
  ["vscale_range", parseScaleRange],
]);

/** The argument of the keyword that was just read. Empty when it takes none. */
export function parseArgument(
  parser: Parser,
  keyword: string,
  inGroup: boolean,
): AttributeArgument {
  if (inGroup && (keyword === "align" || keyword === "alignstack")) {
    parser.expect("=", "expected '=' here");
    return String(parser.alignment());
  }
  if (keyword === "align") {
    const parenthesized = parser.accept("(");
    const alignment = parser.alignment();
    if (parenthesized) parser.expect(")", "expected ')'");
    return String(alignment);
  }
  const parse = PARENTHESIZED.get(keyword);
  if (!parse || (!parser.at("(") && (keyword === "uwtable" || keyword === "dead_on_return"))) {
    return "";
  }
  parser.expect("(", "expected '('");
  const argument = parse(parser);
  parser.expect(")", keyword === "memory" ? "unterminated memory attribute" : "expected ')'");
  return argument;
}

/** The position of the token among `choices`, once it is stepped over. */
function parseChoice(parser: Parser, choices: readonly string[], complaint: string): number {
  const index = choices.indexOf(parser.token);
  if (index < 0) parser.fail(complaint);
  parser.next();
  return index;
}

/** An optional `name:`, for one of these names. */
function parsePrefix(parser: Parser, names: readonly string[]): string | undefined {
  if (parser.at("<label>")) return names.includes(parser.text) ? parser.takeText() : undefined;
  if (!names.includes(parser.token)) return undefined;
  const name = parser.take();
  parser.expect(":", "expected ':' after location");
  return name;
}

function parseByteCount(parser: Parser): string {
  const { start } = parser;
  const bytes = parser.unsigned64();
  return bytes > 0n ? String(bytes) : parser.fail("dereferenceable bytes must be non-zero", start);
}

function parseUnwindTable(parser: Parser): string {
  return parseChoice(parser, ["async", "sync"], "expected unwind table kind") ? "sync" : "";
}

function parseScaleRange(parser: Parser): AttributeArgument {
  const least = parser.unsigned32();
  return { kind: "numbers", numbers: [least, parser.accept(",") ? parser.unsigned32() : least] };
}

function parseAllocationSize(parser: Parser): AttributeArgument {
  const size = parser.unsigned32();
  if (!parser.accept(",")) return { kind: "numbers", numbers: [size] };
  const { start } = parser;
  const count = parser.unsigned32();
  if (count === size) parser.fail("'allocsize' indices can't refer to the same parameter", start);
  return { kind: "numbers", numbers: [size, count] };
}

const ALLOCATION_KINDS = ["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"];

function parseAllocationKind(parser: Parser): AttributeArgument {
  const { start } = parser;
  const kinds = parser.string().split(",");
  const unknown = kinds.find((kind) => !ALLOCATION_KINDS.includes(kind));
  if (unknown !== undefined) parser.fail(`unknown allockind ${unknown}`, start);
  return { kind: "words", words: ALLOCATION_KINDS.filter((kind) => kinds.includes(kind)) };
}

function parseMemory(parser: Parser): MemoryEffects {
  let otherwise = 0;
  const accesses = new Map<string, number>();
  do {
    const location = parsePrefix(parser, [...MEMORY_LOCATIONS, "target_mem"]);
    const what = location ? "" : "memory location (argmem, inaccessiblemem, errnomem) or ";
    const complaint = `expected ${what}access kind (none, read, write, readwrite)`;
    const access = parseChoice(parser, Object.keys(Access), complaint);
    if (location === "target_mem") accesses.set("target_mem0", access).set("target_mem1", access);
    else if (location) accesses.set(location, access);
    else if (accesses.size > 0) parser.fail("default access kind must be specified first");
    else otherwise = access;
  } while (parser.accept(","));
  return new MemoryEffects(otherwise, Object.fromEntries(accesses));
}

/** The `memory` that allows only what all these keywords do. */
export function oldMemoryEffects(keywords: readonly string[]): MemoryEffects {
  return keywords.map((keyword) => OLD_MEMORY_KEYWORDS.get(keyword)!)
    .reduce((all, effects) => all.intersect(effects));
}

/** Names for sets of bits, each before the names of its parts. */
type BitNames = ReadonlyMap<string, number>;

function bitsText(bits: number, names: BitNames, separator: string): string {
  const words: string[] = [];
  for (const [name, mask] of names) {
    if ((bits & mask) !== mask) continue;
    words.push(name);
    bits &= ~mask;
  }
  return words.join(separator);
}

const CAPTURES: BitNames = new Map(
  Object.entries({ address: 3, address_is_null: 1, provenance: 12, read_provenance: 4 }),
);

function parseCaptures(parser: Parser): string {
  const parts: (number | undefined)[] = [undefined];
  do {
    if (parsePrefix(parser, ["ret"]) && parts.push(undefined) > 2) {
      parser.fail("duplicate 'ret' location");
    }
    const known = parts.at(-1);
    const bits = parser.at("none") ? 0 : CAPTURES.get(parser.token) ?? parser.fail(
      "expected one of 'none', 'address', 'address_is_null', 'provenance' or 'read_provenance'",
    );
    if (known === 0 || (bits === 0 && known)) parser.fail("cannot use 'none' with other component");
    parts[parts.length - 1] = (known ?? 0) | bits;
    parser.next();
  } while (parser.accept(","));
  const [other, result = other] = parts.map((bits) =>
    bitsText(bits ?? 0, CAPTURES, ", ") || "none"
  );
  if (other === result) return other;
  return other === "none" ? `ret: ${result}` : `${other}, ret: ${result}`;
}

// deno-fmt-ignore
export const FLOAT_CLASSES: BitNames = new Map(Object.entries({
  all: 0x3FF, nan: 0x3, snan: 0x1, qnan: 0x2, inf: 0x204, ninf: 0x4, pinf: 0x200,
  zero: 0x60, nzero: 0x20, pzero: 0x40, sub: 0x90, nsub: 0x10, psub: 0x80,
  norm: 0x108, nnorm: 0x8, pnorm: 0x100,
}));

function parseFloatClasses(parser: Parser): string {
  let bits = 0;
  if (parser.at("<integer>")) {
    bits = parser.number;
    if (bits < 1 || bits > 0x3FF) parser.fail("invalid mask value for 'nofpclass'");
    parser.next();
  } else {
    do {
      bits |= FLOAT_CLASSES.get(parser.token) ?? parser.fail("expected nofpclass test mask");
      parser.next();
    } while (!parser.at(")"));
  }
  return floatClassesText(bits);
}

/** The names of the classes in a mask of `nofpclass` or `llvm.is.fpclass`. */
export function floatClassesText(mask: number): string {
  return bitsText(mask, FLOAT_CLASSES, " ") || "none";
}

function parseBound(parser: Parser, bits: number): bigint {
  if (!parser.at("<integer>")) parser.fail("expected integer");
  const value = parser.bigInteger;
  if ((value < 0n ? BigInt.asIntN : BigInt.asUintN)(bits, value) !== value) {
    parser.fail("integer is too large for the bit width of specified type");
  }
  parser.next();
  return BigInt.asIntN(bits, value);
}

function parseBounds(parser: Parser, bits: number): [bigint, bigint] {
  const lower = parseBound(parser, bits);
  parser.expect(",", "expected ','");
  return [lower, parseBound(parser, bits)];
}

function parseRange(parser: Parser): AttributeArgument {
  const { start } = parser;
  const type = parseType(parser);
  if (type.kind !== "integer") return parser.fail("the range must have integer type!", start);
  const [lower, upper] = parseBounds(parser, type.bits);
  if (lower === upper && lower !== 0n) {
    parser.fail("the range represent the empty set but limits aren't 0!");
  }
  return { kind: "range", bits: type.bits, lower, upper };
}

function parseInitializedRanges(parser: Parser): string {
  const ranges: string[] = [];
  let end: bigint | undefined;
  do {
    parser.expect("(", "expected '('");
    const [lower, upper] = parseBounds(parser, 64);
    if (lower === upper) parser.fail("the range should not represent the full or empty set!");
    parser.expect(")", "expected ')'");
    if (lower > upper || (end !== undefined && lower <= end)) {
      parser.fail("Invalid (unordered or overlapping) range list");
    }
    end = upper;
    ranges.push(`(${lower}, ${upper})`);
  } while (parser.accept(","));
  return ranges.join(", ");
}

const DENORMAL_MODES = ["ieee", "preservesign", "positivezero", "dynamic"];

/** `output[|input]`, for every type and then perhaps for `float:`. */
function parseDenormalModes(parser: Parser): string {
  const kind = (): string =>
    DENORMAL_MODES[parseChoice(parser, DENORMAL_MODES, "expected denormal behavior kind")];
  const mode = (): string => {
    const output = kind();
    const input = parser.accept("|") ? kind() : output;
    return input === output ? output : `${output}|${input}`;
  };
  const isFloatOnly = parsePrefix(parser, ["float"]) !== undefined;
  const usual = isFloatOnly ? "ieee" : mode();
  const hasFloat = isFloatOnly || parser.accept(",");
  if (hasFloat && !isFloatOnly && !parsePrefix(parser, ["float"])) {
    parser.fail("unterminated denormal_fpenv");
  }
  const float = hasFloat ? mode() : usual;
  if (!parser.at(")")) parser.fail("unterminated denormal_fpenv");
  if (float === usual) return usual;
  return usual === "ieee" ? `float: ${float}` : `${usual}, float: ${float}`;
}
