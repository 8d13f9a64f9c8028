// Loading every pass takes longer than most tests do, so a command line that plainly names its
// passes gets an `opt` with just those. Any other, such as one with a typo, gets the whole `opt`.

import type { Bytes } from "../../support/bytes.ts";
import { load } from "../../support/lazy.ts";
import { memoized } from "../../support/memo.ts";
import type { Tool } from "../../support/tool.ts";
import type { Pass, PassFactory } from "../passes/pass.ts";
import { OPTIONS, optKnowing } from "./opt_command.ts";

/** The passes that can be loaded alone, each with the file in passes/ that exports it. */
export const PASS_FILES: ReadonlyMap<Bytes, string> = new Map([
  ["dce", "dce.ts"],
  ["dse", "dse.ts"],
  ["dxil-cbuffer-access", "cbuffer_access/pass.ts"],
  ["dxil-data-scalarization", "data_scalarization/pass.ts"],
  ["dxil-finalize-linkage", "finalize_linkage.ts"],
  ["dxil-flatten-arrays", "flatten_arrays.ts"],
  ["dxil-forward-handle-accesses", "forward_handles/pass.ts"],
  ["dxil-intrinsic-expansion", "intrinsic_expansion/pass.ts"],
  ["dxil-legalize", "legalize/pass.ts"],
  ["dxil-op-lower", "op_lower/pass.ts"],
  ["dxil-resource-access", "resource_access/pass.ts"],
  ["dxil-translate-metadata", "translate_metadata/pass.ts"],
  ["scalarizer", "scalarizer/pass.ts"],
  ["verify", "verify.ts"],
]);

let wholeOpt: Promise<Tool> | undefined;

/** An `opt` that is fit for these arguments, or without them for any. */
export function optFor(args?: readonly Bytes[]): Promise<Tool> {
  if (!args || args.some((arg) => arg[0] === "@")) return wholeOpt ??= loadWholeOpt();
  return optForFlags(args.filter((arg) => arg[0] === "-" && arg !== "-").join("\0"));
}

const optForFlags = memoized((flags): Promise<Tool> => {
  const names = new Set(flags === "" ? [] : flags.split("\0").flatMap(namesIn));
  if (!names.isSubsetOf(PASS_FILES)) return wholeOpt ??= loadWholeOpt();
  return optForPasses([...names].sort().join());
});

const optForPasses = memoized(async (names) =>
  optKnowing(await Promise.all(names.split(",").filter(Boolean).map(loadPass)))
);

/** Whatever in a flag may ask for a pass. */
function namesIn(arg: Bytes): Bytes[] {
  const [, flag, value] = /^--?([^=]*)(?:=(.*))?$/s.exec(arg)!;
  if (flag !== "passes" && flag !== "p") return Object.hasOwn(OPTIONS, flag) ? [] : [flag];
  if (value === undefined) return [flag];
  return value.split(/[,()]/).map((element) => element.split("<")[0])
    .filter((name) => name !== "" && name !== "function" && name !== "module");
}

async function loadWholeOpt(): Promise<Tool> {
  return (await load<typeof import("./opt.ts")>(import.meta, "./opt.ts")).opt;
}

async function loadPass(name: Bytes): Promise<Pass | PassFactory> {
  const path = `../passes/${PASS_FILES.get(name)}`;
  const exported = await load<Record<string, Pass | PassFactory>>(import.meta, path);
  return Object.values(exported).find((pass) => pass.name === name)!;
}
