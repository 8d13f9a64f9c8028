// The conditional substitution:
//
//   text   = {any | branch}
//   branch = "%if " condition "%{" text "%}" ["%else" "%{" text "%}"]

import type { Bytes } from "../../support/bytes.ts";
import { InputError, LimitExceeded } from "../../support/errors.ts";
import { MAX_SCRIPT_NESTING } from "../limits.ts";
import { evaluateCondition } from "./conditions.ts";

/** Replaces each `%if` with the text that its condition selects. */
export function chooseBranches(line: Bytes, features: ReadonlySet<Bytes>): Bytes {
  if (!line.includes("%if ")) return line;
  let at = 0;

  function find(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(line);
  }

  function text(depth: number): Bytes {
    if (depth > MAX_SCRIPT_NESTING) {
      throw new LimitExceeded(`%if nested over ${MAX_SCRIPT_NESTING} deep`);
    }
    for (let result = "";; result += branch(depth)) {
      const mark = find(depth === 0 ? /%if |$/g : /%if |%\}/g);
      if (!mark) throw new InputError("'%}' is missing for %if substitution");
      result += line.slice(at, mark.index);
      at = mark.index + mark[0].length;
      if (mark[0] !== "%if ") return result;
    }
  }

  function branch(depth: number): Bytes {
    const open = line.indexOf("%{", at);
    if (open < 0) throw new InputError("'%{' is missing for %if substitution");
    const holds = evaluateCondition(line.slice(at, open), features);
    at = open + 2;
    const whenTrue = text(depth + 1);
    const otherwise = find(/\s*%else\s*(%\{)?/y);
    if (!otherwise) return holds ? whenTrue : "";
    if (!otherwise[1]) throw new InputError("'%{' is missing for %else substitution");
    at += otherwise[0].length;
    const whenFalse = text(depth + 1);
    return holds ? whenTrue : whenFalse;
  }

  return text(0);
}
