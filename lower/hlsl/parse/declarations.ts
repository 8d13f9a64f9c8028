import { ABANDONED } from "../diagnostics/reporter.ts";
import { parseAnnotations, parseAttributes } from "./attributes.ts";
import {
  parseConversionOperator,
  parseDeclarators,
  parseParameters,
  type Site,
} from "./declarators.ts";
import { parseAssertion, parseTemplateParameter, parseUsing } from "./flat_declarations.ts";
import { isKeyword } from "./keywords.ts";
import type { Parser } from "./parser.ts";
import {
  type Attribute,
  type Declaration,
  type FunctionSyntax,
  modifier,
  type RecordSyntax,
  type TemplateParameter,
  type TypeSyntax,
} from "./syntax.ts";
import { checkLoneTag, definesTag, parseEnum, tagName } from "./tags.ts";
import { parseModifiers, parseName, parseSpecifiers, simpleName } from "./types.ts";

/** Declarations up to a closing brace or the end. */
export function parseDeclarations(parser: Parser, site: Site): Declaration[] {
  const declarations: Declaration[] = [];
  while (!parser.is("}") && !parser.isAtEnd) {
    for (const next of parser.recovering(() => parseDeclaration(parser, site)) ?? []) {
      declarations.push(next);
    }
  }
  return declarations;
}

function parseMembers(parser: Parser, site: Site): Declaration[] {
  const opening = parser.expect("{");
  const members = parser.nested(() => parseDeclarations(parser, site));
  parser.close(opening);
  return members;
}

export function parseDeclaration(parser: Parser, site: Site): Declaration[] {
  const attributes = parseAttributes(parser);
  const declarations = parseAfterAttributes(parser, site, attributes);
  const areTaken = attributes.length === 0 || site.isTemplate ||
    declarations.some((next) =>
      "attributes" in next || next.kind === "template" || next.kind === "export"
    );
  return areTaken
    ? declarations
    : [{ kind: "stray attributes", attributes, where: attributes[0].where }, ...declarations];
}

function parseAfterAttributes(parser: Parser, site: Site, attributes: Attribute[]): Declaration[] {
  const where = parser.token;
  if (/^[ct]buffer$/.test(where.text) && (site.level === "record" || site.isTemplate)) {
    failWithoutName(parser, site);
  }
  switch (where.text) {
    case ";":
      parser.next();
      return [];
    case "namespace":
      return [parseNamespace(parser)];
    case "cbuffer":
    case "tbuffer":
      return [parseConstantBuffer(parser, attributes)];
    case "template":
      if (attributes.length > 0) parser.reporter.mayReject("an attribute before 'template'", where);
      return parser.nested(() =>
        parser.names.within(() => parseTemplate(parser, site, attributes))
      );
    case "using":
      return [parseUsing(parser, site)];
    case "static_assert":
    case "_Static_assert":
      return [parseAssertion(parser)];
    case "export": {
      parser.next();
      const members = parser.is("{")
        ? parseMembers(parser, site)
        : parser.nested(() => parseDeclaration(parser, site));
      return [{
        kind: "export",
        members: members.map((member) => withAttributes(member, attributes)),
        where,
      }];
    }
    case "public":
    case "private":
    case "protected":
      if (site.level !== "record") failWithoutName(parser, site);
      parser.reporter.report("accessSpecifier", parser.next());
      parser.expect(":");
      return [{ kind: "access", access: where.text, where }];
    case "operator":
      return [parseConversionOperator(parser, attributes)];
    default:
      return parseTypedDeclaration(parser, site, attributes);
  }
}

function withAttributes(declaration: Declaration, attributes: readonly Attribute[]): Declaration {
  if (attributes.length === 0 || !("attributes" in declaration)) return declaration;
  return { ...declaration, attributes: [...attributes, ...declaration.attributes] };
}

function parseTypedDeclaration(parser: Parser, site: Site, attributes: Attribute[]): Declaration[] {
  const modifiers = parseModifiers(parser);
  if (site.level === "record" && parser.is("virtual")) {
    parser.reporter.report("virtualUnsupported", parser.next(), "functions are");
    parseModifiers(parser, modifiers);
  }
  if (parser.token.kind === "string") {
    parser.reporter.notImplemented("linkage specifications", parser.token);
  }
  if (modifiers.length > 0) {
    if (parser.is("namespace") || parser.is(";")) {
      parser.reporter.notImplemented(`'${modifiers[0].text} ${parser.token.text}'`, modifiers[0]);
    }
    parseAttributes(parser, attributes);
    parseModifiers(parser, modifiers);
  }
  const isSpecial = parser.is("~") || (parser.isIdentifier() && parser.peek(1).text === "(");
  if (site.level === "record" && isSpecial) rejectConstructor(parser);
  const canStartType = parser.token.kind === "name"
    ? !/^(export|[ct]buffer)$/.test(parser.token.text)
    : parser.is("::") || parser.is("...");
  if (!canStartType) failWithoutName(parser, site);
  const defined = definesTag(parser)
    ? parser.is("enum") ? parseEnum(parser) : parseRecord(parser, site)
    : undefined;
  if (defined && parser.accept(";")) {
    const typedef = modifiers.find(({ text }) => text === "typedef");
    if (typedef) parser.reporter.report("unnamedTypedef", typedef);
    else checkLoneTag(parser, defined, modifiers, site);
    return [defined];
  }
  if (defined && parser.token.startsLine && !/^[;,=[:]$/.test(parser.peek(1).text)) {
    parser.semicolon(`after ${defined.kind === "enum" ? "enum" : defined.keyword}`);
    return [defined];
  }
  const specifiers = parseSpecifiers(parser, modifiers, defined?.name);
  if ((parser.is("[") && parser.peek(1).text !== "]") || parser.is("__attribute__")) {
    parseAttributes(parser, attributes);
  }
  if (parser.is(";") && !defined) {
    if (
      "text" in specifiers.base && specifiers.base.qualifiers.length === 0 &&
      parser.previous.kind === "name" &&
      !isKeyword(parser.previous.text) &&
      !parser.names.kindOf(specifiers.base.text)?.startsWith("type")
    ) {
      parser.reporter.reject("a type specifier is required for all declarations", specifiers.where);
    }
    parser.reporter.report(
      modifier(specifiers, "typedef") ? "unnamedTypedef" : "declaresNothing",
      specifiers.where,
    );
    parser.next();
    return [];
  }
  const declared = parseDeclarators(parser, specifiers, attributes, site);
  return defined ? [defined, ...declared] : declared;
}

function failWithoutName({ reporter, token }: Parser, { level }: Site): never {
  return reporter.fail(
    "expected",
    token,
    level === "record" ? "member name or ';' after declaration specifiers" : "unqualified-id",
  );
}

/** Its parameters are read for their own mistakes. */
function rejectConstructor(parser: Parser): never {
  parser.reporter.report("constructorOrDestructor", parser.token);
  parser.accept("~");
  parser.next();
  parser.names.within(() => parseParameters(parser));
  throw ABANDONED;
}

function parseRecord(parser: Parser, site: Site): RecordSyntax {
  const keyword = parser.next().text;
  const [attribute] = parseAttributes(parser);
  if (attribute) {
    parser.reporter.notImplemented(`the attribute ${attribute.name} on a struct`, attribute.where);
  }
  const name = tagName(parser);
  if (site.isTemplate) parser.names.declareTemplate(name.text, "type template");
  else parser.names.declare(name.text, "type");
  const bases: TypeSyntax[] = [];
  let hasHiddenBase = false;
  if (parser.accept(":")) {
    do {
      while (/^(public|protected|private|virtual)$/.test(parser.token.text)) {
        const token = parser.next();
        if (token.text === "virtual") {
          parser.reporter.report("virtualUnsupported", token, "inheritance is");
        } else parser.reporter.report("accessSpecifier", token);
        hasHiddenBase ||= /^pr/.test(token.text);
      }
      bases.push(parseSpecifiers(parser));
    } while (parser.accept(","));
  }
  const members = parser.is(";")
    ? undefined
    : parser.names.within(() => parseMembers(parser, { level: "record" }), true);
  return { kind: "record", keyword, name, bases, hasHiddenBase, members, where: name.where };
}

function parseNamespace(parser: Parser): Declaration {
  const where = parser.next();
  const name = parser.is("{") ? "" : parser.identifier().text;
  if (parser.accept("=")) {
    const target = parseName(parser);
    parser.semicolon("after namespace name");
    return { kind: "namespace alias", name: simpleName(name, where), target, where };
  }
  if (parser.is("::")) parser.reporter.mayWarn("c++17-extensions", where);
  const read = (): Declaration[] =>
    parser.is("::")
      ? [parser.nested(() => parseNamespace(parser))]
      : parseMembers(parser, { level: "file" });
  return { kind: "namespace", name, members: parser.names.within(read, true), where };
}

function parseConstantBuffer(parser: Parser, attributes: Attribute[]): Declaration {
  const keyword = parser.next().text;
  if (attributes[0]?.form === "[]") {
    parser.reporter.mayReject("this attribute before a buffer", attributes[0].where);
  }
  if (parser.is("{")) {
    // Clang goes on to take the brace for a declaration.
    parser.reporter.report("expected", parser.token, "identifier");
    failWithoutName(parser, { level: "file" });
  }
  const where = parser.identifier();
  parseAnnotations(parser, attributes);
  return {
    kind: "cbuffer",
    keyword,
    name: where.text,
    attributes,
    members: parseMembers(parser, { level: "file" }),
    where,
  };
}

function parseTemplate(parser: Parser, site: Site, attributes: Attribute[]): Declaration[] {
  const where = parser.next();
  if (!parser.accept("<")) {
    const [declaration] = parseDeclaration(parser, site);
    if (
      declaration?.kind === "function"
        ? !declaration.body
        : declaration?.kind === "record" && !declaration.members
    ) {
      return [{
        kind: "instantiation",
        declaration: declaration as FunctionSyntax | RecordSyntax,
        where,
      }];
    }
    parser.reporter.notImplemented(
      "explicit instantiation of anything but a function or a struct",
      where,
    );
  }
  const params: TemplateParameter[] = [];
  parser.nested(() => {
    if (!parser.is(">")) {
      do params.push(parseTemplateParameter(parser)); while (parser.accept(","));
    }
    parser.closeAngle();
  }, true);
  return parseDeclaration(parser, { ...site, isTemplate: true }).map((declared) => {
    const declaration = withAttributes(declared, attributes);
    const { kind } = declaration;
    if (kind === "function" || kind === "record" || kind === "alias" || kind === "variable") {
      return { kind: "template", params, declaration, where };
    }
    return parser.reporter.notImplemented(`a template of a ${kind} declaration`, where);
  });
}
