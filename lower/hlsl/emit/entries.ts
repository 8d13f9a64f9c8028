// An entry point is a function of its own, which reads the system values and calls the user's.

import { NO_ATTRIBUTES } from "../../ir/attributes.ts";
import { constantFloat, poison } from "../../ir/constants.ts";
import { IrFunction } from "../../ir/globals.ts";
import type { Call } from "../../ir/instructions.ts";
import {
  integerMetadata,
  type MetadataNode,
  metadataString,
  metadataTuple,
  valueMetadata,
} from "../../ir/metadata.ts";
import type { Value } from "../../ir/value.ts";
import { SYSTEM_VALUES } from "../library/system_values.ts";
import type { RootElement } from "../typed/root_signature.ts";
import { elementOf, listedLanes } from "../typed/shapes.ts";
import type { Func } from "../typed/tree.ts";
import { type Semantic, type Type, UINT } from "../typed/types.ts";
import { functionAttributes } from "./attributes.ts";
import { Emitter } from "./emitter.ts";
import { convert } from "./expressions/arithmetic.ts";
import { EXPRESSION_RULES } from "./expressions/expressions.ts";
import type { Unit } from "./unit.ts";

/** Version 1.1, as the metadata numbers it. */
const ROOT_SIGNATURE_VERSION = 2;

/** Gives the entry's first instruction, its convergence token, after which the initializers are to be called. */
export function defineEntry(unit: Unit, func: Func): Call {
  const { module, context, isFast } = unit;
  const { stage, threads, waveSize, rootSignature } = func.entry!;
  const fn = module.add(new IrFunction(func.name, context.function(context.void, [])));
  const strings = {
    ...threads && { "hlsl.numthreads": threads.join() },
    "hlsl.shader": stage,
    ...waveSize && { "hlsl.wavesize": [...waveSize, 0, 0].slice(0, 3).join() },
  };
  fn.attributes = {
    ...NO_ATTRIBUTES,
    function: functionAttributes("convergent noinline norecurse", isFast, strings),
  };
  const emitter = new Emitter(unit, fn, EXPRESSION_RULES);
  const args = func.params.map(({ type, semantic }) => {
    const value = input(emitter, type, semantic);
    if (type.kind !== "record") return value;
    const pointer = emitter.build.alloca(value.type);
    emitter.build.store(value, pointer);
    return pointer;
  });
  emitter.call(unit.functionFor(func), args);
  emitter.build.return();
  if (rootSignature) {
    const elements = metadataTuple(
      context,
      rootSignature.map((element) => rootMetadata(unit, element)),
    );
    module.ensureNamedMetadata("dx.rootsignatures").push(
      metadataTuple(context, [
        valueMetadata(fn),
        elements,
        integerMetadata(context.i32, ROOT_SIGNATURE_VERSION),
      ]),
    );
  }
  return emitter.token as Call;
}

/** A struct's own semantic holds for all its fields. */
function input(emitter: Emitter, type: Type, semantic: Semantic | undefined): Value {
  const { build, types, unit: { context } } = emitter;
  if (type.kind === "record") {
    const { fields } = types.layoutOf(type);
    return [...fields].reduce<Value>(
      (struct, [field, { unit }]) =>
        build.insertValue(struct, input(emitter, field.type, semantic ?? field.semantic), [unit]),
      poison(types.memory(type)),
    );
  }
  const { intrinsic, lanes } = SYSTEM_VALUES.get(semantic!.name.toLowerCase())!;
  const read = (lane: number): Value =>
    convert(
      emitter,
      emitter.intrinsic(intrinsic, context.i32, lanes > 1 ? [build.i32(lane)] : []),
      UINT,
      elementOf(type)!,
    );
  if (type.kind !== "vector") return read(0);
  return listedLanes(type).reduce<Value>(
    (vector, lane) => build.insertElement(vector, read(lane), lane),
    poison(types.value(type)),
  );
}

function rootMetadata(unit: Unit, { kind, values, ranges = [] }: RootElement): MetadataNode {
  const { context } = unit;
  const numbers = values.map((value) =>
    typeof value === "bigint"
      ? integerMetadata(context.i32, value)
      : valueMetadata(constantFloat(context.float, value))
  );
  return metadataTuple(context, [
    metadataString(context, kind),
    ...numbers,
    ...ranges.map((range) => rootMetadata(unit, range)),
  ]);
}
