// The `ISG1`, `OSG1` and `PSG1` parts: a shader's inputs, outputs and patch constants.

import type { Bytes } from "../../../support/bytes.ts";
import { cursorIn } from "../cursor.ts";
import {
  enumerated,
  hidden,
  parseFields,
  readFields,
  showFields,
  sizeOf,
  U32,
  U8,
  type Values,
  writeFields,
} from "../fields.ts";
import { packWords } from "../words.ts";
import { quoted } from "../yaml/document.ts";
import type { PartFormat } from "./format.ts";
import { COMPONENT_TYPES, PRECISIONS, SYSTEM_VALUES } from "./names.ts";
import { tableInOrder } from "./string_table.ts";

const PARAMETER = {
  stream: U32,
  nameOffset: hidden(32),
  index: U32,
  systemValue: enumerated(32, SYSTEM_VALUES, "system value"),
  compType: enumerated(32, COMPONENT_TYPES, "component type"),
  register: U32,
  /** The lanes that it has, and those that are always read or never written. */
  mask: U8,
  exclusiveMask: U8,
  unused: hidden(16),
  minPrecision: enumerated(32, PRECISIONS, "precision"),
};

/** The count of parameters, and their offset. */
const HEADER_BYTES = 8;

export interface SignatureParameter
  extends Omit<Values<typeof PARAMETER>, "nameOffset" | "unused"> {
  readonly name: Bytes;
}

export const SIGNATURE: PartFormat<readonly SignatureParameter[]> = {
  key: "Signature",
  read(part) {
    const cursor = cursorIn(part);
    const [count, offset] = cursor.words(2);
    return cursor.at(offset).records(count, sizeOf(PARAMETER), (record) => {
      const { nameOffset, unused: _, ...fields } = readFields(record, PARAMETER);
      return { ...fields, name: cursor.at(nameOffset).semantic() };
    });
  },
  write(parameters) {
    const { bytes, offsets } = tableInOrder(parameters.map(({ name }) => name));
    const namesStart = HEADER_BYTES + parameters.length * sizeOf(PARAMETER);
    const records = parameters
      .map((parameter) => ({ ...parameter, nameOffset: namesStart + offsets.get(parameter.name)! }))
      .sort((a, b) => a.stream - b.stream || a.register - b.register || a.nameOffset - b.nameOffset)
      .map((parameter) => writeFields(PARAMETER, parameter));
    return packWords([parameters.length, HEADER_BYTES]) + records.join("") + bytes;
  },
  show: (parameters) => ({
    Parameters: parameters.map((parameter) => ({
      Stream: parameter.stream,
      Name: quoted(parameter.name),
      ...showFields(PARAMETER, parameter),
    })),
  }),
  parse: (node) =>
    node.mapping(() =>
      node.required("Parameters").list((item) =>
        item.mapping(() => ({
          ...parseFields(item, PARAMETER),
          name: item.required("Name").text(),
        }))
      )
    ),
};
