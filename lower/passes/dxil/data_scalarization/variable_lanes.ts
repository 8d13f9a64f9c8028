// DXIL can index only memory by a variable. So a vector that is indexed by one is stored to an
// array once, right after its definition, and read from there.

import type { Bytes } from "../../../../support/bytes.ts";
import { Builder } from "../../../edit/builder.ts";
import { ConstantInt, poison } from "../../../ir/constants.ts";
import { IN_BOUNDS } from "../../../ir/flags.ts";
import { type Alloca, type Instruction, isInstruction } from "../../../ir/instructions.ts";
import { scalarBits, type Type, type VectorType } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { cutInto } from "../../generic/scalarizer/cut.ts";

interface Copy {
  readonly array: Alloca;
  /** The address of each lane. */
  readonly lanes: readonly Value[];
}

/** Whether it is an `extractelement` or `insertelement` that {@link VariableLanes} can replace. */
export function hasVariableLane(at: Instruction): boolean {
  if (at.opcode !== "extractelement" && at.opcode !== "insertelement") return false;
  const vector = at.operand(0);
  return !(at.operand(at.operandCount - 1) instanceof ConstantInt) &&
    !(vector.type as VectorType).scalable &&
    !(isInstruction(vector) && vector.isTerminator);
}

/** The arrays that hold one function's vectors. */
export class VariableLanes {
  readonly #copies = new Map<Value, Copy>();
  #lastAlloca: Instruction | undefined;

  /** @param widensBooleans Whether an `i1` is held as an `i32`. */
  constructor(private readonly widensBooleans: boolean) {}

  replace(at: Instruction): void {
    const { name } = at;
    const vector = at.operand(0);
    const { array, lanes } = this.#copies.get(vector) ?? this.#copy(vector, at);
    const { element } = vector.type as VectorType;
    const builder = Builder.before(at);
    const slot = laneAddress(builder, array, unsigned(builder, at.operands.at(-1)!), name);
    const stored = this.#storedType(element);
    const narrowed = (value: Value): Value =>
      builder.cast("trunc", value, element, `${name}.trunc`);
    const old = builder.load(stored, slot, `${name}.load`);
    if (at.opcode === "extractelement") return at.replaceWith(narrowed(old));

    builder.store(builder.cast("zext", at.operand(1), stored, `${name}.zext`), slot);
    const result = lanes.reduce<Value>((whole, address, lane) => {
      const value = narrowed(builder.load(stored, address, `${name}.load`));
      return builder.insertElement(whole, value, builder.i32(lane), `${name}.insert`);
    }, poison(at.type));
    // Other users of the vector share the array.
    builder.store(old, slot);
    at.replaceWith(result);
  }

  #storedType(lane: Type): Type {
    return this.widensBooleans && lane === lane.context.i1 ? lane.context.i32 : lane;
  }

  #copy(vector: Value, user: Instruction): Copy {
    const { pieceType, count } = cutInto(vector.type as VectorType, 1);
    let start = this.#lastAlloca ?? user.function.blocks.first!.instructions.first!;
    while (start.opcode === "alloca") start = start.next!;
    const stored = this.#storedType(pieceType);
    const type = stored.context.array(stored, count);
    const array = this.#lastAlloca = Builder.before(start).alloca(type, `${user.name}.alloca`);

    if (isInstruction(vector)) {
      start = vector.opcode === "phi" ? vector.parent!.top : vector.next!;
    }
    const builder = Builder.before(start);
    const lanes = Array.from({ length: count }, (_, lane) => {
      const extracted = builder.extractElement(vector, lane, `${user.name}.extract`);
      const value = builder.cast("zext", extracted, stored, `${user.name}.zext`);
      const address = laneAddress(builder, array, builder.i32(lane), user.name);
      builder.store(value, address);
      return address;
    });
    this.#copies.set(vector, { array, lanes });
    return { array, lanes };
  }
}

function laneAddress(builder: Builder, array: Alloca, lane: Value, name: Bytes): Value {
  const indices = [builder.i32(0), lane];
  return builder.gep(array.allocatedType, array, indices, `${name}.index`, IN_BOUNDS);
}

/** A lane's number has no sign, but a `getelementptr` would give a narrow one a sign. */
function unsigned(builder: Builder, lane: Value): Value {
  const { i32 } = builder.context;
  return scalarBits(lane.type) < i32.bits ? builder.cast("zext", lane, i32) : lane;
}
