// The substitutions in force as a script is read: the test's definitions, newest first, and then the
// config's. A test may have thousands, so they are looked up by the names that a line holds.

import type { Bytes } from "../../support/bytes.ts";
import { InputError } from "../../support/errors.ts";
import type { DefineStep } from "./parse.ts";
import { isStandard } from "./standard.ts";

/** A Python regex and its `re.sub` replacement. Wrap a path in the replacement with `literal`. */
export type Substitution = readonly [pattern: Bytes, replacement: Bytes];

interface Definition {
  /** How many were defined before it. */
  readonly age: number;
  substitution: Substitution;
}

const NAME = /%\{[_a-zA-Z][-_:0-9a-zA-Z]*\}/g;

export class Substitutions {
  readonly #defined = new Map<Bytes, Definition>();
  #configured: readonly Substitution[];

  constructor(configured: readonly Substitution[]) {
    this.#configured = configured;
  }

  /** Throws {@link InputError}. */
  define({ keyword, name, value }: DefineStep): void {
    const substitution: Substitution = [name, value.replaceAll("\\", "\\\\")];
    const own = this.#defined.get(name);
    const similar = this.#configured.filter(([pattern]) => pattern.includes(name));
    if (keyword === "DEFINE") {
      if (own || similar.length > 0 || isStandard(name)) {
        throw new InputError(`Substitution whose pattern contains '${name}' is already defined`);
      }
      this.#defined.set(name, { age: this.#defined.size, substitution });
    } else if (own) own.substitution = substitution;
    else this.#configured = redefined(this.#configured, similar, substitution);
  }

  /** Those that may apply to a line, which the caller changes after each. */
  *inOrder(currentLine: () => string): Generator<Substitution> {
    for (let age = this.#defined.size; age > 0;) {
      const next = this.#newestIn(currentLine(), age);
      if (!next) break;
      yield next.substitution;
      age = next.age;
    }
    yield* this.#configured;
  }

  #newestIn(line: string, before: number): Definition | undefined {
    let newest: Definition | undefined;
    for (const name of line.match(NAME) ?? []) {
      const found = this.#defined.get(name);
      if (found && found.age < before && found.age > (newest?.age ?? -1)) newest = found;
    }
    return newest;
  }
}

/** @param similar Those of `all` whose patterns contain the name. */
function redefined(
  all: readonly Substitution[],
  similar: readonly Substitution[],
  substitution: Substitution,
): Substitution[] {
  const [name] = substitution;
  if (similar.length > 1) {
    throw new InputError(`Multiple substitutions whose patterns contain '${name}' are defined`);
  }
  if (similar.length === 0) {
    if (isStandard(name)) return [...all, substitution];
    throw new InputError(`No substitution for '${name}' is defined before 'REDEFINE:'`);
  }
  if (similar[0][0] !== name) {
    throw new InputError(`The substitution '${similar[0][0]}' contains '${name}' but is not it`);
  }
  return all.with(all.indexOf(similar[0]), substitution);
}
