import { createHash } from "node:crypto";
import { realTool } from "../tests/external/places.ts";
import { lowlit, writeInput } from "./commands.ts";
import type { Command, Comparison } from "./measure.ts";
import { illegalShader } from "./workloads/illegal.ts";
import { scalarArithmetic, vectorArithmetic } from "./workloads/ir.ts";
import { unoptimizedShader } from "./workloads/unoptimized.ts";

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

/** `opt` reading a generated module, as DXIL bitcode or as text. */
function reading(directory: string, size: number, form: "bc" | "ll"): Command {
  const text = `target triple = "dxil-pc-shadermodel6.3-library"\n${scalarArithmetic(size, 100)}`;
  const input = writeInput(directory, `${size}.ll`, text).replace(/ll$/, form);
  if (form === "bc") {
    const stages = ["-start-after=dxil-prepare", "-stop-after=dxil-write-bitcode"];
    const [program, ...args] = lowlit(
      "llc",
      "--filetype=obj",
      ...stages,
      `${size}.ll`,
      "-o",
      input,
    );
    new Deno.Command(program, { args, cwd: directory }).outputSync();
  }
  return { argv: lowlit("opt", "-disable-verify", "-disable-output", input) };
}

/** `dxv` validating and signing the container of a generated shader. */
function validating(directory: string, steps: number): Command {
  const input = writeInput(directory, `${steps}.ll`, illegalShader(steps));
  const [program, ...args] = lowlit("llc", "--filetype=obj", input, "-o", `${input}.dxo`);
  new Deno.Command(program, { args, cwd: directory }).outputSync();
  return { argv: lowlit("dxv", `${input}.dxo`, "-o", `${input}.signed`) };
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
  {
    name: "opt: read 500,000 instructions, bitcode / text",
    target: 1,
    prepare: (directory) => [reading(directory, 500_000, "bc"), reading(directory, 500_000, "ll")],
  },
  {
    name: "opt: read bitcode, 1,000,000 / 100,000 instructions",
    target: 12,
    prepare: (
      directory,
    ) => [reading(directory, 1_000_000, "bc"), reading(directory, 100_000, "bc")],
  },
  {
    name: "llc, optimizing: 100,000 / 10,000 instructions",
    target: 12,
    prepare(directory) {
      const llc = (helpers: number): Command => {
        const input = writeInput(directory, `${helpers}.ll`, unoptimizedShader(helpers));
        return { argv: lowlit("llc", "--filetype=obj", input) };
      };
      return [llc(4000), llc(400)];
    },
  },
  {
    name: "llc, rewriting into valid DXIL: 100,000 / 10,000 instructions",
    target: 12,
    prepare(directory) {
      const llc = (steps: number): Command => {
        const input = writeInput(directory, `${steps}.ll`, illegalShader(steps));
        return { argv: lowlit("llc", "--filetype=obj", input) };
      };
      return [llc(10_000), llc(1000)];
    },
  },
  {
    name: "dxv: 200,000 / 20,000 instructions",
    target: 12,
    prepare: (directory) => [validating(directory, 10_000), validating(directory, 1000)],
  },
];
