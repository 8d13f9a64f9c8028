// Operands. The type always comes first, so a value is read knowing what it must be.

import type { BasicBlock } from "../../ir/block.ts";
import {
  CompositeConstant,
  type Constant,
  constantAggregate,
  constantBytes,
  constantFloatBits,
  constantInt,
  poison,
  splat,
  undef,
  zero,
} from "../../ir/constants.ts";
import { InlineAsm } from "../../ir/instructions.ts";
import type { FloatType, Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { readFloat, UNSUITABLE_FLOAT } from "../float_text.ts";
import { parseExpression } from "./expression.ts";
import { parseType } from "./type.ts";
import { parseConstants, parseTypedConstant } from "./typed_constants.ts";
import type { Parser } from "../parser/parser.ts";
import { describeType } from "../print/type.ts";

/** A value of the given type. */
export function parseValue(parser: Parser, type: Type): Value {
  const { token, start, locals } = parser;
  if (locals && (token === "<local>" || token === "<local#>")) {
    const key = token === "<local>" ? parser.text : parser.number;
    parser.next();
    return locals.use(key, type, start);
  }
  return parseConstant(parser, type);
}

/** A type, then a value of it. */
export function parseOperand(parser: Parser): Value {
  return parseValue(parser, parseType(parser));
}

/** `label %name`. */
export function parseBlock(parser: Parser): BasicBlock {
  const { start } = parser;
  const block = parseOperand(parser);
  if (block.type !== parser.context.label) parser.fail("expected a basic block", start);
  return block as BasicBlock;
}

/** A constant of the given type. */
export function parseConstant(parser: Parser, type: Type): Constant {
  const { token, start } = parser;
  if (type.kind === "function") {
    parser.fail("functions are not values, refer to them as pointers");
  }
  switch (token) {
    case "<integer>":
      return parseInteger(parser, type);
    case "<global>":
    case "<global#>":
      return parser.globals.use(parser.takeKey(), type, start);
    case "<float>":
      return parseFloatingPoint(parser, type);
    case "poison":
    case "undef":
    case "zeroinitializer":
    case "null":
    case "none":
      return parseFiller(parser, type);
    case "<local>":
    case "<local#>":
      return parser.fail("invalid use of function-local name");
  }
  parser.enter();
  const constant = parseCompound(parser, type);
  parser.leave();
  parser.expand(unsharedSize(constant, parser.sizes) - (parser.previousEnd - start), start);
  if (constant.type === type) return constant;
  const types = `got type '${describeType(constant.type)}' but expected '${describeType(type)}'`;
  return parser.fail(`constant expression type mismatch: ${types}`, start);
}

/** How many composites a constant prints as, which splats of expressions can multiply. */
function unsharedSize(value: Value, sizes: Map<Value, number>): number {
  if (!(value instanceof CompositeConstant)) return 0;
  let size = sizes.get(value);
  if (size === undefined) {
    size = value.slots.reduce((sum, slot) => sum + unsharedSize(slot.value, sizes), 1);
    sizes.set(value, size);
  }
  return size;
}

function parseInteger(parser: Parser, type: Type): Constant {
  if (type.kind !== "integer") return parser.fail("integer constant must have integer type");
  if (type.bits > 64) parser.expand(type.bits >> 9, parser.start);
  const { number } = parser;
  const constant = constantInt(type, Number.isSafeInteger(number) ? number : parser.bigInteger);
  parser.next();
  return constant;
}

function parseFloatingPoint(parser: Parser, type: Type): Constant {
  const { spelling, floats } = parser;
  let constant = floats.get(spelling);
  if (constant?.type !== type) {
    const bits = type.kind === "float"
      ? readFloat(spelling, type, !parser.dialect.exactDecimals)
      : UNSUITABLE_FLOAT;
    if (typeof bits === "string") parser.fail(bits);
    floats.set(spelling, constant = constantFloatBits(type as FloatType, bits));
  }
  parser.next();
  return constant;
}

/** A constant that is one keyword, whatever its type. */
function parseFiller(parser: Parser, type: Type): Constant {
  const { token, start } = parser;
  const { kind } = type;
  parser.next();
  if (token === "null" && kind !== "pointer") parser.fail("null must be a pointer type", start);
  if (token === "none" && kind !== "token") parser.fail("invalid type for none constant", start);
  const isFiller = token === "poison" || token === "undef";
  const hasNone = kind === "label" || kind === "metadata" || (kind === "struct" && type.opaque);
  if (
    hasNone || (!isFiller && (kind === "x86_amx" || (kind === "target" && !hasZero(type.name))))
  ) {
    parser.fail(`invalid type for ${isFiller ? token : "null"} constant`, start);
  }
  return token === "poison" ? poison(type) : token === "undef" ? undef(type) : zero(type);
}

function hasZero(target: string): boolean {
  return /^(spirv\.(?!(Signed)?Image$)|aarch64\.svcount$|riscv\.vector\.tuple$)/.test(target);
}

/** A constant that brings its own type, which the caller checks. */
function parseCompound(parser: Parser, type: Type): Constant {
  const { context, start } = parser;
  if (parser.at("true") || parser.at("false")) {
    return constantInt(context.i1, parser.take() === "true" ? 1 : 0);
  }
  if (parser.accept("<")) {
    return parser.accept("{") ? parseStruct(parser, type, true, start) : parseVector(parser, start);
  }
  if (parser.accept("splat")) return parseSplat(parser, type, start);
  if (parser.accept("{")) return parseStruct(parser, type, false, start);
  if (parser.accept("[")) return parseArray(parser, type, start);
  if (!parser.accept("c")) return parseExpression(parser, type);
  if (!parser.at("<string>")) parser.fail("expected string");
  parser.expand(parser.text.length, start);
  return constantBytes(context, parser.takeText());
}

/** The one type that all the elements have. */
function commonType(parser: Parser, elements: Constant[], what: string, offset: number): Type {
  const { type } = elements[0];
  const odd = elements.findIndex((element) => element.type !== type);
  if (odd >= 0) {
    parser.fail(`${what} element #${odd} is not of type '${describeType(type)}`, offset);
  }
  return type;
}

function parseVector(parser: Parser, offset: number): Constant {
  const { start } = parser;
  const lanes = parseConstants(parser, ">", "expected end of constant");
  if (lanes.length === 0) parser.fail("constant vector must not be empty", offset);
  const { kind } = lanes[0].type;
  if (kind !== "integer" && kind !== "float" && kind !== "pointer") {
    parser.fail("vector elements must have integer, pointer or floating point type", start);
  }
  const element = commonType(parser, lanes, "vector", start);
  return constantAggregate(parser.context.vector(element, lanes.length), lanes);
}

function parseArray(parser: Parser, type: Type, offset: number): Constant {
  const { start } = parser;
  const elements = parseConstants(parser, "]", "expected end of array constant");
  if (elements.length > 0) {
    const element = commonType(parser, elements, "array", start);
    return constantAggregate(parser.context.array(element, elements.length), elements);
  }
  if (type.kind === "array" && type.length === 0) return poison(type);
  return parser.fail("invalid empty array initializer", offset);
}

function parseStruct(parser: Parser, type: Type, packed: boolean, offset: number): Constant {
  const complaint = `expected end of ${packed ? "packed struct" : "struct constant"}`;
  const fields = parseConstants(parser, "}", complaint);
  if (packed) parser.expect(">", "expected end of constant");
  if (type.kind !== "struct") return parser.fail("constant expression type mismatch", offset);
  if (type.fields.length !== fields.length) {
    parser.fail("initializer with struct type has wrong # elements", offset);
  }
  if (type.packed !== packed) {
    parser.fail("packed'ness of initializer and type don't match", offset);
  }
  const odd = fields.findIndex((field, index) => field.type !== type.fields[index]);
  if (odd >= 0) {
    parser.fail(`element ${odd} of struct initializer doesn't match struct element type`, offset);
  }
  return constantAggregate(type, fields);
}

function parseSplat(parser: Parser, type: Type, offset: number): Constant {
  parser.expect("(", "expected '(' after vector splat");
  const lane = parseTypedConstant(parser);
  parser.expect(")", "expected ')' at end of vector splat");
  if (type.kind !== "vector") return parser.fail("vector constant must have vector type", offset);
  if (lane.type !== type.element) {
    const types = `got type '${describeType(lane.type)}' but expected '` +
      `${describeType(type.element)}'`;
    parser.fail(`constant expression type mismatch: ${types}`, offset);
  }
  if (!type.scalable) parser.expand(type.length, offset);
  return splat(type, lane);
}

const ASM_KEYWORDS = ["sideeffect", "alignstack", "inteldialect", "unwind"];

/** What follows `asm`. */
export function parseInlineAsm(parser: Parser): InlineAsm {
  const keywords = ASM_KEYWORDS.filter((keyword) => parser.accept(keyword));
  const text = parser.string();
  parser.expect(",", "expected comma in inline asm expression");
  if (!parser.at("<string>")) parser.fail("expected constraint string");
  return new InlineAsm(parser.context.ptr, keywords, text, parser.takeText());
}
