/** Cuts UTF-8 that comes in chunks into lines. */
export class LineReader {
  readonly #decoder = new TextDecoder();
  #partial = "";

  /** The lines that this chunk completes. */
  add(chunk: Uint8Array): string[] {
    const lines = this.#decoder.decode(chunk, { stream: true }).split("\n");
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop()!;
    return lines;
  }
}
