// A `musttail` call reuses its caller's frame, so the two must look alike and nothing may follow.

import { AttributeSet } from "../../ir/attributes.ts";
import { Undef } from "../../ir/constants.ts";
import { type Call, InlineAsm, type Instruction } from "../../ir/instructions.ts";
import { attributesText } from "../../text/print/attributes.ts";
import { complain, demand } from "../complaint.ts";

const CANNOT = "cannot guarantee tail call due to mismatched";

/** The attributes that decide where an argument is passed. */
const PLACING =
  /^(sret|byval|inalloca|inreg|alignstack|swiftself|swiftasync|swifterror|preallocated|byref)$/;

export function checkMustTail(call: Call): void {
  const caller = call.function;
  const [outer, inner] = [caller.valueType, call.functionType];
  demand(!(call.callee instanceof InlineAsm), "cannot use musttail call with inline asm", call);
  demand(outer.variadic === inner.variadic, `${CANNOT} varargs`, call);
  demand(outer.result === inner.result, `${CANNOT} return types`, call);
  demand(caller.callingConvention === call.callingConvention, `${CANNOT} calling conv`, call);
  checkReturn(call);
  if (/^(swift)?tailcc$/.test(call.callingConvention)) return checkTailConvention(call);
  if (!call.callee.name.startsWith("llvm.")) {
    demand(outer.params.length === inner.params.length, `${CANNOT} parameter counts`, call);
    demand(
      outer.params.every((type, at) => type === inner.params[at]),
      `${CANNOT} parameter types`,
      call,
    );
  }
  outer.params.forEach((_, at) => {
    const isAlike = placing(caller.attributes.params[at]) === placing(call.attributes.params[at]);
    demand(isAlike, `${CANNOT} ABI impacting function attributes`, call, call.args[at]);
  });
}

function placing(set: AttributeSet = AttributeSet.EMPTY): string {
  const isInMemory = set.has("byval") || set.has("byref");
  return attributesText(
    set.filter((word) => PLACING.test(word) || (isInMemory && word === "align"), () => false),
  );
}

function checkReturn(call: Call): void {
  let result: Instruction = call;
  if (call.next?.opcode === "bitcast") {
    result = call.next;
    demand(result.operand(0) === call, "bitcast following musttail call must use the call", result);
  }
  const { next } = result;
  demand(next?.opcode === "ret", "musttail call must precede a ret with an optional bitcast", call);
  const { value } = next;
  demand(
    !value || value === result || value instanceof Undef,
    "musttail call result must be returned",
    next,
  );
}

/** These conventions let the signatures differ, but pass nothing in the caller's frame. */
function checkTailConvention(call: Call): void {
  const { callingConvention: name, function: caller } = call;
  const sides = { caller: caller.attributes, callee: call.attributes };
  for (const [side, { params }] of Object.entries(sides)) {
    for (const keyword of ["inalloca", "inreg", "swifterror", "preallocated", "byref"]) {
      if (params.some((set) => set.has(keyword))) {
        complain(`${keyword} attribute not allowed in ${name} musttail ${side}`);
      }
    }
  }
  demand(!caller.valueType.variadic, `cannot guarantee ${name} tail call for varargs function`);
}
