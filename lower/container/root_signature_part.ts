// The `RTS0` part: a header, a header for each parameter, the parameters, the static samplers.
// Offsets are in bytes from the start of the part.

import type { Bytes } from "../../support/bytes.ts";
import type { Release } from "../releases/releases.ts";
import { SAMPLER_STATE } from "../dxil/root_signature/sampler_state.ts";
import {
  PARAMETER_TYPES,
  PARAMETERS_OFFSET,
  RANGE_TYPES,
  type RootParameter,
  type RootSignature,
  type StaticSampler,
} from "../dxil/root_signature/signature.ts";
import { floatToBits } from "../ir/arithmetic/floats.ts";
import { packWords } from "./words.ts";

const PARAMETER_HEADER_BYTES = 12;

export function rootSignaturePart(signature: RootSignature, release: Release): Bytes {
  const { version, flags, parameters, samplers } = signature;
  const { words, end } = parameterWords(signature);
  const samplersOffset = samplers.length > 0 || release.storesEmptySamplerOffset ? end : 0;
  return packWords([
    [version, parameters.length, PARAMETERS_OFFSET, samplers.length, samplersOffset, flags],
    words,
    ...samplers.map((sampler) => samplerWords(sampler, version)),
  ].flat());
}

/** The parameters with their headers, and the offset at which they end. */
export function parameterWords(signature: RootSignature): { words: number[]; end: number } {
  const { version, parameters } = signature;
  const headers: number[] = [];
  let end = PARAMETERS_OFFSET + parameters.length * PARAMETER_HEADER_BYTES;
  const bodies = parameters.flatMap((parameter) => {
    const body = bodyWords(parameter, version, end);
    headers.push(PARAMETER_TYPES.indexOf(parameter.type), parameter.visibility, end);
    end += 4 * body.length;
    return body;
  });
  return { words: headers.concat(bodies), end };
}

function bodyWords(parameter: RootParameter, version: number, offset: number): number[] {
  const flagWords = (flags: number): number[] => version > 1 ? [flags] : [];
  if (parameter.type === "DescriptorTable") {
    const ranges = parameter.ranges.flatMap(({ type, count, register, space, flags, offset }) => {
      return [RANGE_TYPES.indexOf(type), count, register, space, ...flagWords(flags), offset];
    });
    return [parameter.ranges.length, offset + 8].concat(ranges);
  }
  const rest = parameter.type === "Constants32Bit" ? [parameter.count] : flagWords(parameter.flags);
  return [parameter.register, parameter.space, ...rest];
}

function samplerWords(sampler: StaticSampler, version: number): number[] {
  const { state, register, space, visibility, flags } = sampler;
  const words = state.map((value, index) =>
    SAMPLER_STATE[index].isFloat ? Number(floatToBits("float", value)) : value
  );
  return [...words, register, space, visibility, ...version > 2 ? [flags] : []];
}
