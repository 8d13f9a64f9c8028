// Finds the parts of templates that neither the definition's check nor any instance came to. Clang
// checks them where they are written, so they may hide a diagnostic.

import { TYPE_KEYWORDS } from "../../parse/keywords.ts";
import type { Declaration, Expression, TemplateSyntax, TypeSyntax } from "../../parse/syntax.ts";
import type { Sema } from "../context.ts";

/** The kinds of expression in which something can be wrong. */
const FALLIBLE =
  /^(name|prefix|postfix|binary|conditional|call|subscript|member|cast|construct|trait)$/;

type Node = Expression | TypeSyntax | Declaration;

export function withholdOnUnreached(sema: Sema): void {
  for (const pattern of sema.patterns) {
    // A set is iterated in the order of insertion, so this walks the whole tree without recursion.
    const nodes = new Set<object>([pattern]);
    for (const node of nodes) {
      if (isNode(node) && (mayHideError(sema, pattern, node) || isCheckedInPart(sema, node))) {
        return sema.reporter.mayReject(
          "this part of a template, which no instance uses",
          node.where,
        );
      }
      for (const part of Object.values(node)) if (part && typeof part === "object") nodes.add(part);
    }
  }
}

function isNode(part: object): part is Node {
  return "where" in part && "kind" in part;
}

function mayHideError({ reached, global }: Sema, { params }: TemplateSyntax, node: Node): boolean {
  const name = node.kind === "name"
    ? node.name
    : node.kind === "type" && "text" in node.base
    ? node.base
    : undefined;
  const param = name?.qualifiers.length === 0
    ? params.find((param) => param.name === name.text)
    : undefined;
  if (param) return (node.kind === "type") === (param.type !== undefined);
  if (node.kind !== "type") return FALLIBLE.test(node.kind) && !reached!.has(node as Expression);
  return !reached!.has(node) &&
    !(name && (TYPE_KEYWORDS.has(name.text.split(" ")[0]) || global.lookUp(name.text)));
}

/** Whether its statements or members may break a rule that is checked only when their types are known. */
function isCheckedInPart({ reached }: Sema, node: Node): boolean {
  if (node.kind === "function") {
    return node.body?.kind === "block" && !reached!.has(node.body) &&
      node.body.body.some(({ kind }) => kind !== "return");
  }
  return node.kind === "record" && node.members !== undefined && !reached!.has(node.members) &&
    (node.bases.length > 1 ||
      node.members.some((member) => member.kind === "variable" && member.bitWidth));
}
