// From the grammar's nodes to statements.

import type { Bytes } from "../../../../support/bytes.ts";
import { readExpression, readFunction, readList } from "./expressions.ts";
import { type Node, parseSyntax, splitAt } from "./syntax.ts";
import type { Action, Handler, Statement } from "./tree.ts";

/** Parses a whole config. Throws a `Refusal` if it is not Python. */
export function parsePython(text: Bytes): Statement[] {
  return readBlock(parseSyntax(text));
}

function readBlock(block: Node | undefined): Statement[] {
  return (block?.children ?? []).flatMap((node) => {
    if (node.type === ":" || node.type === ";") return [];
    if (node.type === "StatementGroup") return readBlock(node);
    return [{ ...readAction(node), line: node.line }];
  });
}

function readAction(node: Node): Action {
  const parts = node.children;
  switch (node.type) {
    case "ExpressionStatement":
      return { kind: "evaluate", value: readList(parts) };
    case "AssignStatement": {
      const sides = splitAt(parts.filter(({ type }) => type !== "TypeDef"), "AssignOp");
      return { kind: "assign", value: readList(sides.pop()!), targets: sides.map(readList) };
    }
    case "UpdateStatement": {
      const [target, value] = splitAt(parts, "UpdateOp").map(readList);
      const operator = parts.find(({ type }) => type === "UpdateOp")!.text.slice(0, -1);
      return { kind: "update", target, operator, value };
    }
    case "DeleteStatement":
      return { kind: "delete", targets: splitAt(parts.slice(1), ",").map(readList) };
    case "AssertStatement": {
      const [value, message] = splitAt(parts.slice(1), ",").map(readList);
      return { kind: "assert", value, message };
    }
    case "ReturnStatement":
      return { kind: "return", value: readList(parts.slice(1)) };
    case "FunctionDefinition": {
      if (parts[0].type !== "def") break;
      const value = readFunction(parts[2], readBlock(parts.at(-1)));
      return { kind: "assign", targets: [readExpression(parts[1])], value };
    }
    case "ImportStatement":
      return readImport(parts);
    case "IfStatement":
      return readIf(parts);
    case "ForStatement": {
      const bodyAt = parts.findIndex(({ type }) => type === "Body");
      const [target, items] = splitAt(parts.slice(1, bodyAt), "in").map(readList);
      const [body, after] = [parts[bodyAt], parts[bodyAt + 2]].map(readBlock);
      return { kind: "for", target, items, body, after };
    }
    case "WhileStatement": {
      const [body, after] = [parts[2], parts[4]].map(readBlock);
      return { kind: "while", condition: readExpression(parts[1]), body, after };
    }
    case "WithStatement": {
      const items = splitAt(parts.slice(1, -1), ",").map((item) => {
        const [value, target] = splitAt(item, "as").map(readList);
        return { value, target };
      });
      return { kind: "with", items, body: readBlock(parts.at(-1)) };
    }
    case "RaiseStatement": {
      const raised = parts[1] && readExpression(parts[1]);
      const message = raised?.kind === "call" ? raised.args[0] : undefined;
      return { kind: "raise", type: parts[1]?.text.split("(")[0], message };
    }
    case "ScopeStatement":
      if (parts[0].type !== "global") break;
      return { kind: "global", names: splitAt(parts.slice(1), ",").map(([{ text }]) => text) };
    case "TryStatement":
      return readTry(parts);
    case "BreakStatement":
    case "ContinueStatement":
    case "PassStatement":
      return { kind: node.text as "break" | "continue" | "pass" };
  }
  const what = node.type === "DecoratedStatement" ? "a decorator" : `'${parts[0].text}'`;
  return { kind: "evaluate", value: { kind: "beyond", what } };
}

/** Each `elif` becomes an `if` in the `else` of the one before it. */
function readIf(parts: Node[]): Action {
  let otherwise = parts.at(-2)!.type === "else" ? readBlock(parts.at(-1)) : [];
  for (let at = parts.length - 1; at >= 0; at--) {
    const { type, line } = parts[at];
    if (type !== "if" && type !== "elif") continue;
    const [condition, then] = [readExpression(parts[at + 1]), readBlock(parts[at + 2])];
    otherwise = [{ kind: "if", condition, then, otherwise, line }];
  }
  return otherwise[0];
}

function readTry(parts: Node[]): Action {
  const bodies = parts.filter(({ type }) => type === "Body");
  const clauses = splitAt(parts, "Body").map((head, at) => ({ head, body: readBlock(bodies[at]) }));
  const bodyOf = (keyword: string): Statement[] =>
    clauses.find(({ head }) => head[0].type === keyword)?.body ?? [];
  const handlers = clauses.filter(({ head }) => head[0].type === "except")
    .map(({ head, body }): Handler => ({
      types: head[1]?.text.match(/[\w.]+/g) ?? [],
      name: head[3]?.text,
      body,
    }));
  const [body, after, last] = ["try", "else", "finally"].map(bodyOf);
  return { kind: "try", body, handlers, after, last };
}

function readImport(parts: Node[]): Action {
  const dotted = (nodes: Node[]): string => nodes.map(({ text }) => text).join("");
  const importAt = parts.findIndex(({ type }) => type === "import");
  const from = dotted(parts.slice(1, importAt));
  const listed = parts.slice(importAt + 1).filter(({ type }) => type !== "(" && type !== ")");
  const bindings = splitAt(listed, ",").map((nodes) => {
    const [path, alias] = splitAt(nodes, "as").map(dotted);
    if (from) return { name: alias ?? path, path: `${from}.${path}` };
    const [top] = path.split(".");
    return alias ? { name: alias, path } : { name: top, path: top };
  });
  return { kind: "import", bindings };
}
