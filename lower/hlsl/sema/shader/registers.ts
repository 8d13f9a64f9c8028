// `register(…)`: reading it, and whether it suits what it stands on.

import type { Location } from "../../diagnostics/location.ts";
import type { Attribute, ConstantBufferSyntax } from "../../parse/syntax.ts";
import type { Token } from "../../preprocess/lexer.ts";
import { takesConstantSpace } from "../../typed/layout.ts";
import { elementCount, innermostElement, perRecord } from "../../typed/shapes.ts";
import type { Register, Variable } from "../../typed/tree.ts";
import type { Resource, Type } from "../../typed/types.ts";
import type { Sema } from "../context.ts";

export interface StatedRegister {
  /** Undefined where only a space is given. */
  readonly letter?: string;
  readonly slot?: number;
  readonly space?: number;
  readonly where: Location;
}

const REGISTER_LETTERS: Readonly<Record<Resource["class"], string>> = {
  SRV: "t",
  UAV: "u",
  CBuffer: "b",
  Sampler: "s",
};

export function registerLetter(resource: Resource): string {
  return REGISTER_LETTERS[resource.isTBuffer ? "SRV" : resource.class];
}

const USES: Readonly<Record<string, string>> = {
  t: "SRV resources",
  u: "UAV resources",
  b: "constant buffer resources",
  s: "sampler state",
  c: "numeric variables in the global scope",
};

const REGISTER_COUNT = 2 ** 32;

function statedRegisters(sema: Sema, attributes: readonly Attribute[]): StatedRegister[] {
  return attributes.filter(({ name, form }) => form === "annotation" && name === "register")
    .flatMap((attribute) => sema.reporter.recover(() => readRegister(sema, attribute)) ?? []);
}

/** The words between the commas. `b 2` is reported, and read as `b2`. */
function argumentsOf({ reporter }: Sema, { tokens, where }: Attribute): Token[] {
  const words: Token[] = [];
  for (let at = 0; at <= tokens.length; at += 2) {
    const [word, next] = [tokens[at], tokens[at + 1]];
    if (word?.kind !== "name") reporter.fail("expected", word ?? where, "identifier");
    if (next?.text === "[" || /^[a-z]s(_\d_\d)?$/.test(word.text)) {
      reporter.notImplemented("this form of register", where);
    }
    const isSplit = next?.kind === "number" && /^(.|space)$/.test(word.text);
    if (isSplit) reporter.report("splitRegister", tokens[at++], word.text + next.text);
    else if (at === 0 && word.text.length === 1) {
      reporter.fail("expected", next ?? word, "<numeric_constant>");
    }
    words.push(isSplit ? { ...word, text: word.text + next.text } : word);
    if (tokens[at + 1] && (tokens[at + 1].text !== "," || words.length > 1)) {
      reporter.fail("expected", tokens[at + 1], "')'");
    }
  }
  return words;
}

function readRegister(sema: Sema, attribute: Attribute): StatedRegister | undefined {
  const { reporter } = sema;
  const { where } = attribute;
  const [first, second] = argumentsOf(sema, attribute);
  const spaceOf = (word: Token): number => {
    const space = Number(/^space(\d+)$/.exec(word.text)?.[1]);
    return space < REGISTER_COUNT ? space : reporter.fail("badSpace", word, word.text);
  };
  if (!second && first.text.startsWith("space")) return { space: spaceOf(first), where };
  const letter = first.text[0].toLowerCase();
  if (letter === "i") return void reporter.report("integerRegister", first);
  if (!(letter in USES)) reporter.fail("badRegisterType", first, first.text[0]);
  if (!/^.\d+$/.test(first.text)) reporter.fail("badRegisterNumber", first);
  const slot = Number(first.text.slice(1));
  if (slot >= REGISTER_COUNT) reporter.fail("registerTooLarge", first);
  return { letter, slot, space: second && spaceOf(second), where };
}

function reportMismatch(sema: Sema, { letter, where }: StatedRegister): void {
  sema.reporter.report("registerMismatch", where, letter!, USES[letter!]);
}

export function bufferRegister(
  sema: Sema,
  { keyword, attributes, where }: ConstantBufferSyntax,
): Register {
  const [stated] = statedRegisters(sema, attributes);
  if (stated?.letter && stated.letter !== (keyword === "tbuffer" ? "t" : "b")) {
    reportMismatch(sema, stated);
  }
  if (stated?.slot === undefined) sema.reporter.report("implicitBinding", where);
  return {
    isTBuffer: keyword === "tbuffer",
    slot: stated?.slot,
    space: stated?.space ?? 0,
    order: stated?.slot === undefined ? sema.implicitBindings++ : 0,
  };
}

/** The registers that a global states. Those that do not suit it are reported. */
export function globalRegisters(
  sema: Sema,
  global: Variable,
  attributes: readonly Attribute[],
  isInBuffer: boolean,
): StatedRegister[] {
  const { reporter } = sema;
  const registers = statedRegisters(sema, attributes);
  const element = innermostElement(global.type);
  const isOneKind = element.kind === "record" && element.fields[0]?.type.kind === "handle";
  for (const [index, register] of registers.entries()) {
    const { letter, slot, where } = register;
    const count = letter ? registerCount(global.type, letter) : 0;
    if (global.storage === "groupshared" && letter) reportMismatch(sema, register);
    else if (element.kind !== "record") checkConstantRegister(sema, register, isInBuffer);
    else if (!letter) continue;
    else if (registers.findIndex((other) => other.letter === letter) < index) {
      reporter.report("duplicateRegister", where, letter);
    } else if (slot! + count > REGISTER_COUNT) reporter.report("registerTooLarge", where);
    else if (count > 0) continue;
    else if (isOneKind && (element === global.type || !sema.options.followsClang)) {
      reportMismatch(sema, register);
    } else if (letter !== "c" || sema.options.followsClang || !takesConstantSpace(element)) {
      reporter.report(
        "unusedRegister",
        where,
        letter,
        letter === "c" ? "numeric types" : USES[letter],
      );
    }
  }
  if (isOneKind && registers.every(({ slot }) => slot === undefined)) {
    reporter.report("implicitBinding", global.where);
  }
  return registers;
}

function checkConstantRegister(sema: Sema, register: StatedRegister, isInBuffer: boolean): void {
  const { reporter, options: { followsClang } } = sema;
  const { letter, space, where } = register;
  if (!isInBuffer && (followsClang ? space !== undefined : space)) {
    reporter.report("spaceOnConstant", where);
  }
  if (letter === "b" && !isInBuffer) reporter.report("boolRegister", where);
  else if (letter && letter !== "c") reportMismatch(sema, register);
  else if (letter && isInBuffer && followsClang) reporter.report("registerInBuffer", where);
}

const recordRegisters = perRecord((type): ReadonlyMap<string, number> => {
  const [first] = type.fields;
  if (first?.type.kind === "handle") {
    return new Map([[registerLetter(first.type.resource), 1]]);
  }
  return new Map(
    Object.values(REGISTER_LETTERS).map((letter) => [
      letter,
      type.fields.reduce((sum, field) => sum + registerCount(field.type, letter), 0),
    ]),
  );
});

/** How many registers of one kind a type takes. An unbounded array counts as one element. */
function registerCount(type: Type, letter: string): number {
  const element = innermostElement(type);
  return element.kind === "record"
    ? Math.abs(elementCount(type)) * (recordRegisters(element).get(letter) ?? 0)
    : 0;
}
