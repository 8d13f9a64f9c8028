// Entry points: their stage, their attributes and their inputs.

import { type Stage, STAGES } from "../../../ir/target/triple.ts";
import type { Location } from "../../diagnostics/location.ts";
import type { Attribute } from "../../parse/syntax.ts";
import { SYSTEM_VALUES } from "../../library/system_values.ts";
import { elementOf, isInteger, laneCount, valueFields } from "../../typed/shapes.ts";
import type { Func } from "../../typed/tree.ts";
import { type Semantic, type Type, VOID } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { constantInteger } from "../names.ts";
import { readRootSignature } from "./root_signature.ts";

const MAX_THREADS = [1024, 1024, 64];
const MAX_GROUP_SIZE = 1024;

export function checkEntry(
  sema: Sema,
  func: Func,
  attributes: readonly Attribute[],
  isDefinition: boolean,
): void {
  const { reporter, options } = sema;
  const read = <Value>(
    name: string,
    earlier: Value | undefined,
    reader: (sema: Sema, attribute: Attribute) => Value,
  ): Value | undefined => {
    for (
      const attribute of attributes.filter((attribute) => attribute.name.toLowerCase() === name)
    ) {
      const value = reader(sema, attribute);
      if (earlier && name !== "rootsignature" && `${earlier}` !== `${value}`) {
        reporter.fail(
          "attributeMismatch",
          attribute.where,
          attribute.name,
        );
      }
      earlier = value;
    }
    return earlier;
  };
  const earlier = sema.entryAttributes.get(func);
  const stated = {
    stage: read("shader", earlier?.stage, readStage),
    threads: read("numthreads", earlier?.threads, readThreads),
    waveSize: read("wavesize", earlier?.waveSize, readWaveSize),
    rootSignature: read(
      "rootsignature",
      earlier?.rootSignature,
      (sema, attribute) =>
        readRootSignature(stringOf(sema, attribute), attribute.args[0].where, sema),
    ),
  };
  sema.entryAttributes.set(func, stated);
  const isChosen = options.stage !== "library" && func.name === options.entry && !func.parent;
  if (isChosen && stated.stage && stated.stage !== options.stage) {
    reporter.fail("stageMismatch", func.where);
  }
  const stage = isChosen ? options.stage : options.stage === "library" ? stated.stage : undefined;
  if (!stage || !isDefinition) return;
  func.entry = { ...stated, stage };
  if (stage === "compute") return checkCompute(sema, func);
  if (
    func.params.length > 0 || func.result.type !== VOID ||
    !/^(pixel|vertex|mesh|amplification)$/.test(stage)
  ) {
    reporter.notImplemented(`the inputs and outputs of a ${stage} shader`, func.where);
  }
  const takesThreads = stage === "mesh" || stage === "amplification";
  if (takesThreads && !stated.threads) reporter.fail("missingThreads", func.where, stage);
  if (!takesThreads && stated.threads) {
    reporter.fail("threadsInStage", attributes[0]?.where ?? func.where, stage);
  }
}

function checkCompute(sema: Sema, { entry, params, result, where }: Func): void {
  const { reporter, options: { shaderModel: { major, minor } } } = sema;
  if (!entry!.threads) reporter.report("missingThreads", where, "compute");
  const needed = !entry!.waveSize ? 0 : entry!.waveSize.length > 1 ? 8 : 6;
  if (major === 6 && minor < needed) {
    reporter.report("attributeNeedsModel", where, "WaveSize", `6.${needed}`);
  }
  if (result.type !== VOID) reporter.report("computeResult", where);
  for (const { type, semantic, direction, where } of params) {
    if (direction !== "in") reporter.report("computeResult", where);
    else checkInput(sema, type, semantic, where);
  }
}

function checkInput(sema: Sema, type: Type, semantic: Semantic | undefined, where: Location): void {
  const { reporter } = sema;
  if (type.kind === "record" && !type.resource) {
    if (type.fields.some(({ bitWidth }) => bitWidth !== undefined)) {
      reporter.notImplemented("a bit-field among an entry's inputs", where);
    }
    for (const field of valueFields(type)) {
      checkInput(sema, field.type, semantic ?? field.semantic, field.where);
    }
    return;
  }
  if (!semantic) return reporter.report("missingSemantic", where);
  const value = SYSTEM_VALUES.get(semantic.name.toLowerCase());
  if (!value) return reporter.report("semanticInCompute", semantic.where, semantic.name);
  if (
    !isInteger(elementOf(type)) || type.kind === "matrix" || elementOf(type)!.bits > 32 ||
    laneCount(type) > value.lanes
  ) {
    reporter.report(
      "semanticType",
      semantic.where,
      semantic.name,
      value.lanes > 1 ? "uint/uint2/uint3" : "uint",
    );
  }
}

function stringOf({ reporter }: Sema, { name, args, where }: Attribute): string {
  if (args.length !== 1) reporter.fail("attributeArgumentCount", where, name, "one argument");
  return args[0].kind === "string"
    ? args[0].value
    : reporter.fail("attributeNeedsString", args[0].where, name);
}

function readStage(sema: Sema, attribute: Attribute): Stage {
  const name = stringOf(sema, attribute);
  if (name === "node") sema.reporter.notImplemented("work graphs", attribute.where);
  return STAGES.find((stage) => stage === name && stage !== "library") ??
    sema.reporter.fail("unsupportedArgument", attribute.where, attribute.name, name);
}

function integersOf(sema: Sema, { args }: Attribute): number[] {
  return args.map((arg) => Number(BigInt.asUintN(32, constantInteger(sema, arg))));
}

function readThreads(sema: Sema, attribute: Attribute): readonly number[] {
  const { where, args } = attribute;
  if (args.length !== 3) sema.reporter.fail("attributeNeedsArguments", where, attribute.name, 3);
  const sizes = integersOf(sema, attribute);
  const axis = sizes.findIndex((size, axis) => size > MAX_THREADS[axis]);
  if (axis >= 0) {
    sema.reporter.fail("tooManyThreads", args[axis].where, "XYZ"[axis], MAX_THREADS[axis]);
  }
  if (sizes[0] * sizes[1] * sizes[2] > MAX_GROUP_SIZE) {
    sema.reporter.fail("groupTooLarge", where, MAX_GROUP_SIZE);
  }
  return sizes;
}

function readWaveSize(sema: Sema, attribute: Attribute): readonly number[] {
  const { where, args } = attribute;
  if (args.length < 1 || args.length > 3) {
    sema.reporter.fail(
      "attributeArgumentCount",
      where,
      "WaveSize",
      args.length ? "no more than 3 arguments" : "at least 1 argument",
    );
  }
  const sizes = integersOf(sema, attribute);
  const bad = sizes.findIndex((size) => size < 4 || size > 128 || (size & (size - 1)) !== 0);
  if (bad >= 0) sema.reporter.fail("badWaveSize", args[bad].where, sizes[bad]);
  const [least, most = least, preferred = least] = sizes;
  if (most < least || preferred < least || preferred > most) {
    sema.reporter.fail("badWaveRange", where);
  }
  return sizes;
}
