// A container as `obj2yaml` shows it. Reading and describing are one step, since nothing else reads
// containers. A part of an unknown kind shows only its name and size.

import type { Bytes } from "../../../support/bytes.ts";
import type { Release } from "../../releases/releases.ts";
import { CONTAINER_MAGIC, HASH_BYTES, type Part, PART_HEADER_BYTES } from "../layout.ts";
import { Cursor, MalformedContainer } from "./cursor.ts";
import { Flow, hexBytes, type Mapping, quoted } from "./document.ts";
import { COMPONENT_TYPES, FEATURES, PRECISIONS, SYSTEM_VALUES } from "./names.ts";
import { describePipelineState } from "./pipeline_state.ts";
import { describeRootSignature } from "./root_signature.ts";

/** What a part's description may depend on. */
interface Surroundings {
  readonly release: Release;
  readonly program: Part | undefined;
}

const DESCRIBERS = new Map<string, (part: Cursor, surroundings: Surroundings) => Mapping>([
  ["DXIL", describeProgram],
  ["SFI0", describeFeatures],
  ["HASH", describeHash],
  ["ISG1", describeSignature],
  ["OSG1", describeSignature],
  ["PSG1", describeSignature],
  ["RTS0", (part, { release }) => ({ RootSignature: describeRootSignature(part, release) })],
  ["PSV0", (part, { program }) => ({ PSVInfo: describePipelineState(part, stageOf(program)) })],
]);

const PARAMETER_BYTES = 32;

/** Throws {@link MalformedContainer}. */
export function describeContainer(bytes: Bytes, release: Release): Mapping {
  const file = new Cursor(bytes, "the container's header", CONTAINER_MAGIC.length);
  const header = {
    Hash: hexBytes(file.bytes(HASH_BYTES)),
    Version: { Major: file.unsigned(2), Minor: file.unsigned(2) },
    FileSize: file.word(),
    PartCount: file.word(),
  };
  const offsets = file.words(header.PartCount);
  const parts = readParts(bytes, offsets, file.position);
  const surroundings = { release, program: parts.find(({ name }) => name === "DXIL") };
  return {
    Header: { ...header, PartOffsets: new Flow(offsets) },
    Parts: parts.map(({ name, contents }) => ({
      Name: quoted(name),
      Size: contents.length,
      ...DESCRIBERS.get(name)?.(new Cursor(contents, `the ${name} part`), surroundings),
    })),
  };
}

function readParts(bytes: Bytes, offsets: readonly number[], end: number): Part[] {
  const seen = new Set<string>();
  return offsets.map((offset, index) => {
    if (offset < end) {
      throw new MalformedContainer(
        `Part offset for part ${index} begins before the previous part ends`,
      );
    }
    const part = new Cursor(bytes, `part ${index}`, offset);
    const name = part.bytes(4);
    const contents = part.bytes(part.word());
    if (DESCRIBERS.has(name) && seen.has(name)) {
      throw new MalformedContainer(`More than one ${name} part is present in the file`);
    }
    seen.add(name);
    end = offset + PART_HEADER_BYTES + contents.length;
    return { name, contents };
  });
}

function stageOf(program: Part | undefined): number {
  if (program) return new Cursor(program.contents, "the DXIL part", 2).unsigned(2);
  throw new MalformedContainer(
    "Cannot fully parse pipeline state validation information without DXIL part.",
  );
}

function describeProgram(part: Cursor): Mapping {
  const model = part.unsigned(2);
  const [kind, size] = [part.unsigned(2), part.word()];
  const start = part.position;
  const [, version, offset, bitcodeSize] = part.words(4);
  return {
    Program: {
      MajorVersion: model >> 4 & 15,
      MinorVersion: model & 15,
      ShaderKind: kind,
      Size: size,
      DXILMajorVersion: version >> 8 & 255,
      DXILMinorVersion: version & 255,
      DXILSize: bitcodeSize,
      DXIL: hexBytes(part.at(start + offset).bytes(bitcodeSize)),
    },
  };
}

function describeFeatures(part: Cursor): Mapping {
  const words = part.words(2);
  if (words.every((word) => word === 0)) return {};
  const isSet = (bit: number): boolean => (words[bit >> 5] >>> (bit & 31) & 1) === 1;
  return { Flags: Object.fromEntries(FEATURES.map((name, bit) => [name, isSet(bit)])) };
}

function describeHash(part: Cursor): Mapping {
  const [flags, digest] = [part.word(), part.bytes(HASH_BYTES)];
  if (flags === 0 && digest === "\0".repeat(HASH_BYTES)) return {};
  return { Hash: { IncludesSource: (flags & 1) === 1, Digest: hexBytes(digest) } };
}

function describeSignature(part: Cursor): Mapping {
  const [count, offset] = part.words(2);
  const parameters = part.at(offset).records(count, PARAMETER_BYTES, (parameter) => ({
    Stream: parameter.word(),
    Name: quoted(part.at(parameter.word()).semantic()),
    Index: parameter.word(),
    SystemValue: part.named(SYSTEM_VALUES, parameter.word(), "system value"),
    CompType: part.named(COMPONENT_TYPES, parameter.word(), "component type"),
    Register: parameter.word(),
    Mask: parameter.byte(),
    ExclusiveMask: parameter.unsigned(3) & 255,
    MinPrecision: part.named(PRECISIONS, parameter.word(), "precision"),
  }));
  return { Signature: { Parameters: parameters } };
}
