// Python text as a tree of plain nodes. Only this file knows @lezer/python.

import { parser } from "npm:@lezer/python@1.1.21";
import type { Bytes } from "../../../../support/bytes.ts";
import { Source } from "../../../../support/source.ts";
import { MAX_PYTHON_NESTING } from "../../../limits.ts";
import { Refusal } from "../errors.ts";

/** A node of the grammar. Keywords and punctuation are nodes whose type is their text. */
export interface Node {
  readonly type: string;
  readonly text: Bytes;
  readonly offset: number;
  readonly line: number;
  readonly children: Node[];
}

export function parseSyntax(text: Bytes): Node {
  const source = new Source("", text);
  const cursor = parser.parse(text).cursor();
  const read = (depth: number): Node => {
    const { line } = source.position(cursor.from);
    if (cursor.type.isError) throw Object.assign(new Refusal("invalid Python syntax"), { line });
    if (depth > MAX_PYTHON_NESTING) {
      const message = `limit exceeded: Python nested over ${MAX_PYTHON_NESTING} deep`;
      throw Object.assign(new Refusal(message), { line });
    }
    const { name: type, from: offset, to } = cursor;
    const children: Node[] = [];
    if (cursor.firstChild()) {
      do {
        if (cursor.name !== "Comment") children.push(read(depth + 1));
      } while (cursor.nextSibling());
      cursor.parent();
    }
    return { type, text: text.slice(offset, to), offset, line, children };
  };
  return read(0);
}

/** The runs of nodes between separators. A separator at the very end starts no run. */
export function splitAt(nodes: readonly Node[], separator: string): Node[][] {
  const runs: Node[][] = [[]];
  for (const node of nodes) {
    if (node.type === separator) runs.push([]);
    else runs.at(-1)!.push(node);
  }
  if (runs.at(-1)!.length === 0) runs.pop();
  return runs;
}
