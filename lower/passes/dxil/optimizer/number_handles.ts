// LLVM's optimizer may copy a struct or an array of resources as plain integers, which hides where
// each handle goes. In such a function a stack slot then holds a number in place of each handle: the
// resource in its high bits, and the index into the resource's array in the rest.

import { placeOf, variableType } from "../../../analysis/address.ts";
import { holdsHandles, isHandleType } from "../../../analysis/handles.ts";
import { isMemoryIntrinsic } from "../../../analysis/memory_intrinsics.ts";
import { inputsOf, isMerge } from "../../../analysis/merges.ts";
import { Builder } from "../../../edit/builder.ts";
import { cloneInstruction } from "../../../edit/clone.ts";
import { poison, Undef } from "../../../ir/constants.ts";
import { Argument, type IrFunction } from "../../../ir/globals.ts";
import { Alloca, Call, type Instruction, Load, Store } from "../../../ir/instructions.ts";
import type { DataLayout } from "../../../ir/target/data_layout.ts";
import type { Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";
import { bindMember } from "../resource_access/dispatch.ts";
import { arrayIndexOperand, isBinding, isSingle, resourceKey } from "../resource_access/origins.ts";

/** No descriptor heap has as many entries as these bits can count. */
const INDEX_BITS = 22;

export const numberHandles: FunctionPass = {
  name: "lowlit-number-handles",
  title: "Keep Numbers in Place of Handles",
  runOnFunction(fn: IrFunction, { module: { layout } }: PassContext): boolean {
    const all = fn.instructions();
    const accesses = all.filter((at): at is Load | Store =>
      (at instanceof Load || at instanceof Store) && holdsHandles(movedType(at)) &&
      placeOf(at.pointer, layout).base instanceof Alloca
    );
    if (accesses.length === 0 || !hidesHandles(all, accesses, layout)) return false;
    const stored = storedHandles(accesses);
    if (!stored || all.some((at) => copiesOuterHandles(at, layout))) return false;
    new Numbering(stored).rewrite(accesses);
    for (const at of all) {
      if (at instanceof Alloca) at.allocatedType = withNumbers(at.allocatedType);
    }
    return true;
  },
};

function movedType(access: Load | Store): Type {
  return access.opcode === "store" ? access.value.type : access.type;
}

function withNumbers(type: Type): Type {
  const { context } = type;
  if (!holdsHandles(type)) return type;
  if (type.kind === "array") return context.array(withNumbers(type.element), type.length);
  return type.kind === "struct"
    ? context.struct(type.fields.map(withNumbers), type.packed)
    : context.i32;
}

/** Whether the bytes of some handle are also moved as something else. */
function hidesHandles(
  all: readonly Instruction[],
  accesses: readonly (Load | Store)[],
  layout: DataLayout,
): boolean {
  const offsets = Map.groupBy(
    accesses.map(({ pointer }) => placeOf(pointer, layout)),
    ({ base }) => base,
  );
  const isOfHandles = (pointer: Value): boolean =>
    holdsHandles(variableType(placeOf(pointer, layout).base));
  return accesses.some(({ pointer }) => !isOfHandles(pointer)) || all.some((at) => {
    if (at instanceof Call && isMemoryIntrinsic(at.intrinsic)) {
      const variables = at.args.slice(0, 2).map((arg) => placeOf(arg, layout).base);
      return variables.every((base) => base instanceof Alloca) &&
        isOfHandles(variables[0]) !== isOfHandles(variables[1]);
    }
    if (!(at instanceof Load || at instanceof Store) || holdsHandles(movedType(at))) return false;
    const { base, offset: { constant: start } } = placeOf(at.pointer, layout);
    const end = start + layout.storeSize(movedType(at));
    return offsets.get(base)?.some(({ offset }) =>
      offset.constant >= start && offset.constant < end
    );
  });
}

/** Whether an instruction may read, as bytes, a handle that this function did not store. */
function copiesOuterHandles(at: Instruction, layout: DataLayout): boolean {
  const isCopy = at instanceof Call && isMemoryIntrinsic(at.intrinsic);
  if (!isCopy && !(at instanceof Load && !isHandleType(at.type))) return false;
  const { base } = placeOf(at.operand(isCopy ? 1 : 0), layout);
  return base instanceof Argument ||
    (!(base instanceof Alloca) && holdsHandles(variableType(base)));
}

/** The handles that are stored, and those they choose among. Undefined if one has no number. */
function storedHandles(accesses: readonly (Load | Store)[]): Set<Value> | undefined {
  if (!accesses.every((access) => isHandleType(movedType(access)))) return undefined;
  const loads = new Set<Value>(accesses);
  const handles = new Set(accesses.flatMap((at) => at instanceof Store ? at.value : []));
  for (const handle of handles) {
    if (isMerge(handle)) {
      for (const input of inputsOf(handle)) handles.add(input);
    } else if (
      isBinding(handle) ? !resourceKey(handle) : !loads.has(handle) && !(handle instanceof Undef)
    ) {
      return undefined;
    }
  }
  return handles;
}

class Numbering {
  /** One binding of each resource. Its place here is the resource's number. */
  readonly #resources: Call[];
  readonly #numbers = new Map<Value, Value>();

  constructor(private readonly stored: ReadonlySet<Value>) {
    const groups = [...Map.groupBy([...stored].filter(isBinding), resourceKey).values()];
    this.#resources = groups.map(([first]) => first);
    groups.forEach((bindings, resource) => {
      for (const binding of bindings) {
        const build = Builder.before(binding);
        const index = binding.operand(arrayIndexOperand(binding));
        this.#numbers.set(binding, build.binary("or", index, build.i32(resource << INDEX_BITS)));
      }
    });
  }

  rewrite(accesses: readonly (Load | Store)[]): void {
    const loads = accesses.filter((at) => at instanceof Load);
    for (const load of loads) {
      const build = Builder.before(load);
      this.#numbers.set(load, build.load(build.context.i32, load.pointer, "", load.align));
    }
    const choices = [...this.stored].filter(isMerge);
    for (const choice of choices) {
      const build = Builder.before(choice);
      this.#numbers.set(
        choice,
        build.insert(Object.assign(cloneInstruction(choice), { type: build.context.i32 })),
      );
    }
    const users = [
      ...choices.map((choice) => this.#numbers.get(choice) as Instruction),
      ...accesses,
    ];
    for (const use of users.flatMap(({ slots }) => slots)) {
      const { value } = use;
      if (isHandleType(value.type)) {
        use.set(this.#numbers.get(value) ?? poison(value.type.context.i32));
      }
    }
    for (const load of loads) load.replaceWith(this.#handleFor(load));
  }

  #handleFor(load: Load): Value {
    const build = Builder.before(load);
    const number = this.#numbers.get(load)!;
    const resource = build.binary("lshr", number, build.i32(INDEX_BITS));
    const index = build.binary("and", number, build.i32(2 ** INDEX_BITS - 1));
    let handle: Value | undefined;
    for (const [candidate, model] of this.#resources.entries()) {
      if (model.type !== load.type) continue;
      const isIt = build.compare("eq", resource, build.i32(candidate));
      const member = isSingle(model) ? build.i32(0) : build.select(isIt, index, build.i32(0));
      const binding = bindMember(build, model, member);
      handle = handle ? build.select(isIt, binding, handle) : binding;
    }
    return handle ?? poison(load.type);
  }
}
