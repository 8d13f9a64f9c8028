// The facts of the container format that its writer and its reader share.

import type { Bytes } from "../../support/bytes.ts";

export const CONTAINER_MAGIC = "DXBC";
export const HASH_BYTES = 16;
/** The magic, the hash, the version, the file's size and the number of parts. */
export const HEADER_BYTES = 32;
/** A part's name and size. */
export const PART_HEADER_BYTES = 8;

/** The size of the pipeline state's runtime info in each version, which is how they are told apart. */
export const RUNTIME_INFO_BYTES: readonly number[] = [24, 36, 48, 52];
/** The size of a resource of the pipeline state, from version 2. */
export const RESOURCE_BYTES = 24;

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
