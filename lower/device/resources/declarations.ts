// Which registers a module's resources have. DXIL lists them in `!dx.resources`. Before that they
// stand in the calls that make handles, and some are still to be chosen.

import { NotImplemented } from "../../../support/errors.ts";
import {
  ELEMENT_TYPES,
  handleTypeOf,
  RESOURCE_CLASSES,
  RESOURCE_KINDS,
  type ResourceClass,
  type ResourceKind,
} from "../../dxil/resources/handle_type.ts";
import {
  EXPLICIT_BINDINGS,
  IMPLICIT_BINDING,
  UNBOUNDED,
} from "../../dxil/resources/binding_call.ts";
import { withQualifiers } from "../../dxil/resources/qualifiers.ts";
import { Constant } from "../../ir/constants.ts";
import { Call } from "../../ir/instructions.ts";
import { intrinsicCalls } from "../../ir/intrinsics/declarations.ts";
import { integerIn, type Metadata, MetadataNode, valueIn } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import type { Value } from "../../ir/value.ts";
import type { TexelFormat, View } from "./resource.ts";
import { constantOf, usedHandles } from "./value_flow.ts";

/** The registers of one resource, or of an array of them. */
export interface Range {
  readonly resourceClass: ResourceClass;
  readonly space: number;
  readonly lowerBound: number;
  readonly size: number;
  readonly view: View;
  /** The global that stands for it in a library. */
  readonly symbol?: Value;
}

export function operandsOf(metadata: Metadata | undefined): (Metadata | undefined)[] {
  return metadata instanceof MetadataNode ? metadata.operands : [];
}

/** The value after a tag, in a list of tags and values. */
export function tagged(list: Metadata | undefined, tag: number): Metadata | undefined {
  const operands = operandsOf(list);
  return operands.find((_, at) => at % 2 === 1 && integerIn(operands[at - 1]) === tag);
}

/** The ranges of `!dx.resources`. Within a class, they are in the order of their IDs. */
export function recordedRanges(module: Module): Range[] {
  return operandsOf(module.namedMetadata.get("dx.resources")?.[0]).flatMap((list, code) =>
    operandsOf(list).map(operandsOf).sort(([a], [b]) => integerIn(a)! - integerIn(b)!)
      .map((record) => {
        const [space, lowerBound, size, shape] = record.slice(3, 7).map((at) => integerIn(at) ?? 0);
        const resourceClass = RESOURCE_CLASSES[code];
        const kind = code < 2 ? RESOURCE_KINDS[shape] ?? "Invalid" : resourceClass as ResourceKind;
        const [element, stride] = [0, 1].map((tag) => integerIn(tagged(record.at(-1), tag)));
        const isGloballyCoherent = resourceClass === "UAV" && integerIn(record[7]) !== 0;
        const view = { ...viewOf(kind, stride, element), isGloballyCoherent };
        return { resourceClass, space, lowerBound, size, view, symbol: valueIn(record[1]) };
      })
  );
}

/** @param element The code of a texel's scalars. */
export function viewOf(kind: ResourceKind, stride?: number, element?: number, count = 4): View {
  if (kind === "StructuredBuffer") return { kind, stride };
  if (kind === "TBuffer") return viewOf("TypedBuffer", undefined, ELEMENT_TYPES.indexOf("u32"));
  if (kind !== "TypedBuffer" && !kind.startsWith("Texture")) return { kind };
  // A pipeline's formats are never normalized, so those elements are plain floats here.
  const name = ELEMENT_TYPES[element ?? 0]?.replace(/^.norm_/, "") ?? "f32";
  const isWide = name.endsWith("64");
  const format: TexelFormat = {
    numbers: isWide || name[0] === "u" ? "unsigned" : name[0] === "f" ? "float" : "signed",
    channelSize: name.endsWith("16") ? 2 : 4,
    channels: isWide ? 2 * count : count,
  };
  return { kind, format };
}

/** What the type of one of LLVM's handles says. */
export function handleView(
  value: Value,
  module: Module,
): { resourceClass: ResourceClass; view: View } {
  const handle = handleTypeOf(value.type, module.layout);
  if (!handle) throw new NotImplemented("running a handle of an unknown type");
  const { resourceClass, kind, structured, typed, contained } = handle;
  const element = typed && ELEMENT_TYPES.indexOf(typed.type);
  const view = { ...viewOf(kind, structured?.stride, element, typed?.count), contained };
  // The qualifiers are on the resource's name, which unoptimized code passes through variables.
  const showsQualifiers = value instanceof Call &&
    value.args.every((arg) => arg.type.kind !== "pointer" || arg instanceof Constant);
  if (!showsQualifiers) return { resourceClass, view };
  const { isGloballyCoherent = false } = withQualifiers(handle, value);
  return { resourceClass, view: { ...view, isGloballyCoherent } };
}

/** The range of each call that makes a handle, if its operands are constant. */
export function boundRanges(module: Module): Map<Call, Range> {
  const ranges = new Map<Call, Range>();
  const read = (call: Call): Range | undefined => {
    const [space, lowerBound, size] = call.args.slice(0, 3).map((arg) => constantOf(arg));
    const handle = handleTypeOf(call.type, module.layout);
    if (handle && withQualifiers(handle, call).kind === "TBuffer") {
      throw new NotImplemented("running a tbuffer before it is lowered");
    }
    const isKnown = handle && space !== undefined &&
      lowerBound !== undefined && size !== undefined;
    return isKnown
      ? { ...handleView(call, module), space, lowerBound, size: size || UNBOUNDED }
      : undefined;
  };
  for (const call of intrinsicCalls(module, EXPLICIT_BINDINGS)) {
    const range = read(call);
    if (range) ranges.set(call, range);
  }
  // An implicit binding has its rank among them where the space would be, and then the space.
  const implicit = intrinsicCalls(module, [IMPLICIT_BINDING]).flatMap((call) => {
    const range = read(call);
    return range ? [{ call, rank: range.space, range: { ...range, space: range.lowerBound } }] : [];
  }).sort((a, b) => a.rank - b.rank);
  if (implicit.length === 0) return ranges;
  // As in DXC, a resource that is never used takes up no register.
  const used = usedHandles(module);
  const taken = [...ranges].filter(([call]) => used.has(call)).map(([, range]) => range);
  for (const rivals of Map.groupBy(implicit, ({ rank }) => rank).values()) {
    const range = inFirstGap(rivals[0].range, taken);
    if (rivals.some(({ call }) => used.has(call))) taken.push(range);
    for (const { call } of rivals) ranges.set(call, range);
  }
  return ranges;
}

function inFirstGap(range: Range, taken: readonly Range[]): Range {
  const rivals = taken.filter(({ resourceClass, space }) =>
    resourceClass === range.resourceClass && space === range.space
  ).sort((a, b) => a.lowerBound - b.lowerBound);
  let lowerBound = 0;
  for (const rival of rivals) {
    if (lowerBound + range.size <= rival.lowerBound) break;
    lowerBound = Math.max(lowerBound, rival.lowerBound + rival.size);
  }
  return { ...range, lowerBound };
}

/** A module's ranges as DXIL numbers them, whether or not it is lowered yet. */
export function numberedRanges(module: Module): Range[] {
  const recorded = recordedRanges(module);
  if (recorded.length > 0) return recorded;
  const distinct = new Map([...boundRanges(module)].map(([{ type }, range]) => [
    `${range.space} ${range.lowerBound} ${range.size} ${type.id}`,
    range,
  ]));
  return [...distinct.values()].sort((a, b) =>
    a.space - b.space || a.lowerBound - b.lowerBound || a.size - b.size
  );
}
