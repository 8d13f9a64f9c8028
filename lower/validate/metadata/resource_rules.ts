// The rules on resource records, each alone and side by side.

import type { Bytes } from "../../../support/bytes.ts";
import { MAX_CBUFFER_BYTES } from "../../dxil/ops/op_types.ts";
import { RESOURCE_CLASSES } from "../../dxil/resources/handle_type.ts";
import { isAtLeast } from "../../ir/target/triple.ts";
import type { Argument } from "../findings.ts";
import { usesMinimumPrecision } from "../flag_table.ts";
import type { Rule } from "../rules.ts";
import type { Validation } from "../validation.ts";
import { checkBufferLayout } from "./buffer_layout.ts";
import {
  ALL_ONES,
  elementType,
  isMultisampled,
  isTyped,
  type ResourceRecord,
} from "./resource_records.ts";

type Complain = (rule: Rule, ...args: Argument[]) => void;

const MAX_STRIDE = 2048;
const MAX_ELEMENT_BYTES = 16;
const SAMPLER_MODES = 3;
const FEEDBACK_TYPES = 2;
/** The codes from `I16` to `UNormF32`. */
const COMPONENT_TYPES = { first: 2, last: 14 } as const;
/** How a record's ID and its register are spelled. */
const PREFIXES = { SRV: "T", UAV: "U", CBuffer: "CB", Sampler: "S" } as const;

export function checkResources(validation: Validation): void {
  const { shader, findings } = validation;
  for (const name of RESOURCE_CLASSES) {
    const records = shader.resources.filter(({ resourceClass }) => resourceClass === name);
    const stray = records.find(({ id }, index) => id !== index);
    if (stray) findings.addNamed("META.DENSERESIDS", nameOf(stray));
    for (const record of records) checkRecord(record, validation);
    checkOverlaps(records, validation);
  }
}

/** Its name, or a description once the names have been stripped. */
function nameOf({ name, resourceClass, id, kind, lowerBound, space }: ResourceRecord): Bytes {
  const prefix = PREFIXES[resourceClass];
  const place = `${prefix.toLowerCase()}${lowerBound}${space ? `, space${space}` : ""}`;
  return name || `${prefix}${id}: ${kind === "Invalid" ? "invalid" : kind} (${place})`;
}

function checkRecord(record: ResourceRecord, validation: Validation): void {
  const complain: Complain = (rule, ...args) =>
    validation.findings.addNamed(rule, nameOf(record), ...args);
  const { resourceClass, type, size } = record;
  if (record.hasUnknownTag) complain("META.USED");
  if (resourceClass === "Sampler") {
    if (record.samplerMode >= SAMPLER_MODES) complain("META.VALIDSAMPLERMODE");
  } else if (resourceClass === "CBuffer") {
    if (type && type.kind !== "struct") complain("SM.CBUFFERTEMPLATETYPEMUSTBESTRUCT");
    else if (size > MAX_CBUFFER_BYTES) complain("SM.CBUFFERSIZE", size);
    else if (type) checkBufferLayout(type, nameOf(record), validation);
  } else {
    if (resourceClass === "UAV") checkUav(record, complain, validation);
    checkKind(record, complain);
    checkElement(record, complain, validation);
  }
}

function checkUav(record: ResourceRecord, complain: Complain, { shader }: Validation): void {
  const { kind, hasCounter, isGloballyCoherent, isReorderCoherent } = record;
  if (record.isOrdered && shader.stage !== "pixel" && !shader.isLibrary) complain("SM.ROVONLYINPS");
  if (kind.startsWith("TextureCube")) complain("SM.INVALIDTEXTUREKINDONUAV");
  if (hasCounter && kind !== "StructuredBuffer") complain("SM.COUNTERONLYONSTRUCTBUF");
  if (hasCounter && (isGloballyCoherent || isReorderCoherent)) {
    complain("META.COHERENCENOTONAPPENDCONSUME", isGloballyCoherent ? "globally" : "reorder");
  }
  if (isReorderCoherent && !isAtLeast(shader.model, 6, 9)) {
    complain("INSTR.REORDERCOHERENTREQUIRESSM69");
  }
}

function checkKind({ kind, sampleCount, feedbackType }: ResourceRecord, complain: Complain): void {
  if (kind === "Invalid" || kind === "CBuffer" || kind === "Sampler") {
    complain("SM.INVALIDRESOURCEKIND");
  } else if (kind.startsWith("Feedback")) {
    if (feedbackType >= FEEDBACK_TYPES) complain("SM.INVALIDSAMPLERFEEDBACKTYPE");
  } else if (sampleCount > 0 && !isMultisampled(kind)) complain("SM.SAMPLECOUNTONLYON2DMS");
}

function checkElement(record: ResourceRecord, complain: Complain, validation: Validation): void {
  const { kind, componentType, size } = record;
  if (kind === "StructuredBuffer") {
    if (size % 4 !== 0 && usesMinimumPrecision(validation.shader)) {
      complain("META.STRUCTBUFALIGNMENT", 4, size);
    }
    if (size > MAX_STRIDE) complain("META.STRUCTBUFALIGNMENTOUTOFBOUND", MAX_STRIDE, size);
  } else if (kind !== "RawBuffer" && !kind.startsWith("Feedback")) {
    const isKnown = componentType >= COMPONENT_TYPES.first && componentType <= COMPONENT_TYPES.last;
    if (!isKnown) complain("SM.INVALIDRESOURCECOMPTYPE");
  }
  const element = isTyped(kind) && elementType(record.type);
  if (element && validation.module.layout.allocSize(element) > MAX_ELEMENT_BYTES) {
    complain("META.TEXTURETYPE");
  }
}

function checkOverlaps(records: readonly ResourceRecord[], { shader, findings }: Validation): void {
  const placed = records.filter(({ lowerBound }) => !shader.isLibrary || lowerBound !== ALL_ONES)
    .sort((left, right) => left.space - right.space || left.lowerBound - right.lowerBound);
  let furthest: ResourceRecord | undefined;
  for (const record of placed) {
    const { space, lowerBound, upperBound, rangeSize } = record;
    if (furthest?.space !== space) furthest = undefined;
    if (furthest && lowerBound <= furthest.upperBound) {
      const places = [lowerBound, rangeSize, furthest.lowerBound, furthest.rangeSize, space];
      findings.add("SM.RESOURCERANGEOVERLAP", undefined, nameOf(record), ...places);
    }
    if (!furthest || upperBound > furthest.upperBound) furthest = record;
  }
}
