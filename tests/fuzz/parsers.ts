// Feeds mutated input to each parser. An exception or a hang is a failure, and its input is kept.
//
//   deno task fuzz:parsers [NAME…] [--cases N] [--seed S]

import { join } from "node:path";
import { runUntil } from "../../lit/shell/deadline.ts";
import { toArray } from "../../support/bytes.ts";
import { Random } from "../random.ts";
import { fuzzArguments } from "./arguments.ts";
import { mutate } from "./parsers/mutate.ts";
import { type Target, TARGETS } from "./parsers/targets.ts";

const HANG_MILLISECONDS = 20_000;

const NAMES = Object.keys(TARGETS);
const { operands, cases, seed } = fuzzArguments(
  `fuzz:parsers [${NAMES.join("|")}]…`,
  2000,
  (names) => names.every((name) => NAMES.includes(name)),
);
const scratch = Deno.makeTempDirSync({ prefix: "lowlit-fuzz-" });

function faultOf(target: Target, input: string, random: Random) {
  try {
    const read = () => (target.read(input, join(scratch, "input"), random), "");
    return runUntil(performance.now() + HANG_MILLISECONDS, read) ?? "a hang";
  } catch (error) {
    return `${error}\n${(error as Error).stack!.replace(/^[^]*?(?= {4}at )/, "")}`.split("\n")
      .slice(0, 5).join("\n");
  }
}

/** Shows each kind of failure once, and returns how many inputs failed. */
function fuzz(name: string) {
  const seeds = TARGETS[name].seeds();
  const random = new Random(seed);
  const kinds = new Set<string>();
  let failures = 0;
  for (let index = 0; index < cases; index++) {
    const input = (TARGETS[name].mutate ?? mutate)(seeds, random);
    const fault = faultOf(TARGETS[name], input, random);
    if (!fault) continue;
    failures++;
    const kind = fault.replace(/^.*?crashed/, "").split("\n", 2).join().replace(/\d+|%\S+/g, "")
      .slice(0, 90);
    if (kinds.has(kind)) continue;
    kinds.add(kind);
    const path = join(scratch, `${name}-${index}`);
    Deno.writeFileSync(path, toArray(input));
    console.log(`${path}: ${fault.slice(0, 800)}`);
  }
  console.log(`${name}: ${cases} inputs from ${seeds.length} seeds, ${failures} failed`);
  return failures;
}

const failures = (operands.length > 0 ? operands : NAMES).map(fuzz);
const failed = failures.filter(Boolean).length;
if (failed === 0) Deno.removeSync(scratch, { recursive: true });
console.log(`${failures.length - failed} passed, ${failed} failed`);
Deno.exit(failed > 0 ? 1 : 0);
