import type { Bytes } from "../../support/bytes.ts";

/** Where a container's debug info goes. By default it is embedded, in the `ILDB` part. */
export interface DebugOutput {
  readonly embeds?: boolean;
  readonly strips?: boolean;
  /** A file, or a directory if it ends in a slash. */
  readonly pdbPath?: Bytes;
  /** Whether the shader's hash is that of the bitcode with debug info. */
  readonly hashesSource?: boolean;
  /** Whether the sources stay in that bitcode, and do not become the `SRCI` part. */
  readonly keepsSourceInModule?: boolean;
  readonly leavesSourceUncompressed?: boolean;
}
