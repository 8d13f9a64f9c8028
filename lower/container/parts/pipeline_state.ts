// The `PSV0` part, and its YAML.

import { MalformedInput } from "../../bitcode/malformed.ts";
import type { Release } from "../../releases/release.ts";
import { cursorIn } from "../cursor.ts";
import { parseFields, showFields } from "../fields.ts";
import { bitcodePart } from "../read_container.ts";
import { Flow, hex, type Mapping, quoted } from "../yaml/document.ts";
import type { YamlNode } from "../yaml/node.ts";
import type { PartFormat } from "./format.ts";
import { readPipelineState, writePipelineState } from "./pipeline_state/binary.ts";
import {
  BINDING,
  ELEMENT,
  EMPTY_STATE,
  maskTables,
  type PipelineElement,
  type PipelineResource,
  type PipelineState,
  RESOURCE_DETAILS,
  RUNTIME_INFO_BYTES,
  stageLayouts,
  STREAM_COUNT,
  THREADS,
  WAVE,
} from "./pipeline_state/layouts.ts";
import { PROGRAM } from "./program.ts";

const ELEMENT_KEYS = ["SigInputElements", "SigOutputElements", "SigPatchOrPrimElements"];
/** The counts of elements and of their rows are single bytes. */
const MAX_COUNT = 255;

export const PIPELINE_STATE: PartFormat<PipelineState> = {
  key: "PSVInfo",
  read(part, container) {
    const program = bitcodePart(container);
    if (!program) {
      const reason =
        "cannot fully parse pipeline state validation information without DXIL or ILDB part";
      throw new MalformedInput(reason, part.offset);
    }
    return readPipelineState(cursorIn(part), PROGRAM.read(program, container).shaderKind);
  },
  write: writePipelineState,
  show,
  parse: (node) => node.mapping(parse),
};

function show(state: PipelineState, release: Release): Mapping {
  const { version, stageInfo } = state;
  const { first, geometry } = stageLayouts(state.stage);
  return {
    Version: version,
    ShaderStage: state.stage,
    ...showFields(first, stageInfo),
    ...showFields(WAVE, state),
    ...version > 0 && {
      UsesViewID: state.usesViewId,
      ...showFields(geometry, stageInfo),
      SigInputVectors: state.inputVectors,
      SigOutputVectors: new Flow(state.outputVectors),
    },
    ...version > 1 && showFields(THREADS, state),
    EntryName: version > 2 ? quoted(state.entryName) : undefined,
    ResourceStride: state.stored?.resourceStride,
    ...version > 0 && release.dumpsPipelineStateStrings && showStored(state),
    Resources: state.resources.map((resource) => showResource(resource, version)),
    ...version > 0 && showSignatures(state),
  };
}

function showStored({ stored }: PipelineState): Mapping {
  const strings = [...stored?.strings.matchAll(/[^\0]+/g) ?? []]
    .map(({ 0: text, index }) => ({ String: quoted(text), Offset: index }));
  return {
    RuntimeInfoSize: stored?.runtimeInfoSize,
    StringTable: strings.length > 0 ? strings : undefined,
  };
}

function showResource(resource: PipelineResource, version: number): Mapping {
  const binding = showFields(BINDING, resource);
  if (version < 2) return binding;
  const flags = { UsedByAtomic64: (resource.flags & 1) === 1 };
  return { ...binding, ...showFields(RESOURCE_DETAILS, resource), Flags: flags };
}

function showSignatures({ elements, masks }: PipelineState): Mapping {
  const lists = elements.map((list, index) => [
    ELEMENT_KEYS[index],
    list.map((element) => ({
      Name: quoted(element.name),
      Indices: new Flow(element.indices),
      ...showFields(ELEMENT, element),
    })),
  ]);
  const tables = Object.entries(masks).map(([key, streams]) => {
    const flows = streams.map((words) => new Flow(words.map(hex)));
    return [key, flows.length === 1 ? flows[0] : flows];
  });
  return Object.fromEntries([...lists, ...tables]);
}

function parse(node: YamlNode): PipelineState {
  const version = node.required("Version").unsigned(32);
  if (version >= RUNTIME_INFO_BYTES.length) node.required("Version").fail("unknown version");
  const stage = node.required("ShaderStage").unsigned(8);
  const { first, geometry } = stageLayouts(stage);
  // These describe the bytes, and follow from the rest.
  node.required("ResourceStride").unsigned(32);
  node.optional("RuntimeInfoSize");
  node.optional("StringTable");
  const state = {
    ...EMPTY_STATE,
    version,
    stage,
    stageInfo: { ...parseFields(node, first), ...version > 0 && parseFields(node, geometry) },
    ...parseFields(node, WAVE),
    ...version > 1 && parseFields(node, THREADS),
    entryName: version > 2 ? node.required("EntryName").text() : "",
    resources: node.required("Resources")
      .list((item) => item.mapping(() => parseResource(item, version))),
  };
  return version === 0 ? state : parseSignatures(node, state);
}

function parseResource(node: YamlNode, version: number): PipelineResource {
  const binding = parseFields(node, BINDING);
  if (version < 2) return { ...binding, kind: 0, flags: 0 };
  const isAtomic = node.required("Flags").mapping((each) =>
    each.required("UsedByAtomic64").boolean()
  );
  return { ...binding, ...parseFields(node, RESOURCE_DETAILS), flags: Number(isAtomic) };
}

function parseSignatures(node: YamlNode, first: PipelineState): PipelineState {
  const state = {
    ...first,
    usesViewId: node.required("UsesViewID").unsigned(8),
    inputVectors: node.required("SigInputVectors").unsigned(8),
    outputVectors: byStream(node.required("SigOutputVectors"), (item) => item.unsigned(8), 0),
    elements: ELEMENT_KEYS.map((key) => shortList(node.required(key), parseElement)),
  };
  const words = (list: YamlNode): number[] =>
    list.list((item) => item.unsigned(32, "hex32 number"));
  const masks = maskTables(state).map(({ key, sizes }) => {
    const table = node.required(key);
    return [key, sizes.length === 1 ? [words(table)] : byStream(table, words, [])];
  });
  return { ...state, masks: Object.fromEntries(masks) };
}

function parseElement(node: YamlNode): PipelineElement {
  return node.mapping(() => ({
    name: node.required("Name").text(),
    indices: shortList(node.required("Indices"), (item) => item.unsigned(32)),
    ...parseFields(node, ELEMENT),
  }));
}

function shortList<Item>(node: YamlNode, read: (item: YamlNode) => Item, most = MAX_COUNT): Item[] {
  const items = node.list(read);
  return items.length <= most ? items : node.fail(`the list may have at most ${most} items`);
}

function byStream<Item>(node: YamlNode, read: (item: YamlNode) => Item, absent: Item): Item[] {
  const items = shortList(node, read, STREAM_COUNT);
  return Array.from({ length: STREAM_COUNT }, (_, stream) => items[stream] ?? absent);
}
