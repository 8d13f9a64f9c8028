// lit's configs and conditions hold Python regexes. Python and JavaScript backtrack alike, so only
// the spelling is translated. What has no equivalent is refused, never approximated.

import type { Bytes } from "../../support/bytes.ts";
import { InputError, NotImplemented } from "../../support/errors.ts";

const PIECE = new RegExp(
  [
    /\\(?:x[\da-fA-F]{2}|[^])/, // an escape
    /\[\^?\]?(?:\\[^]|[^\]\\])*\]/, // a class
    /\(\?(?:P<\w+>|P=\w+\)|#[^)]*\)|[>(])/, // a group that JavaScript spells otherwise, or lacks
    /(?:[*+?]|\{\d+\}|\{\d*,\d*\})\+?/, // a repeat
    /[^]/,
  ].map((part) => part.source).join("|"),
  "g",
);

/**
 * The `RegExp` for a Python pattern. Throws {@link InputError} if it is malformed.
 *
 * @param flags JavaScript's, such as "g", and Python's "m", "s" and "x".
 */
export function compilePythonRegex(pattern: Bytes, flags = ""): RegExp {
  const [prefix, inline] = /^\(\?([aimsux]+)\)/.exec(pattern) ?? ["", ""];
  const modes = inline + flags;
  let source = "";
  let inComment = false;
  for (const piece of pattern.slice(prefix.length).match(PIECE) ?? []) {
    if (modes.includes("x")) {
      inComment = piece === "#" || (inComment && piece !== "\n");
      if (inComment || /^\s$/.test(piece)) continue;
    }
    source += translate(piece, modes, pattern);
  }
  try {
    return new RegExp(source, [...new Set(modes.replace(/[^giy]/g, ""))].join(""));
  } catch (error) {
    throw malformed(pattern, (error as Error).message.replace(/.*: /s, "").toLowerCase());
  }
}

function translate(piece: Bytes, modes: string, pattern: Bytes): string {
  if (piece === ".") return modes.includes("s") ? "[^]" : "[^\\n]";
  if (piece === "^") return modes.includes("m") ? "(?<![^\\n])" : "^";
  if (piece === "$") return modes.includes("m") ? "(?![^\\n])" : "(?=\\n?$)";
  if (piece.length === 1) return piece;
  if (piece === "\\A") return "^";
  if (piece === "\\Z" || piece === "\\z") return "$";
  if (piece === "\\s") return `[${SPACES}]`;
  if (piece === "\\S") return `[^${SPACES}]`;
  if (piece[0] === "\\") return translateEscape(piece, pattern);
  if (piece[0] === "[") {
    const members = piece.slice(1, -1).replace(
      /\\[^]|\]/g,
      (member) => member === "]" ? "\\]" : translateEscape(member, pattern),
    );
    return `[${members}]`;
  }
  if (piece.startsWith("(?P<")) return `(?${piece.slice(3)}`;
  if (piece.startsWith("(?P=")) return `\\k<${piece.slice(4, -1)}>`;
  if (piece.startsWith("(?#")) return "";
  if (piece[0] === "(" || piece.endsWith("+")) {
    throw new NotImplemented(`'${piece}' in a Python regex`);
  }
  return piece.replace("{,", "{0,");
}

// JavaScript's \s also takes the byte A0, which is part of UTF-8 letters.
const SPACES = " \\t-\\r";

function translateEscape(escape: Bytes, pattern: Bytes): string {
  if (escape === "\\a") return "\\x07";
  if (escape === "\\s") return SPACES;
  if (/[uUN]/.test(escape[1])) throw new NotImplemented(`'${escape}' in a Python regex`);
  if (/[a-zA-Z]/.test(escape[1]) && !/[bBdDSwWfnrtvx]/.test(escape[1])) {
    throw malformed(pattern, `bad escape ${escape}`);
  }
  return escape;
}

function malformed(pattern: Bytes, fault: Bytes): InputError {
  return new InputError(`invalid regex '${pattern}': ${fault}`);
}

const CONTROLS = "a\x07b\bf\fn\nr\rt\tv\v\\\\";

/** Replaces every match as Python's `re.sub` does, with `\1`, `\g<name>` and `\n` in the template. */
export function pythonSub(regex: RegExp, template: Bytes, text: Bytes): Bytes {
  if (!template.includes("\\")) return text.replace(regex, () => template);
  let result = "";
  let copied = 0;
  for (const match of text.matchAll(regex)) {
    result += text.slice(copied, match.index) + fillTemplate(template, match);
    copied = match.index + match[0].length;
  }
  return result + text.slice(copied);
}

function fillTemplate(template: Bytes, match: RegExpExecArray): Bytes {
  const escape = /\\(?:(0[0-7]{0,2}|[0-3][0-7]{2})|(\d\d?)|g<(\w+)>|([a-zA-Z\\]))/g;
  return template.replace(escape, (whole, octal, number, name, letter) => {
    if (octal) return String.fromCharCode(parseInt(octal, 8));
    if (letter && CONTROLS.includes(letter)) return CONTROLS[CONTROLS.indexOf(letter) + 1];
    const group = number ?? name;
    if (Number(group) < match.length) return match[Number(group)] ?? "";
    if (match.groups && group in match.groups) return match.groups[group] ?? "";
    throw new InputError(`bad escape ${whole} in the replacement '${template}'`);
  });
}
