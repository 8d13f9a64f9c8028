// The typed tree. Names are resolved, templates instantiated and every conversion is a node, so
// the emitter decides nothing about the language.

import type { Bytes } from "../../../support/bytes.ts";
import type { Stage } from "../../ir/target/triple.ts";
import type { Location } from "../diagnostics/location.ts";
import type { RootElement } from "./root_signature.ts";
import type { Field, Named, RecordType, Semantic, Type, Typed } from "./types.ts";

/** Whose memory an lvalue is. "device" is a buffer or a texture. */
export type Space = "private" | "groupshared" | "constant" | "device";

/** One scalar of a constant: a `number` for a float, and otherwise a `bigint`. */
export type Scalar = bigint | number;

/** A value that is computed once and used wherever a "bound" node names it. */
export interface Binding {
  readonly source?: Expr;
}

export type CastKind =
  /** Reads an lvalue. */
  | "load"
  /** Another scalar type in the same shape. */
  | "convert"
  | "splat"
  /** Fewer lanes, rows or columns, or the other matrix layout. */
  | "reshape"
  /** Scalar by scalar, each converted, between any two types. A lone scalar fills the target. */
  | "flatten"
  /** Gives an entry of a descriptor heap its resource type. */
  | "bind"
  | "discard";

/** Passes an lvalue to an `out` or `inout` parameter through a temporary. */
export interface WriteBack {
  readonly target: Expr;
  /** Stands for `target` in `initial`. */
  readonly original: Binding;
  /** Stands for the temporary in `final`. */
  readonly temporary: Binding;
  /** Undefined for `out`. */
  readonly initial?: Expr;
  readonly final: Expr;
}

export type ExprForm =
  /** Only an untyped literal has a `wideValue`. */
  | { readonly kind: "literal"; readonly value: Scalar; readonly wideValue?: Scalar }
  | { readonly kind: "string"; readonly value: Bytes }
  | { readonly kind: "variable"; readonly variable: Variable }
  | { readonly kind: "this" }
  | { readonly kind: "bound"; readonly binding: Binding }
  | { readonly kind: "field"; readonly base: Expr; readonly field: Field }
  /** Of an array, of a vector, or a row of a matrix. */
  | { readonly kind: "index"; readonly base: Expr; readonly index: Expr }
  /** The stored lanes of a scalar, vector or matrix. */
  | { readonly kind: "swizzle"; readonly base: Expr; readonly lanes: readonly number[] }
  | {
    readonly kind: "cast";
    readonly cast: CastKind;
    readonly isExplicit?: boolean;
    readonly operand: Expr;
  }
  | { readonly kind: "unary"; readonly operator: string; readonly operand: Expr }
  /** Both operands have one type, but for a shift's. */
  | {
    readonly kind: "binary";
    readonly operator: string;
    readonly left: Expr;
    readonly right: Expr;
  }
  /** On scalars, so the right operand may not run. */
  | {
    readonly kind: "logical";
    readonly operator: string;
    readonly left: Expr;
    readonly right: Expr;
  }
  | { readonly kind: "comma"; readonly left: Expr; readonly right: Expr }
  | {
    readonly kind: "conditional";
    readonly test: Expr;
    readonly ifTrue: Expr;
    readonly ifFalse: Expr;
  }
  | { readonly kind: "assign"; readonly target: Expr; readonly value: Expr }
  /** `+=` and its kin. `operand` is computed first, then `value` from it and the `current` lvalue. */
  | {
    readonly kind: "update";
    readonly target: Expr;
    readonly operand: Binding;
    readonly current: Binding;
    readonly value: Expr;
  }
  | {
    readonly kind: "step";
    readonly target: Expr;
    readonly step: 1 | -1;
    readonly isPostfix: boolean;
  }
  /** One element for each scalar or resource of the type, in the order that HLSL lists them. */
  | {
    readonly kind: "list";
    readonly bindings: readonly Binding[];
    readonly elements: readonly Expr[];
  }
  | {
    readonly kind: "call";
    readonly callee: Func;
    readonly object?: Expr;
    readonly args: readonly (Expr | WriteBack)[];
  }
  /** One of the operations that the library is written in, such as `__dxil`. */
  | { readonly kind: "primitive"; readonly name: string; readonly args: readonly Expr[] }
  | { readonly kind: "heap entry"; readonly index: Expr };

/** An expression. It is an lvalue when it has a `space`. */
export type Expr = ExprForm & Typed & { readonly where: Location; readonly space?: Space };

export type Stmt =
  | { readonly kind: "block"; readonly body: readonly Stmt[] }
  | { readonly kind: "expression"; readonly expression: Expr }
  | { readonly kind: "variable"; readonly variable: Variable }
  | {
    readonly kind: "if";
    readonly test: Expr;
    readonly then: Stmt;
    readonly otherwise?: Stmt;
    readonly hint?: BranchHint;
  }
  | {
    readonly kind: "loop";
    readonly keyword: "for" | "while" | "do";
    readonly testVariable?: Stmt;
    readonly test?: Expr;
    readonly step?: Expr;
    readonly body: Stmt;
    /** `[loop]` is "never". */
    readonly unroll?: "never" | "fully" | number;
  }
  | {
    readonly kind: "switch";
    readonly value: Expr;
    readonly body: Stmt;
    readonly hint?: BranchHint;
    /** Whether Clang assumes that one of its labels is always taken. Only its warnings rest on that. */
    readonly isExhaustive?: boolean;
  }
  /** `default` has no value. */
  | { readonly kind: "case"; readonly value?: bigint }
  | { readonly kind: "break" | "continue" }
  | { readonly kind: "return"; readonly value?: Expr };

export type BranchHint = "branch" | "flatten";

/** Where a resource or a cbuffer is bound. With no register, `order` ranks it among its like. */
export interface Register {
  /** A `tbuffer` takes a `t` register. */
  readonly isTBuffer?: boolean;
  readonly slot?: number;
  readonly space: number;
  readonly order: number;
}

/** The resources in a global. They are not in its memory: each is bound by itself. */
export type BoundResources =
  /** A lone resource, which is a global of its own. */
  | { readonly kind: "single"; readonly variable: Variable }
  /** `create` makes the element whose flat index stands for `index`. */
  | { readonly kind: "array"; readonly index: Binding; readonly create: Expr }
  /** By field, or by index in an array of structs. */
  | { readonly kind: "parts"; readonly parts: ReadonlyMap<Field | number, BoundResources> };

export interface Variable extends Named, Typed {
  readonly where: Location;
  /** A "constant" is in a cbuffer. A "resource" is a global that holds only resources. */
  readonly storage: "local" | "parameter" | "static" | "groupshared" | "constant" | "resource";
  /** For a parameter. A "reference" is the argument itself, where `inout` is a copy. */
  readonly direction?: "in" | "out" | "inout" | "reference";
  /** For a "reference" parameter. */
  readonly space?: Space;
  /** The function that a static local is in. */
  readonly function?: Func;
  readonly semantic?: Semantic;
  readonly isConstexpr?: boolean;
  initializer?: Expr;
  /** The initializer's scalars, where they are known. */
  constant?: readonly Scalar[];
  resources?: BoundResources;
}

/** How a built-in function is emitted in place of a call. */
export type Lowering =
  /** By the class of the first argument's scalar. `name` is the result's. */
  | {
    readonly intrinsic: string;
    readonly signed?: string;
    readonly unsigned?: string;
    readonly name?: string;
  }
  /** A key of the emitter's table. */
  | { readonly special: string; readonly operation?: string };

/** When a function may be used. */
export interface Availability {
  readonly major: number;
  readonly minor: number;
  /** Undefined for every stage. */
  readonly stage?: string;
}

export interface Entry {
  readonly stage: Stage;
  readonly threads?: readonly number[];
  readonly waveSize?: readonly number[];
  readonly rootSignature?: readonly RootElement[];
}

export interface Func extends Named {
  where: Location;
  readonly result: Typed;
  /** For a function of the library that returns an lvalue. */
  readonly resultSpace?: Space;
  params: readonly Variable[];
  /** The struct of a method that is not static. */
  readonly self?: RecordType;
  /** The `inout` parameters that atomic operations work on, whose arguments are not copied. */
  atomicParams?: Set<number>;
  /** On a copy that the emitter makes: the parameters that point to groupshared memory. */
  readonly sharedParams?: readonly number[];
  readonly isConst?: boolean;
  readonly isConstexpr?: boolean;
  /** An "inline" or "internal" one is emitted only if it is used. */
  linkage: "exported" | "hidden" | "inline" | "internal";
  /** For a template's instance: the template parameter that the result, then each parameter, is. */
  readonly dependentTypes?: readonly (number | undefined)[];
  lowering?: Lowering;
  availability?: readonly Availability[];
  isNoInline?: boolean;
  /** The result's. */
  semantic?: Semantic;
  entry?: Entry;
  body?: Stmt;
}

/** Stands for `this` among the indices of parameters. */
export const SELF = -1;

export interface ConstantBuffer {
  readonly name: string;
  readonly register: Register;
  /** In the order of their offsets. */
  readonly members: readonly { readonly variable: Variable; readonly offset: number }[];
}

/** A checked translation unit. */
export interface Program {
  /** In the order of the source. */
  readonly definitions: (
    | { readonly kind: "function"; readonly func: Func }
    | { readonly kind: "variable"; readonly variable: Variable }
    | { readonly kind: "cbuffer"; readonly buffer: ConstantBuffer }
  )[];
  /** Whether anything is `precise`. */
  isPrecise: boolean;
}

export function isWriteBack(argument: Expr | WriteBack): argument is WriteBack {
  return !("kind" in argument);
}

/** What reads an lvalue. Any other expression is as it was. */
export function loaded(operand: Expr): Expr {
  if (!operand.space) return operand;
  return {
    kind: "cast",
    cast: "load",
    operand,
    type: operand.type,
    alias: operand.alias,
    where: operand.where,
  };
}

export function literal(type: Type, value: Scalar, where: Location): Expr {
  return { kind: "literal", value, type, where };
}
