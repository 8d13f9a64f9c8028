// A directive's pattern, ready to match: a regex tree with holes for the values of variables.

import type { Bytes } from "../../support/bytes.ts";
import type { Source } from "../../support/source.ts";
import type { CheckKind } from "../read/directives.ts";
import type { Expression } from "./expression.ts";
import type { NumberFormat } from "./number_format.ts";
import type { Matcher } from "../regex/matcher.ts";
import { escapeRegex, type ParsedRegex } from "../regex/parse.ts";
import type { Node } from "../regex/tree.ts";
import type { StringVariable, Variable } from "./variables.ts";

/** A hole in a pattern. It is a text node, filled anew before each search. */
export interface Substitution {
  readonly kind: "text";
  text: Bytes;
  /** Where the name or expression is written in the pattern's source. */
  readonly start: number;
  readonly end: number;
  readonly of: StringVariable | { readonly expression: Expression; readonly format: NumberFormat };
}

export interface Capture {
  readonly variable: Variable;
  readonly group: number;
}

/** What a directive says about its pattern. "eof" is the check implied by the end of the file. */
export interface Role {
  readonly kind: CheckKind | "eof";
  readonly prefix: Bytes;
  readonly count: number;
  readonly literal: boolean;
}

/** What a pattern has beyond fixed text. */
export class Template {
  readonly nodes: Node[] = [];
  readonly substitutions: Substitution[] = [];
  readonly captures: Capture[] = [];
  groupCount = 0;
  /** Whether every node is text, so that no regex search is needed. */
  onlyText = true;
  refersBack = false;
  /** Whether the parts mean something else once joined, so that the whole must be parsed again. */
  needsJoining = false;
  /** What `@LINE` is, for a pattern of the check file that has a numeric block. */
  line: number | undefined = undefined;
  /** Kept between searches if there are no substitutions. */
  matcher: Matcher | undefined = undefined;
}

export interface Pattern {
  readonly role: Role;
  readonly source: Source;
  readonly offset: number;
  /** As written. Without a template, this is what is looked for. */
  readonly text: Bytes;
  readonly template: Template | undefined;
}

/** The one regex that LLVM would join the nodes into, with the holes filled or left out. */
export function joinRegex(nodes: readonly (Node | ParsedRegex)[], filled: boolean): Bytes {
  return nodes.map((node) => {
    if ("source" in node) return node.source;
    if (node.kind === "group") return `(${joinRegex([node.body], filled)})`;
    if (node.kind === "reference") return node.group > 9 ? `\\g{${node.group}}` : `\\${node.group}`;
    return node.kind === "text" && (filled || !("of" in node)) ? escapeRegex(node.text) : "";
  }).join("");
}
