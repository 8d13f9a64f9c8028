// The elements of a root signature, with version 1.1's defaults. Names are in lower case.

import type { Location } from "../../../diagnostics/location.ts";

/** An element's operands in the order of its metadata, each with its default. "register" has none. */
type Operands = Readonly<Record<string, number | undefined>>;

export interface Form {
  readonly kind: string;
  readonly letter: string;
  readonly operands: Operands;
}

export const FLOAT_OPERANDS = /^(miplodbias|minlod|maxlod)$/;
export const FLOAT_MAX = 3.4028234663852886e38;
const VIEWS = [["CBV", "b", 4], ["SRV", "t", 4], ["UAV", "u", 2]] as const;

export const RANGES: ReadonlyMap<string, Form> = new Map(
  [...VIEWS, ["Sampler", "s", 0] as const].map(([kind, letter, flags]) => [
    kind.toLowerCase(),
    {
      kind,
      letter,
      operands: { numdescriptors: 1, register: undefined, space: 0, offset: -1, flags },
    },
  ]),
);

export const ELEMENTS: ReadonlyMap<string, Form> = new Map<string, Form>([
  ...VIEWS.map((
    [kind, letter, flags],
  ): [string, Form] => [kind.toLowerCase(), {
    kind: `Root${kind}`,
    letter,
    operands: { visibility: 0, register: undefined, space: 0, flags },
  }]),
  ["rootflags", { kind: "RootFlags", letter: "", operands: { flags: 0 } }],
  ["rootconstants", {
    kind: "RootConstants",
    letter: "b",
    operands: { visibility: 0, register: undefined, space: 0, num32bitconstants: undefined },
  }],
  ["descriptortable", { kind: "DescriptorTable", letter: "", operands: { visibility: 0 } }],
  ["staticsampler", {
    kind: "StaticSampler",
    letter: "s",
    operands: {
      filter: 0x55,
      addressu: 1,
      addressv: 1,
      addressw: 1,
      miplodbias: 0,
      maxanisotropy: 16,
      comparisonfunc: 4,
      bordercolor: 2,
      minlod: 0,
      maxlod: FLOAT_MAX,
      register: undefined,
      space: 0,
      visibility: 0,
      flags: 0,
    },
  }],
]);

/** An element or a range as the text has it. */
export interface Clause {
  readonly form: Form;
  /** The operands that are written out. */
  readonly given: ReadonlyMap<string, number>;
  readonly ranges: readonly Clause[];
  readonly where: Location;
}

export function operandOf({ form, given }: Clause, name: string): number {
  return given.get(name) ?? form.operands[name]!;
}
