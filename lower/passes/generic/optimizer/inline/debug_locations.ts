import type { Instruction } from "../../../../ir/instructions.ts";
import { DebugNode, type Metadata, type MetadataNode, uniqued } from "../../../../ir/metadata.ts";

/** Says in each location where its code was inlined. Without such a place, the locations go. */
export function markInlined(copies: readonly Instruction[], site: MetadataNode | undefined): void {
  // Distinct, so that two calls on one line stay apart.
  const outermost = site instanceof DebugNode && withOperands(site, [...site.operands], true);
  const known = new Map<Metadata, MetadataNode>();
  const moved = (location: Metadata | undefined): MetadataNode | undefined => {
    if (!outermost || !(location instanceof DebugNode)) return outermost || undefined;
    if (!known.has(location)) {
      const at = location.operandNames.indexOf("inlinedAt");
      const operands = location.operands.with(at, moved(location.operands[at]));
      known.set(location, withOperands(location, operands, location.distinct));
    }
    return known.get(location);
  };
  for (const copy of copies) {
    copy.debugLocation = copy.debugLocation ? moved(copy.debugLocation) : site;
    if (!outermost) copy.debugRecords = undefined;
    for (const { operands } of copy.debugRecords ?? []) operands.push(moved(operands.pop())!);
  }
}

function withOperands(
  { context, kind, operandNames, scalars }: DebugNode,
  operands: (Metadata | undefined)[],
  distinct: boolean,
): MetadataNode {
  const node = new DebugNode(context, kind, operandNames, operands, scalars, distinct);
  return distinct ? node : uniqued(node);
}
