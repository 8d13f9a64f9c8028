// The facts of the container format that its writer and its reader share.

import type { Bytes } from "../../support/bytes.ts";

export const CONTAINER_MAGIC = "DXBC";
export const HASH_BYTES = 16;
/** The magic, the hash, the version, the file's size and the number of parts. */
export const HEADER_BYTES = 32;
/** A part's name and size. */
export const PART_HEADER_BYTES = 8;

/** The pipeline state's kinds of resource, in the order of their codes. */
export const RESOURCE_TYPES = [
  "Invalid",
  "Sampler",
  "CBV",
  "SRVTyped",
  "SRVRaw",
  "SRVStructured",
  "UAVTyped",
  "UAVRaw",
  "UAVStructured",
  "UAVStructuredWithCounter",
] as const;

/** A named stretch of a container. */
export interface Part {
  readonly name: Bytes;
  readonly contents: Bytes;
}

/** A part that was read from a file. */
export interface StoredPart extends Part {
  /** Where its contents start in the file, after its name and size. */
  readonly offset: number;
}
