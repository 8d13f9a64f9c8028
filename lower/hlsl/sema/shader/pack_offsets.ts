import type { Attribute } from "../../parse/syntax.ts";
import { alignOf, constantSizeOf, ROW_BYTES, startsRow } from "../../typed/layout.ts";
import { elementOf } from "../../typed/shapes.ts";
import type { Variable } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import type { Sema } from "../context.ts";

/** The offset that a member of a cbuffer asks for with `packoffset(c1.y)`. */
export function packOffsetOf(
  { reporter }: Sema,
  { type }: Variable,
  attributes: readonly Attribute[],
): number | undefined {
  const attribute = attributes.find(({ name }) => name === "packoffset");
  if (!attribute) return undefined;
  const { tokens, where } = attribute;
  const [first, dot, component] = tokens;
  const [, row] = /^c(\d*)$/.exec(first.text) ?? reporter.fail("badPackOffset", first, first.text);
  const extra = dot?.text === "." ? tokens[3] : dot;
  if (extra) reporter.fail("expected", extra, "')'");
  if (dot && component?.kind !== "name") reporter.fail("expected", component ?? dot, "identifier");
  if (dot && !/^[xyzwrgba]$/.test(component.text)) {
    reporter.fail("badPackComponent", component, component.text);
  }
  const within = "xyzwrgba".indexOf(component?.text ?? "x") % 4 * 4;
  if (within > 0 && startsRow(type)) reporter.fail("packedAggregate", where);
  if (within > 0 && within + constantSizeOf(type) > ROW_BYTES) {
    reporter.fail("packOffsetCrossesRow", where);
  }
  if (within % alignOf(type) !== 0) {
    reporter.fail(
      "packOffsetMisaligned",
      where,
      alignOf(type) * 8,
      describe({ type: elementOf(type)! }),
    );
  }
  return Number(row) * ROW_BYTES + within;
}
