// Gives an access a handle that comes straight from one binding. Where it may reach several
// resources, it is built once for each, behind a switch.

import { BasicBlock } from "../../../ir/block.ts";
import { Builder } from "../../../edit/builder.ts";
import { successors } from "../../../analysis/cfg.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Branch, Call, type Instruction, Load, Phi, Switch } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import type { Mirrors } from "./mirrors.ts";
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
  mirrors: Mirrors,
  emit: Emit,
): Value {
  const build = Builder.before(access);
  if (handles.size === 1) return emit(build, [...handles][0]);
  const arrayIndex = (): Value => mirrors.of(merge, "arrayIndex");
  if (resources.size === 1) {
    return emit(build, remake(build, [...resources.values()][0], arrayIndex));
  }

  const head = access.parent!;
  const tail = splitBefore(access);
  const arms = [...resources].map(([key, model]) => {
    const block = newBlock("resource", tail.parent!, tail);
    const inArm = Builder.before(inPlaceOf(access, block, new Branch(tail)));
    const handle = remake(
      inArm,
      model,
      model instanceof Call && isSingle(model) ? () => build.i32(0) : arrayIndex,
    );
    return { number: mirrors.numberOf(key), block, result: emit(inArm, handle) };
  });
  const choice = inPlaceOf(access, head, new Switch(mirrors.of(merge, "resource"), arms[0].block));
  for (const { number, block } of arms.slice(1)) choice.addCase(build.i32(number), block);
  if (access.type.kind === "void") return access;
  const joined = Builder.before(access).phi(access.type);
  for (const { result, block } of arms) joined.addIncoming(result, block);
  return joined;
}

/** A new handle of the same resource or array as `model`. */
function remake(build: Builder, model: Call | Load, arrayIndex: () => Value): Value {
  if (model instanceof Load) return build.load(model.type, model.pointer, "", model.align);
  // Lanes that took different ways now ask for different members of the array at one place.
  const nonUniform = build.i1(!isSingle(model));
  const args = model.args.map((arg) => arg.type === nonUniform.type ? nonUniform : arg);
  return copyCall(build, model, args.with(arrayIndexOperand(model), arrayIndex()));
}

function newBlock(name: string, fn: IrFunction, before: BasicBlock | undefined): BasicBlock {
  const block = new BasicBlock(fn.type.context);
  block.name = name;
  return fn.insertBlock(block, before);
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

/** Moves an instruction and all after it to a new block, and leaves the old one unfinished. */
function splitBefore(first: Instruction): BasicBlock {
  const head = first.parent!;
  const tail = newBlock("resource.end", head.parent!, head.next);
  for (let moving: Instruction | undefined = first; moving;) {
    const next: Instruction | undefined = moving.next;
    head.instructions.unlink(moving);
    tail.instructions.link(moving, undefined);
    moving.parent = tail;
    moving = next;
  }
  for (const successor of new Set(successors(tail))) {
    for (let phi = successor.instructions.first; phi instanceof Phi; phi = phi.next) {
      const { blocks } = phi;
      blocks.forEach((block, at) => blocks[at] = block === head ? tail : block);
    }
  }
  return tail;
}
