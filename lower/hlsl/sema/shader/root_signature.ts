// Reads the text of `[RootSignature("…")]`, with version 1.1's defaults. Whether its values are
// valid together is for the back end to say.

import type { Location } from "../../diagnostics/location.ts";
import { PARAMETER_WORDS, ROOT_FLAGS } from "../../library/root_signature_words.ts";
import { tokenize } from "../../preprocess/lexer.ts";
import { readNumber } from "../../preprocess/literals.ts";
import type { RootElement } from "../../typed/root_signature.ts";
import type { Sema } from "../context.ts";

/** An element's operands in the order of its metadata, each with its default. "register" has none. */
type Operands = Readonly<Record<string, number | undefined>>;

interface Form {
  readonly kind: string;
  readonly letter: string;
  readonly operands: Operands;
}

const FLOATS = /^(miplodbias|minlod|maxlod)$/;
const FLOAT_MAX = 3.4028234663852886e38;
const VIEWS = [["CBV", "b", 4], ["SRV", "t", 4], ["UAV", "u", 2]] as const;

const RANGES: ReadonlyMap<string, Form> = new Map(
  [...VIEWS, ["Sampler", "s", 0] as const].map(([kind, letter, flags]) => [
    kind.toLowerCase(),
    {
      kind,
      letter,
      operands: { numdescriptors: 1, register: undefined, space: 0, offset: -1, flags },
    },
  ]),
);

const ELEMENTS: ReadonlyMap<string, Form> = new Map<string, Form>([
  ...VIEWS.map((
    [kind, letter, flags],
  ): [string, Form] => [kind.toLowerCase(), {
    kind: `Root${kind}`,
    letter,
    operands: { visibility: 0, register: undefined, space: 0, flags },
  }]),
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

export function readRootSignature(
  text: string,
  where: Location,
  { reporter, options }: Sema,
): readonly RootElement[] {
  const tokens = tokenize(text.toLowerCase()).map(({ text }) => text);
  let at = 0;
  const accept = (wanted: string): boolean => tokens[at] === wanted && ++at > 0;
  const expect = (wanted: string): void =>
    void (accept(wanted) || reporter.fail("expected", where, `'${wanted}'`));

  function value(name: string, words = PARAMETER_WORDS[name]): number {
    const sign = accept("-") ? -1 : 1;
    accept("+");
    const token = tokens[at++] ?? "";
    const number = words?.get(token) ??
      (/^\.?\d/.test(token)
        ? sign * Number(readNumber(token).value)
        : reporter.fail("badRootValue", where, name));
    if (!FLOATS.test(name) && (!Number.isInteger(number) || sign < 0 || number >= 2 ** 32)) {
      reporter.fail("badRootValue", where, name);
    }
    return accept("|") ? number | value(name, words) : number;
  }

  function element(forms: ReadonlyMap<string, Form>): RootElement {
    const word = tokens[at++];
    if (word === "rootflags" && forms === ELEMENTS) {
      expect("(");
      const flags = tokens[at] === ")" ? 0 : value("RootFlags", ROOT_FLAGS);
      expect(")");
      return { kind: "RootFlags", values: [BigInt(flags)] };
    }
    const { kind, letter, operands } = forms.get(word) ??
      reporter.fail("badRootParameter", where, "RootSignature");
    const given = new Map<string, number>();
    const ranges: RootElement[] | undefined = letter ? undefined : [];
    expect("(");
    while (tokens[at] !== ")") {
      const token = tokens[at] ?? "";
      const isRegister = letter !== "" && token[0] === letter && /^.\d+$/.test(token);
      const name = isRegister ? "register" : token;
      if (ranges && RANGES.has(token)) ranges.push(element(RANGES));
      else {
        if (!Object.hasOwn(operands, name) || token === "register") {
          reporter.fail("badRootParameter", where, kind.replace(/^Root(?=...$)/, ""));
        }
        if (given.has(name)) reporter.fail("repeatedRootParameter", where, name);
        at++;
        if (!isRegister) expect("=");
        given.set(name, isRegister ? Number(token.slice(1)) : value(name));
      }
      if (!accept(",")) break;
    }
    expect(")");
    const values = Object.entries(operands).map(([name, fallback]) => {
      const number = given.get(name) ??
        (name === "flags" && !options.statesDefaultFlags ? 0 : fallback) ??
        reporter.fail(
          "missingRootParameter",
          where,
          name === "register" ? `${letter} register` : name,
        );
      return FLOATS.test(name) ? number : BigInt(number);
    });
    return { kind, values, ranges };
  }

  const elements: RootElement[] = [];
  while (at < tokens.length) {
    elements.push(element(ELEMENTS));
    if (at < tokens.length) expect(",");
  }
  return elements;
}
