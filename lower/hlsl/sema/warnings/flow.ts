// Whether control may run off the end of a function, as Clang's warning works it out.

import { evaluateInteger } from "../../typed/constants.ts";
import type { Expr, Stmt } from "../../typed/tree.ts";

/** Whether control reaches the current point, and how it has left the loop or switch around that. */
interface Flow {
  isReached: boolean;
  breaks: boolean;
  continues: boolean;
  /** Whether the switch around it is reached, and so its labels. */
  readonly reachesLabels: boolean;
}

export function fallsOffEnd(body: Stmt): boolean {
  const flow = { isReached: true, breaks: false, continues: false, reachesLabels: false };
  follow(body, flow);
  return flow.isReached;
}

/** Undefined where it is not known beforehand. */
function truthOf(test: Expr): boolean | undefined {
  const value = evaluateInteger(test);
  if (value !== undefined) return value !== 0n;
  const decisive = test.kind === "logical" && test.operator === "||";
  return test.kind === "logical" && truthOf(test.right) === decisive ? decisive : undefined;
}

function follow(statement: Stmt, flow: Flow): void {
  const { isReached } = flow;
  switch (statement.kind) {
    case "block":
      return statement.body.forEach((inner) => follow(inner, flow));
    case "if": {
      const truth = truthOf(statement.test);
      flow.isReached &&= truth !== false;
      follow(statement.then, flow);
      const endsThen = flow.isReached;
      flow.isReached = isReached && truth !== true;
      if (statement.otherwise) follow(statement.otherwise, flow);
      flow.isReached ||= endsThen;
      return;
    }
    case "loop": {
      const inner = { ...flow, breaks: false, continues: false };
      follow(statement.body, inner);
      const isTested = statement.keyword === "do" ? inner.isReached || inner.continues : isReached;
      flow.isReached = inner.breaks ||
        (isTested && statement.test !== undefined && truthOf(statement.test) !== true);
      return;
    }
    case "switch": {
      const inner = { isReached: false, breaks: false, continues: false, reachesLabels: isReached };
      follow(statement.body, inner);
      flow.continues ||= inner.continues;
      flow.isReached = inner.isReached || inner.breaks || (isReached && !statement.isExhaustive);
      return;
    }
    case "case":
      flow.isReached ||= flow.reachesLabels;
      return;
    case "break":
    case "continue":
    case "return":
      flow.breaks ||= isReached && statement.kind === "break";
      flow.continues ||= isReached && statement.kind === "continue";
      flow.isReached = false;
  }
}
