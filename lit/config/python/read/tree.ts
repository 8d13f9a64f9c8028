// The Python that configs are written in, as plain data. What lies beyond it is kept as a node too,
// since a branch that is never taken should not fail a directory.

import type { Bytes } from "../../../../support/bytes.ts";

export type Expression =
  | { kind: "constant"; value: null | boolean | number | Bytes }
  | { kind: "bytes"; value: Bytes }
  | { kind: "name"; name: string }
  | { kind: "join"; parts: Expression[] }
  | { kind: "list" | "tuple" | "set"; items: Expression[] }
  /** Its items are tuples of a key and a value. */
  | { kind: "dict"; items: Expression[] }
  | { kind: "comprehension"; into: "list" | "set" | "dict"; item: Expression; clauses: Clause[] }
  | { kind: "attribute"; owner: Expression; name: string }
  | { kind: "index"; owner: Expression; index: Expression }
  | { kind: "slice"; owner: Expression; start: Expression; end: Expression }
  /** The keyword `**` stands for a dict of more. */
  | { kind: "call"; callee: Expression; args: Expression[]; keywords: [string, Expression][] }
  | { kind: "spread"; items: Expression }
  | { kind: "unary"; operator: string; operand: Expression }
  | { kind: "binary"; operator: string; left: Expression; right: Expression }
  | { kind: "comparison"; operators: string[]; operands: Expression[] }
  | { kind: "conditional"; condition: Expression; then: Expression; otherwise: Expression }
  | { kind: "function"; parameters: Parameter[]; rest: RestParameters; body: Statement[] }
  | { kind: "beyond"; what: string };

/** A `for` of a comprehension, or with no target an `if`. */
export interface Clause {
  readonly target?: Expression;
  readonly value: Expression;
}

export interface Parameter {
  readonly name: string;
  readonly fallback?: Expression;
}

/** The names of `*args` and `**keywords`. */
export interface RestParameters {
  readonly args?: string;
  readonly keywords?: string;
}

/** An `except` clause. With no types it catches everything. */
export interface Handler {
  readonly types: string[];
  readonly name?: string;
  readonly body: Statement[];
}

export type Action =
  | { kind: "evaluate" | "return"; value: Expression }
  | { kind: "assign"; targets: Expression[]; value: Expression }
  | { kind: "update"; target: Expression; operator: string; value: Expression }
  | { kind: "delete"; targets: Expression[] }
  | { kind: "assert"; value: Expression; message?: Expression }
  /** Binds `name` to what the dotted `path` leads to. */
  | { kind: "import"; bindings: { name: string; path: string }[] }
  | { kind: "if"; condition: Expression; then: Statement[]; otherwise: Statement[] }
  | { kind: "for"; target: Expression; items: Expression; body: Statement[]; after: Statement[] }
  | { kind: "try"; body: Statement[]; handlers: Handler[]; after: Statement[]; last: Statement[] }
  | { kind: "while"; condition: Expression; body: Statement[]; after: Statement[] }
  /** Only files and programs are opened this way, and they need no closing. */
  | { kind: "with"; items: { value: Expression; target?: Expression }[]; body: Statement[] }
  /** With no type, the exception that is being handled. */
  | { kind: "raise"; type?: string; message?: Expression }
  | { kind: "global"; names: string[] }
  | { kind: "break" | "continue" | "pass" };

export type Statement = Action & { line: number };
