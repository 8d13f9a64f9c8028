// The syntax tree: what the source says, before any name is looked up. It is never changed, so a
// template is instantiated by checking its tree once more.

import type { Bytes } from "../../../support/bytes.ts";
import type { Location } from "../diagnostics/location.ts";
import type { Token } from "../preprocess/lexer.ts";

interface Node {
  readonly where: Location;
}

/** One step of a qualified name. An operator's text is such as "operator+". */
export interface NamePart extends Node {
  readonly text: string;
  readonly args?: readonly TemplateArgumentSyntax[];
  readonly followsTemplateKeyword?: boolean;
  /** How many tokens of the unit come before it. The library's names have none. */
  readonly position?: number;
}

/** `a::b<int>::c`. */
export interface Name extends NamePart {
  readonly qualifiers: readonly NamePart[];
  /** Whether it starts with `::`. */
  readonly isGlobal?: boolean;
}

export type TemplateArgumentSyntax = TypeSyntax | Expression;

/** A type, with the declaration's other keywords and the declarator's array bounds. */
export interface TypeSyntax extends Node {
  readonly kind: "type";
  /** Such as `const`, `static`, `row_major` and `inout`. */
  readonly modifiers: readonly Token[];
  /** A type of keywords has a name too: "unsigned int". `decltype` has an expression. */
  readonly base: Name | { readonly decltype: Expression };
  /** `struct`, `enum`, `typename` or the like, before the name. */
  readonly keyword?: string;
  /** Outermost first. Undefined for `[]`. */
  readonly bounds: readonly (Expression | undefined)[];
  /** Those such as `[[hlsl::resource_class(UAV)]]`, which are part of the type. */
  readonly attributes?: readonly Attribute[];
  /** Set where `*` or `&` has been reported. */
  readonly isInvalid?: boolean;
  /** Only the library may write `&`. */
  readonly isReference?: boolean;
  /** The layout that `#pragma pack_matrix` has set where the type stands. */
  readonly isRowMajor?: boolean;
}

export type Expression =
  & Node
  & (
    | { readonly kind: "number" | "character"; readonly text: Bytes }
    | { readonly kind: "string"; readonly value: Bytes; readonly pieces: readonly Token[] }
    | { readonly kind: "boolean"; readonly value: boolean }
    | { readonly kind: "this" }
    | { readonly kind: "name"; readonly name: Name }
    | { readonly kind: "parenthesized"; readonly operand: Expression }
    | {
      readonly kind: "prefix" | "postfix";
      readonly operator: string;
      readonly operand: Expression;
    }
    /** Assignments and the comma too. */
    | {
      readonly kind: "binary";
      readonly operator: string;
      readonly left: Expression;
      readonly right: Expression;
    }
    | {
      readonly kind: "conditional";
      readonly test: Expression;
      readonly ifTrue: Expression;
      readonly ifFalse: Expression;
    }
    | { readonly kind: "call"; readonly callee: Expression; readonly args: readonly Expression[] }
    | { readonly kind: "subscript"; readonly base: Expression; readonly index: Expression }
    | { readonly kind: "member"; readonly base: Expression; readonly name: Name }
    | {
      readonly kind: "cast";
      readonly type: TypeSyntax;
      readonly operand: Expression;
      readonly isStatic?: boolean;
    }
    /** `float2(x, y)`. */
    | {
      readonly kind: "construct";
      readonly type: TypeSyntax;
      readonly args: readonly Expression[];
    }
    | { readonly kind: "list"; readonly elements: readonly Expression[] }
    /** `sizeof`, `__is_same` and their kin. */
    | {
      readonly kind: "trait";
      readonly name: string;
      readonly args: readonly TemplateArgumentSyntax[];
    }
  );

/** Narrows a union of nodes to one kind. */
export type OfKind<Union, Kind> = Union & { readonly kind: Kind };

/** `[name(args)]`, `[[name]]`, `__attribute__((name))`, or an annotation after a colon. */
export interface Attribute extends Node {
  /** With its namespace: "vk::binding". */
  readonly name: string;
  readonly form: "[]" | "[[]]" | "__attribute__" | "annotation";
  readonly args: readonly Expression[];
  /** In place of `args`, for attributes whose arguments are no expressions, such as `register`. */
  readonly tokens: readonly Token[];
  /** For the one whose argument is a type. */
  readonly type?: TypeSyntax;
}

export type Statement =
  & Node
  & (
    | { readonly kind: "block"; readonly body: readonly Statement[]; readonly hasErrors?: boolean }
    | { readonly kind: "expression"; readonly expression: Expression }
    | { readonly kind: "declarations"; readonly declarations: readonly Declaration[] }
    | {
      readonly kind: "if";
      readonly test: Expression;
      readonly then: Statement;
      readonly otherwise?: Statement;
    }
    | {
      readonly kind: "loop";
      readonly keyword: "for" | "while" | "do";
      readonly start?: Statement;
      /** Declares the variable that `test` names, anew in each round. */
      readonly testVariable?: Statement;
      readonly test?: Expression;
      readonly step?: Expression;
      readonly body: Statement;
    }
    | { readonly kind: "switch"; readonly value: Expression; readonly body: Statement }
    /** A label alone. `default` has no value. */
    | { readonly kind: "case"; readonly value?: Expression }
    | { readonly kind: "break" | "continue" | "discard" }
    | { readonly kind: "return"; readonly value?: Expression }
  )
  & { readonly attributes?: readonly Attribute[] };

/** A variable, field or parameter. A parameter's name may be empty. */
export interface VariableSyntax extends Node {
  readonly kind: "variable";
  readonly name: Name;
  readonly type: TypeSyntax;
  readonly attributes: readonly Attribute[];
  readonly initializer?: Expression;
  readonly bitWidth?: Expression;
}

/** A conversion operator is named {@link CONVERSION}, and `result` is its target. */
export interface FunctionSyntax extends Node {
  readonly kind: "function";
  readonly name: Name;
  readonly result: TypeSyntax;
  readonly params: readonly VariableSyntax[];
  readonly attributes: readonly Attribute[];
  readonly isConst: boolean;
  readonly body?: Statement;
}

export const CONVERSION = "operator conversion";

/** A struct or class. One without a name is given one that no source can spell. */
export interface RecordSyntax extends Node {
  readonly kind: "record";
  readonly keyword: string;
  readonly name: Name;
  readonly bases: readonly TypeSyntax[];
  /** Whether a base is private or protected. */
  readonly hasHiddenBase: boolean;
  /** Undefined for a declaration that is no definition. */
  readonly members?: readonly Declaration[];
}

export interface EnumSyntax extends Node {
  readonly kind: "enum";
  readonly name: Name;
  readonly isScoped: boolean;
  readonly underlying?: TypeSyntax;
  readonly enumerators: readonly { readonly name: Token; readonly value?: Expression }[];
}

export interface AliasSyntax extends Node {
  readonly kind: "alias";
  readonly name: Name;
  readonly type: TypeSyntax;
}

export interface TemplateParameter extends Node {
  readonly name: string;
  /** Undefined for `typename T`. */
  readonly type?: TypeSyntax;
  readonly fallback?: TemplateArgumentSyntax;
}

export interface TemplateSyntax extends Node {
  readonly kind: "template";
  readonly params: readonly TemplateParameter[];
  readonly declaration: VariableSyntax | FunctionSyntax | RecordSyntax | AliasSyntax;
}

export interface ConstantBufferSyntax extends Node {
  readonly kind: "cbuffer";
  readonly keyword: string;
  readonly name: string;
  readonly attributes: readonly Attribute[];
  readonly members: readonly Declaration[];
}

export type Declaration =
  | VariableSyntax
  | FunctionSyntax
  | RecordSyntax
  | EnumSyntax
  | AliasSyntax
  | TemplateSyntax
  | ConstantBufferSyntax
  | Node
    & (
      /** The name is empty for an unnamed one. */
      | {
        readonly kind: "namespace";
        readonly name: string;
        readonly members: readonly Declaration[];
      }
      | { readonly kind: "export"; readonly members: readonly Declaration[] }
      /** Those before a declaration that takes none. */
      | { readonly kind: "stray attributes"; readonly attributes: readonly Attribute[] }
      /** `public:` and its kin. */
      | { readonly kind: "access"; readonly access: string }
      /** `template void f<int>(int);` or `template struct S<int>;`. */
      | { readonly kind: "instantiation"; readonly declaration: FunctionSyntax | RecordSyntax }
      | { readonly kind: "namespace alias"; readonly name: Name; readonly target: Name }
      | { readonly kind: "using"; readonly name: Name; readonly isNamespace: boolean }
      | { readonly kind: "assertion"; readonly test: Expression; readonly message?: Bytes }
    );

/** Whether a struct or an enum has only the name that the parser gave it. */
export function isUnnamed({ text }: NamePart): boolean {
  return text.startsWith("(");
}

export function withoutParentheses(syntax: Expression): Expression {
  return syntax.kind === "parenthesized" ? withoutParentheses(syntax.operand) : syntax;
}

export const COMPARISONS: ReadonlySet<string> = new Set(["<", ">", "<=", ">=", "==", "!="]);

export function isAssignment(operator: string): boolean {
  return operator.endsWith("=") && !COMPARISONS.has(operator);
}

export function modifier(type: TypeSyntax, word: string): Token | undefined {
  for (const token of type.modifiers) if (token.text === word) return token;
}

/** The names that a type or a template's argument is made of. */
export function namesIn(arg: TemplateArgumentSyntax | undefined): string[] {
  if (arg?.kind === "name") return [arg.name.text];
  if (arg?.kind !== "type" || !("text" in arg.base)) return [];
  return [arg.base.text, ...[...arg.base.args ?? [], ...arg.bounds].flatMap(namesIn)];
}
