// LLVM's config replaces a tool's name by its path wherever it is a word of its own, and tests rely
// on that, as in `ln -s llvm-cov %t`. A command keeps its name, by which the shell chooses what runs.

import type { Bytes } from "../../support/bytes.ts";
import { literal } from "./literal.ts";

/** The tools whose names are replaced. */
export interface ToolPaths {
  readonly names: readonly Bytes[];
  readonly pathOf: (name: Bytes) => Bytes;
}

/** A word, unless it is part of a path, a file name, a flag or a substitution's name. */
const WORD = /(?<![\w.^/\\<%\u0100-\u01FF-])[a-zA-Z][\w-]*(?![\w.\u0100-\u01FF-])/g;

/** What may come before a command: wrappers, and the start of a script. They search PATH for it. */
const LEADER =
  "not|--crash|!|lowlit|env|-[a-zA-Z0]|-u +\\w+|\\w+=\\S*|exec|time|nice|nohup|xargs|" +
  "timeout(?: +[\\w.=-]+){1,3}|if|then|else|do|while";
const AT_COMMAND = new RegExp(
  `(?<=(?:^|[|;&({\`]|sh +-\\w*c +['"]?)\\s*(?:(?:${LEADER}) +)*)`,
  "y",
);

export function withToolPaths(line: string, tools: ToolPaths | undefined): string {
  if (!tools?.names.length) return line;
  return line.replace(WORD, (word, at: number) => {
    if (!tools.names.includes(word)) return word;
    AT_COMMAND.lastIndex = at;
    return AT_COMMAND.test(line) ? word : literal(tools.pathOf(word));
  });
}
