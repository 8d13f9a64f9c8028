// Gives each value the type that it has in the bitcode, and each use of a pointer the type that
// LLVM 3.7 demands there. Where the two differ the writer adds a cast, so the result is well typed
// whether or not `dxil-prepare` ran.

import { isMerge } from "../../analysis/merges.ts";
import { assumedPointee, declaredPointee, inferredPointee } from "../../analysis/pointee.ts";
import { type AttributeList, type AttributeSet, isTypeArgument } from "../../ir/attributes.ts";
import { ConstantExpression } from "../../ir/constants.ts";
import { Argument, GlobalValue, IrFunction } from "../../ir/globals.ts";
import {
  Call,
  Cast,
  GetElementPtr,
  type Instruction,
  isMemoryAccess,
} from "../../ir/instructions.ts";
import { type FunctionType, scalarOf, type Type } from "../../ir/types.ts";
import type { Use, Value } from "../../ir/value.ts";
import { POINTEE_ATTRIBUTES } from "../attribute_codes.ts";
import type { TypeId, TypeTable } from "./type_table.ts";

const STRUCTOR_LISTS = ["llvm.global_ctors", "llvm.global_dtors"];

/** Whether a type is a pointer or a vector of them. */
export function isPointer(type: Type): boolean {
  return scalarOf(type).kind === "pointer";
}

export class Typing {
  readonly #pointers = new Map<Value, TypeId>();
  readonly #contents = new Map<GlobalValue, TypeId>();

  constructor(readonly table: TypeTable) {}

  of(value: Value): TypeId {
    if (!isPointer(value.type)) return this.table.plain(value.type);
    // The most common pointers are quicker to type again than to look up.
    if (value instanceof GetElementPtr) return this.#pointerType(value);
    let type = this.#pointers.get(value);
    if (type === undefined) this.#pointers.set(value, type = this.#pointerType(value));
    return type;
  }

  /** What a global holds. For a function, its signature. */
  contentsOf(global: GlobalValue): TypeId {
    let type = this.#contents.get(global);
    if (type === undefined) {
      type = global instanceof IrFunction
        ? this.#signature(global.valueType, global.attributes, global.args)
        : this.#structorList(global) ?? this.table.plain(global.valueType);
      this.#contents.set(global, type);
    }
    return type;
  }

  signatureAt(call: Call): TypeId {
    const callee = call.calledFunction;
    return callee ? this.contentsOf(callee) : this.#signature(call.functionType, call.attributes);
  }

  /** The type that the user of a pointer needs it to have. */
  demandedAt(use: Use): TypeId {
    const { table } = this;
    const { user, value, index } = use;
    const isAddress = isMemoryAccess(user) && index === user.pointerIndex;
    const assumed = assumedPointee(use) ?? (isAddress ? user.operand(1).type : undefined);
    if (assumed) return table.pointing(value.type, table.plain(assumed));
    if (user instanceof Call) return this.#demandedByCall(user, use);
    if (user instanceof Cast || user instanceof ConstantExpression) return this.of(value);
    const { opcode } = user as Instruction;
    if (opcode === "phi" || opcode === "select") return this.of(user);
    return opcode === "icmp" ? this.of(user.operand(0)) : table.plain(value.type);
  }

  #demandedByCall(call: Call, { value, index }: Use): TypeId {
    const signature = this.signatureAt(call);
    if (index >= call.argumentCount) return this.table.pointing(value.type, signature);
    const isVariadic = index >= call.functionType.params.length;
    return isVariadic ? this.of(value) : this.table.member(signature, 1 + index);
  }

  #pointerType(value: Value): TypeId {
    const { table } = this;
    if (value instanceof GlobalValue) return table.pointing(value.type, this.contentsOf(value));
    if (value instanceof Argument) {
      return table.member(this.contentsOf(value.parent), 1 + value.index);
    }
    const isFree = value instanceof Cast || isMerge(value);
    const pointee = isFree ? inferredPointee(value) : declaredPointee(value);
    return pointee ? table.pointing(value.type, table.plain(pointee)) : table.plain(value.type);
  }

  #signature(type: FunctionType, attributes: AttributeList, args?: readonly Argument[]): TypeId {
    const { table } = this;
    const result = table.plain(type.result);
    const params = type.params.map((param, index) => {
      const pointee = param.kind === "pointer" &&
        (attributedPointee(attributes.params[index]) ?? (args && inferredPointee(args[index])));
      return pointee ? table.pointing(param, table.plain(pointee)) : table.plain(param);
    });
    return table.function(result, params, type.variadic);
  }

  /** The lists of constructors and destructors must hold pointers to `void ()`. */
  #structorList({ name, valueType }: GlobalValue): TypeId | undefined {
    if (!STRUCTOR_LISTS.includes(name) || valueType.kind !== "array") return undefined;
    const { element, length, context } = valueType;
    if (element.kind !== "struct" || element.fields[1]?.kind !== "pointer") return undefined;
    const { table } = this;
    const fields = element.fields.map((field) => table.plain(field));
    fields[1] = table.pointing(element.fields[1], table.plain(context.function(context.void, [])));
    return table.array(table.struct(fields), length);
  }
}

function attributedPointee(attributes: AttributeSet | undefined): Type | undefined {
  return POINTEE_ATTRIBUTES.map((keyword) => attributes?.keywords.get(keyword))
    .find(isTypeArgument);
}
