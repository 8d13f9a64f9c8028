// The `RTS0` part: a header, a header for each parameter, the parameters, the static samplers.
// Offsets are in bytes from the start of the part.

import type { Bytes } from "../../../../support/bytes.ts";
import { SAMPLER_STATE } from "../../../dxil/root_signature/sampler_state.ts";
import {
  type DescriptorRange,
  PARAMETER_TYPES,
  PARAMETERS_OFFSET,
  RANGE_TYPES,
  type RootParameter,
  type RootSignature,
  type StaticSampler,
} from "../../../dxil/root_signature/signature.ts";
import type { Cursor } from "../../cursor.ts";
import { readFields, sizeOf, type Values, writeFields } from "../../fields.ts";
import { CONSTANTS, HEADER, type RootLayouts, rootLayouts, TABLE } from "./layouts.ts";

/** A root signature with the offsets that its part holds. */
export interface StoredRootSignature extends RootSignature {
  readonly parametersOffset: number;
  readonly samplersOffset: number;
  /** That of each table's ranges, by the parameter's index. Writing works them out anew. */
  readonly rangesOffsets?: readonly number[];
}

export function rangeFields(range: DescriptorRange): Values<RootLayouts["range"]> {
  return { ...range, type: RANGE_TYPES.indexOf(range.type) };
}

export function rangeOf(fields: Values<RootLayouts["range"]>): DescriptorRange {
  return { ...fields, type: RANGE_TYPES[fields.type] };
}

export function stateFields({ state }: StaticSampler): Record<string, number> {
  return Object.fromEntries(SAMPLER_STATE.map(({ name }, index) => [name, state[index]]));
}

export function readRootSignature(part: Cursor): StoredRootSignature {
  if (part.left < sizeOf(HEADER)) {
    part.fail("Invalid root signature, insufficient space for header.");
  }
  const { parameterCount, samplerCount, ...header } = readFields(part, HEADER);
  const layouts = rootLayouts(header.version);
  const reader = new ParameterReader(part, layouts);
  const parameters = part.at(header.parametersOffset)
    .records(parameterCount, sizeOf(layouts.parameter), (record) => reader.read(record));
  const samplerBytes = sizeOf(layouts.samplerState) + sizeOf(layouts.sampler);
  const samplers = samplerCount === 0 ? [] : part.at(header.samplersOffset)
    .records(samplerCount, samplerBytes, (record) => ({
      state: Object.values(readFields(record, layouts.samplerState)),
      ...readFields(record, layouts.sampler),
    }));
  return { ...header, parameters, samplers, rangesOffsets: reader.rangesOffsets };
}

class ParameterReader {
  readonly rangesOffsets: number[] = [];
  /** Tables may not share ranges, or a small part could describe a great many. */
  #rangeBytesLeft: number;

  constructor(private readonly part: Cursor, private readonly layouts: RootLayouts) {
    this.#rangeBytesLeft = part.left;
  }

  read(record: Cursor): RootParameter {
    const { layouts, part } = this;
    const { type: code, visibility, offset } = readFields(record, layouts.parameter);
    const type = PARAMETER_TYPES[code];
    const body = part.at(offset);
    const table = type === "DescriptorTable" ? readFields(body, TABLE) : undefined;
    this.rangesOffsets.push(table?.rangesOffset ?? 0);
    if (type === "Constants32Bit") return { type, visibility, ...readFields(body, CONSTANTS) };
    if (type !== "DescriptorTable") {
      return { type, visibility, ...readFields(body, layouts.descriptor) };
    }
    const size = sizeOf(layouts.range);
    const ranges = part.at(table!.rangesOffset)
      .records(table!.rangeCount, size, (range) => rangeOf(readFields(range, layouts.range)));
    if ((this.#rangeBytesLeft -= ranges.length * size) < 0) body.fail("Descriptor tables overlap");
    return { type, visibility, ranges };
  }
}

/** Where the static samplers start, right after the parameters. */
export function samplersOffsetOf(signature: RootSignature): number {
  return PARAMETERS_OFFSET + parameterBytes(signature).length;
}

export function writeRootSignature(signature: StoredRootSignature): Bytes {
  const { parameters, samplers, version } = signature;
  const layouts = rootLayouts(version);
  const counts = { parameterCount: parameters.length, samplerCount: samplers.length };
  const samplerRecords = samplers.map((sampler) =>
    writeFields(layouts.samplerState, stateFields(sampler)) + writeFields(layouts.sampler, sampler)
  );
  return writeFields(HEADER, { ...signature, ...counts }) + parameterBytes(signature) +
    samplerRecords.join("");
}

function parameterBytes({ version, parameters }: RootSignature): Bytes {
  const layouts = rootLayouts(version);
  const start = PARAMETERS_OFFSET + parameters.length * sizeOf(layouts.parameter);
  let [headers, bodies] = ["", ""];
  for (const parameter of parameters) {
    const [type, offset] = [PARAMETER_TYPES.indexOf(parameter.type), start + bodies.length];
    headers += writeFields(layouts.parameter, { type, visibility: parameter.visibility, offset });
    bodies += bodyBytes(parameter, layouts, offset);
  }
  return headers + bodies;
}

function bodyBytes(parameter: RootParameter, layouts: RootLayouts, offset: number): Bytes {
  if (parameter.type === "Constants32Bit") return writeFields(CONSTANTS, parameter);
  if (parameter.type !== "DescriptorTable") return writeFields(layouts.descriptor, parameter);
  const { ranges } = parameter;
  return writeFields(TABLE, { rangeCount: ranges.length, rangesOffset: offset + sizeOf(TABLE) }) +
    ranges.map((range) => writeFields(layouts.range, rangeFields(range))).join("");
}
