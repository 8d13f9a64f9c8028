// From the grammar's nodes to expressions. The grammar binds `not` too loosely (it reads
// `not a and b` as `not (a and b)`) and nests chained comparisons, so a run of operators is
// flattened and grouped again by Python's own precedence.

import { readString } from "./strings.ts";
import { type Node, splitAt } from "./syntax.ts";
import type { Clause, Expression, Parameter, Statement } from "./tree.ts";

const NONE: Expression = { kind: "constant", value: null };
const OPERATOR_NODES = ["BinaryExpression", "UnaryExpression", "ConditionalExpression"];
const OPERATOR_TOKEN = /^(\w+Op|not|in|is|and|or|if|else)$/;

/** Loosest first. */
const LEVELS: readonly (readonly string[])[] = [
  ["if"],
  ["or"],
  ["and"],
  ["not"],
  ["==", "!=", "<", "<=", ">", ">=", "in", "not in", "is", "is not"],
  ["|"],
  ["^"],
  ["&"],
  ["<<", ">>"],
  ["+", "-"],
  ["*", "/", "//", "%", "@"],
  ["**"],
];

function levelOf(operator: string | Node | undefined): number {
  return LEVELS.findIndex((level) => level.includes(operator as string));
}

/** Reads `a`, or the tuple `a, b`. Nothing at all is `None`. */
export function readList(nodes: readonly Node[]): Expression {
  if (nodes.length === 0) return NONE;
  const items = splitAt(nodes, ",").map(readItem);
  return nodes.some(({ type }) => type === ",") ? { kind: "tuple", items } : items[0];
}

function readItem(nodes: readonly Node[]): Expression {
  if (nodes.length === 1) return readExpression(nodes[0]);
  if (nodes[0].type === "*") return { kind: "spread", items: readExpression(nodes[1]) };
  if (nodes[0].type === "**") return { kind: "spread", items: pairsOf(readExpression(nodes[1])) };
  if (nodes[1].type !== ":") return { kind: "beyond", what: `'${nodes[0].text}' here` };
  return { kind: "tuple", items: [readExpression(nodes[0]), readExpression(nodes[2])] };
}

/** `dict.items()`. */
function pairsOf(dict: Expression): Expression {
  const callee: Expression = { kind: "attribute", owner: dict, name: "items" };
  return { kind: "call", callee, args: [], keywords: [] };
}

export function readExpression(node: Node): Expression {
  const { type, text, children } = node;
  if (OPERATOR_NODES.includes(type)) return group(flatten(node, []).reverse(), 0);
  const inner = children.slice(1, -1);
  switch (type) {
    case "VariableName":
      return { kind: "name", name: text };
    case "None":
      return NONE;
    case "Boolean":
      return { kind: "constant", value: text === "True" };
    case "Number": {
      const value = Number(text.replaceAll("_", ""));
      if (!Number.isSafeInteger(value) || /^[\d_]*[.eE]/.test(text)) break;
      return { kind: "constant", value };
    }
    case "String":
    case "FormatString":
      return readString(node, readList);
    case "ContinuedString":
      if (/^r?b/i.test(text)) break;
      return { kind: "join", parts: children.map(readExpression) };
    case "ParenthesizedExpression":
      return readList(inner);
    case "ArrayExpression":
    case "TupleExpression":
    case "SetExpression":
    case "DictionaryExpression": {
      const kind = ({ A: "list", T: "tuple", S: "set", D: "dict" } as const)[type[0] as "A"];
      return { kind, items: splitAt(inner, ",").map(readItem) };
    }
    case "ComprehensionExpression":
    case "ArrayComprehensionExpression":
      return readComprehension("list", inner);
    case "SetComprehensionExpression":
      return readComprehension("set", inner);
    case "DictionaryComprehensionExpression":
      return readComprehension("dict", inner);
    case "MemberExpression":
      return readMember(children);
    case "CallExpression":
      return readCall(readExpression(children[0]), children[1].children.slice(1, -1));
    case "LambdaExpression": {
      const value = readExpression(children.at(-1)!);
      return readFunction(children[1], [{ kind: "return", value, line: node.line }]);
    }
  }
  return { kind: "beyond", what: `'${text.split("\n", 1)[0]}'` };
}

export function readFunction(list: Node, body: Statement[]): Expression {
  const listed = list.children.filter(({ type }) => !["(", ")", "TypeDef"].includes(type));
  const parameters: Parameter[] = [];
  const rest: { args?: string; keywords?: string } = {};
  for (const [name, next, fallback] of splitAt(listed, ",")) {
    if (name?.text.startsWith("*") && next) {
      rest[name.text === "*" ? "args" : "keywords"] = next.text;
      continue;
    }
    if (rest.args) return { kind: "beyond", what: "a keyword-only parameter" };
    // The grammar keeps no node for a "/".
    if (name?.type !== "VariableName") {
      return { kind: "beyond", what: `a '${name?.text ?? "/"}' parameter` };
    }
    parameters.push({ name: name.text, fallback: fallback && readExpression(fallback) });
  }
  return { kind: "function", parameters, rest, body };
}

function readMember([first, access, property]: Node[]): Expression {
  const owner = readExpression(first);
  if (property) return { kind: "attribute", owner, name: property.text };
  const inner = access.children.slice(1, -1);
  if (inner[0].type !== "Slice") return { kind: "index", owner, index: readList(inner) };
  const [start = [], end = [], step] = splitAt(inner[0].children, ":");
  if (step || inner.length > 1) return { kind: "beyond", what: "a slice with a step" };
  return { kind: "slice", owner, start: readList(start), end: readList(end) };
}

function readCall(callee: Expression, nodes: Node[]): Expression {
  if (nodes.some(({ type }) => type === "for")) {
    return { kind: "call", callee, args: [readComprehension("list", nodes)], keywords: [] };
  }
  const args: Expression[] = [];
  const keywords: [string, Expression][] = [];
  for (const parts of splitAt(nodes, ",")) {
    if (parts[1]?.text === "=") keywords.push([parts[0].text, readExpression(parts[2])]);
    else if (parts[0].type === "**") keywords.push(["**", readExpression(parts[1])]);
    else args.push(readItem(parts));
  }
  return { kind: "call", callee, args, keywords };
}

function readComprehension(into: "list" | "set" | "dict", nodes: Node[]): Expression {
  const [item, ...loops] = splitAt(nodes, "for");
  const clauses = loops.flatMap((loop): Clause[] => {
    const [head, ...conditions] = splitAt(loop, "if");
    const [target, value] = splitAt(head, "in").map(readList);
    return [{ target, value }, ...conditions.map((condition) => ({ value: readList(condition) }))];
  });
  return { kind: "comprehension", into, item: readItem(item), clauses };
}

/** Appends a run's operands, and its operators as text. */
function flatten(node: Node, tokens: (Node | string)[]): (Node | string)[] {
  node.children.forEach((child, at) => {
    const isSecondWord = ["not in", "is not"].includes(
      `${node.children[at - 1]?.type} ${child.type}`,
    );
    if (isSecondWord) tokens.push(`${tokens.pop()} ${child.text}`);
    else if (OPERATOR_NODES.includes(child.type)) flatten(child, tokens);
    else tokens.push(OPERATOR_TOKEN.test(child.type) ? child.text : child);
  });
  return tokens;
}

/** Takes from the end of `stack` one expression whose operators are at `least` or tighter. */
function group(stack: (Node | string)[], least: number): Expression {
  const first = stack.pop()!;
  let left: Expression = typeof first !== "string" ? readExpression(first) : {
    kind: "unary",
    operator: first,
    operand: group(stack, levelOf(first === "not" ? "not" : "**")),
  };
  for (let level = levelOf(stack.at(-1)); level >= least; level = levelOf(stack.at(-1))) {
    if (level === levelOf("==")) {
      left = { kind: "comparison", operators: [], operands: [left] };
      while (levelOf(stack.at(-1)) === level) {
        left.operators.push(stack.pop() as string);
        left.operands.push(group(stack, level + 1));
      }
      continue;
    }
    const operator = stack.pop() as string;
    const right = group(stack, level + 1);
    if (operator === "if") {
      stack.pop();
      left = { kind: "conditional", condition: right, then: left, otherwise: group(stack, level) };
    } else left = { kind: "binary", operator, left, right };
  }
  return left;
}
