import { parseArgs } from "node:util";

/** A fuzzer's command line. A faulty one ends the process, since no cases would be a pass. */
export function fuzzArguments(usage: string, cases: number, fit: (operands: string[]) => boolean) {
  const { values, positionals } = parseArgs({
    args: Deno.args,
    allowPositionals: true,
    options: {
      cases: { type: "string", default: `${cases}` },
      seed: { type: "string", default: "1" },
    },
  });
  if (!fit(positionals) || !/^[1-9]\d* \d+$/.test(`${values.cases} ${values.seed}`)) {
    console.error(`usage: deno task ${usage} [--cases N] [--seed S]`);
    Deno.exit(2);
  }
  return { operands: positionals, cases: Number(values.cases), seed: Number(values.seed) };
}
