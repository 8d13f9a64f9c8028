// The state of emitting one function, and the entries that its parts need of each other.

import type { Bytes } from "../../../support/bytes.ts";
import { BasicBlock } from "../../ir/block.ts";
import { zero } from "../../ir/constants.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { Alloca, Call, type Instruction, isInstruction, Store } from "../../ir/instructions.ts";
import { declareIntrinsic } from "../../ir/intrinsics/declarations.ts";
import { scalarOf, type Type as IrType } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { holdsResources } from "../typed/shapes.ts";
import type { Binding, BoundResources, Expr, Variable } from "../typed/tree.ts";
import type { Type } from "../typed/types.ts";
import { holdsBitFields } from "./struct_layouts.ts";
import { FoldingBuilder } from "./builder.ts";
import { type IrTypes, statedAlign } from "./ir_types.ts";
import type { Unit } from "./unit.ts";

/** An object at an address. In address space 2 it has a constant buffer's layout. */
export interface Memory {
  readonly kind: "memory";
  readonly type: Type;
  readonly pointer: Value;
  readonly align: number;
  /** In a global, the resources that are bound apart from its memory. */
  readonly resources?: BoundResources;
  /** In an array of those, the flat index of this part's first one. */
  readonly firstIndex?: Value;
}

/** A lane's index, which is computed where it is used. */
export type Lane = () => Value;

/** The syntax that picked some lanes. It decides the shape and the names of what reads them. */
export type LaneForm = "swizzle" | "index" | "row swizzle";

/** Where an lvalue is. */
export type Place =
  | Memory
  /** Some stored lanes of a scalar, vector or matrix. */
  | {
    readonly kind: "lanes";
    readonly type: Type;
    readonly whole: Memory;
    readonly lanes: readonly Lane[];
    readonly form: LaneForm;
  }
  | {
    readonly kind: "bits";
    readonly type: Type;
    readonly unit: Memory;
    readonly first: number;
    readonly width: number;
  };

/** The three ways to emit an expression. expressions.ts has them. */
export interface Rules {
  /** Of a type that fits a register. */
  value(emitter: Emitter, expr: Expr): Value;
  /** What is no lvalue is put in a temporary. */
  place(emitter: Emitter, expr: Expr): Place;
  /** Builds a struct or an array in memory that holds nothing yet. */
  initialize(emitter: Emitter, expr: Expr, destination: Memory): void;
}

export class Emitter {
  readonly types: IrTypes;
  readonly build: FoldingBuilder;
  readonly locals: Map<Variable, () => Memory> = new Map();
  readonly boundValues: Map<Binding, Value> = new Map();
  readonly boundPlaces: Map<Binding, Place> = new Map();
  self: Value | undefined = undefined;
  /** The convergence token of the innermost loop, or of the function. */
  token: Value;
  #lastAlloca: Instruction;

  constructor(readonly unit: Unit, readonly fn: IrFunction, private readonly rules: Rules) {
    this.types = unit.types;
    this.build = new FoldingBuilder(fn.insertBlock(this.block("entry")));
    this.token = this.#lastAlloca = this.build.intrinsic(
      "llvm.experimental.convergence.entry",
      unit.context.simple("token"),
      [],
    );
  }

  value(expr: Expr): Value {
    return this.rules.value(this, expr);
  }

  place(expr: Expr): Place {
    return this.rules.place(this, expr);
  }

  initialize(expr: Expr, destination: Memory): void {
    this.rules.initialize(this, expr, destination);
  }

  /** Starts on another function of the same module. */
  another(fn: IrFunction): Emitter {
    return new Emitter(this.unit, fn, this.rules);
  }

  /** False after a jump, until the next block is entered. */
  get isReachable(): boolean {
    return !this.build.block.terminator;
  }

  /** A block that is in no function until it is entered. */
  block(name: Bytes): BasicBlock {
    const block = new BasicBlock(this.unit.context);
    block.name = name;
    return block;
  }

  /** Goes on in a new block, into which the current one falls. */
  enter(block: BasicBlock): void {
    this.jump(block);
    this.build.block = this.fn.insertBlock(block);
  }

  jump(target: BasicBlock): Instruction | undefined {
    return this.isReachable ? this.build.branch(target) : undefined;
  }

  alloca(type: IrType, name: Bytes, align: number): Alloca {
    const slot = new Alloca(type, this.build.i32(1), align);
    slot.name = name;
    return this.#lastAlloca = this.fn.blocks.first!.insert(slot, this.#lastAlloca.next);
  }

  /** Takes back a slot that turned out to be of no use. */
  dropAlloca(slot: Alloca): void {
    if (this.#lastAlloca === slot) this.#lastAlloca = slot.previous!;
    slot.erase();
  }

  temporary(type: Type, name: Bytes): Memory {
    const slot = this.alloca(this.types.memory(type), name, statedAlign(type));
    // The bits that no field has are copied with the others, and would spoil the byte that they share.
    if (!this.unit.options.followsClang && holdsBitFields(type) && !holdsResources(type)) {
      slot.parent!.insert(new Store(zero(slot.allocatedType), slot, slot.align), slot.next);
    }
    return memoryAt(slot, type);
  }

  /** Gives a floating-point instruction the fast-math flags. */
  fast<Kind extends Value>(value: Kind): Kind {
    if (
      isInstruction(value) && (value.opcode === "fcmp" || scalarOf(value.type).kind === "float")
    ) value.flags |= this.unit.mathFlags;
    return value;
  }

  call(
    callee: IrFunction,
    args: readonly Value[],
    name?: Bytes,
    isConvergent: boolean = callee.attributes.function.has("convergent"),
  ): Call {
    const bundles = isConvergent ? [{ tag: "convergencectrl", inputs: [this.token] }] : [];
    const call = this.build.insert(new Call(callee.valueType, callee, args, { bundles }), name);
    if (isConvergent && call.name) {
      // Clang adds the token by making the call again while the first still has the name.
      const first = call.name;
      call.name = this.fn.names.claim(first, call);
      this.fn.names.release(first);
    }
    return this.fast(call);
  }

  /** Emits a loop's header's first instruction, and what `emitRest` adds under that token. */
  inLoop(emitRest: () => void): void {
    const outer = this.token;
    this.token = this.intrinsic("experimental.convergence.loop", outer.type, []);
    emitRest();
    this.token = outer;
  }

  /** @param intrinsic Without `llvm.`. */
  intrinsic(intrinsic: string, result: IrType, args: readonly Value[], name?: Bytes): Call {
    const { module, context } = this.unit;
    return this.call(
      declareIntrinsic(
        module,
        `llvm.${intrinsic}`,
        context.function(result, args.map(({ type }) => type)),
      ),
      args,
      name,
    );
  }
}

export function memoryAt(pointer: Value, type: Type, align: number = statedAlign(type)): Memory {
  return { kind: "memory", type, pointer, align };
}
