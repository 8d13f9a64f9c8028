//   [tail] call [fast-math] [cc] [attributes] [addrspace] type callee(arguments) [attributes]
//       [bundles]
//
// `invoke` and `callbr` are the same but for the start, and end in their target blocks.

import { type AttributeList, AttributeSet } from "../../ir/attributes.ts";
import type { BasicBlock } from "../../ir/block.ts";
import { IrFunction } from "../../ir/globals.ts";
import { type Bundle, Call } from "../../ir/instructions.ts";
import type { FunctionType, Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { parseAttributes, parseCallingConvention } from "./attributes.ts";
import { FAST_MATH_FLAGS, parseFlags } from "./flags.ts";
import { isResultType, parseParameterType, parseResultType, parseType } from "./type.ts";
import { parseArgumentValue } from "./metadata.ts";
import { parseBlock, parseInlineAsm, parseValue } from "./value.ts";
import type { Parser } from "../parser/parser.ts";
import { describeType } from "../print/type.ts";

interface Arguments {
  readonly values: Value[];
  readonly offsets: number[];
  readonly attributes: AttributeSet[];
}

/** @param keyword `call`, `invoke`, `callbr`, or the kind of tail call. */
export function parseCall(parser: Parser, keyword: string): Call {
  const opcode = keyword === "invoke" || keyword === "callbr" ? keyword : "call";
  const tail = keyword === opcode ? "" : keyword as Call["tail"];
  const { start } = parser;
  if (tail) parser.expect("call", "expected 'tail call', 'musttail call', or 'notail call'");
  const flags = opcode === "call" ? parseFlags(parser, FAST_MATH_FLAGS) : 0;
  const callingConvention = parseCallingConvention(parser);
  const result = parseAttributes(parser, "result");
  const space = parser.addressSpace(parser.module.layout.programAddressSpace);
  const typeStart = parser.start;
  const written = parseResultType(parser);
  const callee = parser.accept("asm")
    ? parseInlineAsm(parser)
    : parseValue(parser, parser.context.pointer(space));
  const args = parseArguments(parser, tail === "musttail");
  const own = parseAttributes(parser, "function");
  const bundles = parser.at("[") ? parseBundles(parser) : undefined;
  const targets = opcode === "call" ? undefined : parseTargets(parser, opcode);

  const type = callee instanceof IrFunction && fits(callee.valueType, written, args.values)
    ? callee.valueType
    : calledType(parser, written, args, typeStart, start);
  const call = new Call(type, callee, args.values, { opcode, bundles, targets });
  call.tail = tail;
  call.flags = flags;
  call.callingConvention = callingConvention;
  if (own.has("align")) parser.fail("call instructions may not have an alignment", start);
  setAttributes(parser, call, { function: own, result, params: args.attributes });
  return call;
}

function setAttributes(parser: Parser, call: Call, list: AttributeList): void {
  const { EMPTY } = AttributeSet;
  if (list.function !== EMPTY) parser.attributes.add(call);
  else if (list.result === EMPTY && list.params.length === 0) return;
  call.attributes = list;
}

function parseArguments(parser: Parser, mustTail: boolean): Arguments {
  parser.expect("(", "expected '(' in call");
  const args: Arguments = { values: [], offsets: [], attributes: [] };
  const forwards = mustTail && parser.locals!.owner.valueType.variadic;
  for (let index = 0; !parser.at(")"); index++) {
    if (index > 0) parser.expect(",", "expected ',' in argument list");
    if (parser.at("...")) {
      const where = mustTail ? "musttail call in non-varargs function" : "non-musttail call";
      if (!forwards) parser.fail(`unexpected ellipsis in argument list for ${where}`);
      parser.next();
      parser.expect(")", "expected ')' at end of argument list");
      return args;
    }
    args.offsets.push(parser.start);
    const type = parseParameterType(parser);
    const set = type.kind === "metadata"
      ? AttributeSet.EMPTY
      : parseAttributes(parser, "parameter");
    if (set !== AttributeSet.EMPTY) {
      while (args.attributes.length < index) args.attributes.push(AttributeSet.EMPTY);
      args.attributes.push(set);
    }
    args.values.push(parseArgumentValue(parser, type));
  }
  if (forwards) {
    parser.fail("expected '...' at end of argument list for musttail call in varargs function");
  }
  parser.next();
  return args;
}

function fits({ result, params, variadic }: FunctionType, written: Type, args: Value[]): boolean {
  if (result !== written || variadic || params.length !== args.length) return false;
  return args.every((argument, index) => argument.type === params[index]);
}

/** The text gives either the whole function type, or only the result's. */
function calledType(
  parser: Parser,
  written: Type,
  { values, offsets }: Arguments,
  typeOffset: number,
  callOffset: number,
): FunctionType {
  if (written.kind !== "function") {
    if (!isResultType(written)) parser.fail("Invalid result type for LLVM function", typeOffset);
    return parser.context.function(written, values.map((value) => value.type));
  }
  const { params, variadic } = written;
  values.forEach(({ type }, index) => {
    if (index >= params.length) {
      if (!variadic) parser.fail("too many arguments specified", offsets[index]);
    } else if (type !== params[index]) {
      parser.fail(
        `argument is not of expected type '${describeType(params[index])}'`,
        offsets[index],
      );
    }
  });
  if (values.length < params.length) {
    parser.fail("not enough parameters specified for call", callOffset);
  }
  return written;
}

function parseBundles(parser: Parser): Bundle[] {
  const { start } = parser;
  parser.next();
  const input = (): Value => parseArgumentValue(parser, parseType(parser));
  const bundles = parser.list("]", "expected ',' in input list", () => {
    const tag = parser.string();
    parser.expect("(", "expected '(' in operand bundle");
    return { tag, inputs: parser.list(")", "expected ',' in input list", input) };
  });
  return bundles.length > 0 ? bundles : parser.fail("operand bundle set must not be empty", start);
}

function parseTargets(parser: Parser, opcode: "invoke" | "callbr"): BasicBlock[] {
  parser.expect("to", `expected 'to' in ${opcode}`);
  const normal = parseBlock(parser);
  if (opcode === "invoke") {
    parser.expect("unwind", "expected 'unwind' in invoke");
    return [normal, parseBlock(parser)];
  }
  parser.expect("[", "expected '[' in callbr");
  return [
    normal,
    ...parser.list("]", "expected ']' at end of block list", () => parseBlock(parser)),
  ];
}
