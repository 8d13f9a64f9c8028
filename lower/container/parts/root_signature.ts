// The `RTS0` part, and its YAML. Of a set of flags, only those that are set are shown.

import {
  PARAMETER_TYPES,
  PARAMETERS_OFFSET,
  type RootParameter,
} from "../../dxil/root_signature/signature.ts";
import type { Release } from "../../releases/release.ts";
import { cursorIn } from "../cursor.ts";
import { parseFields, showFields } from "../fields.ts";
import type { Mapping } from "../yaml/document.ts";
import type { YamlNode } from "../yaml/node.ts";
import type { PartFormat } from "./format.ts";
import {
  rangeFields,
  rangeOf,
  readRootSignature,
  samplersOffsetOf,
  stateFields,
  type StoredRootSignature,
  writeRootSignature,
} from "./root_signature/binary.ts";
import {
  CONSTANTS,
  HEADER,
  type RootLayouts,
  rootLayouts,
  TABLE,
} from "./root_signature/layouts.ts";

export const ROOT_SIGNATURE: PartFormat<StoredRootSignature> = {
  key: "RootSignature",
  read: (part) => readRootSignature(cursorIn(part)),
  write: writeRootSignature,
  show,
  parse: (node, release) => node.mapping(() => parse(node, release)),
};

function show(signature: StoredRootSignature, release: Release): Mapping {
  const { version, parameters, samplers, rangesOffsets = [] } = signature;
  const layouts = rootLayouts(version, release.namesRootSignatureCodes);
  const counts = { parameterCount: parameters.length, samplerCount: samplers.length };
  return {
    ...showFields(HEADER, { ...signature, ...counts, flags: 0 }),
    Parameters: parameters.map((parameter, index) => ({
      ...showFields(layouts.parameter, {
        type: PARAMETER_TYPES.indexOf(parameter.type),
        visibility: parameter.visibility,
      }),
      ...showBody(parameter, layouts, rangesOffsets[index]),
    })),
    Samplers: samplers.length === 0 ? undefined : samplers.map((sampler) => ({
      ...showFields(layouts.samplerState, stateFields(sampler)),
      ...showFields(layouts.sampler, sampler),
    })),
    ...showFields({ flags: HEADER.flags }, signature),
  };
}

function showBody(parameter: RootParameter, layouts: RootLayouts, rangesOffset: number): Mapping {
  if (parameter.type === "Constants32Bit") {
    return { Constants: showFields(CONSTANTS, parameter, ["count", "space"]) };
  }
  if (parameter.type !== "DescriptorTable") {
    return { Descriptor: showFields(layouts.descriptor, parameter, ["space"]) };
  }
  const order = ["type", "count", "register", "space", "offset"] as const;
  const ranges = parameter.ranges.map((each) =>
    showFields(layouts.range, rangeFields(each), order)
  );
  const header = showFields(TABLE, { rangeCount: ranges.length, rangesOffset });
  return { Table: { ...header, Ranges: ranges } };
}

function parse(node: YamlNode, release: Release): StoredRootSignature {
  const layouts = rootLayouts(
    node.required("Version").unsigned(32),
    release.namesRootSignatureCodes,
  );
  const parameters = node.required("Parameters")
    .list((item) => item.mapping(() => parseParameter(item, layouts)));
  const samplers = node.optional("Samplers")?.list((item) =>
    item.mapping(() => ({
      state: Object.values(parseFields(item, layouts.samplerState)),
      ...parseFields(item, layouts.sampler),
    }))
  ) ?? [];
  const { version, flags } = parseFields(node, HEADER, { parametersOffset: 0, samplersOffset: 0 });
  const signature = { version, flags, parameters, samplers };
  const offset = (key: string, right: number, source: string): number => {
    const given = node.optional(key);
    const value = given?.unsigned(32) ?? right;
    // The releases that store 0 for no samplers take any offset as it is given.
    if (value === right || !release.storesEmptySamplerOffset) return value;
    return given!.contradict(`Specified ${key} does not match ${source} value: ${right}.`);
  };
  const parametersOffset = offset("RootParametersOffset", PARAMETERS_OFFSET, "required");
  const samplersOffset = offset("StaticSamplersOffset", samplersOffsetOf(signature), "computed");
  return { ...signature, parametersOffset, samplersOffset };
}

function parseParameter(node: YamlNode, layouts: RootLayouts): RootParameter {
  const { type: code, visibility } = parseFields(node, layouts.parameter);
  const type = PARAMETER_TYPES[code];
  if (type === "Constants32Bit") {
    const constants = node.required("Constants").mapping((body) => parseFields(body, CONSTANTS));
    return { type, visibility, ...constants };
  }
  if (type !== "DescriptorTable") {
    const body = node.required("Descriptor");
    return { type, visibility, ...body.mapping(() => parseFields(body, layouts.descriptor)) };
  }
  const ranges = node.required("Table").mapping((table) => {
    parseFields(table, TABLE);
    return table.required("Ranges")
      .list((range) => range.mapping(() => rangeOf(parseFields(range, layouts.range))));
  });
  return { type, visibility, ranges };
}
