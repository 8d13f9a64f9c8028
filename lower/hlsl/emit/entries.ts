// An entry point is a function of its own, which reads the system values and calls the user's.

import { NO_ATTRIBUTES } from "../../ir/attributes.ts";
import { constantFloat } from "../../ir/constants.ts";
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
import { elementOf, valueFields } from "../typed/shapes.ts";
import type { Func } from "../typed/tree.ts";
import { type Semantic, type Type, UINT } from "../typed/types.ts";
import { functionAttributes } from "./attributes.ts";
import { Emitter, type Memory } from "./emitter.ts";
import { convert, gather } from "./expressions/arithmetic.ts";
import { EXPRESSION_RULES } from "./expressions/expressions.ts";
import { store } from "./memory/access.ts";
import { fieldPlace } from "./memory/places.ts";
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
    if (type.kind !== "record") return systemValue(emitter, type, semantic!);
    const memory = emitter.temporary(type, "");
    fillInputs(emitter, memory, semantic);
    return memory.pointer;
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

function systemValue(emitter: Emitter, type: Type, { name }: Semantic): Value {
  const { intrinsic, lanes } = SYSTEM_VALUES.get(name.toLowerCase())!;
  return gather(emitter, type, (lane) => {
    const value = emitter.intrinsic(
      intrinsic,
      emitter.unit.context.i32,
      lanes > 1 ? [emitter.build.i32(lane)] : [],
    );
    return convert(emitter, value, UINT, elementOf(type)!);
  });
}

function fillInputs(emitter: Emitter, memory: Memory, outer: Semantic | undefined): void {
  for (const field of memory.type.kind === "record" ? valueFields(memory.type) : []) {
    const [place, semantic] = [fieldPlace(emitter, memory, field), outer ?? field.semantic];
    if (field.type.kind === "record") fillInputs(emitter, place as Memory, semantic);
    else store(emitter, systemValue(emitter, field.type, semantic!), place);
  }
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
