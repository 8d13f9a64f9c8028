// The buffers of a pipeline file.

import { type Bytes, toText } from "../../../support/bytes.ts";
import { LimitExceeded } from "../../../support/errors.ts";
import { YamlError, type YamlNode } from "../../container/yaml/node.ts";
import { MAX_MEMORY_BYTES, MAX_PIPELINE_BYTES } from "../limits.ts";
import { texelsBefore } from "../resources/resource.ts";
import { type Format, FORMATS, storeNumber, viewOf } from "./formats.ts";
import { type Item, itemsOf, listsOf } from "./number_lists.ts";
import { type Buffer, elementSize } from "./pipeline.ts";

/** The YAML parser is given bytes, so its texts are encoded once too often. */
export function nameIn(node: YamlNode): Bytes {
  return toText(node.text());
}

export function choice<Name extends string>(node: YamlNode, names: readonly Name[]): Name {
  return names.find((name) => name === node.text()) ??
    node.fail(`unknown enumerated scalar; expected one of ${names.join(", ")}`);
}

function packed(format: Format, items: readonly Item[]): Uint8Array {
  const bytes = new Uint8Array(items.length * format.size);
  const view = viewOf(bytes);
  items.forEach(({ text, offset }, index) => {
    const fault = storeNumber(format, text, view, index * format.size);
    if (fault) throw new YamlError(fault, offset);
  });
  return bytes;
}

export function readBuffers(list: YamlNode, text: Bytes): Buffer[] {
  let total = 0;
  const reserve = (size: number, count: number): void => {
    if (size > MAX_MEMORY_BYTES) {
      throw new LimitExceeded(`a buffer of over ${MAX_MEMORY_BYTES} bytes`);
    }
    // Even an empty buffer takes some room.
    if ((total += (size + 256) * count) <= MAX_PIPELINE_BYTES) return;
    throw new LimitExceeded(`a pipeline whose buffers have over ${MAX_PIPELINE_BYTES} bytes`);
  };
  return list.list((item) => item.mapping((node) => checked(readBuffer(node, text, reserve))));
}

function readBuffer(
  node: YamlNode,
  text: Bytes,
  reserve: (size: number, count: number) => void,
): Buffer {
  const formatName = choice(node.required("Format"), FORMATS.map(({ name }) => name));
  const format = FORMATS.find(({ name }) => name === formatName)!;
  const count = node.optional("ArraySize")?.unsigned(32) ?? 1;
  if (count === 0) node.required("ArraySize").fail("ArraySize must be at least 1");
  node.optional("ZeroInitSize")?.fail("ZeroInitSize is no longer read; use FillSize");
  const fillSize = node.optional("FillSize")?.unsigned(64) ?? 0;
  const fillValue = node.optional("FillValue");
  const fill = packed(format, [{ text: fillValue?.text() ?? "0", offset: fillValue?.offset ?? 0 }]);
  const isZero = fill.every((byte) => byte === 0);
  if (fillSize === 0 && !isZero) fillValue!.fail("'FillValue' needs a 'FillSize'");
  reserve(fillSize, count);
  const data = fillSize === 0
    ? readData(node.required("Data"), format, count, text)
    : Array.from({ length: count }, () => {
      const bytes = new Uint8Array(fillSize);
      return isZero ? bytes : bytes.map((_, at) => fill[at % fill.length]);
    });
  reserve(data[0].length - fillSize, count);
  const shape = node.optional("OutputProps")?.mapping((props) => ({
    height: props.required("Height").unsigned(31),
    width: props.required("Width").unsigned(31),
    depth: props.required("Depth").unsigned(31),
    mipLevels: props.optional("MipLevels")?.unsigned(5) ?? 1,
  }));
  return {
    name: nameIn(node.required("Name")),
    format,
    channels: node.optional("Channels")?.unsigned(31) ?? 1,
    stride: node.optional("Stride")?.unsigned(31) ?? 0,
    data,
    counters: [],
    ...shape ?? { height: 0, width: 0, depth: 0, mipLevels: 1 },
    node,
  };
}

function readData(node: YamlNode, format: Format, count: number, text: Bytes): Uint8Array[] {
  if (count === 1) return [packed(format, itemsOf(node, text))];
  const data = listsOf(node, text).map((items) => packed(format, items));
  if (data.length !== count) node.fail(`Expected ${count} buffers, found ${data.length}`);
  if (data.some(({ length }) => length !== data[0].length)) {
    node.fail("All buffers of an array must have the same size");
  }
  return data;
}

function checked(buffer: Buffer): Buffer {
  const { name, node, stride, channels, width, height, depth, mipLevels, data } = buffer;
  if (channels === 0) node.required("Channels").fail("Channels must be at least 1");
  if (stride > 0 && channels !== 1) {
    node.fail("Cannot set a structure stride and more than one channel");
  }
  const shape = { sizes: [width, height, depth], mips: mipLevels, samples: 1 };
  const size = texelsBefore("Texture3D", shape, mipLevels) * elementSize(buffer);
  if (width === 0 || size === data[0].length) return buffer;
  return node.fail(
    `Buffer '${name}' size (${data[0].length}) does not match OutputProps dimensions (${size})`,
  );
}
