// Runs each workload beside its baseline and prints a Markdown table of ratios.
//
//   deno task bench [REGEX]

import { CODE_SIZE_NAME, codeSizeRow } from "./code_size.ts";
import { COMPILER_COMPARISONS } from "./compiler.ts";
import { DEVICE_COMPARISONS } from "./device.ts";
import { FILECHECK_COMPARISONS } from "./filecheck.ts";
import { HLSL_COMPARISONS } from "./hlsl.ts";
import { LIT_COMPARISONS } from "./lit.ts";
import { type Comparison, measure, type Measurement } from "./measure.ts";
import { STARTUP_COMPARISONS } from "./startup.ts";

const MIN_RUNS = 3;
const MAX_RUNS = 25;
/** Quick workloads are noisy, so they are repeated until they have taken this long. */
const MIN_SECONDS = 5;

type Pair = readonly [subject: Measurement, baseline: Measurement];

/** The sides take turns, so that a busy moment of the machine slows both. */
function runPairs({ name, prepare, runs = MIN_RUNS }: Comparison): Pair[] {
  const directory = Deno.makeTempDirSync({ prefix: "lowlit-bench-" });
  try {
    Deno.env.set("XDG_CACHE_HOME", directory);
    const [subject, baseline] = prepare(directory);
    // Unmeasured: fills Deno's cache of compiled code, as any earlier use of lowlit would have.
    measure(subject, directory);
    const pairs: Pair[] = [];
    const end = performance.now() + MIN_SECONDS * 1000;
    while (pairs.length < runs || (pairs.length < MAX_RUNS && performance.now() < end)) {
      const pair = [measure(subject, directory), measure(baseline, directory)] as const;
      if (pair[0].verdict !== pair[1].verdict) throw new Error(`The verdicts differ in "${name}"`);
      pairs.push(pair);
    }
    return pairs;
  } finally {
    Deno.removeSync(directory, { recursive: true });
  }
}

function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

function row(
  { name, target, memoryTarget, clock = "seconds" }: Comparison,
  pairs: readonly Pair[],
): string {
  const round = (number: number): number => Number(number.toPrecision(3));
  const ratios = pairs.map(([subject, baseline]) => subject[clock] / baseline[clock]);
  const seconds = [0, 1].map((side) => round(median(pairs.map((pair) => pair[side][clock]))));
  const peaks = [0, 1].map((side) =>
    Math.round(Math.max(...pairs.map((pair) => pair[side].megabytes)))
  );
  const allowed = !memoryTarget
    ? Infinity
    : "ratio" in memoryTarget
    ? memoryTarget.ratio * peaks[1]
    : memoryTarget.megabytes;
  const isMet = median(ratios) <= (target ?? Infinity) && peaks[0] <= allowed;
  const spread = `${round(Math.min(...ratios))}-${round(Math.max(...ratios))}`;
  const cells = [
    name,
    `${round(median(ratios))} (${spread})`,
    target === undefined ? "none" : `${round(target)} ${isMet ? "met" : "MISSED"}`,
    seconds.join(" / "),
    peaks.join(" / "),
  ];
  return `| ${cells.join(" | ")} |`;
}

// Moving the cache of timing records must not move Deno's own.
const denoInfo = new Deno.Command(Deno.execPath(), { args: ["info", "--json"] }).outputSync();
Deno.env.set("DENO_DIR", JSON.parse(new TextDecoder().decode(denoInfo.stdout)).denoDir);

// Deno's daily look for a newer version would count against whichever run it fell on.
Deno.env.set("DENO_NO_UPDATE_CHECK", "1");

const filter = new RegExp(Deno.args[0] ?? "");
console.log("| Workload / baseline | Ratio (range) | Target | Seconds | Peak MB |");
console.log("| --- | --- | --- | --- | --- |");
for (
  const group of [
    LIT_COMPARISONS,
    STARTUP_COMPARISONS,
    FILECHECK_COMPARISONS,
    COMPILER_COMPARISONS,
    DEVICE_COMPARISONS,
    HLSL_COMPARISONS,
  ]
) {
  for (const comparison of group.filter(({ name }) => filter.test(name))) {
    console.log(row(comparison, runPairs(comparison)));
  }
}
if (filter.test(CODE_SIZE_NAME)) console.log(codeSizeRow());
