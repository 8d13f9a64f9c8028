// Random regexes, each with a text that it matches, so that checks built from them often pass.

import type { Random } from "../../random.ts";

export interface Sampled {
  regex: string;
  sample: string;
}

/** Stands at the end of every choice until the case is finished. */
export const CHOICE_END = "\u2016";

/** Each atom, then texts that it matches. */
const ATOMS = [
  ["a", "a"],
  ["a", "a"],
  ["b", "b"],
  ["b", "b"],
  ["C", "C"],
  ["1", "1"],
  [" ", " "],
  [".", "a", "b", "-", "\xE9"],
  ["[ab]", "a", "b"],
  ["[^a]", "b", "1", " "],
  ["[a-c1]", "c", "1"],
  ["[]a\\]", "]", "\\"],
  ["[^]-]", "a"],
  ["[[:alpha:]]", "a", "C"],
  ["[[:digit:]_]", "1", "_"],
  ["[[:space:]]", " ", "\n"],
  ["[[:punct:][:upper:]]", "-", "C"],
  ["[[.hyphen.][=a=]]", "-", "a"],
  ["\\.", "."],
  ["\\d", "d"],
  ["()", ""],
];

const REPEATS: [string, number, number][] = [
  ["*", 0, 3],
  ["*", 0, 3],
  ["+", 1, 3],
  ["?", 0, 1],
  ["{2}", 2, 2],
  ["{1,3}", 1, 3],
  ["{0,2}", 0, 2],
  ["{2,}", 2, 3],
];

const ANCHORS = ["^", "$", "[[:<:]]", "[[:>:]]"];

const SCRAPS = [
  ..."()[]{}|*+?^$\\.-,:=ab120",
  ..."[: :] [. .] [= =] [[:alpha:]] [^ {0} {256} {2,1} \\1 space z-a \xE9".split(" "),
];

export function randomRegex(random: Random, depth = 2): Sampled {
  const branches = Array.from(
    { length: random.chance(0.25) ? 2 + random.below(2) : 1 },
    () => sequence(random, depth),
  );
  const regex = branches.map((branch) => branch.regex).join("|") +
    (branches.length > 1 ? CHOICE_END : "");
  return { regex, sample: random.pick(branches).sample };
}

function sequence(random: Random, depth: number): Sampled {
  const items = Array.from({ length: 1 + random.below(3) }, () => repeated(random, depth));
  return {
    regex: items.map((item) => item.regex).join(""),
    sample: items.map((item) => item.sample).join(""),
  };
}

function repeated(random: Random, depth: number): Sampled {
  const [written, ...samples] = random.pick(ATOMS);
  const inner = depth > 0 && random.chance(0.3) ? randomRegex(random, depth - 1) : undefined;
  const regex = inner ? `(${inner.regex})` : written;
  const sample = () => inner?.sample ?? random.pick(samples);
  if (random.chance(0.6)) return { regex, sample: sample() };
  const [operator, min, max] = random.pick(REPEATS);
  const count = min + random.below(max - min + 1);
  // A closing brace must not run into the two that end the regex.
  const whole = operator.endsWith("}") ? `(${regex}${operator})` : regex + operator;
  return { regex: whole, sample: Array.from({ length: count }, sample).join("") };
}

export function randomAnchor(random: Random) {
  return random.pick(ANCHORS);
}

/** Regex syntax in no order, which is seldom valid. */
export function regexScraps(random: Random) {
  return Array.from({ length: random.below(7) }, () => random.pick(SCRAPS)).join("");
}
