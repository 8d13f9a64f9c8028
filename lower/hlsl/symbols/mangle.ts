// Symbol names, by the Itanium C++ ABI as Clang applies it to HLSL.

import { CONVERSION } from "../parse/syntax.ts";
import { elementOf } from "../typed/shapes.ts";
import { type Func, SELF, type Variable } from "../typed/tree.ts";
import {
  isMember,
  type Named,
  type RecordType,
  type TemplateArgument,
  type Type,
} from "../typed/types.ts";
import { ANONYMOUS_NAMESPACE, OPERATOR_CODES, SCALAR_CODES, UNARY_CODES } from "./codes.ts";

const sourceName = (name: string): string =>
  name === ""
    ? sourceName(ANONYMOUS_NAMESPACE)
    : name.startsWith("(")
    ? `Ut${name.replace(/\D/g, "")}_`
    : name.length + name;

/** Spells one symbol. What it has spelled once, it later refers to by number. */
class Mangler {
  readonly #seen: unknown[] = [];

  #substituted(key: unknown, spell: () => string): string {
    const index = this.#seen.indexOf(key);
    if (index >= 0) return `S${index === 0 ? "" : (index - 1).toString(36).toUpperCase()}_`;
    const text = spell();
    this.#seen.push(key);
    return text;
  }

  /** A text that differs between types, for keys. */
  #keyOf(type: Type | number): string {
    return new Mangler().type(type);
  }

  /** A number stands for that parameter of the template. */
  type(type: Type | number): string {
    if (typeof type === "number") {
      return this.#substituted(type, () => `T${type === 0 ? "" : type - 1}_`);
    }
    switch (type.kind) {
      case "scalar":
        return SCALAR_CODES.get(type.name)!;
      case "vector":
        return this.#substituted(type, () => `Dv${type.length}_${this.type(type.element)}`);
      case "matrix": {
        const text = `u11matrix_typeILm${type.rows}ELm${type.columns}E${this.type(type.element)}E`;
        return this.#substituted(text, () => text);
      }
      case "array":
        return this.#substituted(type, () => `A${type.length}_${this.type(type.element)}`);
      case "string":
        return this.#substituted("PKc", () => `P${this.#substituted("Kc", () => "Kc")}`);
      case "record":
      case "enum":
        return type.parent && !this.#seen.includes(type)
          ? `N${this.prefix(type)}E`
          : this.prefix(type);
      default:
        return "v";
    }
  }

  reference(type: Type | number, qualifiers = ""): string {
    const key = `R${qualifiers}${this.#keyOf(type)}`;
    return this.#substituted(key, () => `R${this.#qualified(type, qualifiers)}`);
  }

  /** An array's qualifiers are its elements'. */
  #qualified(type: Type | number, qualifiers: string): string {
    if (!qualifiers) return this.type(type);
    return this.#substituted(
      qualifiers + this.#keyOf(type),
      () =>
        typeof type === "object" && type.kind === "array"
          ? `A${type.length}_${this.#qualified(type.element, qualifiers)}`
          : qualifiers + this.type(type),
    );
  }

  prefix(named: Named | undefined): string {
    return named ? this.#substituted(named, () => this.name(named, sourceName(named.name))) : "";
  }

  name({ parent, name, templateArguments }: Named, last: string): string {
    if (!templateArguments) return this.prefix(parent) + last;
    const template = this.#substituted(
      `${parent?.name}::${name}`,
      () => this.prefix(parent) + last,
    );
    return `${template}I${templateArguments.map((arg) => this.#argument(arg)).join("")}E`;
  }

  #argument(arg: TemplateArgument): string {
    return arg.kind === "value"
      ? `L${this.type(arg.type)}${String(arg.value).replace("-", "n")}E`
      : this.type(arg);
  }
}

/** A library function with one type of floats throughout is a template in Clang, such as `__detail::ddx_impl<T>`. */
function asClangHasIt(func: Func): Func {
  const { name, parent, params, result: { type }, where, self, dependentTypes } = func;
  const isOfLibrary = where.start < 0 && parent && !self && !dependentTypes &&
    elementOf(type)?.class === "float";
  if (!isOfLibrary || params.length === 0 || params.some((param) => param.type !== type)) {
    return func;
  }
  return {
    ...func,
    name: `${name}_impl`,
    parent: { name: "__detail", parent },
    templateArguments: [type],
    dependentTypes: new Array(params.length + 1).fill(0),
  };
}

export function functionSymbol(given: Func): string {
  const func = asClangHasIt(given);
  const { name, parent, params, self, isConst, linkage, result, dependentTypes } = func;
  const mangler = new Mangler();
  const operator = /^operator(\W+)$/.exec(name)?.[1];
  const isUnary = params.length === (self ? 0 : 1);
  const last = operator
    ? (isUnary && UNARY_CODES.get(operator)) || OPERATOR_CODES.get(operator)!
    : (linkage === "internal" && !parent ? "L" : "") + sourceName(name);
  const conversion = (): string =>
    func.resultSpace ? mangler.reference(result.type, "U3AS2K") : mangler.type(result.type);
  const qualified = name === CONVERSION
    ? `${mangler.prefix(parent)}cv${conversion()}`
    : mangler.name(func, last);
  const resultText = dependentTypes ? mangler.type(dependentTypes[0] ?? result.type) : "";
  const paramText = params.map(({ type, direction, space }, index) => {
    const spelled = dependentTypes?.[index + 1] ?? type;
    const isShared = space !== undefined || func.sharedParams?.includes(index);
    return direction === "in" || (type.kind === "array" && !isShared)
      ? mangler.type(spelled)
      : mangler.reference(spelled, isShared ? "U3AS3" : "");
  });
  const qualifiers = (func.sharedParams?.includes(SELF) ? "U3AS3" : "") + (isConst ? "K" : "");
  const nested = parent ? `N${qualifiers}${qualified}E` : qualified;
  return `_Z${nested}${resultText}${paramText.join("") || "v"}`;
}

export function variableSymbol(variable: Variable): string {
  const { name, parent, storage, function: owner } = variable;
  if (owner) return `_ZZ${functionSymbol(owner).slice(2)}E${sourceName(name)}`;
  const isInternal = (storage === "static" || storage === "resource") &&
    !isMember(variable);
  if (!parent) return isInternal ? `_ZL${sourceName(name)}` : name;
  return `_ZN${new Mangler().prefix(parent)}${isInternal ? "L" : ""}${sourceName(name)}E`;
}

/** @param member "C1" or "C2" for a constructor, or "aS" for `operator=`. */
export function specialMemberSymbol(type: RecordType, member: string, copies: boolean): string {
  const mangler = new Mangler();
  return `_ZN${mangler.prefix(type)}${member}E${copies ? mangler.reference(type, "K") : "v"}`;
}
