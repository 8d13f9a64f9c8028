// From lines of output to FileCheck patterns. Only what a function itself defines is captured, so
// that a changed type or callee fails the test.

import type { Bytes } from "../../../support/bytes.ts";

const NAME = String.raw`(?:[-\w$.]+|"[^"]*")`;
const LABEL = new RegExp(`^(${NAME}):`);
const RESULT = new RegExp(`^ +%(${NAME}) = `);
const PARAMETER = new RegExp(` %(${NAME})(?=[,)])`, "g");
const TOKEN = new RegExp(String.raw`%${NAME}|"[^"]*"|#\d+\b|(?:![a-z][\w.]* )?!\d+\b`, "g");
const METADATA_NAMES = new Map([
  ["dbg", "DBG"],
  ["tbaa", "TBAA"],
  ["tbaa.struct", "TBAA_STRUCT"],
  ["llvm.access.group", "ACC_GRP"],
  ["prof", "PROF"],
  ["range", "RNG"],
  ["llvm.loop", "LOOP"],
]);
/** The names that variables of attribute groups and metadata get, which a value's must avoid. */
const GLOBAL_VARIABLE = new RegExp(`^(ATTR|META|${[...METADATA_NAMES.values()].join("|")})\\d+$`);

/** Text that matches itself, and that lit does not take for a directive. */
export function escaped(text: Bytes): Bytes {
  return text
    .replace(/\[{2,}|\{{2,}/g, (run) => `{{${run.replace(/./g, "\\$&")}}}`)
    .replace(/(RUN|XFAIL|REQUIRES|UNSUPPORTED|ALLOW_RETRIES|DEFINE):/g, "$1{{:}}")
    .replace(/END\.$/, "END{{\\.}}");
}

export function withoutComment(line: Bytes): Bytes {
  const comment = [...line.matchAll(/"[^"]*"|;/g)].find(([token]) => token === ";");
  return line.slice(0, comment?.index).replace(/(?<![ \t])[ \t]+$/, "");
}

/** Writes the patterns of one function, or of globals if it is given no lines. */
export class Captures {
  readonly #values = new Set<Bytes>();
  readonly #labels = new Set<Bytes>();
  readonly #targets = new Set<Bytes>();
  readonly #variables = new Map<Bytes, Bytes>();
  readonly #taken = new Set<Bytes>();

  /** @param globals The variables of attribute groups and metadata, which outlive a function. */
  constructor(
    lines: readonly Bytes[],
    readonly globals: Map<Bytes, Bytes>,
    capturesLabels = false,
  ) {
    for (const [, name] of lines[0]?.matchAll(PARAMETER) ?? []) this.#values.add(name);
    for (const line of lines) {
      const [label, result] = [LABEL.exec(line)?.[1], RESULT.exec(line)?.[1]];
      if (label) (capturesLabels ? this.#labels : this.#values).add(label);
      if (result) this.#values.add(result);
      for (const [token] of line.matchAll(TOKEN)) this.#targets.add(token);
    }
  }

  pattern(line: Bytes): Bytes {
    const label = LABEL.exec(line)?.[1];
    if (label && this.#labels.has(label)) {
      const isTarget = this.#targets.has(`%${label}`);
      return isTarget ? `${this.#local(label, "BB", ".*")}:` : this.#local(label, "BB", ".*:");
    }
    let pattern = "";
    let from = 0;
    for (const { 0: token, index } of line.matchAll(TOKEN)) {
      const capture = this.#capture(token);
      if (capture === undefined) continue;
      pattern += escaped(line.slice(from, index)).replace(/\[$/, "{{\\[}}") + capture;
      from = index + token.length;
    }
    return pattern + escaped(line.slice(from));
  }

  #capture(token: Bytes): Bytes | undefined {
    const name = token.slice(1);
    if (token[0] === "#") return `#${this.#global(token, "ATTR", "[0-9]+")}`;
    if (token[0] === "!") {
      const split = token.lastIndexOf("!");
      const kind = METADATA_NAMES.get(token.slice(1, split).trim()) ?? "META";
      return token.slice(0, split) + this.#global(token.slice(split), kind, "![0-9]+");
    }
    if (token[0] !== "%") return undefined;
    if (this.#labels.has(name)) return `%${this.#local(name, "BB", ".*")}`;
    return this.#values.has(name) ? this.#local(name, "TMP", "%.*") : undefined;
  }

  #global(token: Bytes, kind: Bytes, regex: Bytes): Bytes {
    if (this.globals.has(token)) return `[[${this.globals.get(token)}]]`;
    this.globals.set(token, kind + token.slice(1));
    return `[[${kind}${token.slice(1)}:${regex}]]`;
  }

  #local(name: Bytes, unnamed: Bytes, regex: Bytes): Bytes {
    if (this.#variables.has(name)) return `[[${this.#variables.get(name)}]]`;
    const base = name.replace(/^\./, "DOT").replace(/\W/g, "_").toUpperCase()
      .replace(/^\d/, `${unnamed}$&`).replace(GLOBAL_VARIABLE, "_$&");
    const variable = this.#taken.has(base) ? `${base}_${this.#taken.size}` : base;
    this.#taken.add(variable);
    this.#variables.set(name, variable);
    return `[[${variable}:${regex}]]`;
  }
}
