// One instruction from its record. Operands are checked as far as its constructor trusts them.

import { NotImplemented } from "../../../support/errors.ts";
import { Constant, ConstantInt, elementOf, integerOf, Undef } from "../../ir/constants.ts";
import {
  Binary,
  Branch,
  Call,
  Cast,
  Compare,
  ExtractElement,
  ExtractValue,
  InsertElement,
  InsertValue,
  type Instruction,
  Phi,
  Return,
  Select,
  ShuffleVector,
  Switch,
  Unreachable,
} from "../../ir/instructions.ts";
import { FLOAT_PREDICATES, INTEGER_PREDICATES } from "../../ir/opcodes.ts";
import { haveSameLanes } from "../../ir/type_rules.ts";
import { aggregateMemberType, memberCount, scalarOf } from "../../ir/types.ts";
import { BodyCode, CallBit, FIRST_INTEGER_PREDICATE } from "../codes.ts";
import { conventionOf } from "./globals.ts";
import { readMemoryInstruction } from "./memory_instructions.ts";
import type { Operands } from "./operands.ts";
import { binaryOpcode, castOpcode, operationFlags } from "./operations.ts";
import { isMember } from "./types.ts";

/** The codes that LLVM 3.7 has and no shader uses. */
const RARE_CODES: Readonly<Record<number, string>> = {
  13: "invoke",
  23: "va_arg",
  31: "indirectbr",
  39: "resume",
  47: "landingpad",
};

export function readInstruction(operands: Operands): Instruction {
  const { record, state: { module: { context } } } = operands;
  switch (record.code) {
    case BodyCode.call:
      return readCall(operands);
    case BodyCode.binary:
      return readBinary(operands);
    case BodyCode.cast: {
      const value = operands.any();
      const type = operands.type();
      return new Cast(castOpcode(record.take(), value.type, type, record), value, type);
    }
    case BodyCode.compare:
      return readCompare(operands);
    case BodyCode.select:
      return readSelect(operands);
    case BodyCode.extractvalue:
    case BodyCode.insertvalue:
      return readMember(operands);
    case BodyCode.extractelement:
    case BodyCode.insertelement:
      return readLane(operands);
    case BodyCode.shufflevector:
      return readShuffle(operands);
    case BodyCode.phi:
      return readPhi(operands);
    case BodyCode.ret:
      return new Return(context, record.left > 0 ? operands.any() : undefined);
    case BodyCode.br: {
      const target = operands.block();
      if (record.left === 0) return new Branch(target);
      return new Branch(target, operands.block(), operands.of(context.i1));
    }
    case BodyCode.switch:
      return readSwitch(operands);
    case BodyCode.unreachable:
      return new Unreachable(context);
  }
  const access = readMemoryInstruction(operands);
  if (access) return access;
  if (record.code in RARE_CODES) throw new NotImplemented(`${RARE_CODES[record.code]} in bitcode`);
  return record.fail(`${record.code} is no instruction of LLVM 3.7`);
}

function readBinary(operands: Operands): Instruction {
  const { record } = operands;
  const left = operands.any();
  const right = operands.of(left.type);
  const binary = new Binary(binaryOpcode(record.take(), left.type, record), left, right);
  binary.flags = operationFlags(binary.opcode, record.takeOptional());
  return binary;
}

function readCompare(operands: Operands): Instruction {
  const { record } = operands;
  const left = operands.any();
  const right = operands.of(left.type);
  const { kind } = scalarOf(left.type);
  if (kind !== "float") {
    const predicate = INTEGER_PREDICATES[record.take() - FIRST_INTEGER_PREDICATE];
    operands.demand(predicate && (kind === "integer" || kind === "pointer"), "icmp");
    return new Compare("icmp", predicate, left, right);
  }
  const compare = new Compare("fcmp", record.takeFrom(FLOAT_PREDICATES, "predicate"), left, right);
  compare.flags = operationFlags("fcmp", record.takeOptional());
  return compare;
}

function readSelect(operands: Operands): Instruction {
  const ifTrue = operands.any();
  const ifFalse = operands.of(ifTrue.type);
  const condition = operands.any();
  const { type } = condition;
  const fits = type.kind !== "vector" || haveSameLanes(type, ifTrue.type);
  operands.demand(fits && scalarOf(type) === type.context.i1, "select");
  return new Select(condition, ifTrue, ifFalse);
}

function readMember(operands: Operands): Instruction {
  const { record } = operands;
  const aggregate = operands.any();
  const member = record.code === BodyCode.insertvalue ? operands.any() : undefined;
  const indices = record.takeAll(() => record.take());
  const type = indices.length > 0 && aggregateMemberType(aggregate.type, indices);
  operands.demand(member ? member.type === type : type, member ? "insertvalue" : "extractvalue");
  return member
    ? new InsertValue(aggregate, member, indices)
    : new ExtractValue(aggregate, indices);
}

function readLane(operands: Operands): Instruction {
  const vector = operands.any();
  const lane = operands.record.code === BodyCode.insertelement &&
    operands.of(scalarOf(vector.type));
  const index = operands.any();
  const isValid = vector.type.kind === "vector" && index.type.kind === "integer";
  operands.demand(isValid, lane ? "insertelement" : "extractelement");
  return lane ? new InsertElement(vector, lane, index) : new ExtractElement(vector, index);
}

function readShuffle(operands: Operands): Instruction {
  const left = operands.any();
  const right = operands.of(left.type);
  const mask = operands.any();
  const { type } = mask;
  const isMask = mask instanceof Constant && type.kind === "vector" &&
    type.element === type.context.i32;
  operands.demand(isMask && left.type.kind === "vector", "shufflevector");
  operands.state.stream.expand(memberCount(type));
  const lanes = Array.from({ length: memberCount(type) }, (_, index) => {
    const lane = elementOf(mask as Constant, index);
    return lane instanceof Undef ? -1 : integerOf(lane) ?? Infinity;
  });
  operands.demand(lanes.every((lane) => lane < 2 * memberCount(left.type)), "shufflevector");
  return new ShuffleVector(left, right, lanes);
}

function readPhi(operands: Operands): Instruction {
  const phi = new Phi(operands.type());
  operands.demand(isMember(phi.type), "phi");
  while (operands.record.left > 0) phi.addIncoming(operands.signed(phi.type), operands.block());
  return phi;
}

function readSwitch(operands: Operands): Instruction {
  const type = operands.type();
  operands.demand(type.kind === "integer", "switch");
  const choice = new Switch(operands.of(type), operands.block());
  while (operands.record.left > 0) {
    const value = operands.absolute(type);
    operands.demand(value instanceof ConstantInt, "switch");
    choice.addCase(value as ConstantInt, operands.block());
  }
  return choice;
}

function readCall(operands: Operands): Instruction {
  const { record, state: { types, attributes } } = operands;
  const list = record.take();
  const bits = record.take();
  if (!(bits & CallBit.explicitType)) throw new NotImplemented("bitcode from before LLVM 3.7");
  const signature = record.take();
  const type = types.at(signature, record);
  const callee = operands.any();
  if (type.kind !== "function" || !types.pointsTo(callee.type, type)) {
    return record.fail("a call does not fit the type of its callee");
  }
  const args = type.params.map((param) => operands.of(param));
  while (type.variadic && record.left > 0) args.push(operands.any());
  operands.demand(record.left === 0, "call");
  const call = new Call(type, callee, args);
  call.attributes = attributes.at(list, signature, record);
  call.callingConvention = conventionOf((bits & (CallBit.mustTail - 1)) >> 1);
  call.tail = bits & CallBit.mustTail ? "musttail" : bits & CallBit.tail ? "tail" : "";
  return call;
}
