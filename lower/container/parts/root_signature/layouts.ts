// The records of the `RTS0` part in its versions 1 to 3.

import { RESOURCE_CLASSES } from "../../../dxil/resources/handle_type.ts";
import { SAMPLER_FLAGS, SAMPLER_STATE } from "../../../dxil/root_signature/sampler_state.ts";
import {
  ALL_ONES,
  DESCRIPTOR_FLAGS,
  PARAMETER_TYPES,
  ROOT_FLAGS,
  VISIBILITIES,
} from "../../../dxil/root_signature/signature.ts";
import {
  bitsNamed,
  type Field,
  flagSet,
  FLOAT,
  hidden,
  type Layout,
  named,
  type Names,
  U32,
} from "../../fields.ts";

export const HEADER = {
  version: U32,
  parameterCount: { ...U32, key: "NumRootParameters" },
  parametersOffset: { ...U32, key: "RootParametersOffset" },
  samplerCount: { ...U32, key: "NumStaticSamplers" },
  samplersOffset: { ...U32, key: "StaticSamplersOffset" },
  flags: flagSet(bitsNamed(ROOT_FLAGS)),
};

export const TABLE = {
  rangeCount: { ...U32, key: "NumRanges" },
  rangesOffset: { ...U32, initial: 0 },
};

const PLACE = {
  register: { ...U32, key: "ShaderRegister" },
  space: { ...U32, key: "RegisterSpace" },
};

export const CONSTANTS = { ...PLACE, count: { ...U32, key: "Num32BitValues" } };

/** What YAML may leave out of a static sampler: the defaults of HLSL's `StaticSampler`. */
const SAMPLER_DEFAULTS: Readonly<Record<string, number>> = {
  Filter: 0x55,
  AddressU: 1,
  AddressV: 1,
  AddressW: 1,
  MipLODBias: 0,
  MaxAnisotropy: 16,
  ComparisonFunc: 4,
  BorderColor: 2,
  MinLOD: 0,
  MaxLOD: 3.4028234663852886e38,
};

/** Every code of a sampler's state is below this. */
const SAMPLER_CODES = 0x200;

const DATA_FLAGS = Object.fromEntries(
  Object.entries(DESCRIPTOR_FLAGS).filter(([name]) => name.startsWith("DATA_")),
);

/** The count of a range, which YAML gives as -1 when it has no end. */
const RANGE_COUNT: Field = {
  ...U32,
  key: "NumDescriptors",
  show: (count) => count === ALL_ONES ? -1 : count,
  parse: (node) => node.text() === "-1" ? ALL_ONES : node.unsigned(32),
};

/** The records that depend on the version. */
export interface RootLayouts {
  readonly parameter: Readonly<Record<"type" | "visibility" | "offset", Field>>;
  readonly descriptor: Readonly<Record<"register" | "space" | "flags", Field>>;
  readonly range: Readonly<
    Record<"type" | "count" | "register" | "space" | "flags" | "offset", Field>
  >;
  /** Its fields have the names of `SAMPLER_STATE`. */
  readonly samplerState: Layout;
  readonly sampler: Readonly<Record<"register" | "space" | "visibility" | "flags", Field>>;
}

/** @param namesCodes Whether YAML has names in place of codes. */
export function rootLayouts(version: number, namesCodes = true): RootLayouts {
  const coded = (names: Names): Field => namesCodes ? named(32, names) : U32;
  // An older version has no room for these flags, though YAML may give them.
  const flagsSince = (first: number, flags: Readonly<Record<string, number>>): Field => ({
    ...flagSet(flags),
    bits: version >= first ? 32 : 0,
  });
  const visibility = { ...coded(VISIBILITIES), key: "ShaderVisibility" };
  const state = SAMPLER_STATE.map(({ name, isFloat, nameOf }) => {
    const names = nameOf && Array.from({ length: SAMPLER_CODES }, (_, code) => nameOf(code));
    const field = isFloat ? FLOAT : names ? coded(names) : U32;
    return [name, { ...field, initial: SAMPLER_DEFAULTS[name] }];
  });
  return {
    parameter: {
      type: {
        ...coded(PARAMETER_TYPES),
        key: "ParameterType",
        codes: { names: PARAMETER_TYPES, noun: "root parameter type" },
      },
      visibility,
      offset: hidden(32),
    },
    descriptor: { ...PLACE, flags: flagsSince(2, DATA_FLAGS) },
    range: {
      type: {
        ...coded(RESOURCE_CLASSES),
        key: "RangeType",
        codes: { names: RESOURCE_CLASSES, noun: "descriptor range type" },
      },
      count: RANGE_COUNT,
      register: { ...U32, key: "BaseShaderRegister" },
      space: PLACE.space,
      flags: flagsSince(2, DESCRIPTOR_FLAGS),
      offset: { ...U32, key: "OffsetInDescriptorsFromTableStart" },
    },
    samplerState: Object.fromEntries(state),
    sampler: { ...PLACE, visibility, flags: flagsSince(3, bitsNamed(SAMPLER_FLAGS)) },
  };
}
