import type { Bytes } from "../../../support/bytes.ts";
import type { Context } from "../../ir/context.ts";
import type { Module } from "../../ir/module.ts";

/** What the parser's tables need of it. */
export interface Reader {
  readonly module: Module;
  readonly context: Context;
  /** The offset of the current token. */
  readonly start: number;
  fail(message: Bytes, offset?: number): never;
  exceed(what: Bytes, offset?: number): never;
}
