// The part of sed's language that tests use. Anything else is declined.
//
//   script  = command {(";" | newline) command}
//   command = [address ["," address]] ["!"] ("d" | "p" | "s" x regex x replacement x {"g" | "p" | "I"})
//   address = number | "$" | "/" regex "/"

import type { Regex } from "../../../filecheck/regex/search.ts";
import type { Bytes } from "../../../support/bytes.ts";
import { Declined } from "./flags.ts";
import { compilePosix, type Dialect } from "./posix_regex.ts";

export type Address = number | "$" | Regex;

export interface Substitute {
  readonly regex: Regex;
  /** Text, and the numbers of groups. */
  readonly replacement: readonly (Bytes | number)[];
  readonly global: boolean;
  readonly prints: boolean;
}

export interface SedCommand {
  readonly from?: Address;
  readonly to?: Address;
  readonly negated: boolean;
  readonly action: "d" | "p" | Substitute;
}

/** Throws {@link Declined}. */
export function parseSed(script: Bytes, syntax: Dialect["syntax"]): SedCommand[] {
  let at = 0;

  function decline(): never {
    throw new Declined(`with the script '${script}'`);
  }

  function take(pattern: RegExp): Bytes | undefined {
    pattern.lastIndex = at;
    return pattern.test(script) ? script.slice(at, at = pattern.lastIndex) : undefined;
  }

  function upTo(delimiter: Bytes): Bytes[] {
    const pieces: Bytes[] = [];
    for (;;) {
      const piece = take(/\\?[^\n]/y) ?? decline();
      if (piece === delimiter) return pieces;
      if (piece === `\\${delimiter}` && /[\w.*^$[\]|+?(){}&<>]/.test(delimiter)) decline();
      pieces.push(piece === `\\${delimiter}` ? delimiter : piece === "\\t" ? "\t" : piece);
    }
  }

  function address(): Address | undefined {
    if (take(/\//y)) return compilePosix(upTo("/").join(""), { syntax, ignoreCase: false });
    const text = take(/[1-9]\d*|\$/y);
    return text === undefined || text === "$" ? text : Number(text);
  }

  function substitute(): Substitute {
    const delimiter = take(/s[^\\\n]/y)?.[1] ?? decline();
    const pattern = upTo(delimiter).join("");
    const pieces = upTo(delimiter);
    const flags = take(/[gpI]*/y)!;
    if (new Set(flags).size < flags.length || /\[[^\]]*\\[nrx]/.test(pattern)) decline();
    const regex = compilePosix(pattern, { syntax, ignoreCase: flags.includes("I") });
    const replacement = pieces.map((piece) => {
      if (piece === "&") return 0;
      if (piece[0] !== "\\") return piece;
      if (/\d/.test(piece[1])) {
        return Number(piece[1]) <= regex.groupCount ? Number(piece[1]) : decline();
      }
      if (piece === "\\n") return "\n";
      return /[a-zA-Z]/.test(piece[1]) ? decline() : piece[1];
    });
    return { regex, replacement, global: flags.includes("g"), prints: flags.includes("p") };
  }

  const commands: SedCommand[] = [];
  for (take(/[\s;]*/y); at < script.length; take(/[\s;]*/y)) {
    // The engine's anchors would hold at a line feed that an earlier command put in.
    const previous = commands.at(-1)?.action;
    if (typeof previous === "object" && previous.replacement.includes("\n")) decline();
    const from = address();
    const to = from !== undefined && take(/,/y) ? address() ?? decline() : undefined;
    // GNU's sed has rules of its own for a range whose first line was deleted.
    const afterDelete = commands.some(({ action }) => action === "d");
    if (typeof from === "number" && to !== undefined && afterDelete) decline();
    const negated = take(/ *!? */y)!.includes("!");
    const action = take(/[dp]/y) as "d" | "p" | undefined ?? substitute();
    commands.push({ from, to, negated, action });
    if (take(/ *(?:[;\n]|$)/y) === undefined) decline();
  }
  return commands;
}
