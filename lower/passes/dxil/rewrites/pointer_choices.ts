// In DXIL every access names its variable. Where a phi or a select chooses among addresses in
// several, it becomes a choice of a number and an offset, and each access a switch on that number.
// Among addresses in one variable, as in a loop over an array, the offset is enough.

import {
  accessedType,
  addressOf,
  commonDivisor,
  type Place,
  placeOf,
  usesOfPointer,
  variableType,
} from "../../../analysis/address.ts";
import { isPointerSource } from "../../../analysis/handles.ts";
import { isMemoryIntrinsic } from "../../../analysis/memory_intrinsics.ts";
import { inputsOf, isPointerMerge, type Merge } from "../../../analysis/merges.ts";
import { addBlock, splitBlock } from "../../../edit/blocks.ts";
import { Builder } from "../../../edit/builder.ts";
import { cloneInstruction } from "../../../edit/clone.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { emptyMergeLike, fillMerge } from "../../../edit/merges.ts";
import { indexOfOffset } from "../../../edit/offsets.ts";
import { ConstantZero, poison, Undef } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import type { Instruction } from "../../../ir/instructions.ts";
import type { Use, Value } from "../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";
import { comparesPointers, foldPointerComparisons } from "./pointer_comparisons.ts";

type Locate = (pointer: Value) => Place;

/** Choices that lead into each other, and the variables that they lead to. */
interface Group {
  readonly choices: ReadonlySet<Merge>;
  readonly variables: readonly Value[];
  /** The null pointer, if they may be that. It is numbered after the resources. */
  readonly nothing: Value | undefined;
  /** Whether they also lead into resources, which together count as one more variable. */
  readonly reachesResources: boolean;
  /** The largest number of bytes of which all their offsets are multiples. */
  readonly unit: number;
}

/** The merges that stand for one choice. */
interface Parts {
  /** An index into the group's variables. */
  readonly number: Merge;
  /** In the group's units. */
  readonly offset: Merge;
  /** The choice among resources alone, which is left to the pass that lowers those. */
  readonly resource: Merge | undefined;
}

export const splitPointerChoices: FunctionPass = {
  name: "lowlit-split-pointer-choices",
  title: "Give Each Access One Variable",
  runOnFunction(fn: IrFunction, { module: { layout } }: PassContext): boolean {
    const locate: Locate = (pointer) => placeOf(pointer, layout);
    const seen = new Set<Value>();
    let changed = false;
    // Each access splits its block. Going backwards, no instruction has to move twice.
    const work = fn.instructions().filter((at) => isPointerMerge(at) || comparesPointers(at));
    for (const at of work.reverse()) {
      if (!isPointerMerge(at) || seen.has(at)) continue;
      const group = groupOf(at, locate);
      const { choices, variables, reachesResources, nothing } = group;
      for (const choice of choices) seen.add(choice);
      if (variables.length === 0 || !variables.every(variableType)) continue;
      const isOneVariable = variables.length === 1 && !reachesResources && !nothing;
      (isOneVariable ? chooseOffsets : chooseVariables)(group, locate);
      changed = true;
    }
    return (work.length > 0 && foldPointerComparisons(fn)) || changed;
  },
};

function groupOf(start: Merge, locate: Locate): Group {
  const choices = new Set([start]);
  const variables = new Set<Value>();
  let unit = 0;
  let reachesResources = false;
  let nothing: Value | undefined;
  for (const choice of choices) {
    for (const { base, offset } of inputsOf(choice).map(locate)) {
      unit = [offset.constant, ...offset.strides.values()].reduce(commonDivisor, unit);
      if (isPointerMerge(base)) choices.add(base);
      else if (isPointerSource(base)) reachesResources = true;
      else if (base instanceof ConstantZero) nothing = base;
      else if (!(base instanceof Undef)) variables.add(base);
    }
    for (const { user } of usesOfPointer(choice).uses) if (isPointerMerge(user)) choices.add(user);
  }
  return { choices, variables: [...variables], nothing, reachesResources, unit };
}

function chooseOffsets({ choices, variables: [variable], unit }: Group, locate: Locate): void {
  const { i32 } = variable.type.context;
  const offsets = new Map<Value, Merge>([...choices].map((at) => [at, emptyMergeLike(at, i32)]));
  for (const choice of choices) fillOffset(choice, (base) => offsets.get(base), unit, locate);
  const inputs = [...choices].flatMap(inputsOf).filter(addressOf);
  for (const choice of choices) {
    const build = Builder.before(choice.opcode === "phi" ? choice.parent!.top : choice);
    choice.replaceWith(stepped(build, variable, offsets.get(choice)!, unit));
  }
  eraseDead(inputs);
}

function fillOffset(
  choice: Merge,
  offsetOf: (base: Value) => Merge | undefined,
  unit: number,
  locate: Locate,
): void {
  fillMerge(offsetOf(choice)!, choice, (build, input) => {
    const { base, offset } = locate(input);
    const start = offsetOf(base) ?? build.i32(0);
    return build.binary("add", start, indexOfOffset(build, offset, unit || 1));
  });
}

/** A pointer, moved by a number of steps of some bytes. */
function stepped(build: Builder, from: Value, count: Value, bytes: number): Value {
  const { context } = build;
  return bytes === 0 ? from : build.gep(context.array(context.i8, bytes), from, [count]);
}

function chooseVariables(group: Group, locate: Locate): void {
  const { choices } = group;
  const parts = new Map<Value, Parts>([...choices].map((at) => [at, emptyParts(at, group)]));
  for (const choice of choices) fill(choice, parts, group, locate);
  const inputs = [...choices].flatMap(inputsOf).filter(addressOf);
  const addresses: Value[] = [];
  for (const choice of choices) {
    // An instruction that uses a choice twice is copied with its second use, so look again.
    for (let uses = accessesOf(choice); uses.length > 0; uses = accessesOf(choice)) {
      const byUser = new Map(uses.map((use) => [use.user, use]));
      for (const use of byUser.values()) dispatch(use, parts.get(choice)!, group, locate);
    }
    addresses.push(...usesOfPointer(choice).addresses);
  }
  for (const choice of choices) choice.replaceWith(poison(choice.type));
  eraseDead([...addresses, ...inputs]);
}

function accessesOf(choice: Merge): Use[] {
  return usesOfPointer(choice).uses.filter(({ user }) => !isPointerMerge(user));
}

function emptyParts(choice: Merge, { reachesResources }: Group): Parts {
  const { i32 } = choice.type.context;
  return {
    resource: reachesResources ? emptyMergeLike(choice, choice.type) : undefined,
    number: emptyMergeLike(choice, i32),
    offset: emptyMergeLike(choice, i32),
  };
}

function fill(choice: Merge, parts: ReadonlyMap<Value, Parts>, group: Group, locate: Locate): void {
  const { variables, nothing, reachesResources, unit } = group;
  const own = parts.get(choice)!;
  fillMerge(own.number, choice, (build, input) => {
    const { base } = locate(input);
    const known = isPointerSource(base) ? variables.length : Math.max(0, variables.indexOf(base));
    const number = base === nothing ? variables.length + Number(reachesResources) : known;
    return parts.get(base)?.number ?? build.i32(number);
  });
  fillOffset(choice, (base) => parts.get(base)?.offset, unit, locate);
  if (!own.resource) return;
  fillMerge(own.resource, choice, (_, input) => {
    const { base } = locate(input);
    return parts.get(base)?.resource ?? (isPointerSource(base) ? base : poison(base.type));
  });
}

/** Builds the user anew for each variable. */
function dispatch(
  use: Use,
  { number, offset, resource }: Parts,
  group: Group,
  locate: Locate,
): void {
  const user = use.user as Instruction;
  const { constant, strides } = locate(use.value).offset;
  const head = user.parent!;
  const tail = splitBlock(user, "variable.end");
  const isAccess = accessedType(use) ||
    (user.opcode === "call" && isMemoryIntrinsic(user.intrinsic));
  const bases = group.variables.concat(resource ?? [], !isAccess && group.nothing || []);
  const arms = bases.map((variable) => {
    const block = addBlock(user.function, "variable", tail);
    const end = new Builder(block).branch(tail);
    end.sourceOffset = user.sourceOffset;
    const build = Builder.before(end);
    const step = (from: Value, [index, bytes]: readonly [Value, number]): Value =>
      stepped(build, from, index, bytes);
    const moved = [[offset, group.unit] as const, ...strides].reduce(step, variable);
    const copy = cloneInstruction(user);
    copy.setOperand(use.index, step(moved, [build.i32(constant), Math.min(1, Math.abs(constant))]));
    return { block, copy: build.insert(copy) };
  });
  head.terminator!.erase();
  const build = new Builder(head);
  const cases = arms.map(({ block }, index) => ({ value: build.i32(index), block }));
  // Only an access is sure to have a defined address, and a branch needs a defined value.
  build.switch(accessedType(use) ? number : build.freeze(number), arms[0].block, cases.slice(1));
  if (user.isUsed) {
    const joined = Builder.before(user).phi(user.type);
    for (const { block, copy } of arms) joined.addIncoming(copy, block);
    user.replaceAllUsesWith(joined);
  }
  user.erase();
}
