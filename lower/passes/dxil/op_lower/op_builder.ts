// Makes the calls of `dx.op.*` functions, once the table allows the op for this module's DXIL
// version and stage. What is settled about an op and an overload is settled once.

import { Access, MemoryEffects } from "../../../ir/memory_effects.ts";
import type { Bytes } from "../../../../support/bytes.ts";
import { earlyForm, entryAt, type Op } from "../../../dxil/ops/op.ts";
import { opType } from "../../../dxil/ops/op_types.ts";
import { type OpName, OPS } from "../../../dxil/ops/table.ts";
import { type AttributeList, AttributeSet, NO_ATTRIBUTES } from "../../../ir/attributes.ts";
import type { Builder } from "../../../edit/builder.ts";
import { poison } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import type { Call } from "../../../ir/instructions.ts";
import { typeSuffix } from "../../../ir/intrinsics/types.ts";
import type { Type } from "../../../ir/types.ts";
import type { Use, Value } from "../../../ir/value.ts";
import type { PassContext } from "../../../manager/pass.ts";
import { Refusal } from "../../../manager/refusal.ts";

/** What only some calls of ops need. */
export interface OpCallOptions {
  /** What `T` is. By default the type of the first operand that the table calls `T`. */
  readonly overload?: Type;
  readonly name?: Bytes;
}

interface Callee {
  readonly declaration: IrFunction;
  readonly attributes: AttributeList;
}

/** The ops of one module. */
export class OpBuilder {
  /** The operands that wait for a DXIL handle, each with the resource handle that it stands for. */
  readonly handleSlots: { readonly slot: Use; readonly handle: Value }[] = [];
  readonly #ops = new Map<string, Op>();
  readonly #callees = new Map<string, Callee>();

  /** @param early The ops to build in their early form. */
  constructor(readonly context: PassContext, early: readonly string[]) {
    for (const op of OPS) this.#ops.set(op.name, early.includes(op.name) ? earlyForm(op) : op);
  }

  op(name: OpName): Op {
    return this.#ops.get(name)!;
  }

  /**
   * Throws {@link Refusal}.
   * @param operands Without the opcode. A resource handle may stand for a DXIL one.
   */
  call(
    build: Builder,
    name: OpName,
    operands: readonly Value[],
    options: OpCallOptions = {},
  ): Call {
    const op = this.op(name);
    const overload = options.overload ?? operands[op.params.indexOf("T")]?.type;
    const { declaration, attributes } = this.#callee(op, op.overloads && overload);
    const { params } = declaration.valueType;
    const args = operands.map((operand, at) => {
      const type = params[at + 1];
      if (operand.type === type) return operand;
      if (op.params[at] === "Handle") return poison(type);
      throw cannotCreate(op, "Invalid overload type");
    });
    const call = build.call(declaration, [build.i32(op.opcode), ...args], options.name);
    call.attributes = attributes;
    operands.forEach((handle, at) => {
      if (handle !== args[at]) this.handleSlots.push({ slot: call.slots[at + 1], handle });
    });
    return call;
  }

  /** Hands the users of a cast of a resource handle its DXIL handle, and deletes the cast. */
  castHandle(cast: Call): void {
    const handle = cast.operand(0);
    if (handle.type.kind !== "target" || cast.type !== opType("Handle", cast.type.context)) {
      throw new Refusal("a handle can be cast only from a resource's type to %dx.types.Handle");
    }
    for (const slot of cast.uses()) this.handleSlots.push({ slot, handle });
    cast.replaceWith(poison(cast.type));
  }

  /** Throws {@link Refusal} unless the module may use the op with this overload. */
  #check(op: Op, overload: Type | undefined): void {
    const { target: { dxilVersion, stage }, release } = this.context;
    const version = `DXIL version ${dxilVersion.major}.${dxilVersion.minor}`;
    this.context.noteOp(op.name);
    if (op.overloads) {
      const allowed = entryAt(op.overloads, dxilVersion);
      if (!allowed) throw cannotCreate(op, `No valid overloads for ${version}`);
      if (!allowed.some((word) => opType(word, this.context.module.context) === overload)) {
        throw cannotCreate(op, "Invalid overload type");
      }
    }
    const stages = entryAt(op.stages, dxilVersion);
    if (!stages) throw cannotCreate(op, `No valid stage for ${version}`);
    if (release.checksOpStages && stages !== "all" && !stages.includes(stage!)) {
      throw cannotCreate(op, "Invalid stage");
    }
  }

  #callee(op: Op, overload: Type | undefined): Callee {
    const key = `${op.opcode} ${overload?.id}`;
    let callee = this.#callees.get(key);
    if (callee) return callee;
    this.#check(op, overload);
    const memory = entryAt(op.memory, this.context.target.dxilVersion);
    const effects = memory
      ? AttributeSet.EMPTY.with("memory", new MemoryEffects(Access[memory]))
      : AttributeSet.EMPTY;
    const declaration = this.#declare(op, overload);
    const { declaresOpAttributes } = this.context.release;
    // Of the ops that share a function, the first decides.
    if (declaresOpAttributes && declaration.attributes.function.isEmpty) {
      declaration.attributes = { ...declaration.attributes, function: effects.with("nounwind") };
    }
    const attributes = declaresOpAttributes
      ? NO_ATTRIBUTES
      : { ...NO_ATTRIBUTES, function: effects };
    callee = { declaration, attributes };
    this.#callees.set(key, callee);
    return callee;
  }

  #declare(op: Op, overload: Type | undefined): IrFunction {
    const { module } = this.context;
    const [result, ...params] = [op.result, "i32" as const, ...op.params]
      .map((word) => opType(word, module.context, overload));
    const name = `dx.op.${op.class}${overload ? `.${typeSuffix(overload)}` : ""}`;
    const declaration = module.declareFunction(name, module.context.function(result, params));
    if (declaration.name === name && declaration.isDeclaration) return declaration;
    throw new Refusal(`the module already has something else named ${name}`);
  }
}

export function cannotCreate({ name }: Op, reason: string): Refusal {
  return new Refusal(`Cannot create ${name} operation: ${reason}`, "llvm");
}
