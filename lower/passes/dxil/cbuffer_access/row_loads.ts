// Turns the loads and copies from a member into loads of the cbuffer's rows. The newest user is
// met last, which decides the numbers in the new names.

import {
  addOffsets,
  addressOf,
  NO_OFFSET,
  type Offset,
  offsetOf,
} from "../../../analysis/address.ts";
import { isMemoryIntrinsic } from "../../../analysis/memory_intrinsics.ts";
import { Builder } from "../../../edit/builder.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { ConstantExpression, integerOf, removeDeadConstantUsers } from "../../../ir/constants.ts";
import { Flag, IN_BOUNDS } from "../../../ir/flags.ts";
import { Call, Cast, isInstruction, Load } from "../../../ir/instructions.ts";
import { scalarBits, scalarOf, type Type } from "../../../ir/types.ts";
import type { Use, User, Value } from "../../../ir/value.ts";
import type { PassContext } from "../../../manager/pass.ts";
import { Refusal, reportRefusal } from "../../../manager/refusal.ts";
import { checkSize, isPadding, MemberReader, moved } from "./member_reader.ts";
import type { Member } from "./members.ts";
import { leavesIn, type MemberOffset, type Shape } from "./shapes.ts";

/** One member and how to read it. */
export interface RowSource {
  readonly member: Member;
  readonly shape: Shape;
}

/** Replaces every read of a member. Any other use is reported. */
export function loadRows(source: RowSource, { module, errors }: PassContext): void {
  const { global } = source.member;
  const pending: [Use, MemberOffset][] = global.uses().map((
    use,
  ) => [use, { ...NO_OFFSET, anchor: 0 }]);
  const unneeded: Value[] = [];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [{ user, index }, offset] = next;
    const step = index === 0 ? addressOf(user) : undefined;
    if (step || isSpaceCast(user)) {
      const further = step ? stepped(offset, offsetOf(step, module.layout)) : offset;
      for (const use of user.uses()) pending.push([use, further]);
      unneeded.push(user);
      continue;
    }
    try {
      replaceRead(user, index, offset, source);
    } catch (error) {
      reportRefusal(error, isInstruction(user) ? user : global, errors);
    }
  }
  eraseDead(unneeded);
  removeDeadConstantUsers(global);
}

function stepped(address: MemberOffset, step: Offset): MemberOffset {
  const sum = addOffsets(address, step);
  return { ...sum, anchor: step.strides.size > 0 ? sum.constant : address.anchor };
}

function isSpaceCast(user: User): boolean {
  return (user instanceof Cast || user instanceof ConstantExpression) &&
    user.opcode === "addrspacecast";
}

function replaceRead(user: User, operand: number, offset: MemberOffset, source: RowSource): void {
  if (user instanceof Load) {
    const reader = new MemberReader(Builder.before(user), source.member, source.shape, user.name);
    user.replaceWith(reader.read(user.type, offset));
  } else if (user instanceof Call && isMemoryIntrinsic(user.intrinsic) && operand === 1) {
    replaceCopy(user, offset, source);
  } else {
    const { name } = source.member.global;
    throw new Refusal(`cbuffer member "${name}" can only be loaded or copied from`);
  }
}

function replaceCopy(copy: Call, offset: MemberOffset, { member, shape }: RowSource): void {
  const [destination, from, length, isVolatile] = copy.args;
  const size = integerOf(length);
  if (size === undefined || offset.constant < 0 || offset.constant + size > shape.size) {
    throw new Refusal("a copy from a cbuffer needs a constant length within one member");
  }
  checkSize(size);
  const builder = Builder.before(copy);
  const name = `memcpy.${destination.name}.${from.name}`;
  let reader: MemberReader | undefined;
  for (const { type, start } of piecesOf(shape, offset.constant, size)) {
    reader ??= new MemberReader(builder, member, shape, name);
    const value = reader.read(type, moved(offset, start));
    const index = [builder.i32(start)];
    const target = builder.gep(builder.context.i8, destination, index, `${name}.dest`, IN_BOUNDS);
    builder.store(value, target).flags |= integerOf(isVolatile) ? Flag.volatile : 0;
  }
  copy.erase();
}

/** The values that a copy moves, by their distance from its start. A cut vector goes by lanes. */
function* piecesOf(
  shape: Shape,
  from: number,
  size: number,
): Generator<{ readonly type: Type; readonly start: number }> {
  if (size === 0) return;
  for (const leaf of leavesIn(shape, from, from + size)) {
    const { type } = leaf;
    if (isPadding(type)) continue;
    if (scalarBits(type) < 8) throw new Refusal("a copy from a cbuffer can only move numbers");
    const laneSize = scalarBits(type) / 8;
    const start = leaf.start - from;
    const end = start + laneSize * (type.kind === "vector" ? type.length : 1);
    if (start >= 0 && end <= size) {
      yield { type, start };
      continue;
    }
    for (let at = start; at < Math.min(end, size); at += laneSize) {
      if (at + laneSize <= 0) continue;
      if (at < 0 || at + laneSize > size) throw new Refusal("a copy cuts a number in two");
      yield { type: scalarOf(type), start: at };
    }
  }
}
