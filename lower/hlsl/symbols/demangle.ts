// Reads the symbol names that HLSL can produce, and spells them as LLVM's demangler does.

import { LimitExceeded, NotImplemented } from "../../../support/errors.ts";
import { MAX_DEMANGLED_LENGTH, MAX_SYMBOL_NESTING } from "../limits.ts";
import { ANONYMOUS_NAMESPACE, OPERATOR_CODES, SCALAR_CODES, UNARY_CODES } from "./codes.ts";

const swapped = (pairs: Iterable<[string, string]>): ReadonlyMap<string, string> =>
  new Map([...pairs].map(([text, code]) => [code, text]));

const SCALARS = swapped(SCALAR_CODES);
const OPERATORS = swapped([...OPERATOR_CODES, ...UNARY_CODES]);
const LITERAL_SUFFIXES = new Map([["i", ""], ["j", "u"], ["l", "l"], ["m", "ul"]]);

/** A type or a name. An array's bounds stand to the right of whatever it declares. */
interface Spelling {
  readonly left: string;
  readonly right?: string;
  /** The last name, without template arguments, which is also its constructor's. */
  readonly last?: string;
}

interface Name extends Spelling {
  readonly isConst?: boolean;
  /** The signature of a template's instance starts with its result. */
  readonly statesResult?: boolean;
}

const whole = ({ left, right = "" }: Spelling): string =>
  left + (right.startsWith("[") && !left.endsWith("]") ? " " : "") + right;

/** A name is longer than the rest of its symbol, as where `::` splits the symbol of a base's resource. */
class CutShort extends Error {}

class Demangler {
  #at = "_Z".length;
  #depth = 0;
  readonly #seen: Spelling[] = [];
  /** Those of the function, which `T_` names. */
  #templateArguments: Spelling[] = [];

  constructor(private readonly symbol: string) {}

  read(): string {
    const text = this.#take(/GV/y)
      ? `guard variable for ${this.#name(true).left}`
      : this.#take(/TS/y)
      ? `typeinfo name for ${whole(this.#type())}`
      : this.#encoding();
    const suffix = this.symbol.slice(this.#at);
    if (suffix && !suffix.startsWith(".")) this.#giveUp();
    return suffix ? `${text} (${suffix})` : text;
  }

  #giveUp(): never {
    throw new NotImplemented(`demangling ${this.symbol}`);
  }

  #take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.symbol) ?? undefined;
    this.#at += match?.[0].length ?? 0;
    return match;
  }

  /** Each substitution may double the text. */
  #bounded(text: string): string {
    if (text.length <= MAX_DEMANGLED_LENGTH) return text;
    throw new LimitExceeded(`a demangled name of over ${MAX_DEMANGLED_LENGTH} characters`);
  }

  #nested<Result>(read: () => Result): Result {
    if (++this.#depth > MAX_SYMBOL_NESTING) {
      throw new LimitExceeded(`a symbol nested over ${MAX_SYMBOL_NESTING} deep`);
    }
    const result = read();
    this.#depth--;
    return result;
  }

  #remember<Kind extends Spelling>(spelling: Kind): Kind {
    this.#bounded(spelling.left);
    this.#seen.push(spelling);
    return spelling;
  }

  #encoding(): string {
    const { left, isConst, statesResult } = this.#name(true);
    const isAtEnd = (): boolean => this.#take(/(?=[E.]|$)/y) !== undefined;
    if (isAtEnd()) return left;
    const result = statesResult ? this.#type() : undefined;
    if (result?.right) this.#giveUp();
    let params = this.#take(/v(?=[E.]|$)/y) ? "" : whole(this.#type());
    while (!isAtEnd()) params = this.#bounded(`${params}, ${whole(this.#type())}`);
    return `${result ? `${result.left} ` : ""}${left}(${params})${isConst ? " const" : ""}`;
  }

  /** @param isSymbol Whether it names the function or variable itself, and not a type. */
  #name(isSymbol: boolean): Name {
    if (this.#take(/Z/y)) {
      const owner = this.#nested(() => this.#encoding());
      const local = this.#take(/E/y) ? this.#nested(() => this.#name(isSymbol)) : this.#giveUp();
      this.#take(/_\d|__\d+_/y);
      return { ...local, left: `${owner}::${local.left}` };
    }
    const nested = this.#take(/N(K?)/y);
    const known = this.#substitution();
    let name: Name = known ?? this.#unqualified(undefined);
    let isSpecial = name.statesResult === false;
    for (let count = 0; nested ? !this.#take(/E/y) : !count && this.#take(/(?=I)/y); count++) {
      if (name !== known) this.#remember(name);
      if (this.#take(/I/y)) {
        name = { ...this.#instance(name, isSymbol), statesResult: !isSpecial };
      } else {
        name = this.#unqualified(name);
        isSpecial = name.statesResult === false;
      }
    }
    return { ...name, isConst: Boolean(nested?.[1]) };
  }

  /** A constructor or a conversion never states its result. */
  #unqualified(scope: Spelling | undefined): Name {
    const prefix = scope ? `${scope.left}::` : "";
    if (scope?.last && this.#take(/C[12]/y)) {
      return { left: prefix + scope.last, statesResult: false };
    }
    if (this.#take(/cv/y)) {
      return { left: `${prefix}operator ${whole(this.#type())}`, statesResult: false };
    }
    const unnamed = this.#take(/Ut(\d*)_/y);
    if (unnamed) return { left: `${prefix}'unnamed${unnamed[1]}'` };
    const code = this.#take(/[a-z][a-zA-Z]/y)?.[0];
    if (code) return { left: `${prefix}operator${OPERATORS.get(code) ?? this.#giveUp()}` };
    this.#take(/L/y);
    const last = this.#identifier().replace(ANONYMOUS_NAMESPACE, "(anonymous namespace)");
    return { left: prefix + last, last };
  }

  #identifier(): string {
    const length = Number(this.#take(/[1-9]\d*/y)?.[0] ?? this.#giveUp());
    if (this.#at + length > this.symbol.length) throw new CutShort();
    return this.symbol.slice(this.#at, this.#at += length);
  }

  #substitution(): Spelling | undefined {
    const number = this.#take(/S([0-9A-Z]*)_/y)?.[1];
    if (number === undefined) return undefined;
    return this.#seen[number ? parseInt(number, 36) + 1 : 0] ?? this.#giveUp();
  }

  #instance({ left, last }: Spelling, isSymbol: boolean): Spelling {
    const args: Spelling[] = [];
    let list = "";
    while (!this.#take(/E/y)) {
      args.push(this.#take(/L/y) ? this.#literal() : this.#type());
      list = this.#bounded(`${list}${list && ", "}${whole(args.at(-1)!)}`);
    }
    if (isSymbol) this.#templateArguments = args;
    return { left: `${left}<${list}>`, last };
  }

  #literal(): Spelling {
    const code = this.symbol[this.#at];
    if (code === "f" || code === "d") this.#giveUp();
    const type = this.#type();
    const value = (this.#take(/(n?\d+)E/y) ?? this.#giveUp())[1].replace("n", "-");
    if (code === "b") return { left: ["false", "true"][Number(value)] ?? this.#giveUp() };
    const suffix = LITERAL_SUFFIXES.get(code);
    return { left: suffix === undefined ? `(${type.left})${value}` : value + suffix };
  }

  #type(): Spelling {
    const code = this.#take(/Dh|[a-tv-z]/y)?.[0];
    if (code) return { left: SCALARS.get(code) ?? this.#giveUp() };
    if (this.#take(/(?=S[0-9A-Z]*_(?!I))/y)) return this.#substitution()!;
    return this.#remember(this.#nested(() => this.#compoundType()));
  }

  #compoundType(): Spelling {
    const [form, number] = this.#take(/(?:Dv|A|T)(\d*)_|[RP]|(?=[KU])/y) ?? [];
    if (form === undefined) {
      const { left, last } = this.#name(false);
      return { left, last };
    }
    if (form === "") return this.#qualifiedType();
    if (form[0] === "T") {
      return this.#templateArguments[number ? Number(number) + 1 : 0] ?? this.#giveUp();
    }
    const inner = this.#type();
    const { left, right = "" } = inner;
    if (form[0] === "D") return { left: `${left} vector[${number}]` };
    if (form[0] === "A") return { left, right: `[${number}]${right}` };
    const sign = form === "R" ? "&" : "*";
    if (left.endsWith("&") || right.startsWith(")")) this.#giveUp();
    return right ? { left: `${left} (${sign}`, right: `) ${right}` } : { left: left + sign };
  }

  /** An address space and `const` together make one substitution. */
  #qualifiedType(): Spelling {
    const space = this.#take(/U/y) ? this.#identifier() : undefined;
    const isConst = this.#take(/K/y);
    if (this.#take(/(?=[KUI])/y)) this.#giveUp();
    const inner = this.#type();
    const type = isConst ? { ...inner, left: `${inner.left} const` } : inner;
    return space ? { left: `${whole(type)} ${space}` } : type;
  }
}

/** Throws `NotImplemented` for a name that is malformed, or uses more of the ABI than HLSL does. */
export function demangle(symbol: string): string {
  // LLVM's demangler cannot read the name that Clang gives a matrix.
  if (symbol.includes("u11matrix_typeIL")) return symbol;
  try {
    return new Demangler(symbol).read();
  } catch (error) {
    if (error instanceof CutShort) return symbol;
    throw error;
  }
}
