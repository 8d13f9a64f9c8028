// The `ILDN` part: the name of the file that holds a shader's debug info.

import type { Bytes } from "../../../../support/bytes.ts";
import { cursorIn } from "../../cursor.ts";
import {
  parseFields,
  readFields,
  showFields,
  U16,
  type Values,
  writeFields,
} from "../../fields.ts";
import { quoted } from "../../yaml/document.ts";
import type { PartFormat } from "../format.ts";

const HEADER = { flags: { ...U16, initial: 0 }, nameLength: U16 };

export interface DebugName extends Values<typeof HEADER> {
  readonly name: Bytes;
}

export const DEBUG_NAME: PartFormat<DebugName> = {
  key: "DebugName",
  read(part) {
    const cursor = cursorIn(part);
    const header = readFields(cursor, HEADER);
    if (header.nameLength >= cursor.left) cursor.fail("debug file name is out of file bounds");
    const name = cursor.take(header.nameLength + 1).terminatedText("debug file name");
    if (name.length !== header.nameLength) cursor.fail("debug file name length mismatch");
    return { ...header, name };
  },
  write: (data) => `${writeFields(HEADER, data)}${data.name}\0`,
  show: (data) => ({ ...showFields(HEADER, data), DebugName: quoted(data.name) }),
  parse: (node) =>
    node.mapping(() => {
      const name = node.required("DebugName").text();
      return { ...parseFields(node, HEADER, { nameLength: name.length }), name };
    }),
};
