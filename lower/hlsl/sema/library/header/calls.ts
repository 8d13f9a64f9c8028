// A library call as Clang sees it: one overload of its header is chosen, and the arguments are
// converted to that one's parameters.

import { NOWHERE } from "../../../diagnostics/location.ts";
import { HLSL_202Y } from "../../../options.ts";
import { laneCount, withLayout } from "../../../typed/shapes.ts";
import type { Expr, Func } from "../../../typed/tree.ts";
import { argumentText } from "../../../typed/type_text.ts";
import {
  BOOL,
  FLOAT,
  INT,
  type ScalarType,
  type TemplateArgument,
  UINT,
} from "../../../typed/types.ts";
import { buildCall } from "../../calls/arguments.ts";
import { choose, type Request } from "../../calls/overloads.ts";
import type { Sema } from "../../context.ts";
import { initialize } from "../../conversions/convert.ts";
import { instantiating } from "../../templates/parameters.ts";
import { callLibrary } from "../calls.ts";
import { type Candidate, declareFamily } from "./candidates.ts";
import { BIT_CAST_SET, type Family, OVERLOAD_SETS } from "./sets.ts";
import { callWrapper } from "./wrappers.ts";

const BIT_CAST_RESULTS: ReadonlyMap<string, ScalarType> = new Map([["asfloat", FLOAT], [
  "asint",
  INT,
], ["asuint", UINT]]);

/** Whether Clang's overloads are known for this call. Those for matrices mostly are not. */
export function hasHeaderOverloads({ options }: Sema, { name, args }: Request): boolean {
  const families = options.followsClang ? OVERLOAD_SETS.get(name) : undefined;
  if (!families) return false;
  return args.every(({ type }) => type.kind !== "matrix" || laneCount(type) === 1) ||
    families.some(({ text, shapes }) => shapes?.includes("m") || text.includes("matrix"));
}

/** @param declared The user's functions of the same name. */
export function checkHeaderCall(
  sema: Sema,
  request: Request,
  declared: readonly Candidate[],
): Expr {
  const { name, where } = request;
  const families = headerOverloads(sema, name);
  const overload = choose(sema, [...declared, ...families.keys()], request);
  const { func } = overload;
  if (func.where.start >= 0) return buildCall(sema, overload, undefined, request.args, where);

  const [, { deprecation }] = [...families].find(([candidate]) =>
    candidate === overload ||
    (candidate.kind === "template" && [...candidate.instances.values()].includes(overload))
  )!;
  if (deprecation) {
    const [element, length] = func.templateArguments?.map(argumentText) ?? [];
    sema.reporter.report(deprecation, where, name, `${name}<${element}, ${length}U>`);
  }
  if (BIT_CAST_RESULTS.has(name) && request.args.length === 1) checkBitCast(sema, func, request);
  const args = request.args.map((arg, index) => {
    const param = func.params[index];
    // To Clang the layout is no part of a matrix's type.
    const type = arg.type.kind === "matrix"
      ? withLayout(param.type, arg.type.isRowMajor)
      : param.type;
    return param.direction === "in"
      ? initialize(sema, arg, { ...param, type }, "a parameter")
      : arg;
  });
  const converted = { ...request, args };
  return deprecation ? callWrapper(sema, func, converted) : callLibrary(sema, converted);
}

function headerOverloads(sema: Sema, name: string): ReadonlyMap<Candidate, Family> {
  const known = sema.headerOverloads.get(name);
  if (known) return known as ReadonlyMap<Candidate, Family>;
  const overloads = new Map(
    OVERLOAD_SETS.get(name)!
      .filter(({ deprecation }) => !deprecation || sema.options.version < HLSL_202Y)
      .flatMap((family) =>
        declareFamily(sema, name, family).map((candidate) => [candidate, family] as const)
      ),
  );
  sema.headerOverloads.set(name, overloads);
  return overloads;
}

/** These functions take any type, and fail inside the header if its size is another. */
function checkBitCast(
  sema: Sema,
  { name, templateArguments = [] }: Func,
  { args, where }: Request,
): void {
  const result = BIT_CAST_RESULTS.get(name)!;
  const accepts = ([, type]: readonly TemplateArgument[]): boolean =>
    type.kind === "scalar" && type !== BOOL && type.bits === result.bits;
  if (accepts([result, templateArguments[0]])) return;
  const candidates = BIT_CAST_SET.flatMap((family) => declareFamily(sema, "bit_cast", family)).map((
    template,
  ) => ({ ...template, accepts }));
  const inner = {
    name: "bit_cast",
    templateArguments: [result, ...templateArguments],
    args: args.map((arg) => ({ ...arg, alias: undefined })),
    where: NOWHERE,
  };
  instantiating(
    sema,
    "function template specialization",
    { name: `hlsl::${name}`, templateArguments },
    where,
    () => choose(sema, candidates, inner),
  );
}
