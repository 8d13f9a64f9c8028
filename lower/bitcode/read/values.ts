// The numbered values: globals, the module's constants, and those of the function being read.

import { Value } from "../../ir/value.ts";
import type { Type } from "../../ir/types.ts";
import type { BitcodeRecord } from "./record.ts";
import { isMember } from "./types.ts";

/** Stands for a value that is used before its definition. */
class Forward extends Value {
  constructor(type: Type, readonly firstUser: BitcodeRecord) {
    super(type);
  }
}

export class ValueList {
  readonly all: Value[] = [];
  readonly #forward = new Map<number, Forward>();

  add(value: Value): void {
    const number = this.all.push(value) - 1;
    const forward = this.#forward.size > 0 && this.#forward.get(number);
    if (!forward) return;
    if (forward.type !== value.type) forward.firstUser.fail(`value ${number} has another type`);
    forward.replaceAllUsesWith(value);
    this.#forward.delete(number);
  }

  /** A value that must have this type. It need not be defined yet. */
  at(number: number, type: Type, record: BitcodeRecord): Value {
    let value: Value | undefined = number < this.all.length
      ? this.all[number]
      : this.#forward.get(number);
    if (!value && isMember(type)) {
      const forward = value = new Forward(type, record.place());
      this.#forward.set(number, forward);
    }
    return value?.type === type ? value : record.fail(`value ${number} has another type`);
  }

  /** Forgets the values from this number on. All that were used must have been defined. */
  truncate(length: number): void {
    for (const [number, { firstUser }] of this.#forward) {
      firstUser.fail(`value ${number} is never defined`);
    }
    this.all.length = length;
  }
}
