// `!dx.resources`: one list for each class, and in it one record for each resource.

import {
  ELEMENT_TYPES,
  type HandleType,
  recordedElement,
  RESOURCE_CLASSES,
  RESOURCE_KINDS,
} from "../../../dxil/resources/handle_type.ts";
import { type Resource, RESOURCES } from "../../../dxil/resources/resource_map.ts";
import type { MetadataNode } from "../../../ir/metadata.ts";
import type { PassContext } from "../../../manager/pass.ts";
import { type Field, record } from "./record.ts";
import { addSymbol } from "./resource_symbol.ts";

const TAG = { elementType: 0, stride: 1, feedbackType: 2 } as const;

/** The node of four lists. Undefined when there are no resources. */
export function resourceRecords(context: PassContext): MetadataNode | undefined {
  const resources = context.analysis(RESOURCES);
  if (resources.all.length === 0) return undefined;
  const lists = RESOURCE_CLASSES.map((resourceClass) =>
    resources.ofClass(resourceClass).map((resource) => fieldsOf(resource, context))
  );
  return record(context.module.context, lists);
}

function fieldsOf(resource: Resource, context: PassContext): Field[] {
  const { id, name, space, lowerBound, size, handle } = resource;
  const common = [id, addSymbol(resource, context), name, space, lowerBound, size];
  return [...common, ...classFields(resource), taggedFields(handle, context)];
}

function classFields({ handle, counter }: Resource): Field[] {
  const kind = RESOURCE_KINDS.indexOf(handle.kind);
  switch (handle.resourceClass) {
    case "SRV":
      return [kind, handle.sampleCount ?? 0];
    case "UAV": {
      const { isGloballyCoherent = false, isRasterizerOrdered = false } = handle;
      return [kind, isGloballyCoherent, counter !== "Unknown", isRasterizerOrdered];
    }
    case "CBuffer":
      return [handle.cbufferSize];
    case "Sampler":
      return [handle.samplerType];
  }
}

function taggedFields(
  { structured, typed, feedbackType }: HandleType,
  { release }: PassContext,
): Field[] {
  if (structured) return [TAG.stride, structured.stride];
  if (typed) return [TAG.elementType, ELEMENT_TYPES.indexOf(recordedElement(typed, release))];
  return feedbackType === undefined ? [] : [TAG.feedbackType, feedbackType];
}
