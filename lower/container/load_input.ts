// A module from whatever a file holds: IR text, DXIL bitcode, or a container of that.

import type { Bytes } from "../../support/bytes.ts";
import type { Source } from "../../support/source.ts";
import { MalformedInput } from "../bitcode/malformed.ts";
import { type BitcodeOptions, isBitcode, readBitcode } from "../bitcode/read_bitcode.ts";
import type { Module } from "../ir/module.ts";
import { dataLayoutOf } from "../ir/target/data_layout.ts";
import { normalizeTriple } from "../ir/target/triple_normalize.ts";
import { RELEASES } from "../releases/releases.ts";
import { loadModule, type LoadOptions } from "../text/load_module.ts";
import { bitcodeOffset, PROGRAM } from "./parts/program.ts";
import { bitcodePart, type Container, isContainer, readContainer } from "./read_container.ts";

/** A module, and the container that held it if there was one. */
export interface Input {
  readonly module: Module;
  readonly container?: Container;
}

export function isBinary(bytes: Bytes): boolean {
  return isContainer(bytes) || isBitcode(bytes);
}

/**
 * Bitcode keeps its own triple and layout unless the options name others. Nothing is verified.
 * Throws `ParseError` for text, {@link MalformedInput} for the rest, or `NotImplemented`.
 */
export function loadInput(source: Source, options: LoadOptions): Input {
  const { name, text } = source;
  if (!isBinary(text)) return { module: loadModule(source, options) };
  const input = readBinary(source, { id: name, release: options.release });
  const { module } = input;
  const { latestShaderModelMinor } = RELEASES[module.context.release];
  if (options.triple) module.triple = normalizeTriple(options.triple, latestShaderModelMinor);
  if (options.dataLayout) module.layout = dataLayoutOf(options.dataLayout);
  return input;
}

/** The module of bare bitcode, or of a container's `DXIL` part. */
export function readBinary({ text }: Source, options: BitcodeOptions): Input {
  if (!isContainer(text)) return { module: readBitcode(text, options) };
  const container = readContainer(text);
  const part = bitcodePart(container);
  if (!part) throw new MalformedInput("the container has no DXIL part", 0);
  const program = PROGRAM.read(part, container);
  const origin = part.offset + bitcodeOffset(program);
  return { module: readBitcode(program.bitcode, { ...options, origin }), container };
}
