// The parts of the library that Clang is not known to have. `clang -cc1` compiles them by DXC's
// rules, but gives no verdict on their diagnostics.

import type { Location } from "../../diagnostics/location.ts";
import { CONSTANTS } from "../../library/names.ts";
import type { NamePart } from "../../parse/syntax.ts";
import type { Expr } from "../../typed/tree.ts";
import type { Sema } from "../context.ts";
import type { Entity } from "../scope.ts";

interface Call {
  readonly name: string;
  readonly args: readonly Expr[];
  readonly where: Location;
}

const FUNCTIONS = new RegExp(
  "^(isfinite|isnormal|modf|frexp|sincos|determinant|asfloat16|msad4|(un)?pack_\\w+|__\\w+|Barrier|" +
    "WaveReadLaneFirst|WaveMatch|WaveMultiPrefix\\w+|IsHelperLane|GetGroupWave\\w+|DebugBreak|Quad(ReadLaneAt|Any|All)|" +
    "Interlocked(?!(Add|Or)$)\\w+)$",
);
const METHODS =
  /^(Interlocked(?!Add(64)?$)\w+|SampleCmp(Level|Bias|Grad)|GatherRaw|GetSamplePosition)$/;
const TYPES =
  /^((RW)?Texture(?!2D(Array)?$)\w+|RasterizerOrderedTexture\w+|sampler|dword\w*|min1\d\w+|\w+_packed)$/;

function withhold(sema: Sema, what: string, { where }: Call | NamePart): void {
  if (sema.options.followsClang && !sema.isInLibrary) sema.reporter.cannotJudge(what, where);
}

/** For a call that none of the known overloads of Clang's header decides. */
export function withholdOnFunction(sema: Sema, call: Call): void {
  const { name, args } = call;
  if (FUNCTIONS.test(name)) withhold(sema, `DXC's function '${name}'`, call);
  else if (args.some(({ type }) => type.kind === "matrix")) {
    withhold(sema, `'${name}' of a matrix`, call);
  }
}

export function withholdOnMethod(sema: Sema, call: Call): void {
  if (METHODS.test(call.name)) withhold(sema, `DXC's method '${call.name}'`, call);
}

export function withholdOnName(sema: Sema, name: NamePart, found: Entity | undefined): void {
  const { text } = name;
  if (found && (TYPES.test(text) || CONSTANTS.has(text)) && found === sema.library.own(text)) {
    withhold(sema, `DXC's '${text}'`, name);
  }
}
