// What the functions without a body are made of. LLVM's intrinsics and DXIL's ops are rows of
// tables, each written from its definition and none from the way that a pass lowers it.

import { NotImplemented } from "../../../support/errors.ts";
import { integerOf } from "../../ir/constants.ts";
import type { Call } from "../../ir/instructions.ts";
import type { Value } from "../../ir/value.ts";
import type { Scalar, ScalarType } from "../machine/registers.ts";
import type { Emitter } from "../prepare/emitter.ts";
import type { Host } from "./host.ts";

/** One call that is being prepared. */
export interface Site {
  readonly emitter: Emitter;
  readonly host: Host;
  readonly call: Call;
  /** The arguments, without a DXIL op's opcode. */
  readonly operands: readonly Value[];
  /** The scalars of each. */
  readonly args: readonly Scalar[][];
  /** Those of the result. */
  readonly types: readonly ScalarType[];
  scalarsOf(value: Value): Scalar[];
  /** Bits of `Flag`. */
  readonly flags: number;
}

/** Emits the steps of a call, and returns the result's scalars. */
export type Builtin = (site: Site) => Scalar[];

export type Builtins = Readonly<Record<string, Builtin>>;

/** For a function of scalars that also takes vectors. A scalar argument serves every lane. */
export function lanewise(compute: (site: Site, ...lanes: Scalar[]) => Scalar | Scalar[]): Builtin {
  return (site) => {
    const lanes = site.args[0].map((_, lane) =>
      [compute(site, ...site.args.map((arg) => arg[lane] ?? arg[0]))].flat()
    );
    // Several results make a struct of vectors.
    return lanes[0].flatMap((_, member) => lanes.map((results) => results[member]));
  };
}

/** For a function whose arguments are all scalars. */
export function scalars(
  compute: (site: Site, ...args: Scalar[]) => Scalar | Scalar[] | void,
): Builtin {
  return (site) => [compute(site, ...site.args.map(([scalar]) => scalar)) ?? []].flat();
}

/** Gives its first argument back. */
export const first: Builtin = ({ args }) => args[0];

/** An argument that must be a constant. */
export function immediate({ operands, call }: Site, index: number): number {
  const value = integerOf(operands[index]);
  if (value !== undefined) return value;
  throw new NotImplemented(`running ${call.callee.name} with a variable for a mode`);
}

/** What a constant argument picks from a list. */
export function mode<Choice>(site: Site, index: number, choices: readonly Choice[]): Choice {
  const code = immediate(site, index);
  if (code < choices.length) return choices[code];
  throw new NotImplemented(`running ${site.call.callee.name} in mode ${code}`);
}

export function prefixed(prefix: string, builtins: Builtins): Builtins {
  return Object.fromEntries(Object.entries(builtins).map(([name, row]) => [prefix + name, row]));
}
