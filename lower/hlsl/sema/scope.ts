// What names stand for, and where they are looked up.

import type { Location } from "../diagnostics/location.ts";
import type {
  Expression,
  FunctionSyntax,
  TemplateSyntax,
  VariableSyntax,
} from "../parse/syntax.ts";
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
  /** That of the name in its first declaration. */
  position?: number;
}

/** A template of a function, a struct, an alias or a variable. */
export interface Template {
  readonly kind: "template";
  syntax: TemplateSyntax;
  readonly scope: Scope;
  /** For a function's: that of the name in its first declaration. */
  position?: number;
  /** Those that must be matched against each instance's arguments. */
  readonly specializations: TemplateSyntax[];
  /** The definitions for one list of arguments, by its key. */
  explicitSpecializations?: Map<string, TemplateSyntax>;
  /** For a template of Clang's header: the condition of its `enable_if`. */
  readonly accepts?: (args: readonly TemplateArgument[]) => boolean;
  readonly instances: Map<string, Entity | Overload>;
  /** For a struct's template. */
  readonly outsideMembers: OutsideMember[];
}

/** A method or a static variable that is defined outside its template. */
export interface OutsideMember {
  readonly params: TemplateSyntax["params"];
  readonly member: FunctionSyntax | VariableSyntax;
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
  /** The names for which `provide` has nothing. */
  #unprovided?: Set<string>;
  /** Where each name was first declared. */
  #positions?: Map<string, number>;
  readonly #names = new Map<string, Entity>();
  /** Base structs, and namespaces that `using namespace` names. */
  readonly included: Scope[] = [];
  /** The bases that depend on a template's parameter. */
  readonly dependentBases: Scope[] = [];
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

  set(name: string, entity: Entity, position?: number): void {
    if (position !== undefined && !this.record && !this.#names.has(name)) {
      (this.#positions ??= new Map()).set(name, position);
    }
    this.#names.set(name, entity);
  }

  /** What is declared here itself. */
  own(name: string): Entity | undefined {
    const known = this.#names.get(name);
    if (known || !this.provide || this.#unprovided?.has(name)) return known;
    const provided = this.provide(name);
    if (provided) this.#names.set(name, provided);
    else (this.#unprovided ??= new Set()).add(name);
    return provided;
  }

  /** An instance of a template is checked when more has been declared than its text could see. */
  #ownBefore(name: string, position: number): Entity | undefined {
    const found = this.own(name);
    if (!found || this.record) return found;
    if ((this.#positions?.get(name) ?? 0) > position) return undefined;
    if (found.kind !== "functions" || (found.overloads.at(-1)?.position ?? 0) <= position) {
      return found;
    }
    return {
      kind: "functions",
      overloads: found.overloads.filter((overload) => (overload.position ?? 0) <= position),
    };
  }

  /** What `scope::name` finds. @param position That of the name, which sees nothing later but a struct's members. */
  member(name: string, position = Infinity, visited?: Set<Scope>): Entity | undefined {
    let found = this.#ownBefore(name, position);
    if (found && (this.record || found.kind !== "functions")) return found;
    for (const scope of this.included) {
      if ((visited ??= new Set([this])).has(scope)) continue;
      const other = scope.member(name, position, visited.add(scope));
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
  rivals(name: string, position = Infinity, visited: Set<Scope> = new Set()): Entity[] {
    if (visited.has(this) || this.provide) return [];
    visited.add(this);
    const own = this.#ownBefore(name, position);
    if (own && this.record) return [own];
    const included = this.included.flatMap((scope) => scope.rivals(name, position, visited));
    return own ? [own, ...included] : included;
  }

  /** What a name finds where it is written here. */
  lookUp(name: string, position?: number): Entity | undefined {
    const found = this.member(name, position);
    // C++ does not look in a dependent base at all. Here it is the last resort.
    const isDependent = found && this.dependentBases.some((base) => base.member(name) === found);
    return found && !isDependent ? found : this.parent?.lookUp(name, position) ?? found;
  }
}

export function overloadsOf(entity: Entity | undefined): readonly (Overload | Template)[] {
  return entity?.kind === "functions" ? entity.overloads : [];
}
