// What the numbers of a root signature may be, taken by itself. Whether it covers the resources of
// a shader is for the validation pass.

import type { Release } from "../../releases/releases.ts";
import { fail } from "./read.ts";
import { exponentText, SAMPLER_FLAGS, SAMPLER_STATE } from "./sampler_state.ts";
import {
  ALL_ONES,
  DESCRIPTOR_FLAGS,
  type DescriptorRange,
  type DescriptorTable,
  lastRegister,
  type RegisterPlace,
  ROOT_FLAGS,
  type RootDescriptor,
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

/** Throws a `RootSignatureError` for the first fault. */
export function checkRootSignature(signature: RootSignature, release: Release): void {
  const { version, flags, parameters, samplers } = signature;
  demand(version >= 1 && version <= release.newestRootSignatureVersion, "Version", version);
  demand(flags < 2 ** ROOT_FLAGS.length, "RootFlags", flags);
  parameters.forEach((parameter, index) => {
    checkVisibility(parameter.visibility);
    if (parameter.type === "DescriptorTable") {
      for (const range of parameter.ranges) checkRange(range, version);
      if (!release.checksDescriptorTableLayout) return;
      checkSamplersApart(parameter, index);
      checkTableBounds(parameter);
    } else if (parameter.type !== "Constants32Bit") checkDescriptor(parameter, version, release);
  });
  for (const sampler of samplers) checkSampler(sampler, version, release);
}

function demand(isValid: boolean, name: string, value: number | string): void {
  if (!isValid) fail(`Invalid value for ${name}: ${value}`);
}

function checkVisibility(visibility: number): void {
  demand(visibility < VISIBILITIES.length, "ShaderVisibility", visibility);
}

function checkPlace({ register, space }: RegisterPlace): void {
  demand(register !== ALL_ONES, "ShaderRegister", register);
  demand(space < FIRST_RESERVED_SPACE, "RegisterSpace", space);
}

function checkDescriptor(descriptor: RootDescriptor, version: number, release: Release): void {
  const { flags } = descriptor;
  checkPlace(descriptor);
  const isValid = version > 1
    ? DATA_CHOICES.includes(flags)
    : flags === DATA_VOLATILE || !release.checksVersion1DescriptorFlags;
  demand(isValid, "RootDescriptorFlag", flags);
}

function checkRange(range: DescriptorRange, version: number): void {
  demand(range.space < FIRST_RESERVED_SPACE, "RegisterSpace", range.space);
  demand(range.count > 0, "NumDescriptors", range.count);
  demand(hasValidFlags(range, version), "DescriptorFlag", range.flags);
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

function checkSamplersApart({ ranges }: DescriptorTable, index: number): void {
  const isSampler = ({ type }: DescriptorRange): boolean => type === "Sampler";
  const border = ranges.findIndex((range) => isSampler(range) !== isSampler(ranges[0]));
  if (border < 0) return;
  const { type } = ranges[isSampler(ranges[0]) ? border : border - 1];
  fail(
    "Samplers cannot be mixed with other resource types in a descriptor table, " +
      `${type}(location=${index})`,
  );
}

function checkTableBounds({ ranges }: DescriptorTable): void {
  let end = 0;
  let isOpenEnded = false;
  for (const range of ranges) {
    const label = `${range.type}(register=${range.register}, space=${range.space})`;
    if (lastRegister(range) > ALL_ONES) fail(`Overflow for shader register range: ${label}.`);
    const isAppended = range.offset === ALL_ONES;
    if (isAppended && isOpenEnded) {
      fail(`Range ${label} cannot be appended after an unbounded range`);
    }
    isOpenEnded = range.count === ALL_ONES;
    if (isOpenEnded) continue;
    end = (isAppended ? end : range.offset) + range.count;
    if (end - 1 > ALL_ONES) fail(`Offset overflow for descriptor range: ${label}.`);
  }
}

function checkSampler(sampler: StaticSampler, version: number, release: Release): void {
  SAMPLER_STATE.forEach(({ name, isFloat, accepts }, index) => {
    const value = sampler.state[index];
    demand(accepts(value), name, isFloat ? floatText(value, release) : value);
  });
  checkPlace(sampler);
  const flagCount = version >= 3 ? SAMPLER_FLAGS.length : 0;
  demand(sampler.flags < 2 ** flagCount, "Static Sampler Flag", sampler.flags);
  checkVisibility(sampler.visibility);
}

function floatText(value: number, release: Release): string {
  if (!release.quotesRootSignatureFloats) return String(value >>> 0);
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value < 0 ? "-INF" : "INF";
  return exponentText(value, 6);
}
