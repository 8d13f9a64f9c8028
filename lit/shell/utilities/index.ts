import { load } from "../../../support/lazy.ts";
import type { Tool, Toolbox } from "../../../support/tool.ts";

function inFile<Module>(path: string, name: keyof Module): Toolbox[string] {
  return async () => (await load<Module>(import.meta, path))[name] as Tool;
}

/** The programs that tests use most, in process. Each loads on first use. */
export const utilities: Toolbox = {
  ":": () => Promise.resolve(() => 0),
  true: () => Promise.resolve(() => 0),
  false: () => Promise.resolve(() => 1),
  cat: inFile<typeof import("./cat.ts")>("./cat.ts", "cat"),
  cmp: inFile<typeof import("./cmp.ts")>("./cmp.ts", "cmp"),
  count: inFile<typeof import("./count.ts")>("./count.ts", "count"),
  cp: inFile<typeof import("./cp.ts")>("./cp.ts", "cp"),
  diff: inFile<typeof import("./diff.ts")>("./diff.ts", "diff"),
  echo: inFile<typeof import("./echo.ts")>("./echo.ts", "echo"),
  env: inFile<typeof import("./env.ts")>("./env.ts", "env"),
  grep: inFile<typeof import("./grep.ts")>("./grep.ts", "grep"),
  mkdir: inFile<typeof import("./paths.ts")>("./paths.ts", "mkdir"),
  not: inFile<typeof import("./not.ts")>("./not.ts", "not"),
  rm: inFile<typeof import("./paths.ts")>("./paths.ts", "rm"),
  sed: inFile<typeof import("./sed.ts")>("./sed.ts", "sed"),
  "split-file": inFile<typeof import("./split_file.ts")>("./split_file.ts", "splitFile"),
  touch: inFile<typeof import("./paths.ts")>("./paths.ts", "touch"),
};
