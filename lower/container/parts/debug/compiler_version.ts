// The `VERS` part: which compiler made the container.

import type { Bytes } from "../../../../support/bytes.ts";
import type { Release } from "../../../releases/release.ts";
import { cursorIn } from "../../cursor.ts";
import {
  BIT,
  hidden,
  parseFields,
  readFields,
  showFields,
  U16,
  U32,
  type Values,
  writeFields,
} from "../../fields.ts";
import { quoted } from "../../yaml/document.ts";
import type { PartFormat } from "../format.ts";

const HEADER = {
  major: U16,
  minor: U16,
  isDebugBuild: BIT,
  isValidated: BIT,
  unused: hidden(30),
  commitCount: U32,
  /** That of the two strings, each with its zero byte. */
  contentSizeInBytes: U32,
};

export interface CompilerVersion extends Values<typeof HEADER> {
  readonly commitSha: Bytes;
  readonly customVersion: Bytes;
}

/** What lowlit says of itself when it acts as a release. */
export function compilerVersion(
  { name }: Release,
  commitSha: Bytes = "",
  customVersion: Bytes = `${name}.0`,
): CompilerVersion {
  const [major, minor] = name.split(".").map(Number);
  const contentSizeInBytes = commitSha.length + customVersion.length + 2;
  const flags = { isDebugBuild: 0, isValidated: 0, unused: 0 };
  return { major, minor, ...flags, commitCount: 0, contentSizeInBytes, commitSha, customVersion };
}

export const COMPILER_VERSION: PartFormat<CompilerVersion> = {
  key: "CompilerVersion",
  read(part) {
    const cursor = cursorIn(part);
    const header = readFields(cursor, HEADER);
    if (header.unused) cursor.fail("Incorrect shader compiler version flags combination");
    if (header.contentSizeInBytes > cursor.left) cursor.fail("CommitSha is out of file bounds");
    const strings = cursor.take(header.contentSizeInBytes);
    const commitSha = strings.terminatedText("CommitSha");
    return { ...header, commitSha, customVersion: strings.terminatedText("CustomVersionString") };
  },
  write: (data) =>
    writeFields(HEADER, data) +
    `${data.commitSha}\0${data.customVersion}\0`.slice(0, data.contentSizeInBytes),
  show: (data) => ({
    ...showFields(HEADER, data),
    CommitSha: quoted(data.commitSha),
    CustomVersionString: quoted(data.customVersion),
  }),
  parse: (node, release) =>
    node.mapping(() => {
      const [sha, custom] = ["CommitSha", "CustomVersionString"].map((key) => node.optional(key));
      const computed = compilerVersion(release, sha?.text(), custom?.text());
      return { ...computed, ...parseFields(node, HEADER, computed) };
    }),
};
