import { createHash } from "node:crypto";
import { realTool } from "../tests/external/places.ts";
import { lowlit, writeInput } from "./commands.ts";
import type { Command, Comparison } from "./measure.ts";
import { scalarArithmetic, vectorArithmetic } from "./workloads/ir.ts";

const digest = (stdout: string): string => createHash("sha256").update(stdout).digest("hex");

function llcScaling(perFunction?: number): Comparison["prepare"] {
  return (directory) => {
    const llc = (size: number): Command => {
      const input = writeInput(directory, `${size}.ll`, scalarArithmetic(size, perFunction));
      return {
        argv: lowlit("llc", "--filetype=obj", "-mtriple=dxil-pc-shadermodel6.3-library", input),
      };
    };
    return [llc(1_000_000), llc(100_000)];
  };
}

export const COMPILER_COMPARISONS: readonly Comparison[] = [
  {
    name: "opt: scalarize 100,000 instructions / real opt",
    target: 2,
    prepare(directory) {
      const args = [
        "-S",
        "-passes=scalarizer",
        writeInput(directory, "in.ll", vectorArithmetic(100_000)),
      ];
      return [
        { argv: lowlit("opt", "--llvm=21.1", ...args), verdict: digest },
        { argv: [realTool("opt"), ...args], verdict: digest },
      ];
    },
  },
  {
    name: "llc, one function: 1,000,000 / 100,000 instructions",
    target: 12,
    prepare: llcScaling(),
  },
  { name: "llc, functions of 10: 1,000,000 / 100,000", target: 12, prepare: llcScaling(10) },
];
