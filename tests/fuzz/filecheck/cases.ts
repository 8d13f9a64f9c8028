// Whole FileCheck runs from a seed. Checks and input are written together so that they agree, and
// then some cases are damaged.

import { Random } from "../../random.ts";
import { numericScraps, PatternWriter } from "./patterns.ts";
import { CHOICE_END, randomAnchor, randomRegex } from "./regexes.ts";

/** All text is byte strings. The check file is named `check`, and the input is on stdin. */
export interface Case {
  check: string;
  input: string;
  args: string[];
  env: Record<string, string>;
}

const FLAGS: [string, number][] = [
  ["--strict-whitespace", 0.12],
  ["--match-full-lines", 0.12],
  ["--ignore-case", 0.12],
  ["--enable-var-scope", 0.12],
  ["--allow-deprecated-dag-overlap", 0.08],
  ["--allow-empty", 0.1],
  ["--allow-unused-prefixes", 0.2],
  ["-v", 0.25],
  ["-vv", 0.25],
  ["--color", 0.15],
  ["--dump-input=always", 0.25],
  ["--dump-input=never", 0.2],
  ["--dump-input=fail", 0.03],
  ["--dump-input=help", 0.002],
  ["--dump-input-filter=all", 0.04],
  ["--dump-input-filter=annotation-full", 0.08],
  ["--dump-input-filter=annotation", 0.08],
  ["--dump-input-filter=error", 0.08],
  ["--dump-input-context=0", 0.2],
  ["--dump-input-context=1", 0.1],
  ["--comment-prefixes=NOTE,COM", 0.05],
  ["--input-file=-", 0.05],
];

const BAD_ARGUMENTS = [
  ..."-DX -D=1 -D -D1X=1 -D@X=1 -D$=1 -DN0=a -D#S0=1 -D#N=M -D#N=div(1,0) extra".split(" "),
  ..."--check-prefixes=A! --check-prefixes=RUN --check-prefixes=Z,Y --comment-prefixes=".split(" "),
  ..."--dump-input=maybe --dump-input-context=x -v=2 --input-file=absent --colour".split(" "),
  ..."--implicit-check-not= --implicit-check-not=a{{(}} --implicit-check-not=a[[1]]".split(" "),
];

const ODD_DIRECTIVES = [
  ..."-NEXT_ _NEXT -DAG-NOT -NOT-SAME -DAG-SAME -COUNT-0 -COUNT-x -COUNT--1 -COUNT-2x".split(" "),
  ..."_COUNT-0 -COUNT-99999999999999999999 -LABLE {FOO} {LITERAL,} -EMPTY -LABEL".split(" "),
  ...["{ LITERAL , LITERAL }", " ", "-CHECK", ".CHECK"],
];

const KINDS = ["", "", "", "-NEXT", "-NEXT", "-SAME", "-EMPTY", "-NOT", "-DAG", "-COUNT", "-LABEL"];

/** @param padding What to write at the end of every choice in a regex. */
export function generateCase(seed: number, padding = ""): Case {
  const random = new Random(Math.imul(seed, 0x9E3779B1));
  const draft = random.chance(0.2) ? regexCase(random) : new CaseWriter(random).write();
  const finish = (text: string) => text.replaceAll(CHOICE_END, padding);
  return { ...draft, check: finish(draft.check), input: finish(draft.input) };
}

/** One pattern of several captures, with the spans shown, over text made to be ambiguous. */
function regexCase(random: Random): Case {
  const parts = Array.from({ length: 1 + random.below(3) }, () => randomRegex(random, 1));
  let pattern = parts.map(({ regex }, index) => `[[V${index}:${regex}]]`).join("");
  let sample = parts.map(({ sample }) => sample).join("");
  if (random.chance(0.2)) [pattern, sample] = [`${pattern}[[V0]]`, sample + parts[0].sample];
  if (random.chance(0.2)) pattern += `{{${randomAnchor(random)}}}`;
  if (random.chance(0.1)) pattern = `{{${randomAnchor(random)}}}${pattern}`;
  const noise = () => Array.from({ length: random.below(6) }, () => random.pick([..."aabb1 \nc"]));
  const input = [...noise(), random.chance(0.7) ? sample : "", ...noise(), "\n"].join("");
  const args = ["-v", "--dump-input=always", ...random.chance(0.1) ? ["--ignore-case"] : []];
  return { check: `CHECK: ${pattern}\n`, input, args: ["check", ...args], env: {} };
}

class CaseWriter {
  readonly checks: string[] = [];
  readonly lines: string[] = [];
  readonly flags: string[];
  readonly prefixes: string[];
  readonly patterns: PatternWriter;
  readonly isFaulty: boolean;
  labelsLeft = Infinity;

  constructor(readonly random: Random) {
    this.flags = FLAGS.filter(([, rate]) => random.chance(rate)).map(([flag]) => flag);
    this.prefixes = random.pick([["CHECK"], ["CHECK"], ["CHECK"], ["A", "A-B"], ["X86", "CHECK"]]);
    this.isFaulty = random.chance(0.12);
    // LLVM 21 clears a local numeric variable only at the first label. Later releases fix that.
    const scoped = this.flags.includes("--enable-var-scope");
    const onlyGlobal = scoped && random.chance(0.5);
    if (scoped && !onlyGlobal) this.labelsLeft = 1;
    const names = onlyGlobal ? ["$N0", "$N1"] : ["N0", "N1", "$N2"];
    this.patterns = new PatternWriter(random, this.isFaulty ? 0.15 : 0, names);
  }

  write(): Case {
    const { random, flags } = this;
    this.addOptions();
    for (let count = 1 + random.below(6); count > 0; count--) this.addDirective();
    if (random.chance(0.3)) this.addFiller();
    if (random.chance(0.2)) this.damageInput();
    const preset = random.chance(0.1) ? flags.splice(0, 2).map((flag) => `'${flag}'`) : [];
    return {
      check: this.asSaved(this.checks),
      input: this.asSaved(this.lines),
      args: ["check", ...flags],
      env: preset.length > 0 ? { FILECHECK_OPTS: preset.join(" ") } : {},
    };
  }

  addOptions() {
    const { random, flags, prefixes, patterns } = this;
    if (prefixes.length > 1) {
      const each = prefixes.map((prefix) => `-check-prefix=${prefix}`);
      flags.push(...random.chance(0.5) ? each : [`--check-prefixes=${prefixes}`]);
      if (random.chance(0.8)) flags.push("--allow-unused-prefixes");
    }
    if (random.chance(0.15)) {
      patterns.strings.set("S1", "d.e");
      flags.push("-DS1=d.e", ...random.chance(0.2) ? ["-DS1=again"] : []);
    }
    if (random.chance(0.15)) {
      patterns.numbers.set("$D", { value: 31n, format: "%X" });
      flags.push("-D#%X,$D=0x10+15");
    }
    while (random.chance(0.12)) {
      const excluded = random.pick(["never", "warn{{ing|ed}}", "sub", " x", "[[S1]]!", "[[#]]!"]);
      flags.push(`--implicit-check-not=${excluded}`);
    }
    if (this.isFaulty && random.chance(0.2)) flags.push(random.pick(BAD_ARGUMENTS));
    if (this.isFaulty && random.chance(0.1)) flags.push(`-D#${numericScraps(random)}=1`);
  }

  addDirective() {
    const { random, lines } = this;
    let kind = random.pick(KINDS);
    if (lines.length === 0 && /NEXT|SAME|EMPTY/.test(kind) && !this.isFaulty) kind = "";
    if (kind === "-LABEL" && this.labelsLeft-- <= 0) kind = "";
    if (random.chance(0.1)) {
      this.checks.push(random.pick(["", "COM: CHECK: no", "RUN: x", "CHECKS"]));
    }
    if (this.isFaulty && random.chance(0.1)) this.check(random.pick(ODD_DIRECTIVES), "add");
    if (!/NEXT|SAME|EMPTY/.test(kind) && random.chance(0.4)) this.addFiller();
    if (kind === "-DAG") return this.addUnordered();
    if (kind === "-EMPTY") {
      lines.push("");
      return this.check(kind, "");
    }
    if (kind === "-LABEL") {
      const name = `fn${lines.push(`fn${lines.length + 1}:`)}`;
      return this.check(kind, random.pick([`${name}:`, `{{^}}${name}{{:|;}}`]));
    }
    const literal = random.chance(0.05);
    const defines = kind !== "-NOT" && !literal;
    const { pattern, text } = this.patterns.pattern(this.checks.length + 1, { defines });
    const count = kind === "-COUNT" ? 1 + random.below(3) : 1;
    const line = literal ? pattern : text;
    if (kind === "-SAME") lines.push(`${lines.pop() ?? ""} ${line}`);
    else if (kind !== "-NOT" || random.chance(0.2)) lines.push(...Array(count).fill(line));
    this.check(
      (kind === "-COUNT" ? `${kind}-${count}` : kind) + (literal ? "{LITERAL}" : ""),
      pattern,
    );
  }

  addUnordered() {
    const { random, lines } = this;
    const first = lines.length;
    let piece = this.patterns.pattern(this.checks.length + 1);
    for (let count = 1 + random.below(4); count > 0; count--) {
      this.check("-DAG", piece.pattern);
      lines.splice(first + random.below(lines.length - first + 1), 0, piece.text);
      if (count > 1 && random.chance(0.7)) {
        piece = this.patterns.pattern(this.checks.length + 1, { plain: random.chance(0.6) });
      }
    }
  }

  check(suffix: string, pattern: string) {
    const { random } = this;
    const tight = this.flags.includes("--match-full-lines") || random.chance(0.1);
    const lead = random.pick(["", "; ", "\t// "]) + random.pick(this.prefixes);
    this.checks.push(`${lead}${suffix}:${tight ? "" : " "}${pattern}`);
  }

  addFiller() {
    const count = 1 + this.random.below(this.random.chance(0.2) ? 15 : 2);
    for (let line = 0; line < count; line++) {
      this.lines.push(this.random.pick(["--", "\t~ ~", "Z"]));
    }
  }

  damageInput() {
    const { random, lines } = this;
    const index = random.below(lines.length);
    const line = lines[index] ?? "";
    const cut = random.below(line.length + 1);
    const inserted = random.pick(["", "x", " ", "\n", "\r", "warned"]);
    const changed = line.slice(0, cut) + inserted + line.slice(cut + random.below(2));
    lines.splice(index, 1, ...random.pick([[], [changed], [changed], [line.toUpperCase()]]));
  }

  asSaved(lines: string[]) {
    const lineBreak = this.random.chance(0.08) ? "\r\n" : "\n";
    return lines.join(lineBreak) + (lines.length > 0 && this.random.chance(0.9) ? lineBreak : "");
  }
}
