// The constraints of inline assembly must describe the call: outputs, inputs, labels, clobbers.

import type { Call, InlineAsm } from "../../ir/instructions.ts";
import { demand, unchecked } from "../complaint.ts";

/** A prefix, then registers, letters or the number of an output to match. */
const CONSTRAINT = /^(?:~(?=\{)|=\*?&?|!|\*?%?)(?:\{[^{}]*\}|\^\w\w|[A-Za-z<>])+$|^\*?%?\d+$/;

export function checkInlineAsm(call: Call, { constraints: text, keywords }: InlineAsm): void {
  demand(!call.functionType.variadic, "inline asm cannot be variadic");
  const constraints = text === "" ? [] : text.split(",");
  demand(!constraints.includes(""), "failed to parse constraints");
  if (!constraints.every((each) => CONSTRAINT.test(each))) unchecked("this form of asm constraint");
  checkMatches(constraints);
  checkOrder(constraints);
  checkOutputs(call, constraints.filter((each) => /^=(?!\*)/.test(each)).length);
  checkInputs(call, constraints.filter((each) => /^(=\*|[^=~!])/.test(each)));
  const labels = constraints.filter((each) => each[0] === "!").length;
  if (call.opcode !== "callbr") {
    demand(labels === 0, "Label constraints can only be used with callbr", call);
    return;
  }
  const targets = call.operands.filter(({ type }) => type.kind === "label");
  demand(!keywords.includes("unwind"), "Unwinding from Callbr is not allowed");
  demand(
    labels === targets.length - 1,
    "Number of label constraints does not match number of callbr dests",
    call,
  );
}

/** A number ties an input to an earlier output, which no other input may be tied to. */
function checkMatches(constraints: readonly string[]): void {
  const tied = new Set<number>();
  constraints.forEach((constraint, at) => {
    if (!/^\W*\d+$/.test(constraint)) return;
    const output = Number(constraint.replace(/\W/g, ""));
    demand(
      output < at && constraints[output][0] === "=" && !tied.has(output),
      "failed to parse constraints",
    );
    tied.add(output);
  });
}

function checkOrder(constraints: readonly string[]): void {
  let [isPastOutputs, isPastClobber] = [false, false];
  for (const [prefix] of constraints) {
    if (prefix === "=") {
      demand(!isPastOutputs, "output constraint occurs after input, clobber or label constraint");
    } else if (prefix !== "~") {
      demand(
        !isPastClobber,
        `${prefix === "!" ? "label" : "input"} constraint occurs after clobber constraint`,
      );
    }
    isPastOutputs ||= prefix !== "=";
    isPastClobber ||= prefix === "~";
  }
}

function checkOutputs({ type }: Call, count: number): void {
  if (count === 0) demand(type.kind === "void", "inline asm without outputs must return void");
  else if (count === 1) {
    demand(type.kind !== "struct", "inline asm with one output cannot return struct");
  } else {
    const fits = type.kind === "struct" && type.fields.length === count;
    demand(fits, "number of output constraints does not match number of return struct elements");
  }
}

function checkInputs(call: Call, inputs: readonly string[]): void {
  demand(
    inputs.length === call.argumentCount,
    "number of input constraints does not match number of parameters",
  );
  inputs.forEach((constraint, at) => {
    const hasType = call.attributes.params[at]?.has("elementtype");
    if (!/^=?\*/.test(constraint)) {
      demand(!hasType, "Elementtype attribute can only be applied for indirect constraints", call);
      return;
    }
    demand(
      call.operand(at).type.kind === "pointer",
      "Operand for indirect constraint must have pointer type",
      call,
    );
    demand(hasType, "Operand for indirect constraint must have elementtype attribute", call);
  });
}
