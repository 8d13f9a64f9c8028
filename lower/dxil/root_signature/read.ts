// The shape of one root signature's metadata. What its numbers may be is in check.ts.
//
//   flags      = !{!"RootFlags", flags}
//   constants  = !{!"RootConstants", visibility, register, space, count}
//   descriptor = !{!"RootCBV" | !"RootSRV" | !"RootUAV", visibility, register, space, flags}
//   table      = !{!"DescriptorTable", visibility, range…}
//   range      = !{!"SRV" | !"UAV" | !"CBV" | !"Sampler", count, register, space, offset, flags}
//   sampler    = !{!"StaticSampler", state…, register, space, visibility [, flags]}

import { ConstantFloat, ConstantInt } from "../../ir/constants.ts";
import { type Metadata, MetadataNode, stringIn, valueIn } from "../../ir/metadata.ts";
import type { PassContext } from "../../manager/pass.ts";
import { Numbering } from "../../text/print/numbering.ts";
import { metadataText, nodeBodyText } from "../../text/print/value.ts";
import { codeFaults } from "./check.ts";
import { SAMPLER_STATE } from "./sampler_state.ts";
import {
  type DescriptorRange,
  type DescriptorTable,
  RANGE_TYPES,
  type RootConstants,
  type RootDescriptor,
  type RootParameter,
  type RootSignature,
  type StaticSampler,
} from "./signature.ts";

/** A fault in a root signature. Its message is LLVM's. */
export class RootSignatureError extends Error {}

type Operand = Metadata | undefined;

/** An element or a range of an unknown kind. Releases differ in how they show it. */
class UnknownKind extends RootSignatureError {
  constructor(
    readonly complaint: string,
    kind: string,
    readonly node: MetadataNode,
    readonly stop = "",
  ) {
    super(`${complaint}: ${kind}`);
  }
}

/** Reads a list of root elements. One that cannot be read gives one fault, and is left out. */
export function readRootSignature(
  list: MetadataNode,
  version: number,
  { module, release }: PassContext,
): { signature: RootSignature; faults: string[] } {
  const isLate = release.reportsEveryRootSignatureFault;
  const parameters: RootParameter[] = [];
  const samplers: StaticSampler[] = [];
  const faults: string[] = [];
  const numbering = new Numbering(module);
  let flags = 0;
  for (const operand of list.operands) {
    try {
      const element = readElement(elementNode(operand), isLate ? "RootFlags" : "RootFlag");
      const [fault] = isLate && typeof element !== "number" ? codeFaults(element) : [];
      if (fault) faults.push(fault);
      else if (typeof element === "number") flags = element;
      else if ("state" in element) samplers.push(element);
      else parameters.push(element);
    } catch (error) {
      if (!(error instanceof RootSignatureError)) throw error;
      faults.push(
        isLate && error instanceof UnknownKind ? withNode(error, numbering) : error.message,
      );
    }
  }
  return { signature: { version, flags, parameters, samplers }, faults };
}

function withNode({ complaint, stop, node }: UnknownKind, numbering: Numbering): string {
  return `${complaint}${stop}\n${metadataText(node, numbering)} = ${nodeBodyText(node, numbering)}`;
}

/** A number stands for the root flags. */
function readElement(
  node: MetadataNode,
  flagsName: string,
): number | RootParameter | StaticSampler {
  const [tag, ...fields] = node.operands;
  const kind = stringIn(tag) ?? fail("Invalid format for Root Element");
  if (kind === "RootFlags") return readFlags(fields, flagsName);
  if (kind === "StaticSampler") return readSampler(fields);
  if (kind === "RootConstants") return readConstants(fields);
  if (kind === "DescriptorTable") return readTable(fields);
  if (kind === "RootCBV") return readDescriptor("CBV", fields);
  if (kind === "RootSRV") return readDescriptor("SRV", fields);
  if (kind === "RootUAV") return readDescriptor("UAV", fields);
  throw new UnknownKind("Invalid Root Signature Element", kind, node);
}

export function fail(message: string): never {
  throw new RootSignatureError(message);
}

/** An integer operand that fits in a word. A narrower negative one is its own bits. */
export function wordIn(operand: Operand): number | undefined {
  const value = valueIn(operand);
  if (!(value instanceof ConstantInt)) return undefined;
  const fits = value.value === BigInt.asUintN(32, value.value) ||
    value.signed === BigInt.asIntN(32, value.value);
  return fits ? Number(BigInt.asUintN(32, value.value)) : undefined;
}

function elementNode(element: Operand): MetadataNode {
  return element instanceof MetadataNode ? element : fail("Missing Root Element Metadata Node.");
}

function word(operand: Operand, name: string): number {
  return wordIn(operand) ?? fail(`Invalid value for ${name}`);
}

function float(operand: Operand, name: string): number {
  const value = valueIn(operand);
  const number = value instanceof ConstantFloat ? value.value : undefined;
  return Math.fround(number ?? fail(`Invalid value for ${name}`));
}

function readFlags(fields: Operand[], name: string): number {
  if (fields.length !== 1) fail(`Invalid format for ${name} Element`);
  return word(fields[0], "RootFlag");
}

function readConstants(fields: Operand[]): RootConstants {
  if (fields.length !== 4) fail("Invalid format for RootConstants Element");
  return {
    type: "Constants32Bit",
    visibility: word(fields[0], "ShaderVisibility"),
    register: word(fields[1], "ShaderRegister"),
    space: word(fields[2], "RegisterSpace"),
    count: word(fields[3], "Num32BitValues"),
  };
}

function readDescriptor(type: RootDescriptor["type"], fields: Operand[]): RootDescriptor {
  if (fields.length !== 4) fail("Invalid format for Root Descriptor Element");
  return {
    type,
    visibility: word(fields[0], "ShaderVisibility"),
    register: word(fields[1], "ShaderRegister"),
    space: word(fields[2], "RegisterSpace"),
    flags: word(fields[3], "Root Descriptor Flags"),
  };
}

function readTable(fields: Operand[]): DescriptorTable {
  if (fields.length === 0) fail("Invalid format for Descriptor Table");
  return {
    type: "DescriptorTable",
    visibility: word(fields[0], "ShaderVisibility"),
    ranges: fields.slice(1).map(readRange),
  };
}

function readRange(range: Operand): DescriptorRange {
  const node = elementNode(range);
  const [tag, ...fields] = node.operands;
  if (fields.length !== 5) fail("Invalid format for Descriptor Range");
  const kind = stringIn(tag) ?? fail("Descriptor Range, first element is not a string.");
  const type = RANGE_TYPES.find((type) => type === kind);
  if (!type) throw new UnknownKind("Invalid Descriptor Range type", kind, node, ".");
  return {
    type,
    count: word(fields[0], "Number of Descriptor in Range"),
    register: word(fields[1], "BaseShaderRegister"),
    space: word(fields[2], "RegisterSpace"),
    offset: word(fields[3], "OffsetInDescriptorsFromTableStart"),
    flags: word(fields[4], "Descriptor Range Flags"),
  };
}

function readSampler(fields: Operand[]): StaticSampler {
  const rest = fields.slice(SAMPLER_STATE.length);
  if (rest.length !== 3 && rest.length !== 4) fail("Invalid format for Static Sampler");
  return {
    state: SAMPLER_STATE.map(({ name, isFloat }, at) => (isFloat ? float : word)(fields[at], name)),
    register: word(rest[0], "ShaderRegister"),
    space: word(rest[1], "RegisterSpace"),
    visibility: word(rest[2], "ShaderVisibility"),
    flags: rest.length === 4 ? word(rest[3], "Static Sampler Flags") : 0,
  };
}
