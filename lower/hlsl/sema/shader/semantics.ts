// Semantics: what each may stand on, and which a stage may read and write.

import type { Stage } from "../../../ir/target/triple.ts";
import type { Location } from "../../diagnostics/location.ts";
import { SYSTEM_VALUES } from "../../library/system_values.ts";
import { elementCount, elementOf, isInteger, laneCount, valueFields } from "../../typed/shapes.ts";
import type { Func, Variable } from "../../typed/tree.ts";
import { type ScalarType, type Semantic, type Type, UINT, VOID } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { checkFlattenedSize } from "../conversions/convert.ts";

interface SystemValue {
  /** By stage: "input", "output" or "input/output". */
  readonly uses: Readonly<Record<string, string>>;
  /** The types that it may have, as the message lists them, and the test of that. */
  readonly types?: readonly [string, (element: ScalarType, lanes: number) => boolean];
  readonly isIndexed?: boolean;
}

const THREAD_ID: SystemValue = {
  uses: { compute: "input" },
  types: ["uint/uint2/uint3", (element, lanes) => element.class === "unsigned" && lanes <= 3],
};
const FLOAT_LANES: SystemValue["types"] = [
  "float/float1/float2/float3/float4",
  (element, lanes) => element.class === "float" && lanes <= 4,
];

/** Those that Clang knows, by their names in lower case. */
const KNOWN: ReadonlyMap<string, SystemValue> = new Map<string, SystemValue>([
  ["sv_dispatchthreadid", THREAD_ID],
  ["sv_groupid", THREAD_ID],
  ["sv_groupthreadid", THREAD_ID],
  ["sv_groupindex", { uses: THREAD_ID.uses }],
  ["sv_position", {
    uses: { vertex: "input/output", pixel: "input" },
    types: FLOAT_LANES,
    isIndexed: true,
  }],
  ["sv_target", { uses: { pixel: "output" }, types: FLOAT_LANES, isIndexed: true }],
  ["sv_vertexid", {
    uses: { vertex: "input" },
    types: ["uint", (element, lanes) => element === UINT && lanes === 1],
    isIndexed: true,
  }],
]);

const OTHER_SYSTEM_VALUES =
  /^sv_(clipdistance|culldistance|coverage|innercoverage|depth\w*|domainlocation|gsinstanceid|(inside)?tessfactor|instanceid|isfrontface|outputcontrolpointid|primitiveid|rendertargetarrayindex|sampleindex|stencilref|viewportarrayindex|viewid|barycentrics|shadingrate|cullprimitive|start\w+location|dispatchgrid)$/;

export function stageList(stages: readonly string[]): string {
  return (stages.length > 1 ? "one of the following: " : "") + stages.join(", ");
}

/** `TEXCOORD1` is `TEXCOORD` with the index 1. */
function split({ name }: Semantic): [name: string, index: string] {
  const base = name.replace(/\d+$/, "");
  return [base, name.slice(base.length)];
}

/** What Clang checks wherever a semantic is written, in an entry point or not. */
export function checkSemantic(
  { reporter, options }: Sema,
  semantic: Semantic,
  type: Type,
  isOutput: boolean,
): void {
  const [name, index] = split(semantic);
  const { where } = semantic;
  if (!options.followsClang || !/^sv_/i.test(name)) return;
  if (OTHER_SYSTEM_VALUES.test(name.toLowerCase())) {
    reporter.notImplemented(`the semantic ${name}`, where);
  }
  const value = KNOWN.get(name.toLowerCase());
  if (!value) return reporter.report("unknownSemantic", where, name);
  const element = type.kind === "matrix" ? undefined : elementOf(type);
  if (value.types && !(element && value.types[1](element, laneCount(type)))) {
    reporter.report("semanticType", where, name, value.types[0]);
  }
  if (isOutput && value.uses.compute) {
    reporter.report("semanticLacks", where, name, "support output");
  }
  if (index !== "" && !value.isIndexed) {
    reporter.report("semanticLacks", where, name, "allow indexing");
  }
}

/** The inputs or the outputs of one entry point. */
interface Signature {
  readonly stage: Stage;
  readonly direction: "input" | "output";
  /** Each name with its index. */
  readonly taken: Set<string>;
}

/** A semantic that a struct's fields or an array's elements share, each taking the next index. */
interface Inherited {
  readonly semantic: Semantic;
  index: number;
}

type Holder = Pick<Variable, "name" | "type" | "semantic" | "where">;

export function checkSemantics(sema: Sema, func: Func, stage: Stage): void {
  const { reporter, options } = sema;
  const { params, result, where } = func;
  const hasOutputs = result.type !== VOID || params.some(({ direction }) => direction !== "in");
  if (stage === "compute" && hasOutputs && !options.followsClang) {
    return reporter.report("computeResult", where);
  }
  if (
    hasOutputs || (stage !== "compute" && params.length > 0) ||
    !/^(compute|pixel|vertex|mesh|amplification)$/.test(stage)
  ) {
    const what = `the inputs and outputs of a ${stage} shader`;
    if (options.followsClang) reporter.cannotEmit(what, where);
    else reporter.notImplemented(what, where);
  }
  const [inputs, outputs] = (["input", "output"] as const).map((direction) => ({
    stage,
    direction,
    taken: new Set<string>(),
  }));
  for (const param of params) {
    if (!checkHolder(sema, param.direction === "in" ? inputs : outputs, param)) {
      reporter.report("declaredHere", param.where, param.name);
    }
  }
  if (result.type !== VOID) checkHolder(sema, outputs, { ...func, type: result.type });
}

/** Whether every part of it has a semantic of its own. */
function checkHolder(
  sema: Sema,
  signature: Signature,
  { type, semantic, where }: Holder,
  outer?: Inherited,
): boolean {
  const { reporter } = sema;
  const active = outer ?? (semantic && { semantic, index: Number(split(semantic)[1]) });
  if (type.kind === "record" && !type.resource) {
    if (type.fields.some(({ bitWidth }) => bitWidth !== undefined)) {
      reporter.notImplemented("a bit-field among an entry's inputs", where);
    }
    return valueFields(type).every((field) =>
      checkHolder(sema, signature, field, active) ||
      reporter.report("usedHere", field.where, field.name)
    );
  }
  if (!active) {
    reporter.report("missingSemantic", where);
    return false;
  }
  const [name] = split(active.semantic);
  if (!sema.options.followsClang) return checkComputeInput(sema, type, active.semantic);
  checkUse(sema, signature, name, active.semantic.where);
  if (type.kind !== "scalar" && type.kind !== "vector" || elementOf(type).class === "float") {
    reporter.cannotEmit("an entry's input of this type", where);
  }
  checkFlattenedSize(sema, type, where);
  for (let count = elementCount(type); count > 0; count--) {
    const slot = name + active.index++;
    if (signature.taken.size < signature.taken.add(slot).size) continue;
    reporter.report("semanticOverlap", where, slot);
    return false;
  }
  return true;
}

function checkUse(
  { reporter }: Sema,
  { stage, direction }: Signature,
  name: string,
  where: Location,
): void {
  const uses = KNOWN.get(name.toLowerCase())?.uses;
  if (!uses) return reporter.cannotEmit(`the semantic ${name}`, where);
  if (!uses[stage]) {
    reporter.report("attributeInStage", where, name, stage, stageList(Object.keys(uses)));
  } else if (!uses[stage].includes(direction)) {
    reporter.report(
      "semanticDirection",
      where,
      name,
      stage,
      direction,
      Object.entries(uses).map((use) => use.join(" ")).join(", "),
    );
  }
}

/** DXC's rule, which takes signed integers too. */
function checkComputeInput({ reporter }: Sema, type: Type, { name, where }: Semantic): true {
  const value = SYSTEM_VALUES.get(name.toLowerCase());
  if (!value) reporter.report("semanticInCompute", where, name);
  else if (
    !isInteger(elementOf(type)) || type.kind === "matrix" || elementOf(type)!.bits > 32 ||
    laneCount(type) > value.lanes
  ) {
    reporter.report("semanticType", where, name, value.lanes > 1 ? "uint/uint2/uint3" : "uint");
  }
  return true;
}
