// Each rule looks only at the word that opens a comment, since that is where a directive is meant
// and prose is not.

import { DEFAULT_COMMENT_PREFIXES, scanDirectives } from "../../../filecheck/read/directives.ts";
import { type Bytes, withoutByteOrderMark } from "../../../support/bytes.ts";
import { nearest } from "../../../support/suggest.ts";
import type { Survey } from "./survey.ts";

export interface Finding {
  readonly line: number;
  readonly kind: string;
  readonly message: Bytes;
}

type Fault = Omit<Finding, "line">;

/** The first word of a line, after any comment marker. */
interface Opening {
  readonly word: Bytes;
  readonly isComment: boolean;
  /** Whether a colon follows, at once or after spaces. */
  readonly colon: "tight" | "spaced" | "none";
  readonly rest: Bytes;
}

const OPENING =
  /^[ \t]*((?:[;#/*!@%]+|--|<!--)[ \t]*)?([A-Za-z][\w-]{0,80})(?:\{LITERAL\})?([ \t]*:)?([^]*)/;
const SUFFIXES = ["NEXT", "SAME", "EMPTY", "NOT", "DAG", "LABEL"];
const SUFFIX = /[-_](NEXT|SAME|EMPTY|NOT|DAG|LABEL|COUNT-\d+)$/;
const CONDITIONS = ["REQUIRES", "UNSUPPORTED", "XFAIL"];
const KEYWORDS = ["RUN", ...CONDITIONS, "DEFINE", "REDEFINE", "ALLOW_RETRIES"];
/** How a sentence about a directive goes on. */
const PROSE = /^ +(\([a-z]+:? |(lines?|directives?|prefix(es)?|is|are|must|should|can|cannot) )/;
/** What a pattern has and a sentence has not. */
const PATTERN = /\{\{|\[\[|[%@][\w.]| = |^ *(ret|br|call|store|define|declare) /;
/** A prefix that is switched off on purpose. */
const PARKED = /^(TODO|FIXME|DISABLED?)[-_]/;
const PERL_CLASSES = new Map([
  ["d", "[0-9]"],
  ["D", "[^0-9]"],
  ["w", "[[:alnum:]_]"],
  ["W", "[^[:alnum:]_]"],
  ["s", "[[:space:]]"],
  ["S", "[^[:space:]]"],
]);
/** Features that are absent on some machines and so are not in every config's list. */
const COMMON_FEATURES = [
  ...["asserts", "shell", "native", "default_triple", "object-emission", "zlib", "zstd"],
  ...["linux", "windows", "darwin", "aix", "zos", "freebsd", "netbsd", "openbsd", "solaris"]
    .map((system) => `system-${system}`),
];

export function lintText(text: Bytes, survey: Survey): Finding[] {
  const lines = withoutByteOrderMark(text).split(/\r?\n/);
  const openings = lines.map(openingOf);
  const families = new Set(
    openings.flatMap((opening) =>
      opening?.colon === "tight" && SUFFIX.test(opening.word) ? [stem(opening.word)] : []
    ),
  );
  const comments = [...DEFAULT_COMMENT_PREFIXES, ...survey.commentPrefixes];
  return lines.flatMap((line, index) => {
    const opening = openings[index];
    const [directive] = scanDirectives(`${line}\n`, survey.prefixes, comments).directives;
    let fault: Fault | undefined;
    // FileCheck itself refuses a malformed directive, so that one is not silent.
    if (directive) {
      const isPattern = directive.kind !== "comment" && !directive.literal;
      fault = isPattern ? perlEscape(line.slice(directive.patternStart)) : undefined;
    } else if (opening) {
      fault = keywordFault(opening, survey) ?? directiveFault(opening, survey) ??
        unreadPrefix(opening, survey, families);
    }
    if (!directive && !opening?.isComment) fault ??= faultAfterCode(line, survey);
    return fault ? [{ line: index + 1, ...fault }] : [];
  });
}

/** A comment after code is mostly prose, so only a word with its colon counts there. */
function faultAfterCode(line: Bytes, survey: Survey): Fault | undefined {
  const opening = openingOf(/[ \t](?:;|#|\/\/).*/.exec(line)?.[0] ?? "");
  return opening?.colon === "tight" ? directiveFault(opening, survey) : undefined;
}

function openingOf(line: Bytes): Opening | undefined {
  const [, marker, word, colon, rest] = OPENING.exec(line) ?? [];
  if (!word) return undefined;
  const spacing = colon === ":" ? "tight" : colon ? "spaced" : "none";
  return { word, isComment: marker !== undefined, colon: spacing, rest };
}

function stem(word: Bytes): Bytes {
  return word.replace(SUFFIX, "");
}

/** The candidate that is one edit, or one swap of neighbours, away. */
function slipFor(word: Bytes, candidates: readonly Bytes[]): Bytes | undefined {
  const swaps = Array.from(
    word.slice(1),
    (next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2),
  );
  return nearest(word, candidates, 1) ?? candidates.find((other) => swaps.includes(other));
}

function missingColon(word: Bytes): Fault {
  const message = `"${word}" is ignored without a colon straight after it; write "${word}:"`;
  return { kind: "missing-colon", message };
}

function misspelled(kind: string, word: Bytes, meant: Bytes): Fault {
  const message = `"${word}:" is not a ${kind}, so it is ignored; did you mean "${meant}:"?`;
  return { kind: `misspelled-${kind}`, message };
}

function keywordFault(
  { word, colon, rest, isComment }: Opening,
  survey: Survey,
): Fault | undefined {
  if (KEYWORDS.includes(word)) {
    if (colon === "tight") {
      return CONDITIONS.includes(word) ? featureFault(rest, survey) : undefined;
    }
    const isProse = PROSE.test(rest) || !/^[ \t;]/.test(rest);
    return colon === "none" && isProse ? undefined : missingColon(word);
  }
  // lit finds a keyword at the end of any word.
  if (colon !== "tight" || KEYWORDS.some((keyword) => word.endsWith(keyword))) return;
  const upper = word.toUpperCase();
  // "Requires:" may open a sentence, unless a command or a feature follows.
  const isMeant = /%[st]\b/.test(rest) ||
    ["*", ...COMMON_FEATURES, ...survey.features].includes(rest.trim());
  if (word !== upper && !(isComment && isMeant)) return;
  const meant = slipFor(upper, KEYWORDS);
  // Many words are one slip from RUN, so it takes a command after it, or RUN's own letters.
  const isCommand = /%[a-zA-Z{]|\|/.test(rest) || [...upper].sort().join("") === "NRU";
  if (meant && (meant !== "RUN" || isCommand)) return misspelled("keyword", word, meant);
}

function featureFault(conditions: Bytes, { features }: Survey): Fault | undefined {
  const known = [...features, ...COMMON_FEATURES];
  for (const feature of conditions.split(/[ \t,()!&|]+/)) {
    if (feature.length < 5 || /[={]/.test(feature) || known.includes(feature)) continue;
    const target = /^(\w+)-(.*)/.exec(feature);
    // Any name may be a target's, so there only the ending is judged.
    const others = target ? [`${target[1]}-registered-target`] : [];
    if (others.includes(feature) && feature.indexOf("-") < 7) continue;
    const meant = slipFor(feature.toLowerCase(), [...known, ...others]);
    if (!meant || meant === feature) continue;
    const message = `no feature is called "${feature}"; did you mean "${meant}"?`;
    return { kind: "unknown-feature", message };
  }
}

function directiveFault(
  { word, colon, rest, isComment }: Opening,
  survey: Survey,
): Fault | undefined {
  const { prefixes } = survey;
  const suffix = word.slice(stem(word).length);
  if (prefixes.includes(word) || prefixes.includes(stem(word))) {
    // A bare prefix such as `SM66` often opens a sentence.
    const isProse = !suffix && !word.startsWith("CHECK") || PROSE.test(rest) ||
      rest === "" && suffix !== "-EMPTY";
    const modifier = /^\{literal\}(?=:)/i.exec(rest)?.[0];
    if (modifier) return misspelled("directive", word + modifier, `${word}{LITERAL}`);
    if (colon === "spaced" || !isProse && /^([ \t;]|$)/.test(rest)) return missingColon(word);
    return;
  }
  if (colon === "none") return;
  for (const prefix of prefixes) {
    const start = (isComment ? word.toUpperCase() : word).slice(0, prefix.length + 1);
    const isOwn = [prefix, prefix.toUpperCase()].includes(start.slice(0, -1));
    if (!isOwn || !/[-_]$/.test(start)) continue;
    const ending = word.slice(prefix.length + 1).toUpperCase();
    const meant = slipFor(ending, SUFFIXES) ?? SUFFIXES.find((s) => ending.startsWith(`${s}-`)) ??
      (/^COUNT\d*$/.test(ending) ? `COUNT-${ending.slice(5) || "N"}` : undefined);
    if (meant) return misspelled("directive", word, `${prefix}-${meant}`);
  }
  // "Check:" and "check:" open sentences, and a short prefix may be a word or a label.
  const isWord = /^.[^A-Z]*$/.test(word);
  const cased = prefixes.find((prefix) => prefix.toUpperCase() === stem(word).toUpperCase());
  if (cased && (!isWord || isComment && colon === "tight" && PATTERN.test(rest))) {
    return misspelled("directive", word, cased + suffix);
  }
  if (word !== word.toUpperCase() && !(suffix && isComment)) return;
  const meant = slipFor(stem(word).toUpperCase(), prefixes.filter(({ length }) => length > 3));
  const isSibling = meant?.replace(/\d/g, "") === stem(word).replace(/\d/g, "");
  if (meant && !isSibling) return misspelled("directive", word, meant + suffix);
}

function unreadPrefix(
  { word, colon }: Opening,
  { prefixes, isOpen }: Survey,
  families: ReadonlySet<Bytes>,
): Fault | undefined {
  const prefix = stem(word);
  if (isOpen || PARKED.test(word) || colon !== "tight" || /[a-z]/.test(prefix[0])) return undefined;
  const isSibling = prefixes.some((other) =>
    other.replace(/\d+/g, "0") === prefix.replace(/\d+/g, "0")
  );
  if (!families.has(prefix) && !prefix.startsWith("CHECK") && !isSibling) return undefined;
  if (prefixes.length === 0) {
    const message = `no command reads "${word}:"; pipe a RUN line into "FileCheck %s"`;
    return { kind: "unread-check", message };
  }
  const advice = `add it to --check-prefixes, or use ${nearest(prefix, prefixes)}`;
  return { kind: "unused-prefix", message: `no RUN line enables "${prefix}"; ${advice}` };
}

function perlEscape(pattern: Bytes): Fault | undefined {
  for (const [regex] of pattern.matchAll(/\{\{.*?(\}\}|$)|\[\[\$?\w+:.*?(\]\]|$)/g)) {
    for (const [, letter] of regex.matchAll(/\\(.)/g)) {
      if (!PERL_CLASSES.has(letter)) continue;
      const advice = `write ${PERL_CLASSES.get(letter)}`;
      const message = `FileCheck reads \\${letter} as the letter "${letter}"; ${advice}`;
      return { kind: "perl-escape", message };
    }
  }
}
