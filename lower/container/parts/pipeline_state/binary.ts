// The `PSV0` part: the runtime info and the resources; from version 1 also the names, indices and
// elements of the signatures, and the masks that say which outputs depend on which inputs.

import type { Bytes } from "../../../../support/bytes.ts";
import type { Cursor } from "../../cursor.ts";
import { readFields, sizeOf, writeFields } from "../../fields.ts";
import { packWords } from "../../words.ts";
import { mergedTable, type StringTable } from "../string_table.ts";
import {
  BINDING,
  ELEMENT,
  EMPTY_STATE,
  GEOMETRY_BYTES,
  maskTables,
  type PipelineResource,
  type PipelineState,
  RESOURCE_DETAILS,
  RUNTIME_INFO_BYTES,
  STAGE_BYTES,
  stageLayouts,
  STREAM_COUNT,
  THREADS,
  WAVE,
} from "./layouts.ts";

const RESOURCE = { ...BINDING, ...RESOURCE_DETAILS };

/** @param programStage Version 0 does not record the stage, so it is the bitcode's. */
export function readPipelineState(part: Cursor, programStage: number): PipelineState {
  const runtimeInfoSize = part.word();
  const info = part.take(runtimeInfoSize);
  const version = Math.max(0, RUNTIME_INFO_BYTES.findLastIndex((size) => size <= runtimeInfoSize));
  const stage = version === 0 ? programStage : info.at(RUNTIME_INFO_BYTES[0]).unsigned(1);
  const stageInfo = readFields(info.take(STAGE_BYTES), stageLayouts(stage).first);
  const wave = readFields(info, WAVE);
  const count = part.word();
  const resourceStride = count > 0 ? part.word() : sizeOf(RESOURCE);
  const resources = part.records(count, resourceStride, (record) => readResource(record, version));
  const strings = part.take(version > 0 ? part.word() : 0);
  const stored = { runtimeInfoSize, resourceStride, strings: strings.at(0).bytes(strings.left) };
  const state = { ...EMPTY_STATE, version, stage, stageInfo, ...wave, resources, stored };
  return version === 0 ? state : readSignatures(state, info, part, strings);
}

/** A record that is too short for the later fields has them as zero. */
function readResource(record: Cursor, version: number): PipelineResource {
  const binding = readFields(record, BINDING);
  const hasDetails = version > 1 && record.left >= sizeOf(RESOURCE_DETAILS);
  return { ...binding, kind: 0, flags: 0, ...hasDetails && readFields(record, RESOURCE_DETAILS) };
}

function readSignatures(
  first: PipelineState,
  info: Cursor,
  part: Cursor,
  strings: Cursor,
): PipelineState {
  const bytes = (count: number): number[] => info.repeat(count, () => info.unsigned(1));
  const [, usesViewId] = bytes(2);
  const geometry = readFields(info.take(GEOMETRY_BYTES), stageLayouts(first.stage).geometry);
  const counts = bytes(first.elements.length);
  const state = {
    ...first,
    stageInfo: { ...first.stageInfo, ...geometry },
    usesViewId,
    inputVectors: info.unsigned(1),
    outputVectors: bytes(STREAM_COUNT),
    ...first.version > 1 && readFields(info, THREADS),
    entryName: first.version > 2 ? strings.at(info.word()).text() : "",
  };
  const indices = part.take(4 * part.word());
  const stride = counts.some((count) => count > 0) ? part.word() : 0;
  const elements = counts.map((count) =>
    part.records(count, stride, (record) => {
      const fields = readFields(record, ELEMENT);
      const name = strings.at(fields.nameOffset).semantic();
      return { ...fields, name, indices: indices.at(4 * fields.firstIndex).words(fields.rows) };
    })
  );
  const masks = maskTables(state).map(({ key, sizes }) => [key, sizes.map((n) => part.words(n))]);
  return { ...state, elements, masks: Object.fromEntries(masks) };
}

export function writePipelineState(state: PipelineState): Bytes {
  const { version, resources } = state;
  const names = state.elements.flat().map(({ name }) => name);
  const strings = mergedTable([...names, state.entryName]);
  const info = runtimeInfo(state, strings).slice(0, RUNTIME_INFO_BYTES[version]) +
    packWords(state.groupSharedBytes === undefined ? [] : [state.groupSharedBytes]);
  const layout = version > 1 ? RESOURCE : BINDING;
  const first = packWords([info.length]) + info +
    packWords(resources.length > 0 ? [resources.length, sizeOf(layout)] : [0]) +
    resources.map((resource) => writeFields(layout, resource)).join("");
  if (version === 0) return first;
  const masks = maskTables(state).flatMap(({ key }) => state.masks[key]?.flat() ?? []);
  return first + packWords([strings.bytes.length]) + strings.bytes + elementBytes(state, strings) +
    packWords(masks);
}

/** That of the newest version. The others are the start of it. */
function runtimeInfo(state: PipelineState, strings: StringTable): Bytes {
  const { first, geometry } = stageLayouts(state.stage);
  const counts = state.elements.map(({ length }) => length);
  return writeFields(first, state.stageInfo).padEnd(STAGE_BYTES, "\0") + writeFields(WAVE, state) +
    String.fromCharCode(state.stage, state.usesViewId) +
    writeFields(geometry, state.stageInfo).padEnd(GEOMETRY_BYTES, "\0") +
    String.fromCharCode(...counts, state.inputVectors, ...state.outputVectors) +
    writeFields(THREADS, state) + packWords([strings.offsets.get(state.entryName)!]);
}

/** The table of indices, in which elements share what runs they can, and then the elements. */
function elementBytes({ elements }: PipelineState, strings: StringTable): Bytes {
  const table: number[] = [];
  const records = elements.flat().map((element) => {
    const { name, indices } = element;
    let firstIndex = table.findIndex((_, at) => indices.every((each, k) => table[at + k] === each));
    if (firstIndex < 0) firstIndex = table.push(...indices) - indices.length;
    const nameOffset = strings.offsets.get(name);
    return writeFields(ELEMENT, { ...element, nameOffset, firstIndex, rows: indices.length });
  });
  const stride = records.length > 0 ? [sizeOf(ELEMENT)] : [];
  return packWords([table.length, ...table, ...stride]) + records.join("");
}
