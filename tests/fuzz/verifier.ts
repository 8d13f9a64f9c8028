// Makes one small change to valid IR, and compares what lowlit's opt and the real one make of it.
// lowlit may give no verdict, but never the other one, and never another module.
//
//   deno task fuzz:verifier REAL_OPT DIRECTORY… [--cases N] [--seed S]
//
// Case K of a run has seed S + K, so `--seed` with `--cases 1` repeats any one of them.

import { spawnSync } from "node:child_process";
import { opt } from "../../lower/tools/opt.ts";
import { fromArray, toArray } from "../../support/bytes.ts";
import { readFile } from "../../support/files.ts";
import { callTool } from "../call_tool.ts";
import { filesUnder } from "../project.ts";
import { Random } from "../random.ts";
import { fuzzArguments } from "./arguments.ts";

const ARGS = ["-passes=verify", "-S"];
const MAX_SEED_BYTES = 6000;

/** Kinds of token that can stand for each other, so that most changes get past the parser. */
const KINDS = [
  /%[\w.]+/g,
  /@[\w.]+/g,
  /!\d+/g,
  /![a-z][\w.]*/g,
  /#\d+/g,
  /\b(i\d+|half|float|double|ptr|void|token|label|metadata)\b|<\d+ x \w+>/g,
  /(?<![\w.%!#@])-?\d+\b(?!\.)|\b(undef|poison|null|zeroinitializer|true|false)\b/g,
  /\b(DW_\w+|DI(SP)?Flag\w+)/g,
  /(?<![\w.%!#@"])[a-z_]{3,}\b(?![.:"])/g,
];

/** The text and a line that says what was changed. */
function mutate(text: string, other: string, random: Random) {
  const lines = text.split("\n");
  const at = random.below(lines.length);
  if (random.chance(0.2)) {
    const [line] = random.chance(0.7) ? lines.splice(at, 1) : [lines[at]];
    const to = Math.max(0, at + random.below(9) - 4);
    if (random.chance(0.7)) lines.splice(to, 0, line);
    return { text: lines.join("\n"), change: `moved, copied or dropped: ${line}` };
  }
  const kind = random.pick(KINDS.filter((each) => text.match(each)));
  const old = random.pick([...text.matchAll(kind)]);
  const word = random.pick((random.chance(0.3) && other.match(kind)) || text.match(kind)!);
  const put = random.chance(0.85) ? word : `${old[0]} ${word}`;
  const before = text.slice(0, old.index);
  const changed = before + put + text.slice(old.index + old[0].length);
  const line = changed.split("\n")[before.split("\n").length - 1];
  return { text: changed, change: `${old[0]} became ${put}: ${line}` };
}

function runOurs(stdin: string) {
  return callTool(opt, ["--llvm=21.1", ...ARGS], { stdin });
}

/** Undefined if they agree. A crash of the real opt is no verdict. */
function difference(program: string, text: string) {
  const ours = runOurs(text);
  if (ours.outcome.kind !== "exit") return ours.outcome.kind === "crash" ? ours.stderr : undefined;
  const real = spawnSync(program, ARGS, {
    input: toArray(text),
    env: { LLVM_DISABLE_SYMBOLIZATION: "1" },
    timeout: 10_000,
  });
  const complaint = fromArray(real.stderr);
  if (real.signal && !complaint.includes("LLVM ERROR")) return undefined;
  if (real.status !== 0) return ours.code === 0 ? `only LLVM rejects it: ${complaint}` : undefined;
  if (ours.code !== 0) return `only lowlit rejects it: ${ours.stderr}`;
  const [wanted, got] = [fromArray(real.stdout), ours.stdout].map((each) => each.split("\n"));
  const at = wanted.findIndex((line, index) => line !== got[index]);
  return at < 0 ? undefined : `LLVM prints ${wanted[at]}\nlowlit prints ${got[at]}\n${complaint}`;
}

const { operands: [program, ...directories], cases, seed } = fuzzArguments(
  "fuzz:verifier REAL_OPT DIRECTORY…",
  1000,
  ({ length }) => length >= 2,
);
const seeds = directories.flatMap((directory) => filesUnder(directory, /\.ll$/))
  .map((path) => runOurs(readFile(path)))
  .filter(({ code, stdout }) => code === 0 && stdout.length < MAX_SEED_BYTES)
  .map(({ stdout }) => stdout.replace(/^(;|source_filename|target).*\n| +; .*/gm, ""))
  .map((text) => text.replace(/\n+/g, "\n"))
  // The real opt has no DirectX target, and swaps the getter and the setter of a property.
  .filter((text) => /\w{3}/.test(text) && !/@llvm\.dx\.|!DIObjCProperty/.test(text));

let failed = 0;
for (let index = 0; index < cases; index++) {
  const random = new Random(seed + index);
  const { text, change } = mutate(random.pick(seeds), random.pick(seeds), random);
  const found = difference(program, text);
  if (!found) continue;
  failed++;
  console.log(`seed ${seed + index}: ${change}\n${found.split("\n").slice(0, 4).join("\n")}`);
  if (cases === 1) console.log(text);
}
console.log(`${cases - failed} passed, ${failed} failed`);
Deno.exit(failed > 0 ? 1 : 0);
