// Where new checks go: where the old ones were, or else inside their function, or else at the end.

import type { Bytes } from "../../../../support/bytes.ts";
import type { Block } from "./blocks.ts";
import { type Layout, SECTION } from "./layout.ts";
import { isFunction } from "./pieces.ts";
import { type Check, UNUSED_NOTE } from "./present.ts";

/** What is to be done to a test's checks. */
export interface Rewrite {
  /** Every piece that may have checks, in the order of the output. */
  readonly keys: readonly Bytes[];
  readonly old: ReadonlyMap<Bytes, readonly Check[]>;
  /** The new checks of the pieces whose old ones are not kept. */
  readonly blocks: ReadonlyMap<Bytes, readonly Block[]>;
  /** Whether the checks of a function stand in it. */
  readonly isInline: boolean;
  readonly prefixes: readonly Bytes[];
  /** Whether each prefix that has no check gets one that always passes. */
  readonly listsUnused: boolean;
}

/** These follow the functions, and share the `;.` between them. */
const TAIL = ["attributes", "metadata"];

export function placeChecks(layout: Layout, rewrite: Rewrite): void {
  const { keys, old, blocks, isInline } = rewrite;
  const note = layout.lines.findIndex((line) => line.includes(UNUSED_NOTE));
  const end = layout.lines.length;
  // The end of a test that is split is the end of its last part, which is someone's input.
  const firstPart = layout.text.includes("split-file")
    ? layout.lines.findIndex((line) => SECTION.test(line))
    : -1;
  const moves = !isInline && !isInOrder(rewrite);
  const parts = [
    ...keys.filter((key) => !TAIL.includes(key) && key !== "text").map((key) => [key]),
    TAIL,
    ["text"],
  ];
  for (const part of parts.filter((part) => moves || part.some((key) => blocks.has(key)))) {
    const [key] = part;
    const frame = isFunction(key) || key === "text" ? "" : ".";
    const places = layout.linesOf(part.flatMap((key) => old.get(key) ?? []), frame);
    const lines = framed(key, part.flatMap((key) => blocks.get(key) ?? kept(old.get(key), layout)))
      .map((line) => layout.comment(line));
    const [first] = layout.functions.values();
    const inline = key === "variables" ? first?.start : layout.functions.get(key)?.body;
    if (moves) layout.replace(places, [], end);
    const apart = key === "text" && firstPart >= 0 ? firstPart : end;
    layout.replace(moves ? [] : places, lines, isInline && inline !== undefined ? inline : apart);
  }
  const oldList = [...note < 0 ? [] : [note], ...old.get("unused")?.map(({ at }) => at) ?? []];
  layout.replace(oldList, [], end);
  if (rewrite.listsUnused) layout.insert(end, unusedList(layout, rewrite));
}

/** Whether the old checks are for the same functions as the new ones, and in their order. */
function isInOrder({ keys, old, blocks }: Rewrite): boolean {
  const checked = keys.filter((key) => (blocks.get(key) ?? old.get(key) ?? []).length > 0);
  const isPlaced = (key: Bytes): boolean => isFunction(key) || key === "variables";
  return checked.filter(isPlaced).join() === [...old.keys()].filter(isPlaced).join();
}

function kept(checks: readonly Check[] = [], { lines }: Layout): Block[] {
  return [...Map.groupBy(checks, ({ prefix }) => prefix).values()].map((block) =>
    block.map(({ at, prefix }) => lines[at].slice(lines[at].indexOf(prefix)).replace(/\r?\n$/, ""))
  );
}

function framed(key: Bytes, blocks: readonly Block[]): Bytes[] {
  if (key === "text" || blocks.length === 0) return blocks.flat();
  if (isFunction(key)) return blocks.flatMap((block) => [...block, ""]);
  return [".", ...blocks.flatMap((block) => [...block, "."])];
}

/** FileCheck refuses a prefix that has no check. */
function unusedList(layout: Layout, { keys, old, blocks, prefixes }: Rewrite): Bytes[] {
  const directives = keys.flatMap((key) => blocks.get(key) ?? kept(old.get(key), layout)).flat();
  const used = new Set(
    directives.map((line) => /^(.*?)(-[A-Z]+)?:/.exec(line)!)
      .flatMap(([, prefix, suffix = ""]) =>
        prefixes.includes(prefix + suffix) ? prefix + suffix : prefix
      ),
  );
  const unused = prefixes.filter((prefix) => !used.has(prefix)).sort();
  if (unused.length === 0) return [];
  const lines = unused.map((prefix) => layout.comment(`${prefix}: {{.*}}`));
  return [layout.marker + layout.comment(UNUSED_NOTE), ...lines];
}
