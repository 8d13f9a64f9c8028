// Reads `[shader]`, `[numthreads]`, `[WaveSize]` and `[RootSignature]`, over all of a function's declarations.

import { type Stage, STAGES } from "../../../ir/target/triple.ts";
import type { Attribute, Expression, OfKind } from "../../parse/syntax.ts";
import type { Func } from "../../typed/tree.ts";
import type { EntryAttributes, Sema, Stated } from "../context.ts";
import { requiredInteger } from "../required_constants.ts";
import { readRootSignature } from "./root_signature/elements.ts";

const MAX_THREADS = [1024, 1024, 64];
const MAX_GROUP_SIZE = 1024;
const [MIN_WAVE_SIZE, MAX_WAVE_SIZE] = [4, 128];

export function readEntryAttributes(
  sema: Sema,
  func: Func,
  attributes: readonly Attribute[],
): EntryAttributes {
  const earlier = sema.entryAttributes.get(func);
  const merge = <Value>(
    name: string,
    known: Stated<Value> | undefined,
    read: (sema: Sema, attribute: Attribute) => Value | undefined,
  ): Stated<Value> | undefined => {
    for (
      const attribute of attributes.filter((attribute) => attribute.name.toLowerCase() === name)
    ) {
      const value = sema.reporter.recover(() => read(sema, attribute));
      if (value === undefined) continue;
      if (known && name === "rootsignature") {
        checkRepeated(
          sema,
          known.attribute,
          attribute,
          attributes,
        );
      } else if (known && `${known.value}` !== `${value}`) {
        // Clang blames the first of two on one declaration, but the later of two declarations.
        const [blamed, other] = attributes.includes(known.attribute)
          ? [known.attribute, attribute]
          : [attribute, known.attribute];
        sema.reporter.report("attributeMismatch", blamed.where, attribute.name);
        sema.reporter.report("conflictingAttribute", other.where);
      }
      known = { value, attribute };
    }
    return known;
  };
  const stated = {
    stage: merge("shader", earlier?.stage, readStage),
    threads: merge("numthreads", earlier?.threads, readThreads),
    waveSize: merge("wavesize", earlier?.waveSize, readWaveSize),
    rootSignature: merge(
      "rootsignature",
      earlier?.rootSignature,
      (sema, attribute) => readRootSignature(sema, stringOf(sema, attribute)),
    ),
  };
  sema.entryAttributes.set(func, stated);
  return stated;
}

function checkRepeated(
  sema: Sema,
  first: Attribute,
  second: Attribute,
  ofDeclaration: readonly Attribute[],
): void {
  if (stringOf(sema, first).value !== stringOf(sema, second).value) {
    sema.reporter.fail("singleAttribute", second.where, second.name);
  }
  if (ofDeclaration.includes(first)) {
    sema.reporter.report("repeatedAttribute", second.where, second.name, "");
  }
}

function stringOf(
  { reporter }: Sema,
  { name, args, where }: Attribute,
): OfKind<Expression, "string"> {
  if (args.length !== 1) reporter.fail("attributeArgumentCount", where, name, "one argument");
  return args[0].kind === "string"
    ? args[0]
    : reporter.fail("attributeNeedsString", args[0].where, name);
}

function readStage(sema: Sema, attribute: Attribute): Stage | undefined {
  const name = stringOf(sema, attribute).value;
  if (name === "node") sema.reporter.notImplemented("work graphs", attribute.where);
  const stage = STAGES.find((stage) => stage === name && stage !== "library");
  if (!stage) {
    sema.reporter.report("unsupportedArgument", attribute.where, `'${attribute.name}'`, name);
  }
  return stage;
}

function integersOf(sema: Sema, { name, args, where }: Attribute): number[] {
  return args.map((arg) => {
    const value = requiredInteger(sema, sema.expression(arg)) ??
      sema.reporter.fail("attributeNeedsKind", where, name, "an integer constant");
    if (value >= 2n ** 32n) {
      sema.reporter.reject(`${value} cannot be represented in 32 bits`, arg.where);
    }
    return Number(BigInt.asUintN(32, value));
  });
}

function readThreads(sema: Sema, attribute: Attribute): readonly number[] {
  const { where, args } = attribute;
  if (args.length !== 3) sema.reporter.fail("attributeNeedsArguments", where, attribute.name, 3);
  const sizes = integersOf(sema, attribute);
  const axis = sizes.findIndex((size, axis) => size > MAX_THREADS[axis]);
  if (axis >= 0) {
    sema.reporter.fail("tooManyThreads", args[axis].where, "XYZ"[axis], MAX_THREADS[axis]);
  }
  if (sizes[0] * sizes[1] * sizes[2] > MAX_GROUP_SIZE) {
    sema.reporter.fail("groupTooLarge", where, MAX_GROUP_SIZE);
  }
  return sizes;
}

function readWaveSize(sema: Sema, attribute: Attribute): readonly number[] {
  const { reporter } = sema;
  const { where, args } = attribute;
  if (args.length < 1 || args.length > 3) {
    reporter.fail(
      "attributeArgumentCount",
      where,
      "WaveSize",
      args.length ? "no more than 3 arguments" : "at least 1 argument",
    );
  }
  const sizes = integersOf(sema, attribute);
  const bad = sizes.findIndex((size) =>
    size < MIN_WAVE_SIZE || size > MAX_WAVE_SIZE || (size & (size - 1)) !== 0
  );
  if (bad >= 0) {
    reporter.fail("badWaveSize", args[bad].where, sizes[bad], MIN_WAVE_SIZE, MAX_WAVE_SIZE);
  }
  const [least, most = least, preferred = least] = sizes;
  if (most < least) reporter.fail("badWaveRange", where);
  if (preferred < least || preferred > most) {
    reporter.fail("badWaveSize", args[2].where, preferred, least, most);
  }
  if (sizes.length > 1 && least === most && sema.options.followsClang) {
    reporter.report("equalWaveSizes", where);
  }
  return sizes;
}
