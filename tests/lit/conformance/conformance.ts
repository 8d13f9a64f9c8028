import { lowlit, outcomeOf } from "../run_lit.ts";

/** Runs `lowlit conformance` in `cwd`. */
export function conformance(cwd: string, ...args: string[]) {
  return outcomeOf(lowlit(cwd, ["conformance", ...args]).outputSync());
}

export function readJson(path: string) {
  return JSON.parse(Deno.readTextFileSync(path));
}
