import type { MetadataNode } from "../metadata.ts";
import type { Parser } from "./parser.ts";

export function parseDebugNode(parser: Parser, _distinct: boolean): MetadataNode {
  return parser.notImplemented("debug info");
}

export function parseArgumentList(parser: Parser): MetadataNode {
  return parser.notImplemented("debug info");
}
