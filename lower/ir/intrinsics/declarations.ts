// Every spelling of every release is accepted. `Context.release` only picks among the rows that
// fit the same types, which may differ in their name's suffix and in their attributes.

import type { Bytes } from "../../../support/bytes.ts";
import { memoized } from "../../../support/memo.ts";
import { RELEASE_NAMES, type ReleaseName } from "../../releases/names.ts";
import { type AttributeArgument, type AttributeList, AttributeSet } from "../attributes.ts";
import type { IrFunction } from "../globals.ts";
import { attributesIn, type Spelling, spellingsOf } from "../../releases/intrinsics.ts";
import { overloadsOf, typeSuffix } from "./types.ts";
import { type Call, callsOf } from "../instructions.ts";
import { Access, MemoryEffects } from "../memory_effects.ts";
import type { Module } from "../module.ts";
import { type FunctionType, scalarBits } from "../types.ts";

/** What the declaration of an intrinsic must look like. */
export interface IntrinsicDeclaration {
  /** With its overload suffix. */
  readonly name: Bytes;
  readonly attributes: AttributeList;
  /** Every spelling, of any release, that takes its types. */
  readonly fitting: readonly Spelling[];
}

const OTHER_TARGETS =
  /^llvm\.(aarch64|amdgcn|arm|bpf|hexagon|loongarch|mips|nvvm|ppc|r600|riscv|s390|spv|ve|wasm|x86|xcore)\./;

/** What {@link matchIntrinsic} has found, by type and then by name. */
const matches = new WeakMap<FunctionType, Map<string, IntrinsicDeclaration>>();

const attributeLists = new Map<string, AttributeList>();

/** The intrinsic that a function name stands for: "llvm.sin" for `llvm.sin.f32`. */
export function intrinsicNamed(name: Bytes): string | undefined {
  return name.startsWith("llvm.") && baseOf(name) || undefined;
}

const baseOf = memoized((name): string => {
  for (let end = name.length; end > "llvm.".length; end = name.lastIndexOf(".", end - 1)) {
    const base = name.slice(0, end);
    const spellings = spellingsOf(base);
    if (spellings.length > 0) {
      return base === name || spellings.some(isOverloaded) ? base : "";
    }
  }
  return "";
});

function isOverloaded({ results, params }: Spelling): boolean {
  return results.concat(params).some((word) => word.startsWith("any"));
}

/** Whether a name belongs to another target, whose signatures lowlit does not know. */
export function isForeignIntrinsic(name: Bytes): boolean {
  return OTHER_TARGETS.test(name);
}

/** The declaration that these types call for. Undefined when they fit no spelling. */
export function matchIntrinsic(base: string, type: FunctionType): IntrinsicDeclaration | undefined {
  const { release } = type.context;
  const known = matches.get(type)?.get(base);
  if (known) return known;
  const fitting = spellingsOf(base).filter((spelling) => overloadsOf(spelling, type));
  const spelling = fitting.find(({ releases }) => releases.includes(release)) ?? fitting[0];
  if (!spelling) return undefined;
  let name = base;
  for (const overload of overloadsOf(spelling, type)!) name += `.${typeSuffix(overload)}`;
  const match = { name, attributes: attributesOf(spelling, type), fitting };
  matches.set(type, (matches.get(type) ?? new Map()).set(base, match));
  return match;
}

/** An intrinsic's declaration, added at the end of the module when first needed. */
export function declareIntrinsic(module: Module, base: string, type: FunctionType): IrFunction {
  const key = `${base} ${type.id}`;
  const known = module.intrinsics.get(key);
  if (known?.parent) return known;
  const match = matchIntrinsic(base, type);
  if (!match) throw new TypeError(`No spelling of ${base} has the types ${typeSuffix(type)}`);
  const declaration = module.declareFunction(match.name, type);
  declaration.intrinsic = base;
  declaration.attributes = match.attributes;
  module.intrinsics.set(key, declaration);
  return declaration;
}

/** The calls of some intrinsics: declarations in module order, each one's calls in use order. */
export function intrinsicCalls(module: Module, intrinsics: readonly string[]): Call[] {
  return [...module.functions]
    .filter(({ intrinsic }) => intrinsic !== undefined && intrinsics.includes(intrinsic))
    .flatMap((declaration) => callsOf(declaration).filter((call) => call.calledFunction));
}

/** The releases that have every spelling which the module declares, oldest first. */
export function releasesSpelling(module: Module): ReleaseName[] {
  let releases = [...RELEASE_NAMES];
  for (const { intrinsic, valueType } of module.functions) {
    if (intrinsic === undefined) continue;
    const fitting = matchIntrinsic(intrinsic, valueType)?.fitting ?? [];
    releases = releases.filter((name) => fitting.some((row) => row.releases.includes(name)));
  }
  return releases;
}

function attributesOf(spelling: Spelling, type: FunctionType): AttributeList {
  const words = attributesIn(spelling, type.context.release);
  const widths = [type.result, ...type.params].map((each) => scalarBits(each));
  const key = `${words} ${widths}`;
  if (!attributeLists.has(key)) attributeLists.set(key, readAttributes(words, widths));
  return attributeLists.get(key)!;
}

/** @param widths The bits of the result and of each parameter, which a `range` is written in. */
function readAttributes(written: readonly string[], widths: readonly number[]): AttributeList {
  const [resultBits, ...paramBits] = widths;
  const words = written
    .flatMap((word) => word === "plain" ? ["nocallback", "nofree", "nosync", "willreturn"] : word)
    .filter((word) => word !== "throws");
  if (!written.includes("throws")) words.push("nounwind");

  const places = new Map<string, Map<string, AttributeArgument>>();
  for (const word of words) {
    const [, place = "", keyword, argument = ""] = /^(?:(\w+)=)?(\w+)(?:\((.*)\))?$/.exec(
      word,
    )!;
    const bits = place === "r" ? resultBits : paramBits[Number(place)];
    if (!places.has(place)) places.set(place, new Map());
    places.get(place)!.set(keyword, readArgument(keyword, argument, bits));
  }
  const setAt = (place: string): AttributeSet =>
    places.has(place) ? new AttributeSet(places.get(place)!, new Map()) : AttributeSet.EMPTY;
  return {
    function: setAt(""),
    result: setAt("r"),
    params: paramBits.map((_, index) => setAt(String(index))),
  };
}

function readArgument(keyword: string, text: string, bits: number): AttributeArgument {
  if (keyword === "memory") return readEffects(text);
  if (keyword !== "range") return text.replace(/[:,]/g, "$& ");
  const [lower, upper] = text.split(",").map((bound) => BigInt.asIntN(bits, BigInt(bound)));
  return { kind: "range", bits, lower, upper };
}

/** From the table's `read,argmem:write`. */
function readEffects(text: string): MemoryEffects {
  const entries = text.split(",").map((part) => part.split(":"))
    .map((words) => [words.at(-2) ?? "otherwise", Access[words.at(-1) as keyof typeof Access]]);
  const { otherwise = Access.none, ...exceptions } = Object.fromEntries(entries);
  return new MemoryEffects(otherwise, exceptions);
}
