// Edits of three sizes. Those of bytes try the lexers. Those of words and lines more often leave
// valid input, and so reach what lies behind the parser.

import type { Random } from "../../random.ts";

const ODD_NUMBERS = [
  "0",
  "1",
  "2",
  "3",
  "-1",
  "255",
  "65536",
  "2147483648",
  "4294967295",
  "9".repeat(20),
];
const WORD = /[%@!#]?[\w.]+/g;

type Edit = (text: string, donor: string, random: Random) => string;

const splice = (text: string, at: number, removed: number, added: string) =>
  text.slice(0, at) + added + text.slice(at + removed);

function replaceMatch(text: string, pattern: RegExp, random: Random, by: (old: string) => string) {
  const match = random.pick([...text.matchAll(pattern)]);
  return match ? splice(text, match.index, match[0].length, by(match[0])) : text;
}

/** A word of the same sort: a local for a local, a type for a type. */
function similarWord(word: string, donor: string, random: Random) {
  const sort = (each: string) =>
    /^(i\d+|half|float|double|ptr)$/.test(each) ? "type" : /^\W?/.exec(each)![0];
  return random.pick(donor.match(WORD)?.filter((each) => sort(each) === sort(word)) ?? []) ?? word;
}

const EDITS: Edit[] = [
  (text, _, random) =>
    splice(text, random.below(text.length), 1, String.fromCharCode(random.below(256))),
  (text, _, random) => splice(text, random.below(text.length), 1 + random.below(8), ""),
  (text, _, random) => text.slice(0, random.below(text.length)),
  (text, donor, random) => {
    const piece = donor.slice(random.below(donor.length)).slice(0, 1 + random.below(12));
    return splice(text, random.below(text.length), 0, piece.repeat(random.chance(0.1) ? 2000 : 1));
  },
  (text, _, random) => replaceMatch(text, /\b\d+\b/g, random, () => random.pick(ODD_NUMBERS)),
  (text, _, random) =>
    replaceMatch(text, /\b\d+\b/g, random, () => random.pick(["poison", "undef", "%0"])),
  (text, _, random) => replaceMatch(text, WORD, random, (word) => similarWord(word, text, random)),
  (text, donor, random) =>
    replaceMatch(text, WORD, random, (word) => similarWord(word, donor, random)),
  (text, donor, random) => {
    const word = random.pick(text.match(WORD) ?? [""]);
    const other = similarWord(word, donor, random);
    return text.replace(WORD, (each) => each === word ? other : each);
  },
  (text, _, random) => replaceMatch(text, /.+\n/g, random, () => ""),
  (text, donor, random) =>
    replaceMatch(text, /.+\n/g, random, (line) => `${random.pick(donor.split("\n"))}\n${line}`),
];

/** One of the seeds after a few edits. */
export function mutate(seeds: string[], random: Random) {
  let text = random.pick(seeds);
  do text = random.pick(EDITS)(text, random.pick(seeds), random); while (random.chance(0.35));
  return text;
}

/** One of the seeds with a few bits changed, which keeps every size and offset but those. */
export function flipBits(seeds: string[], random: Random) {
  let bytes = random.pick(seeds);
  do {
    const at = random.below(bytes.length);
    const mask = random.chance(0.8) ? 1 << random.below(8) : random.below(256);
    bytes = splice(bytes, at, 1, String.fromCharCode(bytes.charCodeAt(at) ^ mask));
  } while (random.chance(0.35));
  return random.chance(0.05) ? bytes.slice(0, random.below(bytes.length)) : bytes;
}
