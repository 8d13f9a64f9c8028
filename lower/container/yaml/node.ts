// YAML that has been parsed, as a container's description reads it.

import type { Bytes } from "../../../support/bytes.ts";
import { InputError } from "../../../support/errors.ts";

/** YAML that is not well formed, or that describes no container. */
export class YamlError extends InputError {
  /**
   * @param offset In bytes. Whoever catches it knows the file.
   * @param isLayoutError Whether the YAML is sound, but its sizes or offsets contradict its parts.
   */
  constructor(message: Bytes, readonly offset: number, readonly isLayoutError = false) {
    super(message);
  }
}

/** Undefined stands for a value that is left empty. */
export type YamlValue = Bytes | readonly YamlNode[] | Map<Bytes, YamlEntry> | undefined;

export interface YamlEntry {
  readonly keyOffset: number;
  readonly node: YamlNode;
}

/** A scalar, a list or a mapping. Each method fails with a {@link YamlError} for another kind. */
export class YamlNode {
  readonly #asked = new Set<Bytes>();

  constructor(private readonly value: YamlValue, readonly offset: number) {}

  text(): Bytes {
    const { value = "" } = this;
    return typeof value === "string" ? value : this.fail("unexpected scalar");
  }

  /** A whole number of at most so many bits, written as in C. */
  unsigned(bits: number, noun = "number"): number {
    const text = this.text();
    const isNumber = /^(0[xX][\da-fA-F]+|0[bB][01]+|0o?[0-7]*|[1-9]\d*)$/.test(text) &&
      text !== "0o";
    if (!isNumber) this.fail(`invalid ${noun}`);
    const value = Number(text.replace(/^0(?=\d)/, "0o"));
    return value < 2 ** bits ? value : this.fail(`out of range ${noun}`);
  }

  boolean(): boolean {
    const text = this.text();
    if (/^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/.test(text)) return true;
    if (/^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/.test(text)) return false;
    return this.fail("invalid boolean");
  }

  /** A list of numbers, each a byte. */
  bytes(): Bytes {
    return this.list((item) => String.fromCharCode(item.unsigned(8, "hex8 number"))).join("");
  }

  list<Item>(read: (item: YamlNode) => Item): Item[] {
    const { value = [] } = this;
    return Array.isArray(value) ? value.map((item) => read(item)) : this.fail("not a sequence");
  }

  /** Reads a mapping. A key that `read` did not ask for is an error. */
  mapping<Result>(read: (mapping: YamlNode) => Result): Result {
    const result = read(this);
    for (const [key, { keyOffset }] of this.#entries()) {
      if (!this.#asked.has(key)) throw new YamlError(`unknown key '${key}'`, keyOffset);
    }
    return result;
  }

  optional(key: Bytes): YamlNode | undefined {
    this.#asked.add(key);
    return this.#entries().get(key)?.node;
  }

  required(key: Bytes): YamlNode {
    return this.optional(key) ?? this.fail(`missing required key '${key}'`);
  }

  fail(message: Bytes): never {
    throw new YamlError(message, this.offset);
  }

  /** Fails for a size or an offset that contradicts the parts. */
  contradict(message: Bytes): never {
    throw new YamlError(message, this.offset, true);
  }

  #entries(): Map<Bytes, YamlEntry> {
    const { value = new Map() } = this;
    return value instanceof Map ? value : this.fail("not a mapping");
  }
}
