// Reads a check file into the list of checks to run.

import type { Bytes } from "../../support/bytes.ts";
import { Source } from "../../support/source.ts";
import type { CheckText } from "./check_text.ts";
import { applyDefines, validateDefines } from "./defines.ts";
import { DEFAULT_CHECK_PREFIXES, DEFAULT_COMMENT_PREFIXES, type Directive } from "./directives.ts";
import { InvalidChecks, reject } from "../faults.ts";
import type { Pattern, Role } from "../pattern/pattern.ts";
import { PatternParser, type Scope } from "./pattern_parser.ts";
import type { Settings } from "../settings.ts";

/** A pattern that must match in order. */
export interface Check {
  readonly pattern: Pattern;
  /** The CHECK-DAGs and CHECK-NOTs since the check before. */
  readonly before: readonly Pattern[];
}

export interface CheckFile {
  readonly checks: readonly Check[];
  /** The `--implicit-check-not` patterns. */
  readonly implicit: readonly Pattern[];
}

const IMPLICIT_ROLE: Role = { kind: "not", prefix: "IMPLICIT-CHECK", count: 1, literal: false };

/** Rejects bad prefixes and definitions, which LLVM does before it opens any file. */
export function validateSettings({ defines, checkPrefixes, commentPrefixes }: Settings): void {
  validateDefines(defines);
  const taken = new Set([
    ...checkPrefixes.length === 0 ? DEFAULT_CHECK_PREFIXES : [],
    ...commentPrefixes.length === 0 ? DEFAULT_COMMENT_PREFIXES : [],
  ]);
  for (const prefix of checkPrefixes) claimPrefix("check", prefix, taken);
  for (const prefix of commentPrefixes) claimPrefix("comment", prefix, taken);
}

function claimPrefix(kind: string, prefix: Bytes, taken: Set<Bytes>): void {
  const fail = (rule: Bytes): never => {
    throw new InvalidChecks([{ message: `error: supplied ${kind} prefix must ${rule}` }]);
  };
  if (prefix === "") fail("not be the empty string");
  if (/[^\w-]/.test(prefix)) {
    fail(
      "start with a letter and contain only alphanumeric characters, hyphens, and underscores: " +
        `'${prefix}'`,
    );
  }
  if (taken.has(prefix)) fail(`be unique among check and comment prefixes: '${prefix}'`);
  taken.add(prefix);
}

/** Reads checks from a text, or throws {@link InvalidChecks}. */
export function readCheckFile(text: CheckText, scope: Scope): CheckFile {
  const { source } = text;
  const { checkPrefixes, commentPrefixes, defines, dialect, implicitCheckNot } = scope.settings;
  if (defines.length > 0) applyDefines(defines, scope.variables);
  const implicit = implicitCheckNot.map((pattern) => implicitPattern(pattern, scope));
  const prefixes = checkPrefixes.length > 0 ? checkPrefixes : DEFAULT_CHECK_PREFIXES;
  const comments = commentPrefixes.length > 0 ? commentPrefixes : DEFAULT_COMMENT_PREFIXES;
  const scan = text.scan(prefixes, comments, dialect.readsFinalDirective);
  const { directives } = scan;

  const parser = new PatternParser(scope, source);
  const checks: Check[] = [];
  let before = implicit;
  for (let index = 0; index < directives.length; index++) {
    const directive = directives[index];
    if (directive.kind === "malformed") {
      reject(source, directive.patternStart, directive.complaint!);
    }
    if (directive.kind === "comment") continue;
    const pattern = parser.parse(directive as Role, directive.patternStart, directive.end);
    if (directive.kind === "dag" || directive.kind === "not") {
      if (before === implicit) before = implicit.slice();
      before.push(pattern);
      continue;
    }
    if (directive.kind === "label" || checks.length === 0) validatePlace(directive, pattern);
    checks.push({ pattern, before });
    before = implicit;
  }
  if (implicit.length === 0 || checkPrefixes.length > 0) {
    requireUse(prefixes, directives, scope.settings.allowUnusedPrefixes);
  }
  if (before.length > 0) {
    const role: Role = { kind: "eof", prefix: prefixes[0], count: 1, literal: false };
    const pattern: Pattern = {
      role,
      source,
      // Only reports need it, and to find it may take a scan of the whole text.
      get offset(): number {
        return scan.end;
      },
      text: "",
      template: undefined,
    };
    checks.push({ pattern, before });
  }
  return { checks, implicit };
}

function implicitPattern(text: Bytes, scope: Scope): Pattern {
  const opening = "-implicit-check-not='";
  const parser = new PatternParser(scope, new Source("command line", `${opening}${text}'`), true);
  return parser.parse(IMPLICIT_ROLE, opening.length, opening.length + text.length);
}

/** Applies the rules for a label, and for the first check. */
function validatePlace({ kind, prefix, start }: Directive, { source, template }: Pattern): void {
  if (kind === "label") {
    const definesString = template?.captures.some(({ variable }) => !variable.format);
    if (definesString || template?.substitutions.length) {
      reject(source, start, `found '${prefix}-LABEL:' with variable definition or use`);
    }
  } else if (kind !== "plain") {
    const name = `${prefix}-${kind.toUpperCase()}`;
    reject(source, start, `found '${name}' without previous '${prefix}: line`);
  }
}

function requireUse(prefixes: readonly Bytes[], found: Directive[], allowUnused: boolean): void {
  const unused = prefixes.filter((prefix) => !found.some((one) => one.prefix === prefix));
  if (unused.length === 0 || (allowUnused && unused.length < prefixes.length)) return;
  const list = unused.sort().map((prefix) => `'${prefix}:'`).join(", ");
  const noun = unused.length > 1 ? "prefixes" : "prefix";
  throw new InvalidChecks([{ message: `error: no check strings found with ${noun} ${list}` }]);
}
