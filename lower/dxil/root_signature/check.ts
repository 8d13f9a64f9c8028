// What the numbers of a root signature may be, taken by itself. Whether it covers the resources of
// a shader is for the validation pass.

import { exponentText } from "../../../support/float_text.ts";
import type { Release } from "../../releases/releases.ts";
import { SAMPLER_FLAGS, SAMPLER_STATE } from "./sampler_state.ts";
import {
  ALL_ONES,
  DESCRIPTOR_FLAGS,
  type DescriptorRange,
  type DescriptorTable,
  lastRegister,
  type RegisterPlace,
  ROOT_FLAGS,
  type RootDescriptor,
  type RootParameter,
  type RootSignature,
  type StaticSampler,
  VISIBILITIES,
} from "./signature.ts";

const {
  DESCRIPTORS_VOLATILE,
  DATA_VOLATILE,
  DATA_STATIC_WHILE_SET_AT_EXECUTE,
  DATA_STATIC,
  DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS: KEEPING_BOUNDS_CHECKS,
} = DESCRIPTOR_FLAGS;
const DATA_CHOICES: readonly number[] = [
  0,
  DATA_VOLATILE,
  DATA_STATIC_WHILE_SET_AT_EXECUTE,
  DATA_STATIC,
];
const FIRST_RESERVED_SPACE = 0xFFFFFFF0;

/** LLVM's messages, in its order. */
type Faults = Generator<string, void>;

export function isKnownVersion(version: number, release: Release): boolean {
  return version >= 1 && version <= release.newestRootSignatureVersion;
}

export function* faultsOf(signature: RootSignature, release: Release): Faults {
  const { version, flags, parameters, samplers } = signature;
  yield* demand(isKnownVersion(version, release), "Version", version);
  yield* demand(flags < 2 ** ROOT_FLAGS.length, "RootFlags", flags);
  let tables = 0;
  for (const parameter of parameters) {
    yield* codeFaults(parameter);
    if (parameter.type === "DescriptorTable") {
      yield* tableFaults(parameter, tables++, version, release);
    } else if (parameter.type !== "Constants32Bit") {
      yield* descriptorFaults(parameter, version, release);
    }
  }
  for (const sampler of samplers) yield* samplerFaults(sampler, version, release);
}

/** The codes that stand for nothing. Newer releases find them while they read an element. */
export function* codeFaults(element: RootParameter | StaticSampler): Faults {
  const state = "state" in element ? element.state : [];
  for (const [index, code] of state.entries()) {
    const { name, nameOf, accepts } = SAMPLER_STATE[index];
    if (nameOf) yield* demand(accepts(code), name, code);
  }
  yield* visibilityFaults(element.visibility);
}

function* demand(isValid: boolean, name: string, value: number | string): Faults {
  if (!isValid) yield `Invalid value for ${name}: ${value}`;
}

function visibilityFaults(visibility: number): Faults {
  return demand(visibility < VISIBILITIES.length, "ShaderVisibility", visibility);
}

function* placeFaults({ register, space }: RegisterPlace): Faults {
  yield* demand(register !== ALL_ONES, "ShaderRegister", register);
  yield* demand(space < FIRST_RESERVED_SPACE, "RegisterSpace", space);
}

function* descriptorFaults(descriptor: RootDescriptor, version: number, release: Release): Faults {
  const { flags } = descriptor;
  yield* placeFaults(descriptor);
  const isValid = version > 1
    ? DATA_CHOICES.includes(flags)
    : flags === DATA_VOLATILE || !release.checksVersion1DescriptorFlags;
  yield* demand(isValid, "RootDescriptorFlag", flags);
}

/** LLVM repeats the faults of the whole table after each range. */
function* tableFaults(
  table: DescriptorTable,
  location: number,
  version: number,
  release: Release,
): Faults {
  const layoutFaults = release.checksDescriptorTableLayout
    ? [mixedSamplersFault(table, location), boundsFault(table)].filter((fault) =>
      fault !== undefined
    )
    : [];
  for (const range of table.ranges) {
    yield* demand(range.space < FIRST_RESERVED_SPACE, "RegisterSpace", range.space);
    yield* demand(range.count > 0, "NumDescriptors", range.count);
    yield* demand(hasValidFlags(range, version), "DescriptorFlag", range.flags);
    yield* layoutFaults;
  }
}

function hasValidFlags({ type, flags }: DescriptorRange, version: number): boolean {
  const data = flags & ~(DESCRIPTORS_VOLATILE | KEEPING_BOUNDS_CHECKS);
  const descriptors = flags ^ data;
  const isSampler = type === "Sampler";
  // Version 1 stores no flags: everything in it is volatile.
  if (version === 1) return flags === (DESCRIPTORS_VOLATILE | (isSampler ? 0 : DATA_VOLATILE));
  if (descriptors === (DESCRIPTORS_VOLATILE | KEEPING_BOUNDS_CHECKS)) return false;
  if (descriptors === DESCRIPTORS_VOLATILE && data === DATA_STATIC) return false;
  return isSampler ? data === 0 : DATA_CHOICES.includes(data);
}

/** @param location Which of the signature's tables it is. */
export function mixedSamplersFault(
  { ranges }: DescriptorTable,
  location: number,
): string | undefined {
  const isSampler = ({ type }: DescriptorRange): boolean => type === "Sampler";
  const border = ranges.findIndex((range) => isSampler(range) !== isSampler(ranges[0]));
  if (border < 0) return undefined;
  const { type } = ranges[isSampler(ranges[0]) ? border : border - 1];
  return "Samplers cannot be mixed with other resource types in a descriptor table, " +
    `${type}(location=${location})`;
}

function boundsFault({ ranges }: DescriptorTable): string | undefined {
  let end = 0;
  let isOpenEnded = false;
  for (const range of ranges.filter(({ count }) => count > 0)) {
    const label = `${range.type}(register=${range.register}, space=${range.space})`;
    if (lastRegister(range) > ALL_ONES) return `Overflow for shader register range: ${label}`;
    const isAppended = range.offset === ALL_ONES;
    if (isAppended && isOpenEnded) {
      return `Range ${label} cannot be appended after an unbounded range`;
    }
    isOpenEnded = range.count === ALL_ONES;
    if (isOpenEnded) continue;
    end = (isAppended ? end : range.offset) + range.count;
    if (end - 1 > ALL_ONES) return `Offset overflow for descriptor range: ${label}.`;
  }
  return undefined;
}

function* samplerFaults(sampler: StaticSampler, version: number, release: Release): Faults {
  for (const [index, { name, isFloat, accepts }] of SAMPLER_STATE.entries()) {
    const value = sampler.state[index];
    yield* demand(accepts(value), name, isFloat ? floatText(value, release) : value);
  }
  yield* placeFaults(sampler);
  const flagCount = version >= 3 ? SAMPLER_FLAGS.length : 0;
  yield* demand(sampler.flags < 2 ** flagCount, "Static Sampler Flag", sampler.flags);
  yield* visibilityFaults(sampler.visibility);
}

function floatText(value: number, release: Release): string {
  if (!release.quotesRootSignatureFloats) return String(value >>> 0);
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value < 0 ? "-INF" : "INF";
  return exponentText(value, 6);
}
