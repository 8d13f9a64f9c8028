// What Python's operators do to values.

import type { Bytes } from "../../../support/bytes.ts";
import { beyond, Raised } from "./errors.ts";
import {
  areEqual,
  asInteger,
  asKey,
  asString,
  charactersOf,
  checkLength,
  Instance,
  itemsOf,
  NO_KEYWORDS,
  represent,
  show,
  TextObject,
  tuple,
  typeName,
  type Value,
} from "./values.ts";

export function applyOperator(operator: string, left: Value, right: Value): Value {
  if (operator === "/") {
    const [join, other] = left instanceof TextObject
      ? [left.get("joinpath"), right]
      : [right instanceof TextObject && right.get("__rtruediv__"), left];
    if (typeof join === "function") return join([other], NO_KEYWORDS);
  }
  if (operator === "*" && typeof right === "number" && typeof left === "string") {
    checkLength(left.length * right);
    return left.repeat(Math.max(right, 0));
  }
  if (typeof left === "string") {
    if (operator === "%") return interpolate(left, right);
    if (operator === "+") {
      checkLength(left.length + asString(right).length);
      return left + right;
    }
  } else if (Array.isArray(left) && operator === "+") {
    if (typeName(left) !== typeName(right)) {
      throw new Raised("TypeError", `cannot add ${typeName(right)} to ${typeName(left)}`);
    }
    const items = left.concat(right);
    checkLength(items.length);
    return Object.isFrozen(left) ? tuple(items) : items;
  } else if (left instanceof Set && right instanceof Set) {
    if (operator === "|") return left.union(right);
    if (operator === "&") return left.intersection(right);
    if (operator === "-") return left.difference(right);
    if (operator === "^") return left.symmetricDifference(right);
  } else if (left instanceof Map && right instanceof Map && operator === "|") {
    return new Map([...left, ...right]);
  } else if ([left, right].every((side) => ["int", "bool"].includes(typeName(side)))) {
    const result = arithmetic(operator, Number(left), Number(right));
    const isLogic = typeof left === "boolean" && typeof right === "boolean" &&
      /[|&^]/.test(operator);
    if (isLogic) return result === 1;
    if (Number.isSafeInteger(result)) return result;
  }
  throw beyond(`'${operator}' on this ${typeName(left)} and ${typeName(right)}`);
}

function arithmetic(operator: string, left: number, right: number): number {
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right;
    case "//":
      return Math.floor(left / right);
    case "%":
      return left - Math.floor(left / right) * right;
    case "|":
      return Number(BigInt(left) | BigInt(right));
    case "&":
      return Number(BigInt(left) & BigInt(right));
    case "^":
      return Number(BigInt(left) ^ BigInt(right));
    case "<<":
      return right < 0 ? NaN : left * 2 ** right;
    case ">>":
      return right < 0 ? NaN : Math.floor(left / 2 ** right);
    case "**":
      return right < 0 ? NaN : left ** right;
    default:
      return NaN;
  }
}

function interpolate(template: Bytes, operand: Value): Bytes {
  const pending = (typeName(operand) === "tuple" ? itemsOf(operand) : [operand]).reverse();
  let length = template.length;
  const text = template.replace(/%(?:\((\w+)\))?(.?)/gs, (field, key, conversion: string) => {
    if (conversion === "%") return "%";
    if (!/[sdir]/.test(conversion)) throw beyond(`the format '${field}'`);
    const value = key === undefined ? pending.pop() : getItem(operand, key);
    if (value === undefined) throw new Raised("TypeError", "not enough arguments for the format");
    const shown = conversion === "r"
      ? represent(value)
      : show(conversion === "s" ? value : asInteger(value));
    checkLength(length += shown.length);
    return shown;
  });
  if (pending.length > 0 && !(operand instanceof Map)) {
    throw new Raised("TypeError", "too many arguments for the format");
  }
  return text;
}

export function compare(operator: string, left: Value, right: Value): boolean {
  switch (operator) {
    case "==":
    case "!=":
      return areEqual(left, right) === (operator === "==");
    case "is":
    case "is not":
      return (left === right) === (operator === "is");
    case "in":
    case "not in":
      return contains(right, left) === (operator === "in");
  }
  if (left instanceof Set && right instanceof Set) {
    const [inner, outer] = operator.startsWith("<") ? [left, right] : [right, left];
    return inner.isSubsetOf(outer) && (operator.endsWith("=") || inner.size < outer.size);
  }
  const order = orderOf(left, right);
  return order === 0 ? operator.endsWith("=") : order < 0 === operator.startsWith("<");
}

function contains(container: Value, item: Value): boolean {
  if (typeof container === "string") return container.includes(asString(item));
  if (container instanceof TextObject && item instanceof TextObject && item.name === "bytes") {
    return container.text.includes(item.text);
  }
  if (container instanceof Set || container instanceof Map) return container.has(asKey(item));
  return itemsOf(container).some((other) => areEqual(other, item));
}

/** Negative, zero or positive, as for sorting. */
export function orderOf(left: Value, right: Value): number {
  if (typeof left === "string") return left === asString(right) ? 0 : left < right! ? -1 : 1;
  if (left instanceof TextObject && right instanceof TextObject) {
    return orderOf(left.text.split("/"), right.text.split("/"));
  }
  if (left instanceof Set) throw beyond("ordering sets");
  if (!Array.isArray(left) || !Array.isArray(right)) return asInteger(left) - asInteger(right);
  const at = left.findIndex((item, at) => at < right.length && !areEqual(item, right[at]));
  return at < 0 ? left.length - right.length : orderOf(left[at], right[at]);
}

/** Where `owner[index]` is in a list. */
function positionIn(owner: Value[], index: Value): number {
  const at = asInteger(index);
  if (at >= owner.length || at < -owner.length) throw new Raised("IndexError", "out of range");
  return at < 0 ? at + owner.length : at;
}

export function getItem(owner: Value, index: Value): Value {
  if (typeof owner === "string") owner = charactersOf(owner);
  if (Array.isArray(owner)) return owner[positionIn(owner, index)];
  if (owner instanceof Instance) {
    const get = owner.get("__getitem__");
    if (typeof get !== "function") throw beyond(`an item of a ${owner.name}`);
    return get([index], NO_KEYWORDS);
  }
  if (!(owner instanceof Map)) throw new Raised("TypeError", `cannot index a ${typeName(owner)}`);
  const item = owner.get(asKey(index));
  if (item === undefined) throw new Raised("KeyError", `'${show(index)}'`);
  return item;
}

/** `owner[index] = item`, or with no item `del owner[index]`. */
export function setItem(owner: Value, index: Value, item?: Value): void {
  if (owner instanceof Map) {
    if (item !== undefined) owner.set(asKey(index), item);
    else if (!owner.delete(asKey(index))) throw new Raised("KeyError", `'${show(index)}'`);
  } else if (Array.isArray(owner) && !Object.isFrozen(owner)) {
    owner.splice(positionIn(owner, index), 1, ...(item === undefined ? [] : [item]));
  } else throw new Raised("TypeError", `cannot change an item of a ${typeName(owner)}`);
}

export function getSlice(owner: Value, start: Value, end: Value): Value {
  const [from, to] = [start, end].map((bound) => bound === null ? undefined : asInteger(bound));
  if (typeof owner === "string") return charactersOf(owner).slice(from, to).join("");
  if (owner instanceof Instance) throw beyond(`a slice of a ${owner.name}`);
  if (!Array.isArray(owner)) throw new Raised("TypeError", `cannot slice a ${typeName(owner)}`);
  return Object.isFrozen(owner) ? tuple(owner.slice(from, to)) : owner.slice(from, to);
}

/** `owner[start:end] = items`. */
export function setSlice(owner: Value, start: Value, end: Value, items: Value): void {
  if (!Array.isArray(owner) || Object.isFrozen(owner)) {
    throw new Raised("TypeError", `cannot change a slice of a ${typeName(owner)}`);
  }
  const { length } = itemsOf(getSlice(owner, start, end));
  owner.splice(asInteger(start ?? 0), length, ...itemsOf(items));
  checkLength(owner.length);
}
