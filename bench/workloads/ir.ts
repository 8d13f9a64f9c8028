// Generated IR for `opt` and `llc`.

/** Four-lane arithmetic, half of it calls, split over functions of `perFunction` instructions. */
export function vectorArithmetic(instructions: number, perFunction = instructions): string {
  const lines: string[] = [];
  for (let first = 0; first < instructions; first += perFunction) {
    lines.push(`define <4 x float> @f${first}(<4 x float> %v0) {`);
    for (let index = 1; index < perFunction; index++) {
      const previous = `<4 x float> %v${index - 1}`;
      lines.push(
        index % 2
          ? `  %v${index} = fadd ${previous}, %v0`
          : `  %v${index} = call <4 x float> @llvm.sin.v4f32(${previous})`,
      );
    }
    lines.push(`  ret <4 x float> %v${perFunction - 1}`, "}");
  }
  return `${lines.join("\n")}\ndeclare <4 x float> @llvm.sin.v4f32(<4 x float>)\n`;
}

/** The same on scalars, so that `llc` ends with as many instructions as it was given. */
export function scalarArithmetic(instructions: number, perFunction = instructions): string {
  return vectorArithmetic(instructions, perFunction).replaceAll("<4 x float>", "float")
    .replaceAll(".v4f32", ".f32");
}
