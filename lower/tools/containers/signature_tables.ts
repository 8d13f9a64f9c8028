// A container's signatures as the tables of `llvm-objdump -p`.

import type { Bytes } from "../../../support/bytes.ts";
import { COMPONENT_TYPES, SYSTEM_VALUES } from "../../container/parts/names.ts";
import { SIGNATURE, type SignatureParameter } from "../../container/parts/signature.ts";
import { type Container, partNamed } from "../../container/read_container.ts";

const TITLES = { ISG1: "Input", OSG1: "Output", PSG1: "Patch Constant" };

/** Each column's heading and least width. */
const COLUMNS = { Name: 24, Index: 5, Mask: 5, Register: 8, SysValue: 10, Format: 7, Used: 5 };

export function signatureTables(container: Container): Bytes {
  return Object.entries(TITLES).map(([name, title]) => {
    const part = partNamed(container, name);
    const parameters = part ? SIGNATURE.read(part, container) : [];
    return parameters.length > 0 ? `; ${title} signature:\n;\n${table(parameters)};\n` : "";
  }).join("");
}

function table(parameters: readonly SignatureParameter[]): Bytes {
  const rows = parameters.map((parameter) => [
    parameter.name,
    String(parameter.index),
    lanes(parameter.mask),
    String(parameter.register),
    SYSTEM_VALUES[parameter.systemValue],
    COMPONENT_TYPES[parameter.compType],
    lanes(parameter.exclusiveMask),
  ]);
  const widths = Object.values(COLUMNS)
    .map((least, column) => rows.reduce((most, row) => Math.max(most, row[column].length), least));
  const line = (cells: readonly Bytes[]): Bytes => {
    const padded = cells.map((cell, at) => at ? cell.padStart(widths[at]) : cell.padEnd(widths[0]));
    return `; ${padded.join(" ").trimEnd()}\n`;
  };
  return [Object.keys(COLUMNS), widths.map((width) => "-".repeat(width)), ...rows].map(line).join(
    "",
  );
}

function lanes(mask: number): string {
  return Array.from("xyzw", (lane, bit) => mask >> bit & 1 ? lane : " ").join("");
}
