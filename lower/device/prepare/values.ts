// The scalars of each value. Moving lanes or members about only renames scalars, and takes no step.

import { NotImplemented } from "../../../support/errors.ts";
import {
  Constant,
  ConstantAggregate,
  ConstantExpression,
  ConstantFloat,
  ConstantInt,
  ConstantZero,
  Poison,
  Undef,
} from "../../ir/constants.ts";
import type { DataLayout } from "../../ir/target/data_layout.ts";
import type { Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { POINTER, type Scalar, type ScalarType, State } from "../machine/registers.ts";
import type { Emitter } from "./emitter.ts";
import type { Globals } from "./globals.ts";
import { scalarCount, scalarTypesOf } from "./scalars.ts";

export class Values {
  readonly #scalars = new Map<Value, Scalar[]>();

  constructor(readonly emitter: Emitter, readonly globals: Globals, readonly layout: DataLayout) {}

  typesOf(type: Type): ScalarType[] {
    return scalarTypesOf(type, this.layout);
  }

  of(value: Value): Scalar[] {
    if (!this.#scalars.has(value)) this.set(value, this.#scalarsOf(value));
    return this.#scalars.get(value)!;
  }

  set(value: Value, scalars: Scalar[]): void {
    this.#scalars.set(value, scalars);
  }

  fresh(type: Type): Scalar[] {
    return this.typesOf(type).map((scalar) => this.emitter.fresh(scalar));
  }

  /** Arguments and phis get their cells when they are first mentioned. */
  #scalarsOf(value: Value): Scalar[] {
    const { emitter } = this;
    const types = this.typesOf(value.type);
    if (!(value instanceof Constant) || scalarCount(value.type) === 0) {
      return this.fresh(value.type);
    }
    if (value instanceof ConstantInt) {
      return types.map((type, part) => emitter.bits(type, value.value >> BigInt(64 * part)));
    }
    if (value instanceof ConstantFloat) return [emitter.bits(types[0], value.bits)];
    if (value instanceof ConstantAggregate) return value.elements.flatMap((at) => this.of(at));
    if (value instanceof ConstantZero) return types.map((type) => emitter.bits(type, 0n));
    if (value instanceof Undef) {
      const state = value instanceof Poison ? State.poison : State.unknown;
      return types.map((type) => emitter.bits(type, 0n, state));
    }
    if (value instanceof ConstantExpression && value.type.kind === "vector") {
      throw new NotImplemented("running a constant expression of vector type");
    }
    const [offset, object] = this.globals.pointerOf(value);
    return [emitter.bits(POINTER, BigInt(object) << 32n | BigInt(offset >>> 0))];
  }
}
