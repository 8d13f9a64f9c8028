// In DXIL every access names its variable. Where a phi or a select chooses among addresses in
// several, it becomes a choice of a number and an offset, and each access a switch on that number.

import {
  addressOf,
  commonDivisor,
  type Place,
  placeOf,
  usesOfPointer,
  variableType,
} from "../../../analysis/address.ts";
import { addBlock, splitBlock } from "../../../edit/blocks.ts";
import { Builder } from "../../../edit/builder.ts";
import { cloneInstruction } from "../../../edit/clone.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { indexOfOffset } from "../../../edit/offsets.ts";
import { ConstantZero, poison, Undef } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { type Instruction, Phi, Select } from "../../../ir/instructions.ts";
import type { Use, Value } from "../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";
import { isPointerSource } from "../resource_access/pointers.ts";

type Choice = Phi | Select;
type Locate = (pointer: Value) => Place;

/** Choices that lead into each other, and the variables that they lead to. */
interface Web {
  readonly choices: ReadonlySet<Choice>;
  readonly variables: readonly Value[];
  /** Whether they also lead into resources, which together count as one more variable. */
  readonly reachesResources: boolean;
  /** The largest number of bytes of which all their offsets are multiples. */
  readonly unit: number;
}

/**
 * What stands for a choice: an index into the web's variables, an offset in its units, and the
 * choice among resources alone, which is left to the pass that lowers those.
 */
type Mirror = readonly [variable: Choice, offset: Choice, ...resource: Choice[]];

export const splitPointerChoices: FunctionPass = {
  name: "lowlit-split-pointer-choices",
  title: "Give Each Access One Variable",
  runOnFunction(fn: IrFunction, { module: { layout } }: PassContext): boolean {
    const locate: Locate = (pointer) => placeOf(pointer, layout);
    const seen = new Set<Value>();
    let changed = false;
    // Each access splits its block. Going backwards, no instruction has to move twice.
    for (const at of fn.instructions().reverse()) {
      if (!isChoice(at) || seen.has(at)) continue;
      const web = webOf(at, locate);
      for (const choice of web.choices) seen.add(choice);
      if (web.variables.length === 0 || !web.variables.every(variableType)) continue;
      rewrite(web, locate);
      changed = true;
    }
    return changed;
  },
};

function isChoice(value: Value): value is Choice {
  return value.type.kind === "pointer" && (value instanceof Phi || value instanceof Select);
}

function optionsOf(choice: Choice): Value[] {
  return choice.operands.slice(choice instanceof Select ? 1 : 0);
}

function webOf(start: Choice, locate: Locate): Web {
  const choices = new Set([start]);
  const variables = new Set<Value>();
  let unit = 0;
  let reachesResources = false;
  for (const choice of choices) {
    for (const { base, offset } of optionsOf(choice).map(locate)) {
      unit = [offset.constant, ...offset.strides.values()].reduce(commonDivisor, unit);
      if (isChoice(base)) choices.add(base);
      else if (isPointerSource(base)) reachesResources = true;
      // No access goes through an undefined pointer.
      else if (!(base instanceof Undef || base instanceof ConstantZero)) variables.add(base);
    }
    for (const { user } of usesOfPointer(choice).uses) if (isChoice(user)) choices.add(user);
  }
  return { choices, variables: [...variables], reachesResources, unit };
}

function rewrite(web: Web, locate: Locate): void {
  const { choices } = web;
  const mirrors = new Map<Value, Mirror>([...choices].map((at) => [at, mirrorOf(at, web)]));
  for (const choice of choices) fill(choice, mirrors, web, locate);
  const options = [...choices].flatMap(optionsOf).filter(addressOf);
  const addresses: Value[] = [];
  for (const choice of choices) {
    // An instruction that uses a choice twice is copied with its second use, so look again.
    for (
      let uses;
      (uses = usesOfPointer(choice).uses.filter(({ user }) => !isChoice(user))).length;
    ) {
      const byUser = new Map(uses.map((use) => [use.user, use]));
      for (const use of byUser.values()) dispatch(use, mirrors.get(choice)!, web, locate);
    }
    addresses.push(...usesOfPointer(choice).addresses);
  }
  for (const choice of choices) choice.replaceWith(poison(choice.type));
  eraseDead([...addresses, ...options]);
}

function mirrorOf(choice: Choice, { reachesResources }: Web): Mirror {
  const build = Builder.before(choice);
  const blank = (none: Value): Choice =>
    build.insert(
      choice instanceof Phi ? new Phi(none.type) : new Select(choice.condition, none, none),
    );
  const resource = reachesResources ? [blank(poison(choice.type))] : [];
  return [blank(build.i32(0)), blank(build.i32(0)), ...resource];
}

function fill(choice: Choice, mirrors: ReadonlyMap<Value, Mirror>, web: Web, locate: Locate): void {
  const known = new Map<unknown, Value[]>();
  optionsOf(choice).forEach((option, at) => {
    const own = mirrors.get(choice)!;
    const edge = choice instanceof Phi ? choice.blocks[at] : undefined;
    const build = Builder.before(edge?.terminator ?? own[0]);
    const { base, offset } = locate(option);
    const [variable, start, resource] = mirrors.get(base) ??
      (isPointerSource(base)
        ? [build.i32(web.variables.length), build.i32(0), base]
        : [build.i32(Math.max(0, web.variables.indexOf(base))), build.i32(0), poison(base.type)]);
    // Two edges from one block must bring the same values.
    const values = known.get(edge ?? at) ??
      [variable, build.binary("add", start, indexOfOffset(build, offset, web.unit || 1)), resource];
    known.set(edge ?? at, values);
    own.forEach((mirror, part) => {
      if (mirror instanceof Phi) mirror.addIncoming(values[part], edge!);
      else mirror.setOperand(at + 1, values[part]);
    });
  });
}

/** Builds the user anew for each variable. */
function dispatch(use: Use, [number, start, ...resource]: Mirror, web: Web, locate: Locate): void {
  const user = use.user as Instruction;
  const { constant, strides } = locate(use.value).offset;
  const head = user.parent!;
  const tail = splitBlock(user, "variable.end");
  const arms = [...web.variables, ...resource].map((variable) => {
    const block = addBlock(user.function, "variable", tail);
    const end = new Builder(block).branch(tail);
    end.sourceOffset = user.sourceOffset;
    const build = Builder.before(end);
    const step = (from: Value, [index, bytes]: readonly [Value, number]): Value =>
      bytes === 0 ? from : build.gep(build.context.array(build.context.i8, bytes), from, [index]);
    const moved = [[start, web.unit] as const, ...strides].reduce(step, variable);
    const copy = cloneInstruction(user);
    copy.setOperand(use.index, step(moved, [build.i32(constant), Math.min(1, Math.abs(constant))]));
    return { block, copy: build.insert(copy) };
  });
  head.terminator!.erase();
  const build = new Builder(head);
  const cases = arms.map(({ block }, index) => ({ value: build.i32(index), block }));
  build.switch(number, arms[0].block, cases.slice(1));
  if (user.isUsed) {
    const joined = Builder.before(user).phi(user.type);
    for (const { block, copy } of arms) joined.addIncoming(copy, block);
    user.replaceAllUsesWith(joined);
  }
  user.erase();
}
