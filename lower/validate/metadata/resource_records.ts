// The records of `!dx.resources`, and the properties that ops are checked against.

import type { Bytes } from "../../../support/bytes.ts";
import {
  RESOURCE_CLASSES,
  RESOURCE_KINDS,
  type ResourceClass,
} from "../../dxil/resources/handle_type.ts";
import { valueIn } from "../../ir/metadata.ts";
import { innermost, memberCount, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { pointeeOf } from "../pointers.ts";
import {
  listOf,
  MalformedMetadata,
  numberOf,
  type Operand,
  operandsOf,
  taggedValues,
  textOf,
} from "./nodes.ts";

export type Kind = typeof RESOURCE_KINDS[number];

/** What an op needs to know of its resource. */
export interface Properties {
  /** Undefined for the kind `Invalid`. */
  readonly resourceClass: ResourceClass | undefined;
  readonly kind: Kind;
  /** The code of a typed resource's components, and how many an element has. */
  readonly componentType: number;
  readonly componentCount: number;
  readonly hasCounter: boolean;
  readonly isComparison: boolean;
  /** A constant buffer's size or a structured buffer's stride, in bytes. */
  readonly size: number;
}

export interface ResourceRecord extends Properties {
  readonly resourceClass: ResourceClass;
  readonly id: number;
  readonly symbol: Value | undefined;
  /** The type of one resource, when the symbol says. */
  readonly type: Type | undefined;
  readonly name: Bytes;
  readonly space: number;
  readonly lowerBound: number;
  readonly upperBound: number;
  readonly rangeSize: number;
  readonly sampleCount: number;
  readonly samplerMode: number;
  readonly feedbackType: number;
  readonly isGloballyCoherent: boolean;
  readonly isReorderCoherent: boolean;
  readonly isOrdered: boolean;
  readonly declaresAtomic64: boolean;
  readonly hasUnknownTag: boolean;
}

/** As a range's size or upper bound: it has no end. As its lower bound: it has no register yet. */
export const ALL_ONES = 0xFFFFFFFF;

const FIELD_COUNTS = { SRV: 9, UAV: 11, CBuffer: 8, Sampler: 8 } as const;
const Tag = { element: 0, stride: 1, feedback: 2, atomic64: 3, reorderCoherent: 4 } as const;
const COMPARISON_MODE = 1;

function isTexture(kind: Kind): boolean {
  return kind.startsWith("Texture");
}

export function isTyped(kind: Kind): boolean {
  return isTexture(kind) || kind === "TypedBuffer";
}

export function isMultisampled(kind: Kind): boolean {
  return kind.startsWith("Texture2DMS");
}

/** Some kinds decide the class, whatever list or flag the resource comes with. */
export function classOfKind(kind: Kind, isUav: boolean): ResourceClass | undefined {
  if (kind === "Invalid") return undefined;
  return kind === "CBuffer" || kind === "Sampler" ? kind : isUav ? "UAV" : "SRV";
}

/** All records, in the order of their classes' codes. */
export function readResources(node: Operand): ResourceRecord[] {
  if (!node) return [];
  const lists = operandsOf(node, "!dx.resources", RESOURCE_CLASSES.length);
  return RESOURCE_CLASSES.flatMap((name, code) =>
    listOf(lists[code], `the ${name} list`).map((record) => readRecord(record, name))
  );
}

function readRecord(node: Operand, resourceClass: ResourceClass): ResourceRecord {
  const what = `a ${resourceClass} record`;
  const fields = operandsOf(node, what, FIELD_COUNTS[resourceClass]);
  const field = (index: number, ...classes: ResourceClass[]): number =>
    classes.length === 0 || classes.includes(resourceClass)
      ? numberOf(fields[index], `field ${index} of ${what}`)
      : 0;
  const tags = new Map(
    taggedValues(fields.at(-1), `the tags of ${what}`)
      .map(([tag, value]) => [tag, numberOf(value, `a tagged value of ${what}`)]),
  );
  const [lowerBound, rangeSize] = [field(4), field(5)];
  const symbol = valueIn(fields[1]);
  const pointee = symbol && pointeeOf(symbol);
  const type = pointee && innermost(pointee);
  return {
    resourceClass,
    id: field(0),
    symbol,
    type,
    name: textOf(fields[2], `the name in ${what}`),
    space: field(3),
    lowerBound,
    upperBound: rangeSize === ALL_ONES ? ALL_ONES : lowerBound + rangeSize - 1 >>> 0,
    rangeSize,
    kind: resourceClass === "CBuffer" || resourceClass === "Sampler"
      ? resourceClass
      : kindAt(field(6)),
    componentType: tags.get(Tag.element) ?? 0,
    componentCount: componentsIn(elementType(type), new Map()),
    size: resourceClass === "CBuffer" ? field(6) : tags.get(Tag.stride) ?? 0,
    sampleCount: field(7, "SRV"),
    samplerMode: field(6, "Sampler"),
    isComparison: field(6, "Sampler") === COMPARISON_MODE,
    feedbackType: tags.get(Tag.feedback) ?? 0,
    isGloballyCoherent: field(7, "UAV") !== 0,
    hasCounter: field(8, "UAV") !== 0,
    isOrdered: field(9, "UAV") !== 0,
    isReorderCoherent: Boolean(tags.get(Tag.reorderCoherent)),
    declaresAtomic64: Boolean(tags.get(Tag.atomic64)),
    hasUnknownTag: [...tags.keys()].some((tag) => tag > Tag.reorderCoherent),
  };
}

function kindAt(code: number): Kind {
  if (code < RESOURCE_KINDS.length) return RESOURCE_KINDS[code];
  throw new MalformedMetadata(`${code} is no kind of resource`);
}

/** What one element of a resource of this type holds. */
export function elementType(type: Type | undefined): Type | undefined {
  return type?.kind === "struct" ? type.fields[0] : undefined;
}

function componentsIn(type: Type | undefined, known: Map<Type, number>): number {
  if (type?.kind === "array") return type.length * componentsIn(type.element, known);
  if (type?.kind !== "struct") return type?.kind === "vector" ? memberCount(type) : 1;
  if (!known.has(type)) {
    known.set(type, type.fields.reduce((sum, field) => sum + componentsIn(field, known), 0));
  }
  return known.get(type)!;
}
