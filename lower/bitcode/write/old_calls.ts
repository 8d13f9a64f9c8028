// What LLVM 3.7 said with calls that the IR no longer has: debug records, and lifetime markers
// with a size. The calls made here stand outside the module, which is left as it was.

import { isLifetimeIntrinsic } from "../../analysis/lifetimes.ts";
import { MemoryEffects } from "../../ir/memory_effects.ts";
import { AttributeSet, NO_ATTRIBUTES } from "../../ir/attributes.ts";
import { constantInt, undef } from "../../ir/constants.ts";
import { IrFunction } from "../../ir/globals.ts";
import { Alloca, Call, type Instruction } from "../../ir/instructions.ts";
import {
  type DebugNode,
  type DebugRecord,
  type MetadataNode,
  MetadataValue,
  ValueMetadata,
  valueMetadata,
} from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import type { Value } from "../../ir/value.ts";
import { oldExpression } from "./debug_expression.ts";

/** A module's functions and their instructions, as they go into the bitcode. */
export class OldFunctions {
  readonly all: IrFunction[];
  readonly bodies: Map<IrFunction, Instruction[]> = new Map();
  readonly #sizedMarkers = new Map<Value, IrFunction>();
  readonly #debugIntrinsics = new Map<string, IrFunction>();

  constructor(private readonly module: Module, private readonly omitsDebugInfo: boolean) {
    this.all = [...module.functions].map((fn) => this.#declaration(fn));
    for (const fn of module.definitions()) this.bodies.set(fn, this.#body(fn));
  }

  #declaration(fn: IrFunction): IrFunction {
    if (!isLifetimeIntrinsic(fn)) return fn;
    const { params, result, context } = fn.valueType;
    const pointer = params.at(-1)!;
    // LLVM 3.7 has one marker of each kind, with no suffix.
    const name = pointer === context.ptr ? fn.intrinsic! : fn.name;
    const sized = new IrFunction(name, context.function(result, [context.i64, pointer]));
    const own = AttributeSet.EMPTY.with("nounwind");
    sized.attributes = {
      ...NO_ATTRIBUTES,
      function: own,
      params: [AttributeSet.EMPTY, AttributeSet.EMPTY.with("nocapture")],
    };
    this.#sizedMarkers.set(fn, sized);
    return sized;
  }

  #body(fn: IrFunction): Instruction[] {
    const body: Instruction[] = [];
    for (const instruction of fn.instructions()) {
      for (const record of (!this.omitsDebugInfo && instruction.debugRecords) || []) {
        if (record.kind !== "label") body.push(this.#debugCall(record, instruction));
      }
      const marker = instruction instanceof Call && this.#sizedMarkers.get(instruction.callee);
      body.push(marker ? this.#sizedCall(marker, instruction as Call) : instruction);
    }
    return body;
  }

  #sizedCall(marker: IrFunction, original: Call): Call {
    const { args, attributes } = original;
    const hasSize = args.length === 2;
    const call = callAt(original, marker, hasSize ? args : [this.#sizeOf(args[0]), args[0]]);
    const params = hasSize ? attributes.params : [AttributeSet.EMPTY, ...attributes.params];
    call.attributes = { ...attributes, params };
    call.debugLocation = original.debugLocation;
    return call;
  }

  #sizeOf(object: Value): Value {
    const { context, layout } = this.module;
    const isOneObject = object instanceof Alloca &&
      object.operand(0) === constantInt(context.i32, 1);
    return constantInt(context.i64, isOneObject ? layout.allocSize(object.allocatedType) : -1);
  }

  #debugCall({ kind, operands }: DebugRecord, holder: Instruction): Call {
    const { context } = this.module;
    const [place, variable, expression] = operands;
    // A variable whose place cannot be said is marked as having none from here on.
    const isKnown = place instanceof ValueMetadata &&
      oldExpression(expression as DebugNode).isExact;
    const mention = isKnown ? place : valueMetadata(undef(context.ptr));
    const args: Value[] = [mention, variable, expression].map((metadata) =>
      new MetadataValue(metadata)
    );
    if (kind !== "declare") args.splice(1, 0, constantInt(context.i64, 0));
    const callee = this.#debugIntrinsic(kind === "declare" ? "declare" : "value", args);
    const call = callAt(holder, callee, args);
    call.tail = "tail";
    call.debugLocation = operands.at(-1) as MetadataNode;
    return call;
  }

  #debugIntrinsic(kind: string, args: readonly Value[]): IrFunction {
    let intrinsic = this.#debugIntrinsics.get(kind);
    if (intrinsic) return intrinsic;
    const { context } = this.module;
    const type = context.function(context.void, args.map(({ type }) => type));
    intrinsic = new IrFunction(`llvm.dbg.${kind}`, type);
    const attributes = AttributeSet.EMPTY.with("nounwind").with("memory", MemoryEffects.NONE);
    intrinsic.attributes = { ...NO_ATTRIBUTES, function: attributes };
    // An unused declaration in today's form would take the name.
    const unused = this.all.findIndex(({ name }) => name === intrinsic.name);
    this.all[unused < 0 ? this.all.length : unused] = intrinsic;
    this.#debugIntrinsics.set(kind, intrinsic);
    return intrinsic;
  }
}

function callAt(place: Instruction, callee: IrFunction, args: readonly Value[]): Call {
  const call = new Call(callee.valueType, callee, args);
  call.dropOperands();
  call.parent = place.parent;
  call.sourceOffset = place.sourceOffset;
  return call;
}
