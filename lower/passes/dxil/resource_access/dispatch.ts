// Gives an access a handle that comes straight from one binding. Where it may reach several
// resources, it is built once for each, behind a switch.

import { NON_UNIFORM_INDEX } from "../../../dxil/resources/binding_call.ts";
import { addBlock, splitBlock } from "../../../edit/blocks.ts";
import type { BasicBlock } from "../../../ir/block.ts";
import { Builder } from "../../../edit/builder.ts";
import { Branch, Call, type Instruction, Load, Switch } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import type { IntegerMerges } from "./integer_merges.ts";
import { arrayIndexOperand, isSingle, type Origins } from "./origins.ts";

/** Builds an access through one handle, and returns what it yields. */
export type Emit = (build: Builder, handle: Value) => Value;

/** A call like `model`, with other arguments. */
export function copyCall(build: Builder, model: Call, args: readonly Value[]): Call {
  const copy = build.insert(new Call(model.functionType, model.callee, args));
  copy.tail = model.tail;
  copy.attributes = model.attributes;
  return copy;
}

/** Builds `access` anew for whichever of `origins` the merge turns out to be. */
export function dispatch(
  access: Instruction,
  merge: Value,
  { resources, handles }: Origins,
  integers: IntegerMerges,
  emit: Emit,
): Value {
  const build = Builder.before(access);
  if (handles.size === 1) return emit(build, [...handles][0]);
  const arrayIndex = (): Value => integers.of(merge, "arrayIndex");
  if (resources.size === 1) {
    return emit(build, handleLike(build, [...resources.values()][0], arrayIndex));
  }

  const head = access.parent!;
  const tail = splitBlock(access, "resource.end");
  head.terminator!.erase();
  const arms = [...resources].map(([key, model]) => {
    const block = addBlock(access.function, "resource", tail);
    const inArm = Builder.before(inPlaceOf(access, block, new Branch(tail)));
    const handle = handleLike(
      inArm,
      model,
      model instanceof Call && isSingle(model) ? () => build.i32(0) : arrayIndex,
    );
    return { number: integers.numberOf(key), block, result: emit(inArm, handle) };
  });
  const choice = inPlaceOf(access, head, new Switch(integers.of(merge, "resource"), arms[0].block));
  for (const { number, block } of arms.slice(1)) choice.addCase(build.i32(number), block);
  if (access.type.kind === "void") return access;
  const joined = Builder.before(access).phi(access.type);
  for (const { result, block } of arms) joined.addIncoming(result, block);
  return joined;
}

/** A new handle of the same resource or array as `model`. */
function handleLike(build: Builder, model: Call | Load, arrayIndex: () => Value): Value {
  if (model instanceof Load) return build.load(model.type, model.pointer, "", model.align);
  return bindMember(build, model, arrayIndex());
}

/**
 * Binds the member of an array that an earlier choice has picked. Lanes that chose differently now
 * ask for different members at one place, which a GPU must be told.
 */
export function bindMember(build: Builder, model: Call, index: Value): Call {
  const nonUniform = build.i1(!isSingle(model));
  const hasFlag = model.args.some(({ type }) => type === nonUniform.type);
  const { isEntryPoint, isExported } = build.block.parent!;
  // LLVM sets no mark, so a fragment gets none.
  if (!hasFlag && !isSingle(model) && (isEntryPoint || isExported)) {
    index = build.intrinsic(NON_UNIFORM_INDEX, index.type, [index]);
  }
  const args = model.args.map((arg) => arg.type === nonUniform.type ? nonUniform : arg);
  return copyCall(build, model, args.with(arrayIndexOperand(model), index));
}

/** Ends a block with a terminator that errors and debuggers place at the access. */
function inPlaceOf<Kind extends Instruction>(
  access: Instruction,
  block: BasicBlock,
  end: Kind,
): Kind {
  end.debugLocation = access.debugLocation;
  end.sourceOffset = access.sourceOffset;
  return block.insert(end);
}
