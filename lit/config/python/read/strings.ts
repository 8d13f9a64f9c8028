// String literals: prefixes, escapes, and the fields of f-strings.

import { type Bytes, fromText } from "../../../../support/bytes.ts";
import type { Node } from "./syntax.ts";
import type { Expression } from "./tree.ts";

const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|[0-7]{1,3}|[\n\\'"abfnrtv])/g;
const CONTROLS = "\x07\b\f\n\r\t\v";

export function readString(node: Node, readField: (nodes: Node[]) => Expression): Expression {
  const [opening, prefix, quote] = /^(\w*)("""|'''|"|')/.exec(node.text)!;
  const hasNamedEscape = !/r/i.test(prefix) && /(?<!\\)\\N\{/.test(node.text);
  // The grammar misses a field that follows a backslash.
  const hidesField = /f/i.test(prefix) && /(?<!\\)\\\{(?!\{)/.test(node.text);
  const hasRawByte = /b/i.test(prefix) && /\\(x[89a-f]|[23]\d\d)/i.test(node.text);
  if (hasRawByte || hasNamedEscape || hidesField) {
    return { kind: "beyond", what: `the string ${node.text.split("\n", 1)[0]}` };
  }
  const literal = (from: number, to: number): Expression => {
    let text = node.text.slice(from, to);
    if (node.type === "FormatString") text = text.replace(/([{}])\1/g, "$1");
    return { kind: "constant", value: /r/i.test(prefix) ? text : text.replace(ESCAPE, unescaped) };
  };
  const parts: Expression[] = [];
  let from = opening.length;
  for (const field of node.children.filter(({ type }) => type === "FormatReplacement")) {
    const inner = field.children.slice(1, -1);
    const conversion = /^![rs]$/.test(inner.at(-1)!.text) ? inner.pop()!.text[1] : "s";
    const isPlain = !inner.some(({ type }) => /^Format(Conversion|Spec|SelfDoc)$/.test(type));
    parts.push(
      literal(from, field.offset - node.offset),
      isPlain
        ? converted(readField(inner), conversion)
        : { kind: "beyond", what: `the format '${field.text}'` },
    );
    from = field.offset - node.offset + field.text.length;
  }
  const last = literal(from, -quote.length);
  if (/b/i.test(prefix) && last.kind === "constant") {
    return { kind: "bytes", value: String(last.value) };
  }
  return parts.length === 0 ? last : { kind: "join", parts: [...parts, last] };
}

/** `{value!r}` is `"%r" % (value,)`. */
function converted(value: Expression, conversion: string): Expression {
  if (conversion === "s") return value;
  const right: Expression = { kind: "tuple", items: [value] };
  return { kind: "binary", operator: "%", left: { kind: "constant", value: "%r" }, right };
}

function unescaped(_: string, escape: string): Bytes {
  if (escape === "\n") return "";
  if (/^[\\'"]/.test(escape)) return escape;
  if ("abfnrtv".includes(escape)) return CONTROLS["abfnrtv".indexOf(escape)];
  const code = /^\d/.test(escape) ? parseInt(escape, 8) : parseInt(escape.slice(1), 16);
  return fromText(String.fromCodePoint(code));
}
