// Gives new checks the variable names of the old ones, so that a diff shows only what changed.

import { diffArrays } from "npm:diff@10.0.1";
import type { Bytes } from "../../../../support/bytes.ts";
import { freeName } from "./captures.ts";

const VARIABLE = /(?<=\[\[)[A-Za-z_]\w*(?=:|\]\])/g;

/** Past this many changed lines, finding what stayed is too slow, and little did. */
export const MAX_CHANGED_LINES = 2000;

export function variablesIn(pattern: Bytes): Bytes[] {
  return pattern.match(VARIABLE) ?? [];
}

/**
 * @param defined The variables that `patterns` define, each with whether its value is unnamed.
 * @param reserved Those of earlier blocks that are still in use.
 */
export function withOldNames(
  patterns: readonly Bytes[],
  old: readonly Bytes[],
  defined: ReadonlyMap<Bytes, boolean>,
  reserved: Iterable<Bytes>,
): Bytes[] {
  const named = new Set([...defined].flatMap(([name, isUnnamed]) => isUnnamed ? [] : [name]));
  const oldNames = new Set(old.flatMap(variablesIn));
  const renamed = new Map([...named.intersection(oldNames)].map((name) => [name, name]));
  const taken = new Set([...reserved, ...named]);
  for (const [name, oldName, isSameLine] of correspondences(patterns, old)) {
    if (!defined.has(name) || renamed.has(name) || taken.has(oldName)) continue;
    if (!isSameLine && named.has(name)) continue;
    renamed.set(name, oldName);
    taken.add(oldName);
  }
  for (const name of defined.keys()) {
    if (renamed.has(name) || named.has(name)) continue;
    renamed.set(name, freeName(name, taken));
    taken.add(renamed.get(name)!);
  }
  return patterns.map((pattern) => pattern.replace(VARIABLE, (name) => renamed.get(name) ?? name));
}

type Correspondence = [name: Bytes, oldName: Bytes, isSameLine: boolean];

/** Variables in one place of lines that stayed come first, and then those of lines that changed. */
function correspondences(patterns: readonly Bytes[], old: readonly Bytes[]): Correspondence[] {
  const shape = (pattern: Bytes): Bytes => pattern.replace(/\[\[\w+(:.*?)?\]\]|\s+/g, " ").trim();
  const options = { maxEditLength: MAX_CHANGED_LINES };
  const changes = diffArrays(old.map(shape), patterns.map(shape), options) ?? [];
  const [same, changed]: Correspondence[][] = [[], []];
  let [oldAt, at] = [0, 0];
  for (const [index, { added, removed, count }] of changes.entries()) {
    const replaced = added && changes[index - 1]?.removed ? changes[index - 1].count : 0;
    const paired = removed ? 0 : added ? Math.min(count, replaced) : count;
    for (let line = 0; line < paired; line++) {
      const oldNames = variablesIn(old[oldAt - replaced + line]);
      for (const [place, name] of variablesIn(patterns[at + line]).entries()) {
        if (oldNames[place]) (added ? changed : same).push([name, oldNames[place], !added]);
      }
    }
    if (!added) oldAt += count;
    if (!removed) at += count;
  }
  return [...same, ...changed];
}
