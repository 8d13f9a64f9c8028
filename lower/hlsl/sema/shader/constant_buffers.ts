import { type Location, NOWHERE } from "../../diagnostics/location.ts";
import { constantOffset, constantSizeOf } from "../../typed/layout.ts";
import type { Register } from "../../typed/tree.ts";
import type { Sema } from "../context.ts";

/** Lays out a cbuffer. Members that ask for no offset follow all those that do. */
export function addConstantBuffer(
  sema: Sema,
  name: string,
  register: Register,
  constants: Sema["looseConstants"],
  where: Location,
): void {
  const placed = constants.flatMap(({ variable, offset }) =>
    offset === undefined ? [] : { variable, offset }
  ).sort((a, b) => a.offset - b.offset);
  if (placed.length > 0 && placed.length < constants.length) {
    sema.reporter.report("mixedPackOffsets", where);
  }
  let end = 0;
  for (const [index, { variable, offset }] of placed.entries()) {
    if (offset < end && where === NOWHERE && sema.options.followsClang) {
      sema.reporter.cannotEmit("global constants that overlap", variable.where);
    } else if (offset < end) {
      sema.reporter.report(
        "packOffsetOverlap",
        variable.where,
        variable.name,
        placed[index - 1].variable.name,
      );
    }
    end = offset + constantSizeOf(variable.type);
  }
  for (const { variable } of constants.filter(({ offset }) => offset === undefined)) {
    const offset = constantOffset(end, variable.type);
    placed.push({ variable, offset });
    end = offset + constantSizeOf(variable.type);
  }
  sema.program.definitions.push({ kind: "cbuffer", buffer: { name, register, members: placed } });
}
