// C++ cannot be parsed without knowing which names are types and templates. The parser keeps just
// that much, so that it can finish before any checking starts.

/** A "template" is a function or variable template. */
export type NameKind = "type" | "type template" | "template" | "value";

export class KnownNames {
  readonly #scopes: Map<string, NameKind>[] = [new Map()];
  /** The members of every namespace and struct together, by their last name. */
  readonly #members = new Map<string, NameKind>();

  constructor(private readonly builtIn: (name: string) => NameKind | undefined) {}

  declare(name: string, kind: NameKind): void {
    const scope = this.#scopes.at(-1)!;
    // An overload or a specialization leaves a template what it was.
    if (!scope.get(name)?.includes("template")) scope.set(name, kind);
  }

  /** @param keepsMembers Whether its names can be reached from outside, as a namespace's can. */
  within<Result>(read: () => Result, keepsMembers = false): Result {
    const scope = new Map<string, NameKind>();
    this.#scopes.push(scope);
    try {
      return read();
    } finally {
      this.#scopes.pop();
      for (const [name, kind] of keepsMembers ? scope : []) {
        if (kind !== "value") this.#members.set(name, kind);
      }
    }
  }

  /** Declares a name outside the innermost scope, which is that of a template's parameters. */
  declareTemplate(name: string, kind: NameKind): void {
    this.#scopes.at(-2)!.set(name, kind);
  }

  kindOf(name: string): NameKind | undefined {
    for (let depth = this.#scopes.length - 1; depth >= 0; depth--) {
      const kind = this.#scopes[depth].get(name);
      if (kind) return kind;
    }
    // A base class or `using namespace` may have brought a member into sight.
    return this.builtIn(name) ?? this.#members.get(name);
  }

  kindOfMember(name: string): NameKind | undefined {
    return this.#members.get(name) ?? this.kindOf(name);
  }
}
