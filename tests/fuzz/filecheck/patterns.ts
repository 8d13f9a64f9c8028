// Random patterns, each with the text that it should match. The writer keeps the values that
// FileCheck will have captured, so that later uses of variables mostly hold.

import type { Random } from "../../random.ts";
import { randomAnchor, randomRegex, regexScraps } from "./regexes.ts";

export interface Piece {
  pattern: string;
  text: string;
}

const WORDS = [
  ..."add sub load store i32 %x %tmp1 = , (a) [0] { } a ab Foo r1 r12 x.y $5 -7".split(" "),
  ...['"q"', "a\\b", "caf\xC3\xA9", "\x00", "\x0C"],
];

const FORMATS = ["", "", "%u", "%d", "%x", "%X", "%#x", "%.4X", "%.3u", "%#.2x", "%.2d", "%.2"];

const VALUES = [0n, 1n, 7n, 10n, 42n, 255n, 2n ** 63n, 2n ** 64n - 1n, 10n ** 30n];

const NUMERIC_SCRAPS = [
  ..."+-(),:%#. 01",
  ..."N0 N1 S0 $G @LINE @X add( max( foo( == = * 0x 0b2 08 %x, %d, %.2, %#u, %q,".split(" "),
];

const PATTERN_SCRAPS = "[[ ]] {{ }} [ ] { } # : S0 N0 @LINE @ $ +1 - \\ a .* 1".split(" ");

function formatted(value: bigint, format: string) {
  const size = value < 0n ? -value : value;
  const digits = size.toString(/x/i.test(format) ? 16 : 10)
    .padStart(Number(/\d/.exec(format) ?? 0), "0");
  return (value < 0n ? "-" : format.includes("#") ? "0x" : "") +
    (format.includes("X") ? digits.toUpperCase() : digits);
}

export class PatternWriter {
  readonly strings = new Map<string, string>();
  readonly numbers = new Map<string, { value: bigint; format: string }>();

  /** @param faultRate How often a piece is scraps of syntax. */
  constructor(
    readonly random: Random,
    readonly faultRate: number,
    readonly numberNames: string[],
  ) {}

  /** A pattern for line `line` of the check file. */
  pattern(line: number, { plain = false, defines = true } = {}): Piece {
    const { random } = this;
    const known = [...this.numbers.keys()];
    const pieces = Array.from({ length: 1 + random.below(4) }, (): Piece => {
      if (random.chance(this.faultRate)) return { pattern: this.#scraps(), text: "1" };
      const roll = plain ? 0 : random.below(defines ? 12 : 9);
      if (roll < 4) return this.#word();
      if (roll < 6) return this.#regex();
      if (roll < 7) return this.#useString();
      if (roll < 9) return this.#useNumber(line, known);
      return roll < 11 ? this.#defineString() : this.#defineNumber(known);
    });
    const gap = random.pick([" ", " ", " ", " ", ";", "  ", "\t", ""]);
    return {
      pattern: pieces.map((piece) => piece.pattern).join(gap),
      text: pieces.map((piece) => piece.text).join(gap),
    };
  }

  #word(): Piece {
    const text = this.random.pick(WORDS);
    return { pattern: text, text };
  }

  #regex(): Piece {
    if (this.random.chance(0.05)) return { pattern: `{{${randomAnchor(this.random)}}}`, text: "" };
    if (this.random.chance(0.3)) return { pattern: "{{.*}}", text: this.random.pick(WORDS) };
    const { regex, sample } = randomRegex(this.random, 1);
    return { pattern: `{{${regex}}}`, text: sample };
  }

  #defineString(): Piece {
    const name = this.random.pick(["S0", "S1", "$G", "_s2"]);
    const { regex, sample } = this.random.chance(0.6)
      ? { regex: "%[a-z0-9]+", sample: `%v${this.random.below(20)}` }
      : randomRegex(this.random, 0);
    this.strings.set(name, sample);
    return { pattern: `[[${name}:${regex}]]`, text: sample };
  }

  #useString(): Piece {
    if (this.strings.size === 0) return this.#word();
    const [name, text] = this.random.pick([...this.strings]);
    return { pattern: `[[${name}]]`, text };
  }

  #defineNumber(usable: string[]): Piece {
    const { random } = this;
    const name = random.pick(this.numberNames);
    const format = this.numbers.get(name)?.format ?? random.pick(FORMATS);
    const value = random.pick(VALUES) * (format.endsWith("d") && random.chance(0.5) ? -1n : 1n);
    this.numbers.set(name, { value, format });
    if (usable.includes(name)) usable.splice(usable.indexOf(name), 1);
    const constraint = random.pick(["", "", "", `${value}`, ` == ${value}`]);
    return {
      pattern: `[[#${format && `${format},`}${name}:${constraint}]]`,
      text: formatted(value, format),
    };
  }

  #useNumber(line: number, usable: string[]): Piece {
    const { random } = this;
    const format = random.pick(FORMATS.slice(2, -1));
    if (random.chance(0.15)) return { pattern: `[[#${format},]]`, text: formatted(26n, format) };
    if (random.chance(0.15)) return { pattern: "[[@LINE+2]]", text: `${line + 2}` };
    if (usable.length > 0 && random.chance(0.4)) {
      const name = random.pick(usable);
      const { value, format } = this.numbers.get(name)!;
      const other = random.chance(0.1) ? `max(${random.pick(usable)}, 0)` : "1";
      return { pattern: `[[#${name}+${other}]]`, text: formatted(value + 1n, format) };
    }
    const [written, value] = this.#expression(line, usable, 2);
    const shown = value < 0n && random.chance(0.9) ? "%d" : format;
    return { pattern: `[[#${shown}, ${written}]]`, text: formatted(value, shown) };
  }

  #expression(line: number, usable: string[], depth: number): [string, bigint] {
    const { random } = this;
    if (depth === 0 || random.chance(0.4)) {
      const name = usable.length > 0 && random.chance(0.6) ? random.pick(usable) : undefined;
      if (name) return [name, this.numbers.get(name)!.value];
      const value = random.pick(VALUES);
      return random.pick<[string, bigint]>([
        [`${value}`, value],
        [`-${value}`, -value],
        [`0x${value.toString(16)}`, value],
        [`0${value.toString(8)}`, value],
        ["@LINE", BigInt(line)],
      ]);
    }
    const [left, a] = this.#expression(line, usable, depth - 1);
    const [right, b] = this.#expression(line, usable, depth - 1);
    return random.pick<[string, bigint]>([
      [`${left}+(${right})`, a + b],
      [`${left} - ( ${right} )`, a - b],
      [`add(${left},${right})`, a + b],
      [`sub (${left}, ${right})`, a - b],
      [`mul(${left}, ${right})`, a * b],
      [`div(${left}, ${right})`, b === 0n ? 0n : a / b],
      [`max(${left}, ${right})`, a > b ? a : b],
      [`min(${left}, ${right})`, a < b ? a : b],
    ]);
  }

  #scraps() {
    const { random } = this;
    return random.pick([
      () => `{{${regexScraps(random)}}}`,
      () => `[[S0:${regexScraps(random)}]]`,
      () => `[[#${numericScraps(random)}]]`,
      () => `[[#${numericScraps(random)}]]`,
      () => `[[@LINE${numericScraps(random)}]]`,
      () => random.pick(["[[UNSET]]", "[[#UNSET+N1]]", "[[N0:a]]", "[[#S0:]]", "[[#%x,N0:]]"]),
      () => Array.from({ length: 1 + random.below(5) }, () => random.pick(PATTERN_SCRAPS)).join(""),
    ])();
  }
}

export function numericScraps(random: Random) {
  return Array.from({ length: random.below(6) }, () => random.pick(NUMERIC_SCRAPS)).join("");
}
