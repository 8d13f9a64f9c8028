// Finds what each handle stands for, from the op that makes it.

import { addressOf } from "../../analysis/address.ts";
import { RESOURCE_CLASSES, RESOURCE_KINDS } from "../../dxil/resources/handle_type.ts";
import { Constant, elementOf, integerOf } from "../../ir/constants.ts";
import { Call, callsOf, Load } from "../../ir/instructions.ts";
import type { Module } from "../../ir/module.ts";
import { isAtLeast } from "../../ir/target/triple.ts";
import type { Value } from "../../ir/value.ts";
import type { Findings } from "../findings.ts";
import { classOfKind, type Properties, type ResourceRecord } from "../metadata/resource_records.ts";
import type { Shader } from "../metadata/shader.ts";
import type { HandleInfo } from "../validation.ts";
import { type OpCall, opCallOf } from "./op_call.ts";

/** Bits of an annotation's first word, whose low byte is the kind. */
const Bit = { uav: 1 << 12, counterOrComparison: 1 << 15, reorderCoherent: 1 << 16 } as const;

export function resolveHandles(
  module: Module,
  shader: Shader,
  findings: Findings,
): Map<Value, HandleInfo> {
  const finder = new RecordFinder(shader.resources);
  const handles = new Map<Value, HandleInfo>();
  for (const fn of module.functions) {
    if (!/^dx\.op\.(createHandle|annotateHandle)/.test(fn.name)) continue;
    for (const made of callsOf(fn).reverse().flatMap((call) => opCallOf(call) ?? [])) {
      const { call, op: { name } } = made;
      // These two give a handle that is of no use until it is annotated.
      if (name === "CreateHandleFromBinding" || name === "CreateHandleFromHeap") continue;
      const record = finder.recordOf(made);
      const properties = name === "AnnotateHandle"
        ? annotated(call, shader, findings)
        : record && { ...record, resourceClass: classOfRecord(record) };
      if (properties?.resourceClass) handles.set(call, { properties, record });
      else if (name === "CreateHandleForLib") findings.add("INSTR.RESOURCEMAPTOSINGLEENTRY", call);
      else if (!record || name === "AnnotateHandle") findings.add("INSTR.OPCONSTRANGE", call);
    }
  }
  return handles;
}

function classOfRecord({ kind, resourceClass }: ResourceRecord): Properties["resourceClass"] {
  return classOfKind(kind, resourceClass === "UAV");
}

function wordsOf(value: Value, count: number): (number | undefined)[] {
  const word = (_: unknown, index: number): number | undefined =>
    value instanceof Constant ? integerOf(elementOf(value, index)) : undefined;
  return Array.from({ length: count }, word);
}

function annotated(call: Call, { model }: Shader, findings: Findings): Properties {
  const [first = 0, second = 0] = wordsOf(call.operand(2), 2);
  const kind = RESOURCE_KINDS[first & 0xFF] ?? "Invalid";
  if (first & Bit.reorderCoherent && !isAtLeast(model, 6, 9)) {
    findings.add("INSTR.REORDERCOHERENTREQUIRESSM69", call);
  }
  return {
    kind,
    resourceClass: classOfKind(kind, (first & Bit.uav) !== 0),
    componentType: second & 0xFF,
    componentCount: second >> 8 & 0xFF,
    hasCounter: (first & Bit.counterOrComparison) !== 0,
    isComparison: (first & Bit.counterOrComparison) !== 0,
    size: second,
  };
}

/** Each way of making a handle names its record in another way. */
class RecordFinder {
  readonly #byClass: ResourceRecord[][];
  readonly #byBinding = new Map<string, ResourceRecord>();
  readonly #bySymbol = new Map<Value | undefined, ResourceRecord>();

  constructor(records: readonly ResourceRecord[]) {
    this.#byClass = RESOURCE_CLASSES.map((name) =>
      records.filter(({ resourceClass }) => resourceClass === name)
    );
    for (const record of records) {
      const { lowerBound, upperBound, space, resourceClass, symbol } = record;
      const code = RESOURCE_CLASSES.indexOf(resourceClass);
      this.#byBinding.set([lowerBound, upperBound, space, code].join(), record);
      this.#bySymbol.set(symbol, record);
    }
  }

  recordOf({ call, op }: OpCall): ResourceRecord | undefined {
    const first = call.operand(1);
    switch (op.name) {
      case "CreateHandle":
        return this.#numbered(call);
      case "CreateHandleFromBinding":
        return this.#byBinding.get(wordsOf(first, 4).join());
      case "CreateHandleForLib":
        return first instanceof Load ? this.#bySymbol.get(variableOf(first.pointer)) : undefined;
      case "AnnotateHandle": {
        const inner = first instanceof Call ? opCallOf(first) : undefined;
        return inner && inner.op !== op ? this.recordOf(inner) : undefined;
      }
      default:
        return undefined;
    }
  }

  #numbered(call: Call): ResourceRecord | undefined {
    const [, code = -1, id = -1, register] = call.args.map(integerOf);
    const record = this.#byClass[code]?.[id];
    const isOutside = record && register !== undefined &&
      (register < record.lowerBound || register > record.upperBound);
    return isOutside ? undefined : record;
  }
}

function variableOf(pointer: Value): Value {
  return addressOf(pointer)?.pointer ?? pointer;
}
