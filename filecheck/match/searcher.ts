// Searches the input for one pattern at a time: fills in its variables, finds it, and assigns
// what it captures.

import type { Bytes } from "../../support/bytes.ts";
import type { Span } from "../../support/diagnostic.ts";
import { LimitExceeded } from "../../support/errors.ts";
import { evaluate, type Obstacle } from "../pattern/expression.ts";
import type { Fault } from "../faults.ts";
import type { Finding } from "./findings.ts";
import { formatNumber, readNumber } from "../pattern/number_format.ts";
import { joinRegex, type Pattern, type Substitution, type Template } from "../pattern/pattern.ts";
import type { Slots } from "../regex/longest.ts";
import { compileRegex, type Matcher } from "../regex/matcher.ts";
import { parseRegex } from "../regex/parse.ts";
import { foldCase, RegexError } from "../regex/tree.ts";
import type { Variables } from "../pattern/variables.ts";

const OVERFLOW = "unable to substitute variable or numeric expression: overflow error";

export class Searcher {
  /** The last match. It is kept here, so that the search for fixed text allocates nothing. */
  start = 0;
  end = 0;
  readonly #obstacles: Obstacle[] = [];
  #faults: Fault[] | undefined;
  #slots: Slots = [];
  #slotBase = 0;
  readonly #folded: Bytes;

  constructor(
    readonly input: Bytes,
    readonly variables: Variables,
    readonly ignoreCase: boolean,
    readonly maxReference: number,
  ) {
    this.#folded = ignoreCase ? foldCase(input) : input;
  }

  /** Whether the pattern matches between two offsets, which count as the ends of a line. */
  find(pattern: Pattern, from: number, to: number): boolean {
    const { template, role } = pattern;
    this.#faults = undefined;
    if (role.kind === "eof") return this.#findText("", to, to);
    if (template === undefined) return this.#findText(pattern.text, from, to);
    try {
      if (!this.#fill(pattern, template)) return false;
      if (!template.onlyText) return this.#findRegex(pattern, template, from, to);
    } catch (error) {
      if (!(error instanceof LimitExceeded)) throw error;
      throw new LimitExceeded(error.what, pattern.source.place(pattern.offset));
    }
    let text = "";
    for (let { nodes } = template, index = 0; index < nodes.length; index++) {
      const node = nodes[index];
      if (node.kind === "text") text += node.text;
    }
    // LLVM takes a pattern that comes to nothing as an invalid regex, which never matches.
    return text !== "" && this.#findText(text, from, to);
  }

  /** Why the last search could not be made, if it could not. */
  get faults(): readonly Fault[] | undefined {
    return this.#faults;
  }

  /** The present values of a pattern's substitutions. */
  values({ template, source }: Pattern): Finding["values"] {
    return template?.substitutions.flatMap((hole) => {
      const value = valueOf(hole, []);
      return value === undefined ? [] : { written: source.text.slice(hole.start, hole.end), value };
    });
  }

  /** What the last match captured, in LLVM's order. A name defined twice keeps its last span. */
  captures({ template }: Pattern): Finding["captures"] {
    const groups = new Map(template?.captures.map(({ variable, group }) => [variable, group]));
    return [...groups].map(([{ name, format }, group]) => {
      return { name, span: this.#groupSpan(group), rank: (format ? "1" : "0") + name };
    }).sort((a, b) => a.span.start - b.span.start || (a.rank < b.rank ? -1 : 1));
  }

  #groupSpan(group: number): Span {
    const base = this.#slotBase;
    return { start: base + this.#slots[2 * group], end: base + this.#slots[2 * group + 1] };
  }

  #findText(text: Bytes, from: number, to: number): boolean {
    const region = to === this.input.length ? this.#folded : this.#folded.slice(0, to);
    this.start = region.indexOf(this.ignoreCase ? foldCase(text) : text, from);
    this.end = this.start + text.length;
    return this.start >= 0;
  }

  #fill({ source }: Pattern, { substitutions, line }: Template): boolean {
    const { variables } = this;
    if (line !== undefined && substitutions.length > 0) {
      variables.assign(variables.currentLine, BigInt(line));
    }
    for (let index = 0; index < substitutions.length; index++) {
      const hole = substitutions[index];
      hole.text = valueOf(hole, this.#obstacles) ?? "";
      if (this.#obstacles.length === 0) continue;
      for (const obstacle of this.#obstacles.splice(0)) {
        const [message, offset] = obstacle === "overflow"
          ? [OVERFLOW, hole.start]
          : [`undefined variable: ${obstacle.name}`, obstacle.offset];
        (this.#faults ??= []).push({ message, place: { source, offset } });
      }
    }
    return this.#faults === undefined;
  }

  #findRegex({ role }: Pattern, template: Template, from: number, to: number): boolean {
    const matcher = template.matcher ?? this.#compile(template);
    const isReused = role.kind === "not" || role.kind === "dag" || role.count > 1;
    if (isReused && template.substitutions.length === 0) template.matcher = matcher;
    const region = this.input.slice(from, to);
    const slots = matcher?.(
      region,
      this.ignoreCase ? this.#folded.slice(from, to) : region,
      0,
    );
    if (slots === undefined) return false;
    // CHECK-EMPTY looks for the line break before its line, which is no part of the match.
    this.start = from + slots[0] + (role.kind === "empty" ? 1 : 0);
    this.end = from + slots[1];
    this.#slots = slots;
    this.#slotBase = from;
    for (let index = 0; index < template.captures.length; index++) {
      const { variable, group } = template.captures[index];
      const text = region.slice(slots[2 * group], slots[2 * group + 1]);
      this.variables.assign(variable, variable.format ? readNumber(text, variable.format) : text);
    }
    return true;
  }

  /** Gives undefined if the parts are valid but the whole is not, which LLVM takes as no match. */
  #compile({ nodes, refersBack, needsJoining }: Template): Matcher | undefined {
    const { ignoreCase } = this;
    if (!needsJoining) return compileRegex(nodes, { ignoreCase, refersBack });
    try {
      const whole = parseRegex(joinRegex(nodes, true), ignoreCase, this.maxReference);
      return compileRegex(whole.items, { ignoreCase, refersBack: whole.refersBack });
    } catch (error) {
      if (error instanceof RegexError) return undefined;
      throw error;
    }
  }
}

function valueOf({ of, start }: Substitution, obstacles: Obstacle[]): Bytes | undefined {
  if (of.format === undefined) {
    if (of.value === undefined) obstacles.push({ name: of.name, offset: start });
    return of.value;
  }
  const value = evaluate(of.expression, obstacles);
  if (value === undefined) return undefined;
  const text = formatNumber(value, of.format);
  if (text === undefined) obstacles.push("overflow");
  return text;
}
