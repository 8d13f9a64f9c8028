// Finds the parts of templates that neither the definition's check nor any instance came to. Clang
// checks them where they are written, so they may hide a diagnostic.

import { TYPE_KEYWORDS } from "../../parse/keywords.ts";
import type { Expression, TypeSyntax } from "../../parse/syntax.ts";
import type { Sema } from "../context.ts";

/** The kinds of syntax in which something can be wrong. */
const FALLIBLE =
  /^(name|prefix|postfix|binary|conditional|call|subscript|member|cast|construct|trait|type)$/;

export function withholdOnUnreached({ patterns, reached, reporter, global }: Sema): void {
  for (const pattern of patterns) {
    const params = new Set(pattern.params.map(({ name }) => name));
    const isKnown = ({ base }: TypeSyntax): boolean =>
      "text" in base &&
      (params.has(base.text) || TYPE_KEYWORDS.has(base.text.split(" ")[0]) ||
        global.lookUp(base.text) !== undefined);
    // A set is iterated in the order of insertion, so this walks the whole tree without recursion.
    const nodes = new Set<object>([pattern]);
    for (const node of nodes) {
      if (isFallible(node) && !reached!.has(node) && !(node.kind === "type" && isKnown(node))) {
        if (node.kind === "name" && params.has(node.name.text)) continue;
        return reporter.mayReject("this part of a template, which no instance uses", node.where);
      }
      for (const part of Object.values(node)) if (part && typeof part === "object") nodes.add(part);
    }
  }
}

function isFallible(node: object): node is Expression | TypeSyntax {
  return "where" in node && "kind" in node && FALLIBLE.test(String(node.kind));
}
