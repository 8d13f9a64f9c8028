// A buffer load gives `{data, status}`, and its op four scalars and a status word. Users mostly
// want single lanes, so a vector is rebuilt only for those who need one.

import { BUFFER_OP_LANES } from "../../../dxil/ops/op_types.ts";
import { Builder } from "../../../edit/builder.ts";
import { integerOf, poison } from "../../../ir/constants.ts";
import { IN_BOUNDS } from "../../../ir/flags.ts";
import {
  type Call,
  ExtractValue,
  type Instruction,
  isInstruction,
} from "../../../ir/instructions.ts";
import { memberCount, memberType, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { OpBuilder } from "./op_builder.ts";

/** Moves the users of `call` to `lowered`, and deletes it. */
export function replaceLoad(build: Builder, call: Call, lowered: Call, ops: OpBuilder): void {
  const data = new LoadedData(build, lowered, memberType(call.type, 0)!);
  let mapped: Value | undefined;
  const status = (): Value =>
    mapped ??= ops.call(
      build,
      "CheckAccessFullyMapped",
      [build.extractValue(lowered, [BUFFER_OP_LANES])],
      { name: call.name && `${call.name}_check` },
    );
  const extractions = call.users().filter((user) => user instanceof ExtractValue);
  for (const user of extractions) if (user.indices[0] === 1) user.replaceWith(status());
  for (const user of extractions) if (user.indices[0] === 0) data.replace(user);
  if (call.isUsed) {
    const withData = build.insertValue(poison(call.type), data.whole(), [0]);
    call.replaceAllUsesWith(build.insertValue(withData, status(), [1]));
  }
  call.erase();
}

/**
 * The same for a call that gives its data alone, with no status.
 * @param fields The field of `lowered` for each lane. By default they are in order.
 */
export function replaceData(
  build: Builder,
  call: Call,
  lowered: Call,
  fields?: readonly number[],
): void {
  new LoadedData(build, lowered, call.type, fields).replace(call);
}

/** The forms of one load's data, each built when first wanted. */
class LoadedData {
  readonly #lanes: Value[] = [];
  #whole: Value | undefined;
  #array: Value | undefined;

  constructor(
    private readonly build: Builder,
    private readonly lowered: Call,
    private readonly type: Type,
    private readonly fields?: readonly number[],
  ) {}

  replace(data: Instruction): void {
    const variable: Instruction[] = [];
    for (const user of data.users()) {
      if (!isInstruction(user) || user.opcode !== "extractelement") continue;
      if (user.operand(0) !== data) continue;
      const lane = integerOf(user.operand(1));
      if (lane === undefined) variable.push(user);
      else user.replaceWith(lane < memberCount(this.type) ? this.#lane(lane) : poison(user.type));
    }
    for (const user of variable) {
      const build = Builder.before(user);
      user.replaceWith(build.load(user.type, this.#slot(build, this.#spilled(), user.operand(1))));
    }
    if (data.isUsed || this.type.kind !== "vector") data.replaceAllUsesWith(this.whole());
    data.erase();
  }

  whole(): Value {
    if (this.type.kind !== "vector") return this.#lane(0);
    return this.#whole ??= Array.from({ length: this.type.length }, (_, lane) => this.#lane(lane))
      .reduce(
        (vector, value, at) => this.build.insertElement(vector, value, at),
        poison(this.type),
      );
  }

  #lane(lane: number): Value {
    return this.#lanes[lane] ??= this.build.extractValue(this.lowered, [
      this.fields?.[lane] ?? lane,
    ]);
  }

  get #arrayType(): Type {
    return this.build.context.array(memberType(this.type, 0)!, memberCount(this.type));
  }

  #slot(build: Builder, array: Value, index: Value): Value {
    const lane = build.resize(index, build.context.i32, "zext");
    return build.gep(this.#arrayType, array, [build.i32(0), lane], "", IN_BOUNDS);
  }

  /** The lanes in an array, which is the only thing that DXIL can index by a variable. */
  #spilled(): Value {
    if (this.#array) return this.#array;
    const { build } = this;
    const entry = build.block.parent!.blocks.first!;
    const inEntry = entry === build.block ? build : new Builder(entry, entry.instructions.first);
    const array = inEntry.alloca(this.#arrayType);
    for (let lane = 0; lane < memberCount(this.type); lane++) {
      build.store(this.#lane(lane), this.#slot(build, array, build.i32(lane)));
    }
    return this.#array = array;
  }
}
