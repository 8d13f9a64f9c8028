// The state of checking one translation unit, and the entries that its parts need of each other.

import type { Location } from "../diagnostics/location.ts";
import { ABANDONED, type Reporter } from "../diagnostics/reporter.ts";
import type { LanguageOptions } from "../options.ts";
import type {
  Attribute,
  Declaration,
  Expression,
  FunctionSyntax,
  RecordSyntax,
  Statement,
  TemplateSyntax,
  TypeSyntax,
} from "../parse/syntax.ts";
import type { Entry, Expr, Func, Program, Stmt, Variable } from "../typed/tree.ts";
import type { Named, TemplateArgument, Type, Typed } from "../typed/types.ts";
import { type Entity, type Overload, Scope, type Template } from "./scope.ts";

/** The parts of checking that call each other in a circle. check.ts joins them. */
export interface Rules {
  expression(sema: Sema, syntax: Expression): Expr;
  statement(sema: Sema, syntax: Statement): Stmt;
  type(sema: Sema, syntax: TypeSyntax): Typed;
  /** Gives what a declaration in a block does when it is reached. */
  declaration(sema: Sema, syntax: Declaration): Stmt[];
  /** An instance of a template that is no function's. */
  instantiate(
    sema: Sema,
    template: Template,
    args: readonly TemplateArgument[],
    where: Location,
  ): Entity;
}

/** The function whose body is being checked. */
export interface Body {
  readonly func: Func;
  /** The loops and switches around the current statement. A switch has the labels seen so far. */
  readonly enclosing: {
    readonly type?: Type;
    /** Of the value before it is promoted. */
    readonly givenType?: Type;
    readonly labels?: Map<bigint | undefined, Location>;
  }[];
  hasErrors: boolean;
  hasReturn?: boolean;
  /** Whether it is a template's own, checked before there are any arguments. */
  readonly isPattern?: boolean;
  /** Whether what it returns depends on a template's parameter, or has a mistake. */
  hasUnknownResult?: boolean;
}

export interface CallSite {
  readonly callee: Func;
  readonly where: Location;
  /** Whether it has been reported as unavailable. */
  isReported?: boolean;
}

/** A value, and the attribute that gave it. */
export interface Stated<Value> {
  readonly value: Value;
  readonly attribute: Attribute;
}

export type EntryAttributes = { readonly [Key in keyof Entry]?: Stated<NonNullable<Entry[Key]>> };

export class Sema {
  readonly program: Program = { definitions: [], isPrecise: false };
  readonly global: Scope = new Scope(undefined, undefined);
  /** The namespace `hlsl` as the library's own code sees it, without the user's names. */
  readonly library: Scope = new Scope(undefined, { name: "hlsl" });
  scope: Scope = this.global;
  body: Body | undefined = undefined;
  /** The scopes of structs and enums. */
  readonly members: Map<Type, Scope> = new Map();
  /** The first name of each value of an enum. */
  readonly enumerators: Map<Type, Map<bigint, string>> = new Map();
  /** Where each struct or enum was declared, for argument-dependent lookup. */
  readonly homes: Map<Type, Scope> = new Map();
  readonly withHiddenBases: Set<Type> = new Set();
  /** The template that each instance of a struct came from. */
  readonly origins: Map<Named, Template> = new Map();
  /** Instances of the library's functions and classes, by their name and types. */
  readonly libraryInstances: Map<string, Overload | Typed> = new Map();
  /** The overloads of Clang's header that calls have asked for, each with the family that declares it. */
  readonly headerOverloads: Map<string, ReadonlyMap<Overload | Template, unknown>> = new Map();
  /** Bodies that wait for their struct, or for the end of the unit. */
  readonly pending: (() => void)[] = [];
  /** What each function calls. Global initializers are under `undefined`. */
  readonly calls: Map<Func | undefined, CallSite[]> = new Map();
  /** The constants outside any cbuffer, which form `$Globals`, with any offset that they ask for. */
  readonly looseConstants: { variable: Variable; offset?: number }[] = [];
  /** What the declarations of each function so far say of it as an entry point. */
  readonly entryAttributes: Map<Func, EntryAttributes> = new Map();
  readonly externs: Set<Variable> = new Set();
  /** The static members that have been defined outside their struct. */
  readonly definedMembers: Set<Variable> = new Set();
  /** The global that each local resource was last given. */
  readonly localResources: Map<Variable, Variable> = new Map();
  /** The user's templates, where Clang's rules hold. */
  readonly patterns: Set<TemplateSyntax> = new Set();
  /** The expressions and types that checking has come to, and the bodies and member lists that it has checked in full, from the first of those templates on. */
  reached?: Set<Expression | TypeSyntax | FunctionSyntax["body"] | RecordSyntax["members"]>;
  /** How many resources without a register there are so far. */
  implicitBindings = 0;
  /** Whether a name may come from two scopes at once, through two bases or `using namespace`. */
  joinsScopes = false;
  templateDepth = 0;
  templateInstances = 0;
  readonly #ids = new Map<object, number>();

  constructor(
    readonly options: LanguageOptions,
    readonly reporter: Reporter,
    private readonly rules: Rules,
  ) {}

  expression(syntax: Expression): Expr {
    return this.rules.expression(this, syntax);
  }

  /** A mistake in one does not hide those in the others. */
  expressions(list: readonly Expression[]): Expr[] {
    const checked: Expr[] = [];
    // Without `recover` and its closures, a long chain of operators needs half the stack.
    for (const syntax of list) {
      try {
        checked.push(this.rules.expression(this, syntax));
      } catch (thrown) {
        if (thrown !== ABANDONED) throw thrown;
      }
    }
    if (checked.length === list.length) return checked;
    throw ABANDONED;
  }

  statement(syntax: Statement): Stmt {
    return this.rules.statement(this, syntax);
  }

  /** The body of a loop or a switch. */
  statementInside(construct: Body["enclosing"][number], syntax: Statement): Stmt {
    const { enclosing } = this.body!;
    enclosing.push(construct);
    const checked = this.statement(syntax);
    enclosing.pop();
    return checked;
  }

  type(syntax: TypeSyntax): Typed {
    return this.rules.type(this, syntax);
  }

  declaration(syntax: Declaration): Stmt[] {
    return this.rules.declaration(this, syntax);
  }

  instantiate(template: Template, args: readonly TemplateArgument[], where: Location): Entity {
    return this.rules.instantiate(this, template, args, where);
  }

  /** For a function whose body waits for its first use. */
  queueBody(overload: Overload): void {
    const { checkBody } = overload;
    if (!checkBody) return;
    overload.checkBody = undefined;
    const depth = this.templateDepth;
    this.pending.push(() => {
      this.templateDepth = depth;
      checkBody();
    });
  }

  get isInLibrary(): boolean {
    return this.scope.root === this.library;
  }

  /** Does some checking in another scope, and in another function or in none. */
  within<Result>(scope: Scope, body: Body | undefined, work: () => Result): Result {
    const outer = [this.scope, this.body] as const;
    [this.scope, this.body] = [scope, body];
    try {
      return work();
    } finally {
      [this.scope, this.body] = outer;
    }
  }

  /** A text that is the same for the same template arguments. */
  keyOf(args: readonly TemplateArgument[]): string {
    return args.map((arg) => arg.kind === "value" ? `=${arg.value}` : this.#idOf(arg)).join();
  }

  #idOf(type: Type): number {
    return this.#ids.get(type) ?? this.#ids.set(type, this.#ids.size).get(type)!;
  }
}
