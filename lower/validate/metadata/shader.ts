// What a DXIL module says about itself in its named metadata.

import type { Bytes } from "../../../support/bytes.ts";
import { ConstantInt } from "../../ir/constants.ts";
import { IrFunction } from "../../ir/globals.ts";
import { valueIn } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { type Stage, STAGES, type Version } from "../../ir/target/triple.ts";
import {
  listOf,
  MalformedMetadata,
  numberOf,
  type Operand,
  operandsOf,
  taggedValues,
  textOf,
} from "./nodes.ts";
import { readResources, type ResourceRecord } from "./resource_records.ts";

export type ShaderKind = Stage | "node";

export interface Entry {
  readonly fn: IrFunction | undefined;
  readonly name: Bytes;
  /** Undefined for an entry of a library that names no stage. */
  readonly stage: ShaderKind | undefined;
  readonly hasSignature: boolean;
  readonly threads: readonly number[];
  /** Every property, in the order written. */
  readonly properties: readonly (readonly [tag: number, value: Operand])[];
}

export interface Shader {
  /** Such as `cs_6_5`. */
  readonly profile: Bytes;
  /** Undefined when the profile names none. */
  readonly stage: Stage | undefined;
  readonly isLibrary: boolean;
  readonly model: Version;
  readonly dxilVersion: Version;
  readonly validatorVersion: Version;
  readonly declaredFlags: bigint;
  /** Without the record that stands for a library as a whole. */
  readonly entries: readonly Entry[];
  readonly resources: readonly ResourceRecord[];
}

/** The tags of an entry's properties. */
export const EntryTag = {
  flags: 0,
  threads: 4,
  stage: 8,
  waveSize: 11,
  firstOfNodes: 13,
  lastOfNodes: 22,
  waveSizeRange: 23,
  groupSharedLimit: 24,
} as const;

/** How a profile starts. The ray-tracing stages exist only in libraries. */
export const STAGE_PREFIXES: Readonly<Partial<Record<ShaderKind, string>>> = {
  pixel: "ps",
  vertex: "vs",
  geometry: "gs",
  hull: "hs",
  domain: "ds",
  compute: "cs",
  library: "lib",
  mesh: "ms",
  amplification: "as",
};

const KINDS: readonly ShaderKind[] = [...STAGES, "node"];
const FIRST_VERSION: Version = { major: 1, minor: 0 };

/** Throws {@link MalformedMetadata}. */
export function readShader(module: Module): Shader {
  const [prefix, ...numbers] = operandsOf(onlyNode(module, "dx.shaderModel"), "!dx.shaderModel", 3);
  const [major, minor] = numbers.map((number) => numberOf(number, "the shader model"));
  const name = textOf(prefix, "the shader model's name");
  const stage = STAGES.find((each) => STAGE_PREFIXES[each] === name);
  const isLibrary = stage === "library";
  const records = module.namedMetadata.get("dx.entryPoints") ?? [];
  if (records.length === 0 || (records.length > 1 && !isLibrary)) {
    throw new MalformedMetadata("!dx.entryPoints must hold one record, or more in a library");
  }
  const entries = records.map((record) => readEntry(record, isLibrary ? undefined : stage));
  const flags = valueIn(propertyOf(entries[0], EntryTag.flags));
  return {
    profile: `${name}_${major}_${minor}`,
    stage,
    isLibrary,
    model: { major, minor },
    dxilVersion: readVersion(module, "dx.version"),
    validatorVersion: module.namedMetadata.has("dx.valver")
      ? readVersion(module, "dx.valver")
      : FIRST_VERSION,
    declaredFlags: flags instanceof ConstantInt ? flags.value : 0n,
    entries: entries.slice(isLibrary ? 1 : 0),
    resources: readResources(records[0].operands[3]),
  };
}

export function propertyOf({ properties }: Pick<Entry, "properties">, tag: number): Operand {
  return properties.findLast(([each]) => each === tag)?.[1];
}

function onlyNode(module: Module, name: string): Operand {
  const nodes = module.namedMetadata.get(name);
  if (nodes?.length === 1) return nodes[0];
  throw new MalformedMetadata(`!${name} must hold one node`);
}

function readVersion(module: Module, name: string): Version {
  const [major, minor] = operandsOf(onlyNode(module, name), `!${name}`, 2)
    .map((operand) => numberOf(operand, `each part of !${name}`));
  return { major, minor };
}

function readEntry(record: Operand, moduleStage: Stage | undefined): Entry {
  const [target, name, signatures, , list] = operandsOf(record, "an entry's record", 5);
  const fn = valueIn(target);
  if (fn && !(fn instanceof IrFunction)) throw new MalformedMetadata("an entry must be a function");
  const properties = taggedValues(list, "an entry's properties");
  const [kind, threads] = [EntryTag.stage, EntryTag.threads]
    .map((tag) => propertyOf({ properties }, tag));
  return {
    fn,
    name: textOf(name, "an entry's name"),
    stage: moduleStage ?? (kind && KINDS[numberOf(kind, "an entry's stage")]),
    hasSignature: listOf(signatures, "an entry's signatures")
      .some((elements) => listOf(elements, "a signature").length > 0),
    threads: threads
      ? operandsOf(threads, "the thread counts", 3).map((count) => numberOf(count, "each count"))
      : [0, 0, 0],
    properties,
  };
}
