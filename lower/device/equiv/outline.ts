// What a function declares to its users. A run cannot show that any of it has changed.

import type { Bytes } from "../../../support/bytes.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { product } from "../dispatch.ts";
import { entriesOf, type Entry } from "../entry.ts";
import { MAX_GROUP_THREADS } from "../limits.ts";
import { keepsDenormals } from "../program.ts";
import { recordedRanges } from "../resources/declarations.ts";
import { registerName } from "../resources/resource.ts";
import type { Difference } from "./difference.ts";
import { stem } from "./observer.ts";

export interface Outline {
  /** How an entry point is to be run, by the name of each setting. */
  readonly settings?: Readonly<Record<string, string>>;
  /** All variables, and those of them that are used here and that other modules can read. */
  readonly variables: ReadonlySet<Bytes>;
  readonly exported: ReadonlySet<Bytes>;
  /** The registers that `!dx.resources` lists. */
  readonly registers: ReadonlySet<string>;
  /** The parameters that claim `noalias`, which the inputs then respect. */
  readonly unaliased: ReadonlySet<number>;
}

/** Undefined unless it is an entry point with a valid group size. */
export function entryOf(fn: IrFunction): Entry | undefined {
  const entry = entriesOf(fn.parent!).find((each) => each.fn === fn);
  const threads = entry ? product(entry.groupSize) : 0;
  return threads >= 1 && threads <= MAX_GROUP_THREADS ? entry : undefined;
}

export function outlineOf(fn: IrFunction): Outline {
  const { args, attributes, parent } = fn;
  const entry = entriesOf(parent!).find((each) => each.fn === fn);
  const variables = [...parent!.variables];
  // No shader is linked with a module that could read its variables.
  const exported = parent!.triple.startsWith("dxil")
    ? []
    : variables.filter((at) => !at.isConstant && !at.hasLocalLinkage && at.users().length > 0);
  return {
    settings: entry?.isCompute
      ? {
        "numthreads": entry.groupSize.join(", "),
        "the wave size": String(entry.waveSize),
        "the handling of denormals": keepsDenormals(fn) ? "preserve" : "flush",
      }
      : undefined,
    variables: new Set(variables.map(({ name }) => stem(name))),
    exported: new Set(exported.map(({ name }) => stem(name))),
    registers: new Set(
      recordedRanges(parent!).map((range) =>
        `${range.size} from ${registerName({ ...range, register: range.lowerBound })}`
      ),
    ),
    unaliased: new Set(args.keys().filter((at) => attributes.params[at]?.has("noalias"))),
  };
}

export function changeOfEntry(old: Outline, now: Outline): Difference | undefined {
  for (const [what, before] of Object.entries(old.settings ?? {})) {
    const after = now.settings?.[what] ?? before;
    if (after !== before) return { what, before, after };
  }
}

export function doubtAbout(old: Outline, now: Outline): Bytes | undefined {
  // Between two passes, it may be marked in neither way.
  if (old.settings && !now.settings) return "the new version is no entry point";
  const [registers] = old.registers.size > 0 ? now.registers.difference(old.registers) : [];
  if (registers) return `only the new version asks for registers: ${registers}`;
  const [variable] = old.exported.difference(now.variables);
  if (variable !== undefined) return `the new version has no variable @${variable}`;
  const [index] = now.unaliased.difference(old.unaliased);
  if (index !== undefined) return `only the new version claims noalias for argument ${index}`;
}
