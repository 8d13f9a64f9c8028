import { realTool } from "../tests/external/places.ts";
import { lowlit, writeInput } from "./commands.ts";
import type { Comparison } from "./measure.ts";
import { captures, type FileCheckWorkload, literals, reversedDags } from "./workloads/filecheck.ts";

function versusRealFileCheck(generate: () => FileCheckWorkload): Comparison["prepare"] {
  return (directory) => {
    const { check, input } = generate();
    const args = [
      writeInput(directory, "check", check),
      `--input-file=${writeInput(directory, "input", input)}`,
    ];
    return [{ argv: lowlit("FileCheck", ...args) }, { argv: [realTool("FileCheck"), ...args] }];
  };
}

export const FILECHECK_COMPARISONS: readonly Comparison[] = [
  {
    name: "FileCheck: 50,000 captures / real",
    target: 0.7,
    prepare: versusRealFileCheck(captures),
  },
  {
    name: "FileCheck: 2,000 reversed DAGs with captures / real",
    target: 0.05,
    prepare: versusRealFileCheck(reversedDags),
  },
  {
    name: "FileCheck: 100 MB of literal checks / real",
    target: 2,
    memoryTarget: { ratio: 3 },
    prepare: versusRealFileCheck(literals),
  },
];
