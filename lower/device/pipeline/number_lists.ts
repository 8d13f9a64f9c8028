// A pipeline's lists of numbers are written for LLVM's YAML reader, which lets them hold tabs,
// doubled commas and lines of any indentation. So they are blanked out before the file is parsed,
// and read from the text here, which is also much faster.

import type { Bytes } from "../../../support/bytes.ts";
import { YamlNode } from "../../container/yaml/node.ts";

const BEFORE_LIST = /(?:(?:Data|DispatchGroupCount)\s*:|-)(?:\s|#.*[\r\n])*/.source;
const SCALARS = /[^[\]#{}:]*(?:#.*[\r\n][^[\]#{}:]*)*/.source;
const COMMENT_OR_LIST = new RegExp(
  `#.*|\\[(?<=${BEFORE_LIST}\\[)${SCALARS}(?:\\[${SCALARS}\\]${SCALARS})*\\]`,
  "g",
);

/** The same text with nothing between the brackets of its lists of numbers. */
export function withBlankLists(text: Bytes): Bytes {
  return text.replace(
    COMMENT_OR_LIST,
    (found) => found[0] === "#" ? found : `[]${" ".repeat(found.length - 2)}`,
  );
}

/** A scalar, or the opening bracket of an inner list. */
export interface Item {
  readonly text: Bytes;
  readonly offset: number;
}

/** The scalars of a list, whether it was blanked out or is written with dashes. */
export function itemsOf(node: YamlNode, text: Bytes): Item[] {
  const items = node.list((item) => ({ text: item.text(), offset: item.offset }));
  if (items.length > 0 || text[node.offset] !== "[") return items;
  const pattern = /#.*|[[\]]|[^\s,#[\]](?:[^,#[\]]*[^\s,#[\]])?/g;
  pattern.lastIndex = node.offset + 1;
  for (let depth = 1; depth > 0;) {
    const { 0: word, index: offset } = pattern.exec(text)!;
    if (depth === 1 && word[0] !== "#" && word !== "]") {
      items.push({ text: word.replace(/^(["'])(.*)\1$/, "$2"), offset });
    }
    if (word === "[") depth++;
    if (word === "]") depth--;
  }
  return items;
}

/** The scalars of each list in a list. */
export function listsOf(node: YamlNode, text: Bytes): Item[][] {
  const lists = node.list((list) => itemsOf(list, text));
  if (lists.length > 0) return lists;
  return itemsOf(node, text).map(({ text: word, offset }) =>
    itemsOf(new YamlNode(word === "[" ? [] : word, offset), text)
  );
}
