// `register(…)` and `packoffset(…)`.

import type { ResourceClass } from "../../../dxil/resources/handle_type.ts";
import type { Location } from "../../diagnostics/location.ts";
import type { Attribute } from "../../parse/syntax.ts";
import { alignOf, constantSizeOf, ROW_BYTES, startsRow } from "../../typed/layout.ts";
import type { Register, Variable } from "../../typed/tree.ts";
import type { Sema } from "../context.ts";

export interface StatedRegister {
  /** Undefined where only a space is given. */
  readonly letter?: string;
  readonly slot?: number;
  readonly space: number;
  readonly where: Location;
}

export const REGISTER_LETTERS: Readonly<Record<ResourceClass, string>> = {
  SRV: "t",
  UAV: "u",
  CBuffer: "b",
  Sampler: "s",
};

const USES: Readonly<Record<string, string>> = {
  t: "SRV resources",
  u: "UAV resources",
  b: "constant buffer resources",
  s: "sampler state",
  c: "numeric variables in the global scope",
};

export function statedRegisters(sema: Sema, attributes: readonly Attribute[]): StatedRegister[] {
  return attributes.filter(({ name, isAnnotation }) => isAnnotation && name === "register")
    .flatMap((attribute) => sema.reporter.recover(() => readRegister(sema, attribute)) ?? []);
}

function readRegister({ reporter }: Sema, { tokens, where }: Attribute): StatedRegister {
  const [first, comma, second, extra] = tokens;
  if (first?.kind !== "name" || (comma?.text === "," && second?.kind !== "name")) {
    reporter.fail("expected", second ?? first ?? where, "identifier");
  }
  if (comma?.text === "[" || /^[a-z]s(_\d_\d)?$/.test(first.text)) {
    reporter.notImplemented("this form of register", where);
  }
  if (extra || (comma && comma.text !== ",")) reporter.fail("expected", extra ?? comma, "')'");
  const spaceToken = second ?? (first.text.startsWith("space") ? first : undefined);
  const space = spaceToken
    ? Number(
      /^space(\d+)$/.exec(spaceToken.text)?.[1] ??
        reporter.fail("badSpace", spaceToken, spaceToken.text),
    )
    : 0;
  if (spaceToken === first) return { space, where };
  const letter = first.text[0].toLowerCase();
  if (!(letter in USES)) reporter.fail("badRegisterType", first, first.text[0]);
  if (!/^.\d+$/.test(first.text)) reporter.fail("badRegisterNumber", first);
  const slot = Number(first.text.slice(1));
  if (slot >= 2 ** 32) reporter.fail("registerTooLarge", first);
  return { letter, slot, space, where };
}

export function reportMismatch(sema: Sema, { letter, where }: StatedRegister): void {
  sema.reporter.report("registerMismatch", where, letter!, USES[letter!]);
}

export function bufferRegister(sema: Sema, attributes: readonly Attribute[]): Register {
  const [stated] = statedRegisters(sema, attributes);
  if (stated?.letter && stated.letter !== "b") reportMismatch(sema, stated);
  return {
    slot: stated?.slot,
    space: stated?.space ?? 0,
    order: stated?.slot === undefined ? sema.implicitBindings++ : 0,
  };
}

/** The offset that a constant asks for: with `packoffset` in a cbuffer, or `register(cN)` outside one. */
export function constantOffsetOf(
  sema: Sema,
  { type, resources }: Variable,
  attributes: readonly Attribute[],
  isInBuffer: boolean,
): number | undefined {
  const { reporter } = sema;
  // Those of a struct with resources have been read, and any mistake reported.
  const registers = resources ? [] : statedRegisters(sema, attributes);
  for (const stated of registers) {
    if (stated.letter && stated.letter !== "c" && type.kind !== "record") {
      reportMismatch(sema, stated);
    } else if (stated.space !== 0 || !stated.letter) {
      reporter.report("spaceOnConstant", stated.where);
    }
  }
  if (!isInBuffer) {
    return registers.map(({ letter, slot }) => letter === "c" ? slot! * ROW_BYTES : undefined)[0];
  }
  const attribute = attributes.find(({ name }) => name === "packoffset");
  if (!attribute) return undefined;
  const { tokens, where } = attribute;
  const [, row, component] =
    /^c(\d+)(?:\.([xyzwrgba]))?$/.exec(tokens.map(({ text }) => text).join("")) ??
      reporter.fail("badPackOffset", where);
  const within = "xyzwrgba".indexOf(component ?? "x") % 4 * 4;
  if (within > 0 && (startsRow(type) || within + constantSizeOf(type) > ROW_BYTES)) {
    reporter.fail("packOffsetCrossesRow", where);
  }
  if (within % alignOf(type) !== 0) reporter.fail("packOffsetMisaligned", where, alignOf(type) * 8);
  return Number(row) * ROW_BYTES + within;
}
