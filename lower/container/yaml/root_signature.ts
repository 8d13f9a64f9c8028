// The `RTS0` part in its versions 1 to 3. Of a set of flags, only those that are set are shown.

import type { Release } from "../../releases/releases.ts";
import { RESOURCE_CLASSES } from "../../dxil/resources/handle_type.ts";
import {
  exponentText,
  SAMPLER_FLAGS,
  SAMPLER_STATE,
} from "../../dxil/root_signature/sampler_state.ts";
import {
  ALL_ONES,
  DESCRIPTOR_FLAGS,
  PARAMETER_TYPES,
  ROOT_FLAGS,
  VISIBILITIES,
} from "../../dxil/root_signature/signature.ts";
import type { Cursor } from "./cursor.ts";
import type { Mapping, Scalar } from "./document.ts";

const DATA_FLAGS = DESCRIPTOR_FLAGS.DATA_VOLATILE | DESCRIPTOR_FLAGS.DATA_STATIC |
  DESCRIPTOR_FLAGS.DATA_STATIC_WHILE_SET_AT_EXECUTE;

export function describeRootSignature(part: Cursor, release: Release): Mapping {
  const [version, parameterCount, parametersOffset, samplerCount, samplersOffset, flags] = part
    .words(6);
  const reader = new RootReader(part, version, release);
  const samplerBytes = 4 * (SAMPLER_STATE.length + (version > 2 ? 4 : 3));
  return {
    Version: version,
    NumRootParameters: parameterCount,
    RootParametersOffset: parametersOffset,
    NumStaticSamplers: samplerCount,
    StaticSamplersOffset: samplersOffset,
    Parameters: part.at(parametersOffset)
      .records(parameterCount, 12, (header) => reader.parameter(header)),
    Samplers: samplerCount === 0 ? undefined : part.at(samplersOffset)
      .records(samplerCount, samplerBytes, (sampler) => reader.sampler(sampler)),
    ...setBits(ROOT_FLAGS, flags),
  };
}

class RootReader {
  /** Tables may not share ranges, or a small part could describe a great many. */
  #rangeBytesLeft: number;

  constructor(
    private readonly part: Cursor,
    private readonly version: number,
    private readonly release: Release,
  ) {
    this.#rangeBytesLeft = part.left;
  }

  parameter(header: Cursor): Mapping {
    const [code, visibility, offset] = header.words(3);
    const type = header.named(PARAMETER_TYPES, code, "root parameter type");
    const common = {
      ParameterType: this.#code(code, type),
      ShaderVisibility: this.#visibility(visibility),
    };
    const body = this.part.at(offset);
    if (type === "DescriptorTable") return { ...common, Table: this.#table(body) };
    const [register, space] = body.words(2);
    const place = { RegisterSpace: space, ShaderRegister: register };
    return type === "Constants32Bit"
      ? { ...common, Constants: { Num32BitValues: body.word(), ...place } }
      : { ...common, Descriptor: { ...place, ...this.#descriptorFlags(body, DATA_FLAGS) } };
  }

  sampler(sampler: Cursor): Mapping {
    const state = SAMPLER_STATE.map(({ name, isFloat, nameOf }) => {
      if (isFloat) return [name, shortFloat(sampler.float())];
      const code = sampler.word();
      return [name, this.#code(code, nameOf?.(code))];
    });
    return {
      ...Object.fromEntries(state),
      ShaderRegister: sampler.word(),
      RegisterSpace: sampler.word(),
      ShaderVisibility: this.#visibility(sampler.word()),
      ...this.version > 2 && setBits(SAMPLER_FLAGS, sampler.word()),
    };
  }

  #table(table: Cursor): Mapping {
    const [count, offset] = table.words(2);
    const size = this.version > 1 ? 24 : 20;
    const ranges = this.part.at(offset).records(count, size, (range) => this.#range(range));
    if ((this.#rangeBytesLeft -= count * size) < 0) table.fail("Descriptor tables overlap");
    return { NumRanges: count, RangesOffset: offset, Ranges: ranges };
  }

  #range(range: Cursor): Mapping {
    const [type, count, register, space] = range.words(4);
    const flags = this.#descriptorFlags(range, -1);
    return {
      RangeType: this.#code(type, RESOURCE_CLASSES[type]),
      NumDescriptors: count === ALL_ONES ? -1 : count,
      BaseShaderRegister: register,
      RegisterSpace: space,
      OffsetInDescriptorsFromTableStart: range.word(),
      ...flags,
    };
  }

  #descriptorFlags(cursor: Cursor, possible: number): Mapping {
    const flags = this.version > 1 ? cursor.word() & possible : 0;
    const set = Object.entries(DESCRIPTOR_FLAGS).filter(([, flag]) => flags & flag);
    return Object.fromEntries(set.map(([name]) => [name, true]));
  }

  #visibility(code: number): Scalar {
    return this.#code(code, VISIBILITIES[code]);
  }

  #code(code: number, name: string | undefined): Scalar {
    return (this.release.namesRootSignatureCodes && name) || code;
  }
}

function setBits(names: readonly string[], flags: number): Mapping {
  return Object.fromEntries(names.filter((_, bit) => flags >> bit & 1).map((name) => [name, true]));
}

/** A float as C's `%g` prints it. */
function shortFloat(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value < 0 ? "-inf" : "inf";
  if (Object.is(value, -0)) return "-0";
  const text = exponentText(value, 5);
  const power = Number(text.split("e")[1]);
  return power >= -4 && power < 6 ? String(Number(text)) : text.replace(/\.?0*e/, "e");
}
