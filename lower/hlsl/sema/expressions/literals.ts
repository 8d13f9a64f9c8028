import type { Location } from "../../diagnostics/location.ts";
import { isIntegerSuffix, readNumber } from "../../preprocess/literals.ts";
import { convertScalar } from "../../typed/constants.ts";
import { type Expr, literal } from "../../typed/tree.ts";
import { DOUBLE, FLOAT, INT, INT64, type ScalarType, UINT, UINT64 } from "../../typed/types.ts";
import { untypedLiteral } from "../../typed/untyped_literals.ts";
import type { Sema } from "../context.ts";
import { halfType } from "../types.ts";

const FLOAT_SUFFIXES = new Map([["", FLOAT], ["f", FLOAT], ["f32", FLOAT], ["l", DOUBLE], [
  "f64",
  DOUBLE,
]]);

const LARGEST_FLOATS: Readonly<Record<number, string>> = {
  16: "65504",
  32: "3.40282347E+38",
  64: "1.7976931348623157E+308",
};

/** Rounding a decimal to a double and then to `type` errs where the first lands halfway between two floats. */
function nearestFloat(text: string, value: number, type: ScalarType): number {
  const [below, above] = [-1, 1].map((side) =>
    Number(convertScalar(value * (1 + side * Number.EPSILON), type))
  );
  const rounded = Number(convertScalar(value, type));
  if (type === DOUBLE || below === above || (below + above) / 2 !== value) return rounded;
  const [, whole, fraction = "", exponent = "0"] =
    /^(\d*)(?:\.(\d*))?(?:e([-+]?\d+))?[a-z]?\d*$/i.exec(text) ?? [];
  if (whole === undefined) return rounded;
  // Times 2^150, any such midpoint is an integer.
  const power = BigInt(exponent) - BigInt(fraction.length);
  const exact = (BigInt(whole + fraction) << 150n) * 10n ** (power > 0n ? power : 0n);
  const midpoint = BigInt(value * 2 ** 150) * 10n ** (power < 0n ? -power : 0n);
  return exact === midpoint ? rounded : exact < midpoint ? below : above;
}

export function checkNumber(sema: Sema, text: string, where: Location): Expr {
  const number = readNumber(text);
  const { suffix } = number;
  if (suffix === "" && sema.options.hasUntypedLiterals && !sema.isInLibrary) {
    const fits = number.kind === "float" || number.value < 2n ** 63n;
    if (fits) return untypedLiteral(number.value, where);
  }
  if (sema.options.followsClang && /^(u?z|zu|[qij]|o[0-7]+)$/.test(suffix)) {
    sema.reporter.notImplemented(`the suffix ${suffix}`, where);
  }
  if (number.kind === "float") {
    const type = suffix === "h" || suffix === "f16"
      ? halfType(sema)
      : FLOAT_SUFFIXES.get(suffix) ?? sema.reporter.fail("badSuffix", where, suffix, "floating");
    const value = nearestFloat(text, number.value, type);
    if (value === 0 && /^[\d.]*[1-9]/.test(text)) sema.reporter.mayWarn("literal-range", where);
    if (value === Infinity) {
      sema.reporter.report("floatTooLarge", where, type.name, LARGEST_FLOATS[type.bits]);
    }
    return literal(type, value, where);
  }
  if (!isIntegerSuffix(suffix)) sema.reporter.fail("badSuffix", where, suffix, "integer");
  const isUnsigned = suffix.includes("u");
  const type = [INT, UINT, INT64, UINT64].find((type) =>
    (type.bits === 64 || !suffix.includes("l")) &&
    (type.class === "signed" ? !isUnsigned : isUnsigned || !number.isDecimal || type.bits === 64) &&
    convertScalar(number.value, type) === number.value
  );
  if (type === UINT64 && number.isDecimal && !isUnsigned) {
    sema.reporter.report("literalIsUnsigned", where);
  }
  return literal(type ?? sema.reporter.fail("literalTooLarge", where), number.value, where);
}
