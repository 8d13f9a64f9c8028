// Floats as C's `printf` prints them.

/** A finite float as C's `%e` prints it, which unlike `toExponential` rounds a tie to even. */
export function exponentText(value: number, decimals: number): string {
  const [digits, power] = value.toExponential(100).split("e");
  const end = digits.indexOf(".") + 1 + decimals;
  const isEvenTie = /^[02468]50*$/.test(digits.slice(end - 1));
  const text = isEvenTie ? `${digits.slice(0, end)}e${power}` : value.toExponential(decimals);
  return text.replace(/(?<=[+-])\d$/, "0$&");
}

/** A float as C's `%g` prints it. */
export function shortFloat(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value < 0 ? "-inf" : "inf";
  if (Object.is(value, -0)) return "-0";
  if (Number.isInteger(value) && Math.abs(value) < 1e6) return String(value);
  const text = exponentText(value, 5);
  const power = Number(text.split("e")[1]);
  return power >= -4 && power < 6 ? String(Number(text)) : text.replace(/\.?0*e/, "e");
}
