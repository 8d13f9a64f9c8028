// Clang reads and writes resources through pointers, which DXIL lacks. This pass turns each access
// into an intrinsic that names a handle and a place, and then deletes the pointers.

import { isPointerSource } from "../../../analysis/handles.ts";
import { inputsOf, isMerge, type Merge } from "../../../analysis/merges.ts";
import { handleTypeOf } from "../../../dxil/resources/handle_type.ts";
import { Builder } from "../../../edit/builder.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { poison } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Call, type Instruction } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";
import { Refusal, reportRefusal } from "../../../manager/refusal.ts";
import { instructionText } from "../../../text/print/instruction.ts";
import { CAST_HANDLE } from "../direct_ops.ts";
import { isAccess, rewriteAccess } from "./accesses.ts";
import { copyCall, dispatch, type Emit } from "./dispatch.ts";
import { IntegerMerges } from "./integer_merges.ts";
import { findOrigins, type Origins, sourceOf } from "./origins.ts";
import { copyIntoPredecessors } from "./pointer_phis.ts";
import { type Location, type Pointers, tracePointers } from "./pointers.ts";

const MAX_HANDLES_OF_AN_OP = 2;

export const resourceAccess: FunctionPass = {
  name: "dxil-resource-access",
  title: "DXIL Resource Access",
  runOnFunction(fn, context): void {
    if (context.release.copiesAccessesIntoPredecessors) copyIntoPredecessors(fn);
    rewriteAccesses(fn, context, !context.release.rejectsChoiceOfResources);
  },
};

/** The same, but a shader may choose among resources in every release. */
export const splitResourceChoices: FunctionPass = {
  name: "lowlit-split-resource-choices",
  title: "Give Each Access One Resource",
  runOnFunction(fn, context): void {
    // A sample may choose its texture and its sampler, and each round settles one of them.
    for (let round = 0; round < MAX_HANDLES_OF_AN_OP && context.errors.count === 0; round++) {
      if (!rewriteAccesses(fn, context, true)) break;
    }
  },
};

/** Returns whether the function chose among handles. */
function rewriteAccesses(fn: IrFunction, context: PassContext, allowsChoices: boolean): boolean {
  const instructions = fn.instructions();
  const sources = instructions.filter(isPointerSource);
  const handleMerges = instructions.filter(isMerge).filter(({ type }) => type.kind === "target");
  if (sources.length + handleMerges.length > 0) {
    new Rewriter(context, sources, handleMerges, allowsChoices).run(instructions);
  }
  return handleMerges.length > 0;
}

/** The work on one function. */
class Rewriter {
  readonly #pointers: Pointers;
  readonly #origins: ReadonlyMap<Value, Origins>;
  readonly #integers: IntegerMerges;

  constructor(
    private readonly context: PassContext,
    sources: readonly Instruction[],
    private readonly handleMerges: readonly Merge[],
    private readonly allowsChoices: boolean,
  ) {
    this.#pointers = tracePointers(sources);
    const { locations } = this.#pointers;
    const pointerMerges = [...locations.keys()].filter(isMerge);
    this.#origins = findOrigins([...handleMerges, ...pointerMerges], locations);
    this.#integers = new IntegerMerges(locations, this.#origins);
  }

  run(instructions: readonly Instruction[]): void {
    const branching = new Map<Instruction, Value>();
    for (const [access, operand] of this.#accesses()) {
      const origins = this.#origins.get(sourceOf(operand, this.#pointers.locations));
      if (origins && origins.resources.size > 1) branching.set(access, operand);
      else this.#rewrite(access, operand);
    }
    // These split their blocks. Going backwards, no instruction has to move twice.
    for (const access of branching.size > 0 ? instructions.toReversed() : []) {
      if (branching.has(access)) this.#rewrite(access, branching.get(access)!);
    }
    this.#integers.fill();
    const merged = this.#mergedHandles();
    this.#erasePointers();
    for (const cast of this.handleMerges.flatMap((merge) => merge.users()).filter(isCast)) {
      if (!cast.isUsed) cast.erase();
    }
    eraseUnusedMerges(this.handleMerges);
    eraseDead(merged);
  }

  /** What must be rewritten, each with its pointer, or with its handle if that is a merge. */
  #accesses(): Map<Instruction, Value> {
    const { errors } = this.context;
    const accesses = new Map<Instruction, Value>();
    for (const use of this.#pointers.uses) {
      const user = use.user as Instruction;
      if (isAccess(use)) accesses.set(user, use.value);
      else errors.refuse(user, `this ${user.opcode} cannot use a pointer into a resource`);
    }
    for (const merge of this.handleMerges) {
      for (const user of merge.users().flatMap((at) => isCast(at) ? at.users() : at)) {
        const isOp = user instanceof Call && /^(llvm\.dx|dx\.op)\./.test(user.callee.name);
        if (isOp && !isPointerSource(user)) accesses.set(user, merge);
      }
    }
    return accesses;
  }

  #rewrite(access: Instruction, operand: Value): void {
    const location = this.#pointers.locations.get(operand);
    const source = sourceOf(operand, this.#pointers.locations);
    const origins = this.#origins.get(source);
    if (origins && !this.#canDispatch(access, origins)) return;
    const emit: Emit = location
      ? this.#emitterAt(access, location)
      : (build, handle) => withHandle(build, access as Call, source, handle);
    access.replaceWith(
      origins
        ? dispatch(access, source, origins, this.#integers, emit)
        : emit(Builder.before(access), source),
    );
  }

  #emitterAt(access: Instruction, location: Location): Emit {
    const { module, release, errors } = this.context;
    const element = this.#integers.element(Builder.before(access), location);
    const terms = this.#integers.terms(location);
    return (build, handle) => {
      try {
        const resource = handleTypeOf(handle.type, module.layout);
        if (!resource) throw new Refusal("a pointer into a resource needs a resource handle");
        const index = this.#integers.elementFor(build, handle, location, element);
        return rewriteAccess(access, { build, release, handle, resource, index, terms });
      } catch (error) {
        reportRefusal(error, access, errors);
        return poison(access.type);
      }
    };
  }

  /** Reports why not. */
  #canDispatch(access: Instruction, { resources, handles, marks }: Origins): boolean {
    const { errors, log } = this.context;
    if (marks.has("other memory")) {
      errors.refuse(access, "this pointer may lead into a resource or into other memory");
    } else if (handles.size !== 1 && (marks.has("unknown handle") || resources.size === 0)) {
      errors.refuse(access, "this access chooses between handles whose bindings are unknown");
    } else if (marks.has("choice") && !this.allowsChoices) {
      log.write(`note: At resource access:${instructionText(access)}\n`);
      for (const handle of [...resources.values()].reverse()) {
        log.write(`note: Uses resource handle:${instructionText(handle)}\n`);
      }
      errors.errorAt(
        access,
        "Resource access is not guaranteed to map to a unique global resource",
      );
    } else return true;
    return false;
  }

  /** The handles that flow into merges, and that may have been made just for those. */
  #mergedHandles(): Value[] {
    return ([...this.#origins.keys()] as Merge[]).flatMap(inputsOf)
      .map((input) => sourceOf(input, this.#pointers.locations));
  }

  #erasePointers(): void {
    const pointers = [...this.#pointers.locations.keys()] as Instruction[];
    for (const pointer of pointers) pointer.dropOperands();
    // Only what has been reported as an error still uses one.
    for (const pointer of pointers) pointer.replaceWith(poison(pointer.type));
  }
}

function isCast(value: Value): value is Call & { readonly intrinsic: string } {
  return value instanceof Call && value.intrinsic === CAST_HANDLE;
}

/** A copy of a call, with a handle in place of a merge. */
function withHandle(build: Builder, call: Call, merge: Value, handle: Value): Call {
  const args = call.args.map((arg) => {
    if (isCast(arg) && arg.operand(0) === merge) return copyCall(build, arg, [handle]);
    return arg === merge ? handle : arg;
  });
  return copyCall(build, call, args);
}

/** Deletes the merges that only merges use. */
function eraseUnusedMerges(merges: readonly Instruction[]): void {
  const needed = new Set<Value>(merges.filter((merge) => !merge.users().every(isMerge)));
  for (const value of needed) {
    if (isMerge(value)) { for (const input of inputsOf(value)) needed.add(input); }
  }
  for (const merge of merges) if (!needed.has(merge)) merge.erase();
}
