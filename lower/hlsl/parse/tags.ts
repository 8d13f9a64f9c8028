// The heads of structs, and enums.

import type { Token } from "../preprocess/lexer.ts";
import type { Site } from "./declarators.ts";
import { parseAssignment } from "./expressions.ts";
import type { Parser } from "./parser.ts";
import { type EnumSyntax, isUnnamed, type Name, type RecordSyntax } from "./syntax.ts";
import { parseName, parseSpecifiers, simpleName } from "./types.ts";

/** Whether `struct`, `class` or `enum` starts a declaration of its own, and not just a type's name. */
export function definesTag(parser: Parser): boolean {
  if (!/^(struct|class|union|enum)$/.test(parser.token.text)) return false;
  let ahead = 1;
  while (parser.isIdentifier(ahead) && parser.peek(ahead + 1).text === "::") ahead += 2;
  if (parser.peek(ahead + 1).text === "final" && /^[{:]$/.test(parser.peek(ahead + 2).text)) {
    parser.reporter.notImplemented("a final struct", parser.token);
  }
  return !parser.isIdentifier(ahead) || /^[{:;<]$/.test(parser.peek(ahead + 1).text);
}

export function tagName(parser: Parser): Name {
  if (parser.isIdentifier()) return parseName(parser);
  return simpleName(`(unnamed-${parser.position})`, parser.previous);
}

export function parseEnum(parser: Parser): EnumSyntax {
  parser.next();
  const isScoped = parser.accept("class") || parser.accept("struct");
  const name = tagName(parser);
  parser.names.declare(name.text, "type");
  const underlying = parser.accept(":") ? parseSpecifiers(parser) : undefined;
  if (parser.is(";")) {
    parser.reporter.notImplemented("an enum declared without its values", name.where);
  }
  const enumerators = parser.list(parser.expect("{"), () => {
    const name = parser.identifier();
    if (!isScoped) parser.names.declare(name.text, "value");
    return { name, value: parser.accept("=") ? parseAssignment(parser) : undefined };
  });
  return { kind: "enum", name, isScoped, underlying, enumerators, where: name.where };
}

/** A struct or an enum that no declarator follows. */
export function checkLoneTag(
  { reporter }: Parser,
  tag: RecordSyntax | EnumSyntax,
  modifiers: readonly Token[],
  { level }: Site,
): void {
  if (modifiers.length > 0) reporter.mayReject(`'${modifiers[0].text}' on a type`, modifiers[0]);
  if (!isUnnamed(tag.name)) return;
  if (tag.kind === "enum" ? tag.isScoped || tag.enumerators.length === 0 : level !== "record") {
    reporter.mayReject("a type that has no name and declares nothing", tag.where);
  }
}
