import { evaluateInteger } from "../typed/constants.ts";
import type { Stmt } from "../typed/tree.ts";

/** The ways that control may leave a statement, but for returning. */
interface Exits {
  falls: boolean;
  breaks: boolean;
  hasDefault: boolean;
}

/** Whether control may run off the end of a function's body. */
export function fallsOffEnd(body: Stmt): boolean {
  const exits = { falls: true, breaks: false, hasDefault: false };
  follow(body, exits);
  return exits.falls;
}

function follow(statement: Stmt, exits: Exits): void {
  switch (statement.kind) {
    case "block":
      return statement.body.forEach((inner) => follow(inner, exits));
    case "if": {
      const isReached = exits.falls;
      follow(statement.then, exits);
      const thenFalls = exits.falls;
      exits.falls = isReached;
      if (statement.otherwise) follow(statement.otherwise, exits);
      exits.falls ||= thenFalls;
      return;
    }
    case "loop":
    case "switch": {
      const inner = { falls: statement.kind === "loop", breaks: false, hasDefault: false };
      follow(statement.body, inner);
      const mayEnd = statement.kind === "switch"
        ? inner.falls || !inner.hasDefault
        : statement.test && !evaluateInteger(statement.test);
      exits.falls &&= inner.breaks || Boolean(mayEnd);
      return;
    }
    case "case":
      exits.falls = true;
      exits.hasDefault ||= statement.value === undefined;
      return;
    case "break":
    case "continue":
    case "return":
      exits.breaks ||= exits.falls && statement.kind === "break";
      exits.falls = false;
  }
}
