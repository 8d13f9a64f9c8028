import type { Bytes } from "../../support/bytes.ts";
import type { Value } from "./value.ts";

/** The names of one function or module. Its counter shows in output, so it is never reset. */
export class NameTable {
  readonly #values = new Map<Bytes, Value>();
  #suffix = 0;

  /**
   * @param separator What stands between a taken name and its number.
   * @param discards Whether every value goes without a name.
   */
  constructor(private readonly separator: string, private readonly discards = false) {}

  get(name: Bytes): Value | undefined {
    return this.#values.get(name);
  }

  taken(): Iterable<Bytes> {
    return this.#values.keys();
  }

  /** Gives the value the wanted name, or that name with a number if it is taken. */
  claim(wanted: Bytes, value: Value): Bytes {
    if (wanted === "" || this.discards) return "";
    let name = wanted;
    while (this.#values.has(name)) name = wanted + this.separator + ++this.#suffix;
    this.#values.set(name, value);
    return name;
  }

  release(name: Bytes): void {
    if (name !== "") this.#values.delete(name);
  }
}
