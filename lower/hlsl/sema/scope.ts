// What names stand for, and where they are looked up.

import type { Location } from "../diagnostics/location.ts";
import type { Expression, FunctionSyntax, TemplateSyntax } from "../parse/syntax.ts";
import type { Expr, Func, Variable } from "../typed/tree.ts";
import type { Field, Named, RecordType, TemplateArgument, Typed } from "../typed/types.ts";

/** A function as calls see it. */
export interface Overload {
  readonly kind: "function";
  readonly func: Func;
  /** Each parameter's default argument, checked anew at each call in `scope`. */
  defaults: readonly (Expression | undefined)[];
  readonly scope: Scope;
  /** Checks the body. Set where that waits for the first use. */
  checkBody?: () => void;
  isDefined?: boolean;
  /** Whether an explicit instantiation has named it. */
  isInstantiated?: boolean;
  /** The start of its first declaration, if that is in the main file. */
  readonly declaredAt?: number;
}

/** A template of a function, a struct, an alias or a variable. */
export interface Template {
  readonly kind: "template";
  syntax: TemplateSyntax;
  readonly scope: Scope;
  readonly specializations: TemplateSyntax[];
  /** For a template of Clang's header: the condition of its `enable_if`. */
  readonly accepts?: (args: readonly TemplateArgument[]) => boolean;
  readonly instances: Map<string, Entity | Overload>;
  /** For an instance of a struct's template: the methods that are defined outside it. */
  readonly outsideMethods: {
    readonly params: TemplateSyntax["params"];
    readonly method: FunctionSyntax;
  }[];
}

/** An argument of a template, with the typedef that it was written as. */
export interface SpelledArgument {
  readonly argument: TemplateArgument;
  readonly alias?: string;
}

export type Entity =
  | { readonly kind: "variable"; readonly variable: Variable }
  | { readonly kind: "field"; readonly field: Field; readonly owner: RecordType }
  /** An enumerator, or the value of a template parameter. */
  | { readonly kind: "constant"; readonly value: Expr }
  | { readonly kind: "functions"; readonly overloads: (Overload | Template)[] }
  | { readonly kind: "type"; readonly typed: Typed; readonly where?: Location }
  | { readonly kind: "namespace"; readonly scope: Scope }
  | Template
  /** `vector`, `matrix` or a resource class. */
  | {
    readonly kind: "built-in template";
    readonly instantiate: (
      args: readonly SpelledArgument[] | undefined,
      where: Location,
      spelledName: string,
    ) => Typed;
  }
  /** What a declaration with a mistake declared. Using it reports nothing more. */
  | { readonly kind: "invalid" };

export class Scope {
  readonly #names = new Map<string, Entity>();
  /** Base structs, and namespaces that `using namespace` names. */
  readonly included: Scope[] = [];
  readonly root: Scope;
  /** Declares a name of the library when it is first asked for. */
  provide?: (name: string) => Entity | undefined;
  /** The start of the unnamed namespace that this is, or is inside. */
  unnamedNamespace?: Location;
  /** For a struct: its private and protected members. The library's are so without saying it. */
  restricted?: Map<string, { readonly access: string; readonly where: Location }>;

  /**
   * @param owner The namespace or struct that what is declared here belongs to.
   * @param record Set for a struct's scope and for those of templates inside it.
   */
  constructor(
    readonly parent: Scope | undefined,
    readonly owner: Named | undefined,
    readonly record?: RecordType,
  ) {
    this.unnamedNamespace = parent?.unnamedNamespace;
    this.root = parent?.root ?? this;
  }

  /** A scope for a block or for a template's parameters. */
  inner(): Scope {
    return new Scope(this, this.owner, this.record);
  }

  set(name: string, entity: Entity): void {
    this.#names.set(name, entity);
  }

  /** What is declared here itself. */
  own(name: string): Entity | undefined {
    const known = this.#names.get(name);
    const provided = known ? undefined : this.provide?.(name);
    if (provided) this.#names.set(name, provided);
    return known ?? provided;
  }

  /** What `scope::name` finds. */
  member(name: string, visited?: Set<Scope>): Entity | undefined {
    let found = this.own(name);
    if (found && (this.record || found.kind !== "functions")) return found;
    for (const scope of this.included) {
      if ((visited ??= new Set([this])).has(scope)) continue;
      const other = scope.member(name, visited.add(scope));
      if (!this.record && found?.kind === "functions" && other?.kind === "functions") {
        found = {
          kind: "functions",
          overloads: [...new Set([...overloadsOf(found), ...other.overloads])],
        };
      } else found ??= other;
    }
    return found;
  }

  /** All that {@link member} had to choose among, but for the library's. A struct's own member hides its bases'. */
  rivals(name: string, visited: Set<Scope> = new Set()): Entity[] {
    if (visited.has(this) || this.provide) return [];
    visited.add(this);
    const own = this.own(name);
    if (own && this.record) return [own];
    const included = this.included.flatMap((scope) => scope.rivals(name, visited));
    return own ? [own, ...included] : included;
  }

  /** What a name finds where it is written here. */
  lookUp(name: string): Entity | undefined {
    return this.member(name) ?? this.parent?.lookUp(name);
  }
}

export function overloadsOf(entity: Entity | undefined): readonly (Overload | Template)[] {
  return entity?.kind === "functions" ? entity.overloads : [];
}
