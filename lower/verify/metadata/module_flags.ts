// `!llvm.module.flags`: each entry is how to merge it, its key and its value.

import type { ConstantInt } from "../../ir/constants.ts";
import { IrFunction } from "../../ir/globals.ts";
import { integerIn, type Metadata, MetadataNode, stringIn, valueIn } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { complain, demand } from "../complaint.ts";
import type { Findings } from "../findings.ts";
import { withoutCasts } from "../globals/values.ts";

const BEHAVIOURS = [
  undefined,
  "error",
  "warning",
  "require",
  "override",
  "append",
  "append",
  "max",
  "min",
];

export function checkModuleFlags(module: Module, findings: Findings): void {
  const flags = module.namedMetadata.get("llvm.module.flags")?.filter((flag) =>
    findings.check(checkFlag, flag)
  );
  if (!flags) return;
  const isRequirement = ({ operands }: MetadataNode): boolean =>
    BEHAVIOURS[integerIn(operands[0])!] === "require";
  const values = new Map<Metadata | undefined, Metadata | undefined>();
  for (const { operands: [, key, value] } of flags.filter((flag) => !isRequirement(flag))) {
    demand(!values.has(key), "module flag identifiers must be unique (or of 'require' type)", key);
    values.set(key, value);
  }
  for (const flag of flags.filter(isRequirement)) {
    const [key, value] = (flag.operands[2] as MetadataNode).operands;
    demand(values.has(key), "invalid requirement on flag, flag is not present in module", key);
    demand(
      values.get(key) === value,
      "invalid requirement on flag, flag does not have the required value",
      key,
    );
  }
  const [platform, version] = ["platform", "version"]
    .map((part) => integerIn(module.flag(`aarch64-elf-pauthabi-${part}`)) !== undefined);
  demand(
    platform === version,
    "either both or no 'aarch64-elf-pauthabi-platform' and 'aarch64-elf-pauthabi-version' module flags must be present",
  );
}

function checkFlag(flag: MetadataNode, { module }: Findings): void {
  demand(flag.operands.length === 3, "incorrect number of operands in module flag", flag);
  const [behaviour, key, value] = flag.operands;
  const code = integerIn(behaviour);
  demand(
    code !== undefined,
    "invalid behavior operand in module flag (expected constant integer)",
    behaviour,
  );
  demand(
    BEHAVIOURS[code],
    "invalid behavior operand in module flag (unexpected constant)",
    behaviour,
  );
  const name = stringIn(key);
  demand(name !== undefined, "invalid ID operand in module flag (expected metadata string)", key);
  checkValue(BEHAVIOURS[code], value);
  if (name === "wchar_size" || name === "SemanticInterposition") {
    demand(integerIn(value) !== undefined, `${name} metadata requires constant integer argument`);
  } else if (name === "Linker Options") {
    demand(
      module.namedMetadata.has("llvm.linker.options"),
      "'Linker Options' named metadata no longer supported",
    );
  } else if (name === "CG Profile") {
    demand(value instanceof MetadataNode, "expected a MDNode triple", value);
    value.operands.forEach(checkCallCount);
  }
}

function checkValue(behaviour: string, value: Metadata | undefined): void {
  const invalid = (expected: string): never =>
    complain(
      `invalid value for '${behaviour}'` +
        `${behaviour === "append" ? "-type" : ""} module flag (expected ${expected})`,
      value,
    );
  const number = valueIn(value);
  const isInteger = integerIn(value) !== undefined;
  if (behaviour === "min" && !(isInteger && (number as ConstantInt).signed >= 0n)) {
    invalid("constant non-negative integer");
  }
  if (behaviour === "max" && !isInteger) invalid("constant integer");
  if (behaviour === "append" && !(value instanceof MetadataNode)) invalid("a metadata node");
  if (behaviour !== "require") return;
  if (!(value instanceof MetadataNode) || value.operands.length !== 2) {
    return invalid("metadata pair");
  }
  demand(
    stringIn(value.operands[0]) !== undefined,
    "invalid value for 'require' module flag (first value operand should be a string)",
    value.operands[0],
  );
}

/** A caller, a callee and how often the one calls the other. */
function checkCallCount(entry: Metadata | undefined): void {
  demand(
    entry instanceof MetadataNode && entry.operands.length === 3,
    "expected a MDNode triple",
    entry,
  );
  for (const end of entry.operands.slice(0, 2)) {
    const value = valueIn(end);
    demand(
      !end || (value && withoutCasts(value) instanceof IrFunction),
      "expected a Function or null",
      end,
    );
  }
  demand(
    integerIn(entry.operands[2]) !== undefined,
    "expected an integer constant",
    entry.operands[2],
  );
}
