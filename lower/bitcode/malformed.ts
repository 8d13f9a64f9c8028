import type { Bytes } from "../../support/bytes.ts";
import { InputError } from "../../support/errors.ts";

/** Bitcode or a container that is cut short or contradicts itself. */
export class MalformedInput extends InputError {
  /** @param offset In bytes from the start of the file. */
  constructor(reason: Bytes, offset: number) {
    super(`${reason} (at offset ${offset})`);
  }
}
