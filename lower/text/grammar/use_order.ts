// `uselistorder` directives, which give each use of a value its new place in the use list.

import { BasicBlock } from "../../ir/block.ts";
import { IrFunction } from "../../ir/globals.ts";
import type { Use, Value } from "../../ir/value.ts";
import { parseOperand } from "./value.ts";
import type { Parser } from "../parser/parser.ts";

/** `uselistorder T value, { places }`. */
export function parseUseOrder(parser: Parser): void {
  const { start } = parser;
  parser.expect("uselistorder", "expected uselistorder directive");
  const value = parseOperand(parser);
  parser.expect(",", "expected comma in uselistorder directive");
  reorder(parser, value, parsePlaces(parser), start);
}

/** `uselistorder_bb @function, %block, { places }`. */
export function parseBlockUseOrder(parser: Parser): void {
  const { start } = parser;
  parser.next();
  const ownerStart = parser.start;
  const isGlobal = parser.at("<global>") || parser.at("<global#>");
  const owner = isGlobal && parser.globals.find(parser.takeKey());
  if (!(owner instanceof IrFunction)) {
    parser.fail("expected function name in uselistorder_bb", ownerStart);
  }
  parser.expect(",", "expected comma in uselistorder_bb directive");
  const block = parser.at("<local>") && owner.names.get(parser.text);
  if (!(block instanceof BasicBlock)) parser.fail("invalid basic block in uselistorder_bb");
  parser.next();
  parser.expect(",", "expected comma in uselistorder_bb directive");
  reorder(parser, block, parsePlaces(parser), start);
}

function parsePlaces(parser: Parser): number[] {
  const { start } = parser;
  parser.expect("{", "expected '{' here");
  if (parser.at("}")) parser.fail("expected non-empty list of uselistorder indexes");
  const places = parser.list("}", "expected '}' here", () => parser.unsigned32());
  if (places.length < 2) parser.fail("expected >= 2 uselistorder indexes", start);
  if (new Set(places).size < places.length || places.some((place) => place >= places.length)) {
    parser.fail("expected distinct uselistorder indexes in range [0, size)", start);
  }
  if (places.every((place, index) => place === index)) {
    parser.fail("expected uselistorder indexes to change the order", start);
  }
  return places;
}

function reorder(parser: Parser, value: Value, places: readonly number[], offset: number): void {
  if (!value.tracksUses) return;
  parser.globals.settleConstants();
  const uses = value.uses();
  if (uses.length === 0) parser.fail("value has no uses", offset);
  if (uses.length === 1) parser.fail("value only has one use", offset);
  if (uses.length !== places.length) {
    parser.fail(`wrong number of indexes, expected ${uses.length}`, offset);
  }
  const ordered = new Array<Use>(uses.length);
  uses.forEach((use, index) => ordered[places[index]] = use);
  // Setting a use again moves it to the front.
  for (const use of ordered.reverse()) use.set(value);
}
