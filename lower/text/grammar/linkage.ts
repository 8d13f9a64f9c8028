// What variables and functions both say of how they link: keywords, and comdats.

import type { GlobalValue, Linkage } from "../../ir/globals.ts";
import type { Parser } from "../parser/parser.ts";

// deno-fmt-ignore
const LINKAGES: readonly Linkage[] = [
  "external", "private", "internal", "available_externally", "linkonce", "linkonce_odr", "weak",
  "weak_odr", "common", "appending", "extern_weak",
];

// deno-fmt-ignore
const PREFIX_KEYWORDS: ReadonlySet<string> = new Set([
  ...LINKAGES, "dso_local", "dso_preemptable", "default", "hidden", "protected", "dllimport",
  "dllexport",
]);

/** The keywords that every kind of global starts with. */
export interface Prefix extends Pick<GlobalValue, "dsoLocal" | "visibility" | "dllStorage"> {
  readonly linkage: Linkage | "";
}

/** The token, stepped over, if it is one of these. */
export function parseKeyword<Keyword extends string>(
  parser: Parser,
  keywords: readonly Keyword[],
): Keyword | "" {
  return keywords.includes(parser.token as Keyword) ? parser.take() as Keyword : "";
}

const NO_PREFIX: Prefix = { linkage: "", dsoLocal: false, visibility: "", dllStorage: "" };

export function parsePrefix(parser: Parser, offset: number): Prefix {
  if (!PREFIX_KEYWORDS.has(parser.token)) return NO_PREFIX;
  const linkage = parseKeyword(parser, LINKAGES);
  const saysLocal = parseKeyword(parser, ["dso_local", "dso_preemptable"]) === "dso_local";
  const visibility = parser.accept("default") ? "" : parseKeyword(parser, ["hidden", "protected"]);
  const dllStorage = parseKeyword(parser, ["dllimport", "dllexport"]);
  if (saysLocal && dllStorage === "dllimport") {
    parser.fail("dso_location and DLL-StorageClass mismatch");
  }
  const isLocal = linkage === "private" || linkage === "internal";
  if (isLocal && (visibility || dllStorage)) {
    const rule = visibility ? "must have default visibility" : "cannot have a DLL storage class";
    parser.fail(`symbol with local linkage ${rule}`, offset);
  }
  const dsoLocal = saysLocal || isLocal || (visibility !== "" && linkage !== "extern_weak");
  return { linkage, dsoLocal, visibility, dllStorage };
}

export function applyPrefix(global: GlobalValue, prefix: Prefix, offset: number): void {
  global.linkage = prefix.linkage || "external";
  global.dsoLocal = prefix.dsoLocal;
  global.visibility = prefix.visibility;
  global.dllStorage = prefix.dllStorage;
  global.sourceOffset = offset;
}

export function parseUnnamedAddress(parser: Parser): GlobalValue["unnamedAddress"] {
  return parseKeyword(parser, ["unnamed_addr", "local_unnamed_addr"]);
}

/** `comdat` or `comdat($name)`. */
export function parseComdatUse(parser: Parser, global: GlobalValue): void {
  const { start } = parser;
  parser.next();
  if (!parser.accept("(")) {
    if (global.name === "") parser.fail("comdat cannot be unnamed");
    global.comdat = parser.globals.useComdat(global.name, start);
    return;
  }
  if (!parser.at("<comdat>")) parser.fail("expected comdat variable");
  global.comdat = parser.globals.useComdat(parser.text, parser.start);
  parser.next();
  parser.expect(")", "expected ')' after comdat var");
}

/** `$name = comdat selection`. */
export function parseComdat(parser: Parser): void {
  const { start } = parser;
  const name = parser.takeText();
  parser.expect("=", "expected '=' here");
  parser.expect("comdat", "expected comdat keyword");
  const selections = ["any", "exactmatch", "largest", "nodeduplicate", "samesize"];
  const selection = parseKeyword(parser, selections) || parser.fail("unknown selection kind");
  parser.globals.defineComdat(name, selection, start);
}
