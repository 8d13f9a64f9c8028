// From a type's syntax to the type.

import { QUALIFIERS } from "../../dxil/resources/qualifiers.ts";
import type { Location } from "../diagnostics/location.ts";
import { ABANDONED, type MessageId } from "../diagnostics/reporter.ts";
import { isLackedName } from "../library/lacked.ts";
import { MAX_NESTING } from "../limits.ts";
import { type Expression, modifier, type Name, type TypeSyntax } from "../parse/syntax.ts";
import { sizeOf } from "../typed/layout.ts";
import { innermostElement, isResource, withLayout } from "../typed/shapes.ts";
import { boundsText, describe, typeText } from "../typed/type_text.ts";
import {
  arrayOf,
  BOOL,
  DOUBLE,
  FLOAT,
  HALF,
  INT,
  INT16,
  INT64,
  type ScalarType,
  type TemplateArgument,
  type Type,
  type Typed,
  UINT,
  UINT16,
  UINT64,
  UNBOUNDED,
  VOID,
  WIDE_HALF,
} from "../typed/types.ts";
import type { Sema } from "./context.ts";
import { arrayLength } from "./expressions/constness.ts";
import { BARE_HANDLE, withHandleAttributes } from "./library/handles.ts";
import { attributeMatrix } from "./library/shaped_types.ts";
import { findName, qualifierScope, templateArguments, undeclared } from "./names.ts";

const KEYWORD_TYPES: ReadonlyMap<string, Type> = new Map([
  ["void", VOID],
  ["bool", BOOL],
  ["__hlsl_resource_t", BARE_HANDLE],
  ["float", FLOAT],
  ["double", DOUBLE],
  ...["int", "signed", "signed int"].map((name) => [name, INT] as const),
  ...["unsigned", "unsigned int"].map((name) => [name, UINT] as const),
  ...["short", "short int", "signed short", "signed short int"].map((name) =>
    [name, INT16] as const
  ),
  ...["unsigned short", "unsigned short int"].map((name) => [name, UINT16] as const),
  ...["long", "long int", "signed long", "signed long int"].map((name) => [name, INT64] as const),
  ...["unsigned long", "unsigned long int"].map((name) => [name, UINT64] as const),
]);

const MAX_OBJECT_BYTES = 2 ** 32 - 1;

export function halfType({ options }: Sema): ScalarType {
  return options.hasNativeHalf ? HALF : WIDE_HALF;
}

export function isAuto({ base }: TypeSyntax): boolean {
  return "text" in base && base.text === "auto";
}

export function checkType(sema: Sema, syntax: TypeSyntax): Typed {
  const { base, bounds, where } = syntax;
  sema.reached?.add(syntax);
  if (syntax.isInvalid) throw ABANDONED;
  if (syntax.keyword && syntax.keyword !== "typename" && "text" in base) {
    checkTag(sema, syntax.keyword, base);
  }
  const named = "decltype" in base ? sema.expression(base.decltype) : namedType(sema, base);
  let type = withStatedLayout(sema, named.type, syntax);
  if (syntax.attributes) type = withHandleAttributes(sema, type, syntax.attributes);
  if (type.kind === "handle" && !sema.isInLibrary) {
    if (bounds.length > 0) {
      sema.reporter.fail(
        "sizelessElement",
        where,
        `${modifier(syntax, "groupshared") ? "groupshared " : ""}${typeText(type)}`,
      );
    }
    if (type === BARE_HANDLE || !type.resource.element) {
      sema.reporter.cannotEmit("a handle without a class and a contained type", where);
    }
  }
  if (modifier(syntax, "precise")) sema.program.isPrecise = true;
  for (const bound of bounds.toReversed()) type = boundedArray(sema, { type }, bound, where);
  const alias = named.alias &&
    (bounds.length > 0 && named.type.kind === "array"
      ? undefined
      : named.alias + (bounds.length > 0 ? boundsText(type) : ""));
  return {
    type,
    alias,
    qualifiers: qualifiersOf(sema, syntax, named),
    isShared: named.isShared || Boolean(modifier(syntax, "groupshared")),
    isConst: named.isConst || Boolean(modifier(syntax, "const") ?? modifier(syntax, "constexpr")),
  };
}

/** `struct S` and `enum E` must name such a type, and by its own name. */
function checkTag(sema: Sema, keyword: string, name: Name): void {
  const entity = findName(sema, name);
  if (entity?.kind !== "type") {
    return sema.reporter.notImplemented(
      `'${keyword}' before a name that is no type's here`,
      name.where,
    );
  }
  const { type } = entity.typed;
  const [own, stated] = [type.kind === "record" ? type.keyword : type.kind, keyword].map((word) =>
    word === "class" ? "struct" : word
  );
  if (own !== stated || !("name" in type) || type.name !== name.text) {
    sema.reporter.reject(
      `'${name.text}' cannot be referenced with the '${keyword}' specifier`,
      name.where,
    );
  }
}

/** Those that are stated, those of a typedef, and those of a resource's element. */
function qualifiersOf(sema: Sema, syntax: TypeSyntax, named: Typed): Typed["qualifiers"] {
  const [element] = isResource(named.type) && "text" in syntax.base && syntax.base.args || [];
  const inner = element?.kind === "type" ? sema.type(element).qualifiers : undefined;
  if (syntax.modifiers.length === 0 && !inner) return named.qualifiers;
  const found = QUALIFIERS.filter((word) =>
    modifier(syntax, word) || named.qualifiers?.includes(word) || inner?.includes(word)
  );
  return found.length > 0 ? found : undefined;
}

function namedType(sema: Sema, name: Name): Typed {
  const { text, where } = name;
  if (text === "__matrix_type") {
    return attributeMatrix(sema, templateArguments(sema, name.args!), where);
  }
  const keyword = text === "half" ? halfType(sema) : KEYWORD_TYPES.get(text);
  if (text.includes("short") && !sema.options.hasInt16) {
    sema.reporter.fail("unknownType", where, "short");
  }
  if (keyword) return { type: keyword };
  if (text === "auto" || /long (long|double)|^(\w*signed) \2/.test(text)) {
    sema.reporter.notImplemented(`the type ${text} here`, where);
  }
  if (text.includes(" ")) sema.reporter.fail("cannotCombine", where, text.split(" ").at(-2)!);
  const entity = findName(sema, name);
  if (entity?.kind === "type") {
    if (name.qualifiers.at(-1)?.text === text && qualifierScope(sema, name)!.record) {
      sema.reporter.mayReject("a struct's name as its own member", where);
    }
    if (sema.withHiddenBases.has(entity.typed.type)) {
      sema.reporter.notImplemented("using a struct that has a private or protected base", where);
    }
    return entity.typed;
  }
  const owner = entity || isLackedName(text) ? undefined : qualifierScope(sema, name);
  if (owner?.record) sema.reporter.fail("noType", where, text, `'${typeText(owner.record)}'`);
  if (!entity && (name.qualifiers.length > 0 || isLackedName(text))) undeclared(sema, name);
  return sema.reporter.fail(
    name.args ? "noTemplate" : "unknownType",
    where,
    `'${text}'`,
  );
}

function withStatedLayout(sema: Sema, type: Type, syntax: TypeSyntax): Type {
  const [rowMajor, columnMajor] = [modifier(syntax, "row_major"), modifier(syntax, "column_major")];
  const stated = rowMajor ?? columnMajor;
  if (!stated) {
    // A pragma changes only the default, so it leaves a typedef's own layout alone.
    const { isRowMajor, base } = syntax;
    const isDefault = isRowMajor !== undefined && "text" in base &&
      /^(matrix|__matrix_type)$|\dx\d$/.test(base.text);
    return isDefault ? withLayout(type, isRowMajor) : type;
  }
  const repeated = syntax.modifiers.find((token) => token !== stated && token.text === stated.text);
  if (repeated) {
    sema.reporter.report("repeatedAttribute", repeated, repeated.text, "");
    sema.reporter.report("previousAttribute", stated);
  }
  if (rowMajor && columnMajor) {
    const [first, second] = [rowMajor, columnMajor].sort((a, b) => a.start - b.start);
    sema.reporter.report("incompatibleAttributes", second, second.text, first.text);
    sema.reporter.fail("conflictingAttribute", first);
  }
  if (innermostElement(type).kind !== "matrix") {
    sema.reporter.fail("layoutOnNonMatrix", stated, stated.text);
  }
  return withLayout(type, stated === rowMajor);
}

function boundedArray(
  sema: Sema,
  element: Typed,
  bound: Expression | undefined,
  where: Location,
): Type {
  // An array of a struct that is only declared is a mistake of the variable that has it.
  if (!isComplete(element.type) && (bound || element.type.kind !== "record")) {
    sema.reporter.fail("incompleteElement", where, describe(element));
  }
  depthAround(sema, [element.type], where);
  if (!bound) return arrayOf(element.type, UNBOUNDED);
  const length = Number(arrayLength(sema, bound));
  if (length < 0) sema.reporter.fail("negativeArraySize", bound.where);
  if (length * Math.max(1, sizeOf(element.type)) > MAX_OBJECT_BYTES) {
    sema.reporter.fail("arrayTooLarge", bound.where, length);
  }
  return arrayOf(element.type, length);
}

/** The depth of a type that is made of these parts, within the limit. */
export function depthAround(
  { reporter }: Sema,
  parts: readonly TemplateArgument[],
  where: Location,
): number {
  const deepest = parts.reduce((most, part) => Math.max(most, depthOf(part)), 0);
  if (deepest >= MAX_NESTING) {
    reporter.limitExceeded(`types nested over ${MAX_NESTING} deep`, where);
  }
  return deepest + 1;
}

function depthOf(part: TemplateArgument): number {
  if (part.kind === "array") return 1 + depthOf(part.element);
  return part.kind === "record" ? part.depth ?? 0 : 0;
}

export function isComplete(type: Type): boolean {
  return type.kind === "record"
    ? type.isComplete
    : type.kind === "array"
    ? type.length !== UNBOUNDED
    : type !== VOID;
}

/** Reports a type without a size, and where a struct was declared without its members. */
export function failIncomplete(
  { reporter }: Sema,
  id: MessageId,
  where: Location,
  typed: Typed,
): never {
  reporter.report(id, where, describe(typed));
  if (typed.type.kind === "record") {
    reporter.report("forwardDeclaration", typed.type.where, describe({ type: typed.type }));
  }
  throw ABANDONED;
}
