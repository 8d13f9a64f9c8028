import type { Bytes } from "../../../support/bytes.ts";
import type { Release } from "../../releases/release.ts";
import { hexBytes } from "../yaml/document.ts";
import { COMPILER_VERSION } from "./debug/compiler_version.ts";
import { DEBUG_NAME } from "./debug/debug_name.ts";
import { SOURCE_INFO } from "./debug/source_info.ts";
import { FEATURES } from "./features.ts";
import type { PartFormat } from "./format.ts";
import { PIPELINE_STATE } from "./pipeline_state.ts";
import { PROGRAM } from "./program.ts";
import { ROOT_SIGNATURE } from "./root_signature.ts";
import { SHADER_HASH } from "./shader_hash.ts";
import { SIGNATURE } from "./signature.ts";

/** Bytes that mean something only to whoever put them there. */
const PRIVATE_DATA: PartFormat<Bytes> = {
  key: "PrivateData",
  read: ({ contents }) => contents,
  write: (bytes) => bytes,
  show: hexBytes,
  parse: (node) => node.bytes(),
};

type Formats = Readonly<Record<Bytes, PartFormat<unknown>>>;

const SHADER_FORMATS: Formats = {
  DXIL: PROGRAM,
  SFI0: FEATURES,
  HASH: SHADER_HASH,
  ISG1: SIGNATURE,
  OSG1: SIGNATURE,
  PSG1: SIGNATURE,
  RTS0: ROOT_SIGNATURE,
  PSV0: PIPELINE_STATE,
};

const DEBUG_FORMATS: Formats = {
  ILDB: PROGRAM,
  ILDN: DEBUG_NAME,
  VERS: COMPILER_VERSION,
  SRCI: SOURCE_INFO,
  PRIV: PRIVATE_DATA,
};

/** The format of each kind of part that a release knows, by its name. */
export function partFormats(release: Release): ReadonlyMap<Bytes, PartFormat<unknown>> {
  const formats = { ...SHADER_FORMATS, ...release.writesDebugParts && DEBUG_FORMATS };
  return new Map(Object.entries(formats));
}
