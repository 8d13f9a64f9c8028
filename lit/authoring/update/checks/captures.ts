// From rows of output to FileCheck patterns. A type's name is captured only where the old checks
// captured it, since a capture lets a changed type pass.

import type { Bytes } from "../../../../support/bytes.ts";
import { hasText, type Row } from "./pieces.ts";
import { regexOf, type Style } from "./style.ts";

export const NAME = String.raw`(?:[-\w$.]+|"[^"]*")`;
const LABEL = new RegExp(`^(${NAME}):`);
const RESULT = new RegExp(`^ +%(${NAME}) = `);
const PARAMETER = new RegExp(` %(${NAME})(?=[,)])`, "g");
const TOKEN = new RegExp(
  String.raw`%${NAME}\0?|"[^"]*"|[#@]\d+\b|(?:![a-z][\w.]* )?!\d+\b`,
  "g",
);
const METADATA_NAMES = new Map([
  ["dbg", "DBG"],
  ["tbaa", "TBAA"],
  ["tbaa.struct", "TBAA_STRUCT"],
  ["llvm.access.group", "ACC_GRP"],
  ["DIAssignID", "DIASSIGNID"],
  ["prof", "PROF"],
  ["range", "RNG"],
  ["llvm.loop", "LOOP"],
]);
/** The names that variables of attribute groups and metadata get, which a value's must avoid. */
const GLOBAL_VARIABLE = new RegExp(
  `^(ATTR|GLOB|META|${[...METADATA_NAMES.values()].join("|")})\\d+$`,
);

/** What the patterns of one block depend on, beside its rows. */
export interface Scope {
  readonly style: Style;
  /** The function that the rows are from. Empty for globals. */
  readonly lines: readonly Bytes[];
  /** The module's metadata nodes, by `!N`. */
  readonly nodes: ReadonlyMap<Bytes, Bytes>;
  /** The variables that earlier checks have for `#N`, `!N` and `@N`. */
  readonly globals: ReadonlyMap<Bytes, Bytes>;
  /** The variables of the block's old checks. */
  readonly oldNames: ReadonlySet<Bytes>;
}

/** Text that matches itself, and that lit does not take for a directive. */
function escaped(text: Bytes): Bytes {
  return text
    .replace(/\[{2,}|\{{2,}/g, (run) => `{{${run.replace(/./g, "\\$&")}}}`)
    .replace(/(RUN|XFAIL|REQUIRES|UNSUPPORTED|ALLOW_RETRIES|DEFINE):/g, "$1{{:}}")
    .replace(/END\.$/, "END{{\\.}}");
}

/** A pattern without captures. */
export function plainPattern(text: Bytes, style: Style): Bytes {
  return text && !hasText(text) ? "{{^ +$}}" : withReplacements(text, style, escaped);
}

/** While `convert` works, a NUL stands for each piece of text that `--replace-value-regex` takes. */
function withReplacements(text: Bytes, style: Style, convert: (text: Bytes) => Bytes): Bytes {
  const regexes: Bytes[] = [];
  for (const pattern of style.replacements) {
    let added = 0;
    text = text.replace(regexOf(pattern, "g"), (match: Bytes, ...rest: unknown[]) => {
      if (match === "" || match.includes("\0")) return match;
      const offset = rest.findIndex((item) => typeof item === "number");
      const before = text.slice(0, rest[offset] as number).split("\0").length - 1;
      regexes.splice(before + added++, 0, withGroups(pattern, rest.slice(0, offset) as Bytes[]));
      return "\0";
    });
  }
  return convert(text).replaceAll("\0", () => `{{${regexes.shift()}}}`);
}

/** What a group of the regex matched stays literal, so that two names remain two. */
function withGroups(pattern: Bytes, groups: Bytes[]): Bytes {
  return pattern.replace(
    /(?<!\\)\((?!\?)[^()]*\)/g,
    () => (groups.shift() ?? "").replace(/[$(-+.?[-^{-}]/g, "\\$&"),
  );
}

/** Writes the patterns of one block. */
export class Captures {
  /** The variables that it has defined, each with whether the output's name for it is a number. */
  readonly defined = new Map<Bytes, boolean>();
  readonly #values = new Set<Bytes>();
  readonly #labels = new Set<Bytes>();
  readonly #targets = new Set<Bytes>();
  readonly #variables: Map<Bytes, Bytes>;
  readonly #taken: Set<Bytes>;

  constructor(readonly scope: Scope) {
    const { lines, style, globals } = scope;
    this.#variables = new Map(globals);
    this.#taken = new Set(globals.values());
    for (const line of lines) {
      const [label, result] = [LABEL.exec(line)?.[1], RESULT.exec(line)?.[1]];
      if (label) (style.version >= 5 ? this.#labels : this.#values).add(label);
      if (result) this.#values.add(result);
      for (const [token] of line.matchAll(TOKEN)) this.#targets.add(token);
      if (!line.startsWith("define ")) continue;
      for (const [, name] of line.matchAll(PARAMETER)) this.#values.add(name);
    }
  }

  pattern({ text, isHead }: Row): Bytes {
    const { style } = this.scope;
    if (isHead) {
      const head = plainPattern(text, style);
      return style.version < 2 ? head.replace(/^define [^@{]*/, "define {{[^@]+}}") : head;
    }
    if (style.preservesNames) return plainPattern(text, style);
    const label = LABEL.exec(text)?.[1];
    if (label && this.#labels.has(label)) {
      const isTarget = this.#targets.has(`%${label}`);
      return isTarget ? `${this.#local(label, "BB", ".*")}:` : this.#local(label, "BB", ".*:");
    }
    return withReplacements(text, style, (line) => this.#withCaptures(line));
  }

  #withCaptures(line: Bytes): Bytes {
    let pattern = "";
    let from = 0;
    for (const { 0: token, index } of line.matchAll(TOKEN)) {
      const capture = token.includes("\0") ? undefined : this.#capture(token);
      if (capture === undefined) continue;
      pattern += escaped(line.slice(from, index)).replace(/\[$/, "{{\\[}}") + capture;
      from = index + token.length;
    }
    return pattern + escaped(line.slice(from));
  }

  #capture(token: Bytes): Bytes | undefined {
    const name = token.slice(1);
    if (token[0] === "#") return `#${this.#variable(token, `ATTR${name}`, "[0-9]+")}`;
    if (token[0] === "@") return `@${this.#variable(token, `GLOB${name}`, "[0-9]+")}`;
    if (token[0] === "!") {
      const split = token.lastIndexOf("!");
      const node = token.slice(split);
      const kind = this.#kindOf(token.slice(1, split).trim(), node);
      return token.slice(0, split) + this.#variable(node, kind + node.slice(1), "![0-9]+");
    }
    if (token[0] !== "%") return undefined;
    if (this.#labels.has(name)) return `%${this.#local(name, "BB", ".*")}`;
    const isValue = this.#values.has(name) || /^\d+$/.test(name);
    const isCaptured = isValue || this.scope.oldNames.has(variableFor(name, "TMP"));
    return isCaptured ? this.#local(name, "TMP", "%.*") : undefined;
  }

  /** From version 6, a TBAA tag is named after the type that it accesses. */
  #kindOf(attachment: Bytes, node: Bytes): Bytes {
    const { nodes, style } = this.scope;
    const kind = METADATA_NAMES.get(attachment) ?? "META";
    if (kind !== "TBAA" || style.version < 6) return kind;
    const accessed = /^!\{!\d+, (!\d+)/.exec(nodes.get(node) ?? "")?.[1] ?? "";
    const type = /!"([^"]+)"/.exec(nodes.get(accessed) ?? "")?.[1];
    if (type === undefined) return kind;
    const name = type.replace(/^omnipotent /, "").replace(/^any pointer$/, "anyptr")
      .replace(/^p(\d) (.*)/, (_, depth, pointee) => pointee + "ptr".repeat(Number(depth)));
    return `${name.replace(/\W/g, "_").replace(/^\d/, "_$&").toUpperCase()}_${kind}`;
  }

  #local(name: Bytes, unnamed: Bytes, regex: Bytes): Bytes {
    return this.#variable(`%${name}`, variableFor(name, unnamed), regex);
  }

  #variable(token: Bytes, wanted: Bytes, regex: Bytes): Bytes {
    if (this.#variables.has(token)) return `[[${this.#variables.get(token)}]]`;
    const variable = freeName(wanted, this.#taken);
    this.#taken.add(variable);
    this.#variables.set(token, variable);
    this.defined.set(variable, /^.\d+$/.test(token));
    return `[[${variable}:${regex}]]`;
  }
}

function variableFor(name: Bytes, unnamed: Bytes): Bytes {
  return name.replace(/^\./, "DOT").replace(/\W/g, "_").toUpperCase()
    .replace(/^\d/, `${unnamed}$&`).replace(GLOBAL_VARIABLE, "_$&");
}

/** `wanted`, or else the same with the next number that is free. */
export function freeName(wanted: Bytes, taken: ReadonlySet<Bytes>): Bytes {
  const [, stem, digits] = /^(.*?)(\d{0,9})$/.exec(wanted)!;
  let name = wanted;
  for (let number = Number(digits) + 1; taken.has(name); number++) name = stem + number;
  return name;
}
