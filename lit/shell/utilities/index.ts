import type { ToolTable } from "../../../support/tool.ts";

/** The programs that tests use most, in process. Each loads on first use. */
export const utilities: ToolTable = {
  ":": () => Promise.resolve(() => 0),
  true: () => Promise.resolve(() => 0),
  false: () => Promise.resolve(() => 1),
  cat: async () => (await import("./cat.ts")).cat,
  cmp: async () => (await import("./cmp.ts")).cmp,
  count: async () => (await import("./count.ts")).count,
  cp: async () => (await import("./cp.ts")).cp,
  diff: async () => (await import("./diff.ts")).diff,
  echo: async () => (await import("./echo.ts")).echo,
  env: async () => (await import("./env.ts")).env,
  grep: async () => (await import("./grep.ts")).grep,
  mkdir: async () => (await import("./paths.ts")).mkdir,
  not: async () => (await import("./not.ts")).not,
  od: async () => (await import("./od.ts")).od,
  rm: async () => (await import("./paths.ts")).rm,
  sed: async () => (await import("./sed.ts")).sed,
  "split-file": async () => (await import("./split_file.ts")).splitFile,
  touch: async () => (await import("./paths.ts")).touch,
  wc: async () => (await import("./wc.ts")).wc,
};
