// A resource handle and a DXIL handle differ in type, and an op may be lowered before the binding
// that it uses. So ops first get a placeholder, and the two are joined when all else is done.

import { opType } from "../../../dxil/ops/op_types.ts";
import { annotationWords } from "../../../dxil/resources/annotation.ts";
import { NON_UNIFORM_INDEX, upperBound } from "../../../dxil/resources/binding_call.ts";
import { handleTypeOf, RESOURCE_CLASSES } from "../../../dxil/resources/handle_type.ts";
import { withQualifiers } from "../../../dxil/resources/qualifiers.ts";
import {
  COUNTER_UPDATES,
  type Resource,
  type ResourceMap,
  RESOURCES,
} from "../../../dxil/resources/resource_map.ts";
import type { Builder } from "../../../edit/builder.ts";
import { constantAggregate, removeDeadConstantUsers } from "../../../ir/constants.ts";
import { GlobalValue } from "../../../ir/globals.ts";
import {
  type Call,
  type Instruction,
  isInstruction,
  Load,
  Store,
} from "../../../ir/instructions.ts";
import { intrinsicCalls } from "../../../ir/intrinsics/declarations.ts";
import type { Module } from "../../../ir/module.ts";
import { isAtLeast } from "../../../ir/target/triple.ts";
import type { Value } from "../../../ir/value.ts";
import { Refusal } from "../../../manager/refusal.ts";
import { callOp } from "../direct_ops.ts";
import { withSamplerType } from "../rewrites/comparison_samplers.ts";
import type { OpBuilder } from "./op_builder.ts";

/** The DXIL handles of one module. */
export class Handles {
  readonly #resources: ResourceMap;
  readonly #nonUniform: ReadonlySet<Value>;
  readonly #counted: ReadonlySet<Value>;
  readonly #lowered = new Map<Call, Call>();

  /** Deletes the calls that mark an index as non-uniform, once it has seen what they reach. */
  constructor(private readonly ops: OpBuilder) {
    this.#resources = ops.context.analysis(RESOURCES);
    this.#counted = new Set(
      intrinsicCalls(ops.context.module, COUNTER_UPDATES).map((call) => call.operand(0)),
    );
    this.#nonUniform = takeNonUniformValues(ops.context.module);
  }

  /** Builds the DXIL handle of a binding call, which itself stays until {@link connect}. */
  bind(build: Builder, call: Call): void {
    const resource = this.#resources.boundBy(call);
    if (!resource) return;
    const { lowerBound, size } = resource;
    const index = call.operand(3);
    const register = lowerBound === 0 ? index : build.binary("add", index, build.i32(lowerBound));
    const nonUniform = call.args.find(({ type }) => type === build.context.i1) ??
      build.i1(size !== 1 && this.#nonUniform.has(call));
    this.#lowered.set(call, this.#create(build, resource, [register, nonUniform], call.name));
    call.setName("");
  }

  /** The same for a handle from a descriptor heap, which is no part of the module's resources. */
  takeFromHeap(build: Builder, call: Call): void {
    const given = handleTypeOf(call.type, build.module.layout);
    const handle = given && withSamplerType(withQualifiers(given, call), [call]);
    if (!handle) throw new Refusal("a descriptor heap holds only resources and samplers");
    if (!isAtLeast(this.ops.context.target.shaderModel, 6, 6)) {
      throw new Refusal("indexing a descriptor heap needs shader model 6.6");
    }
    const choices = [handle.resourceClass === "Sampler", this.#nonUniform.has(call)];
    const bare = callOp(build, "CreateHandleFromHeap", [
      call.operand(0),
      ...choices.map(build.i1, build),
    ]);
    const counter = this.#counted.has(call) ? "Increment" : "Unknown";
    this.#lowered.set(call, this.#annotate(build, bare, { handle, counter }, call.name));
  }

  /** Gives each op its handle, and deletes the binding calls with all that only they needed. */
  connect(): void {
    const { errors } = this.ops.context;
    for (const { slot, handle } of this.ops.handleSlots) {
      const lowered = this.#lowered.get(handle as Call);
      if (lowered) slot.set(lowered);
      else if (errors.count === 0) errors.refuse(slot.user as Call, untraceable(handle));
    }
    const leftovers = new Set<Value>();
    for (const call of this.#lowered.keys()) {
      for (const user of call.users()) {
        if (user instanceof Store) {
          leftovers.add(user.pointer);
          user.erase();
        } else if (errors.count === 0) {
          errors.refuse(user as Instruction, "DXIL can hand a resource handle only to an op");
        }
      }
      if (call.isUsed) continue;
      for (const operand of call.operands) {
        if (operand instanceof GlobalValue) leftovers.add(operand);
      }
      call.erase();
    }
    for (const value of leftovers) this.#discard(value);
  }

  #create(build: Builder, resource: Resource, selection: Value[], name: string): Call {
    const { ops } = this;
    const resourceClass = build.i8(RESOURCE_CLASSES.indexOf(resource.handle.resourceClass));
    if (!isAtLeast(ops.context.target.dxilVersion, 1, 6)) {
      const operands = [resourceClass, build.i32(resource.id), ...selection];
      return ops.call(build, "CreateHandle", operands, { name });
    }
    const range = [resource.lowerBound, upperBound(resource), resource.space].map(build.i32, build);
    const binding = constantAggregate(opType("ResBind", build.context), [...range, resourceClass]);
    const bare = ops.call(build, "CreateHandleFromBinding", [binding, ...selection], { name });
    return this.#annotate(build, bare, resource, name);
  }

  #annotate(
    build: Builder,
    bare: Call,
    resource: Pick<Resource, "handle" | "counter">,
    name: string,
  ): Call {
    const { ops } = this;
    const words = annotationWords(resource).map(build.i32, build);
    const properties = constantAggregate(opType("ResourceProperties", build.context), words);
    return ops.call(build, "AnnotateHandle", [bare, properties], { name: name && `${name}_annot` });
  }

  /** @param value Where a handle was stored, or a binding call's name or callee. */
  #discard(value: Value): void {
    const { errors } = this.ops.context;
    for (const user of value.users()) {
      const readsHandle = user instanceof Load && user.type.kind === "target" && user.isUsed;
      if (readsHandle && errors.count === 0) errors.refuse(user, untraceable(user));
    }
    if (!(value instanceof GlobalValue)) return;
    removeDeadConstantUsers(value);
    if (!value.isUsed) value.erase();
  }
}

function untraceable(handle: Value): string {
  const source = isInstruction(handle) ? `comes from a ${handle.opcode}` : "is not local";
  return `a resource handle must come straight from one binding, but this one ${source}`;
}

/** Whatever is computed from a marked index. The marks do not pass through memory. */
function takeNonUniformValues(module: Module): Set<Value> {
  const marks = intrinsicCalls(module, [NON_UNIFORM_INDEX]);
  const reached = new Set<Value>(marks);
  for (const value of reached) for (const user of value.users()) reached.add(user);
  for (const mark of marks) mark.replaceWith(mark.operand(0));
  return reached;
}
