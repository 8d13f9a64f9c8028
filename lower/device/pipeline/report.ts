// What `offloader` prints. Tests match it with FileCheck, so it is the suite's own form.

import { shortFloat } from "../../../support/float_text.ts";
import type { Sink } from "../../../support/tool.ts";
import { Flow, hex, type Mapping, quoted, writeDocument } from "../../container/yaml/document.ts";
import { bitsAt, elementTexts, type Format, offsetsIn, viewOf } from "./formats.ts";
import type {
  Buffer,
  Descriptor,
  Pipeline,
  Result,
  RootArgument,
  SamplerFields,
} from "./pipeline.ts";
import { DEFAULT_SAMPLER } from "./read.ts";
import type { Element, Mismatch } from "./results.ts";

function unless<Value>(value: Value, usual: Value): Value | undefined {
  return value === usual ? undefined : value;
}

function listOf<Item>(
  items: readonly Item[],
  describe: (item: Item) => Mapping,
): Mapping[] | undefined {
  return items.length > 0 ? items.map(describe) : undefined;
}

/** The whole pipeline, with its buffers as they now are. */
export function writePipeline(pipeline: Pipeline, sink: Sink): void {
  const { entry, groups, rootArguments, buffers, samplers, results, sets } = pipeline;
  const parameters = listOf(rootArguments, rootArgumentFields);
  writeDocument(undefined, {
    Shaders: [{ Stage: "Compute", Entry: quoted(entry) }],
    RuntimeSettings: parameters && { DirectX: { RootParameters: parameters } },
    Buffers: buffers.map(bufferFields),
    Samplers: listOf(samplers, samplerFields),
    Results: listOf(results, resultFields),
    DescriptorSets: sets.map((set) => ({ Resources: set.map(descriptorFields) })),
    DispatchParameters: { DispatchGroupCount: new Flow(groups) },
  }, sink);
}

function bufferFields(buffer: Buffer): Mapping {
  const { format, data, counters } = buffer;
  const lists = data.map((bytes) => new Flow(elementTexts(format, bytes)));
  return {
    Name: quoted(buffer.name),
    Format: format.name,
    Channels: unless(buffer.channels, 1),
    Stride: unless(buffer.stride, 0),
    ArraySize: unless(data.length, 1),
    Counter: counters.length === 1 ? counters[0] : undefined,
    Counters: counters.length > 1 ? new Flow(counters) : undefined,
    Data: lists.length === 1 ? lists[0] : lists,
    OutputProps: {
      Height: buffer.height,
      Width: buffer.width,
      Depth: buffer.depth,
      MipLevels: unless(buffer.mipLevels, 1),
    },
  };
}

function samplerFields({ Name, ...settings }: SamplerFields): Mapping {
  const changed = Object.entries(settings)
    .filter(([key, value]) => value !== DEFAULT_SAMPLER[key as keyof typeof settings])
    .map(([key, value]) => [key, typeof value === "number" ? shortFloat(value) : value]);
  return { Name: quoted(Name), ...Object.fromEntries(changed) };
}

function resultFields({ label, rule, actual, expected, tolerance, ...rest }: Result): Mapping {
  return {
    Result: quoted(label),
    Rule: rule,
    Actual: quoted(actual.name),
    Expected: quoted(expected.name),
    ULPT: rule === "BufferFloatULP" ? tolerance : undefined,
    Epsilon: rule === "BufferFloatEpsilon" ? shortFloat(tolerance) : undefined,
    DenormMode: unless(rest.denormMode, "Any"),
    ZeroTolerance: unless(shortFloat(rest.zeroTolerance), "0"),
  };
}

function descriptorFields(
  { name, kind, hasCounter, tilesMapped, binding, heapIndex }: Descriptor,
): Mapping {
  return {
    Name: quoted(name),
    Kind: kind,
    HasCounter: hasCounter || undefined,
    TilesMapped: tilesMapped,
    IsReserved: tilesMapped === undefined ? undefined : true,
    DirectXBinding: binding,
    HeapIndex: heapIndex,
  };
}

function rootArgumentFields({ kind, descriptor }: RootArgument): Mapping {
  if (kind === "Constant") return { Kind: kind, Name: quoted(descriptor!.name) };
  return { Kind: kind, Resource: descriptor && descriptorFields(descriptor) };
}

/** A double as C's `%a` prints it. */
function hexFloat(value: number): string {
  if (!Number.isFinite(value)) return shortFloat(value);
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, value);
  const digits = view.getBigUint64(0).toString(16).padStart(16, "0");
  const exponent = parseInt(digits.slice(0, 3), 16) & 0x7FF;
  const power = value === 0 ? 0 : Math.max(exponent, 1) - 1023;
  const fraction = `.${digits.slice(3)}`.replace(/\.?0*$/, "");
  return `${1 / value < 0 ? "-" : ""}0x${Number(exponent > 0)}${fraction}p` +
    `${power < 0 ? "" : "+"}${power}`;
}

function elementText({ size }: Format, { bits, value }: Element): string {
  return size === 2 ? hex(Number(bits)) : `${shortFloat(value)} (${hexFloat(value)})`;
}

/** A line for each float that is too far off. */
export function writeMismatches(
  { rule, actual: { format } }: Result,
  mismatches: readonly Mismatch[],
  sink: Sink,
): void {
  if (rule === "BufferExact") return;
  for (const { index, expected, actual } of mismatches) {
    const [wanted, got] = [expected, actual].map((element) => elementText(format, element));
    sink.write(`  Mismatch at element ${index}: expected=${wanted}, actual=${got}\n`);
  }
}

export function writeFailure(
  { label, rule, tolerance, expected, actual }: Result,
  sink: Sink,
): void {
  sink.write(`Test failed: ${label}\nComparison Rule: ${rule}\n`);
  if (rule === "BufferFloatULP") sink.write(`ULP: ${tolerance}\n`);
  if (rule === "BufferFloatEpsilon") sink.write(`Epsilon: ${shortFloat(tolerance)}\n`);
  for (const [title, buffer] of [["Expected", expected], ["Got", actual]] as const) {
    sink.write(`${title}:\n`);
    writeDocument(undefined, bufferFields(buffer), sink);
  }
  for (const [title, { format, data }] of [["Expected", expected], ["Actual", actual]] as const) {
    sink.write(`Full Hex representation of ${title} Buffer Values:\n`);
    for (const bytes of data) {
      const view = viewOf(bytes);
      const words = offsetsIn(format, bytes).map((at) =>
        `0x${bitsAt(format, view, at).toString(16)}`
      );
      sink.write(`${data.length > 1 ? " - " : ""}[ ${words.toArray().join(", ")} ]\n`);
    }
  }
}
