// DXIL keeps no vector in memory, so variables that hold vectors become arrays. What each address
// becomes is settled first, while the old variable and all its uses can still be seen together.

import { addressedType, addressOf, usesOfPointer } from "../../../analysis/address.ts";
import { inFlowOrder, reversePostOrder } from "../../../analysis/cfg.ts";
import { Builder } from "../../../edit/builder.ts";
import { renameAsCopy } from "../../../edit/clone.ts";
import { ConstantExpression, removeDeadConstantUsers } from "../../../ir/constants.ts";
import type { DataLayout } from "../../../ir/target/data_layout.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import {
  Alloca,
  GetElementPtr,
  type Instruction,
  isMemoryAccess,
  type MemoryAccess,
} from "../../../ir/instructions.ts";
import type { ArrayType, Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import {
  isReserved,
  resizeLifetimeMarkers,
  retypeAlloca,
  retypedGlobal,
} from "../memory/variables.ts";
import type { ModulePass, PassContext } from "../../../manager/pass.ts";
import { asArrays, paddedLength, vectorIn, withArrays } from "./array_types.ts";
import { lowerAlignments, type Move, packedMoves } from "./packing.ts";
import { hasVariableLane, VariableLanes } from "./variable_lanes.ts";

export const dataScalarization: ModulePass = {
  name: "dxil-data-scalarization",
  title: "DXIL Data Scalarization",
  run: (context) => new DataScalarizer(context).run(),
};

function claimedAlignment(variable: Value): number {
  return usesOfPointer(variable).uses
    .reduce((most, { user }) => isMemoryAccess(user) ? Math.max(most, user.align) : most, 1);
}

class DataScalarizer {
  readonly #layout: DataLayout;
  readonly #globals = new Map<Value, Value>();
  /** What the addresses become that lead into variables which lose their padding. */
  readonly #moves = new Map<Value, readonly Move[]>();

  constructor(private readonly context: PassContext) {
    this.#layout = context.module.layout;
  }

  run(): void {
    const { module } = this.context;
    const variables = [...module.variables].filter((variable) => !isReserved(variable));
    for (const old of variables) {
      removeDeadConstantUsers(old);
      const type = this.#arrayFor(old, old.valueType);
      if (!type) continue;
      const variable = retypedGlobal(old, ".scalarized", type, (value) => asArrays(value, type));
      // An array's own alignment is less than a vector's, on which the accesses may rely.
      if (claimedAlignment(old) > this.#layout.preferredAlign(type)) {
        variable.align ??= this.#layout.preferredAlign(old.valueType);
      }
      this.#globals.set(old, variable);
    }
    for (const fn of module.definitions()) this.#rewrite(fn);
    for (const old of variables.filter((variable) => this.#globals.has(variable))) {
      old.replaceAllUsesWith(this.#globals.get(old)!);
      old.erase();
    }
  }

  /** The type that a variable is to have, if it holds vectors. */
  #arrayFor(variable: Value, type: Type): ArrayType | undefined {
    const vector = vectorIn(type, this.#layout);
    if (!vector) return undefined;
    const padded = paddedLength(vector, this.#layout);
    const moves = padded > vector.length && packedMoves(variable, vector, this.#layout);
    if (!moves) return withArrays(type, padded);
    for (const [address, steps] of moves) this.#moves.set(address, steps);
    lowerAlignments(variable, vector, this.#layout);
    return withArrays(type, vector.length);
  }

  #rewrite(fn: IrFunction): void {
    const instructions = inFlowOrder(fn);
    for (const at of instructions) if (at instanceof Alloca) this.#rewriteAlloca(at);
    const reachable = new Set(reversePostOrder(fn));
    const lanes = new VariableLanes(this.context.release.widensBooleanLanes);
    for (const at of instructions) {
      if (at instanceof GetElementPtr && addressOf(at)) this.#rewriteAddress(at);
      else if (isMemoryAccess(at)) this.#rewriteAccess(at);
      else if (hasVariableLane(at) && reachable.has(at.parent!)) lanes.replace(at);
    }
  }

  #rewriteAlloca(old: Alloca): void {
    const type = this.#arrayFor(old, old.allocatedType);
    if (!type) return;
    const size = this.#layout.allocSize(type);
    if (size !== this.#layout.allocSize(old.allocatedType)) resizeLifetimeMarkers(old, size);
    retypeAlloca(old, ".scalarize", type);
  }

  #rewriteAccess(access: MemoryAccess): void {
    const { pointer } = access;
    if (!(pointer instanceof ConstantExpression) || !addressOf(pointer)) return;
    const mayFold = this.#globals.has(pointer.operand(0));
    access.setOperand(access.pointerIndex, this.#translate(pointer, access, mayFold));
    renameAsCopy(access);
  }

  #rewriteAddress(old: GetElementPtr): void {
    const { pointer, sourceType } = old;
    const isTouched = this.#moves.has(old) || this.#globals.has(pointer) ||
      vectorIn(sourceType, this.#layout) ||
      // LLVM 21.1 also copies these, which shows in their names.
      (!this.context.release.unfoldsConstantAddresses && pointer instanceof Alloca &&
        pointer.allocatedType.kind === "array" && pointer.allocatedType !== addressedType(old));
    if (isTouched) old.replaceWith(this.#translate(old, old, this.#globals.has(pointer)));
    else if (pointer instanceof ConstantExpression) {
      old.setOperand(0, this.#translate(pointer, old));
    }
  }

  /**
   * Builds an address anew before its user, and with it the constant ones that it starts from.
   * @param mayFold Whether the last step may be a constant. In LLVM only one on a global is.
   */
  #translate(old: Value, user: Instruction, mayFold = true): Value {
    const address = old === user || old instanceof ConstantExpression ? addressOf(old) : undefined;
    if (!address) return this.#globals.get(old) ?? old;
    const builder = Builder.before(user);
    const moves = this.#moves.get(old) ?? [this.#sameBytes(address)];
    const start = address.pointer === old ? old : this.#translate(address.pointer, user);
    // Parts of an offset that is in bounds need not be.
    const flags = moves.length === 1 ? address.flags : 0;
    return moves.reduce(
      (pointer, { sourceType, indices }) =>
        !mayFold || this.context.release.unfoldsConstantAddresses
          ? builder.insert(new GetElementPtr(sourceType, pointer, indices), old.name, flags)
          : builder.gep(sourceType, pointer, indices, old.name, flags),
      start,
    );
  }

  #sameBytes({ sourceType, indices }: Move): Move {
    const vector = vectorIn(sourceType, this.#layout);
    if (!vector) return { sourceType, indices };
    return { sourceType: withArrays(sourceType, paddedLength(vector, this.#layout)), indices };
  }
}
