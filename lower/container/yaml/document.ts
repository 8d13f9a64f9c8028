// YAML laid out exactly as LLVM lays it out: values in a column, and `[ … ]` lists wrapped.

import type { Bytes } from "../../../support/bytes.ts";
import type { Sink } from "../../../support/tool.ts";

/** A value that is printed as it stands. */
export type Scalar = string | number | boolean;

/** A list in brackets. */
export class Flow {
  constructor(readonly items: Iterable<Scalar>) {}
}

/** An undefined member is left out. */
export interface Mapping {
  readonly [key: string]: Scalar | Flow | Mapping | readonly (Mapping | Flow)[] | undefined;
}

const VALUE_COLUMN = 17;
const WRAP_COLUMN = 70;

export function hex(value: number): string {
  return `0x${value.toString(16).toUpperCase()}`;
}

export function hexBytes(bytes: Bytes): Flow {
  return new Flow(bytes[Symbol.iterator]().map((byte) => hex(byte.charCodeAt(0))));
}

const READS_AS_OTHER_TYPE =
  /^(?:|~|null|Null|NULL|true|True|TRUE|false|False|FALSE|0x[\da-fA-F]+|0o[0-7]+|\.(?:nan|NaN|NAN)|-?(?:\.(?:inf|Inf|INF)|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?))$/;
const ESCAPES: Readonly<Record<string, string>> = {
  "\0": "0",
  "\x07": "a",
  "\b": "b",
  "\t": "t",
  "\n": "n",
  "\v": "v",
  "\f": "f",
  "\r": "r",
  "\x1B": "e",
  '"': '"',
  "\\": "\\",
};

/** Text from the file, quoted where it would not read back as itself. */
export function quoted(text: Bytes): Scalar {
  if (/[^\t -~]/.test(text)) {
    const escaped = text.replace(/[^ -~\x80-\xFF]|["\\]/g, (char) => {
      const code = char.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0");
      return `\\${ESCAPES[char] ?? `x${code}`}`;
    });
    return `"${escaped}"`;
  }
  const isPlain = !/^[-,\s]|\s$|[^\w^.,\s-]/.test(text) && !READS_AS_OTHER_TYPE.test(text);
  return isPlain ? text : `'${text.replaceAll("'", "''")}'`;
}

export function writeDocument(tag: string | undefined, root: Mapping, sink: Sink): void {
  sink.write(tag === undefined ? "---\n" : `--- !${tag}\n`);
  writeMapping(root, "", "", sink);
  sink.write("...\n");
}

/** @param lead What stands before the first key, in place of the indent. */
function writeMapping(mapping: Mapping, lead: string, indent: string, sink: Sink): void {
  const deeper = `${indent}  `;
  for (const [key, value] of Object.entries(mapping)) {
    if (value === undefined) continue;
    const label = `${lead}${key}:`;
    const padded = lead + `${key}: `.padEnd(VALUE_COLUMN);
    lead = indent;
    if (typeof value !== "object") sink.write(`${padded}${value}\n`);
    else if (value instanceof Flow) writeFlow(value, padded, sink);
    else if (!Array.isArray(value)) {
      sink.write(`${label}\n`);
      writeMapping(value as Mapping, deeper, deeper, sink);
    } else {
      sink.write(value.length === 0 ? `${padded}[]\n` : `${label}\n`);
      for (const item of value) {
        if (item instanceof Flow) writeFlow(item, `${deeper}- `, sink);
        else writeMapping(item, `${deeper}- `, `${deeper}  `, sink);
      }
    }
  }
}

function writeFlow({ items }: Flow, lead: string, sink: Sink): void {
  let line = `${lead}[ `;
  let separator = "";
  for (const item of items) {
    line += separator;
    separator = ", ";
    if (line.length > WRAP_COLUMN) {
      sink.write(`${line}\n`);
      line = " ".repeat(lead.length + 2);
    }
    line += item;
  }
  sink.write(`${line} ]\n`);
}
