// What a pass found wrong with its input, as data, and the one place that words it.

import type { Bytes } from "../../support/bytes.ts";
import { GlobalValue } from "../ir/globals.ts";
import type { Instruction } from "../ir/instructions.ts";
import { DebugNode, stringIn } from "../ir/metadata.ts";
import { typeText } from "../text/print/type.ts";

/** Where a fault lies. Plain data, since the pass may go on to delete the instruction. */
export interface ErrorLocation {
  /** `file:line:column` in the IR's own text, or else the module's name. */
  readonly place: Bytes;
  /** The same in the source that the debug info names. */
  readonly debugPlace: Bytes;
  readonly owner: { readonly kind: "function" | "global"; readonly name: Bytes; type: Bytes };
}

/** Tests match LLVM's errors, so `form` picks among the ways in which LLVM writes them. */
export type PassError =
  | { readonly form: "plain" | "fatal"; readonly message: Bytes; readonly location?: ErrorLocation }
  | {
    readonly form: "unsupported" | "refusal";
    readonly message: Bytes;
    readonly location: ErrorLocation;
  };

export function locate(at: Instruction | GlobalValue): ErrorLocation {
  const owner = at instanceof GlobalValue ? at : at.function;
  const { source, id } = owner.parent!;
  const offset = at.sourceOffset >= 0 ? at.sourceOffset : owner.sourceOffset;
  const kind = at === owner ? "global" : "function";
  return {
    place: source && offset >= 0 ? source.place(offset) : id,
    debugPlace: debugPlace(at instanceof GlobalValue ? { debugLocation: undefined } : at),
    owner: { kind, name: owner.name, type: typeText(owner.valueType) },
  };
}

/** @param addsNotes Whether a note gives the place where LLVM's form has none. */
export function renderPassError(error: PassError, addsNotes: boolean): Bytes {
  const { form, message, location } = error;
  switch (form) {
    case "fatal":
      return `LLVM ERROR: ${message}\n`;
    case "plain":
      return `error: ${message}\n` +
        (location && addsNotes ? `note: at ${whereIs(location)}\n` : "");
    case "refusal":
      return `error: ${whereIs(location)}: ${message}\n`;
    case "unsupported": {
      const { debugPlace, owner: { name, type } } = location;
      return `error: ${debugPlace}: in function ${name} ${type}: ${message}\n\n`;
    }
  }
}

function whereIs({ place, owner }: ErrorLocation): Bytes {
  return `${place}: in ${owner.kind} ${owner.name}`;
}

/** `file:line:column` of an instruction's debug location, or `<unknown>:0:0`. */
export function debugPlace({ debugLocation }: Pick<Instruction, "debugLocation">): Bytes {
  if (!(debugLocation instanceof DebugNode)) return "<unknown>:0:0";
  const scope = debugLocation.field("scope");
  const file = scope instanceof DebugNode ? scope.field("file") : undefined;
  const name = file instanceof DebugNode ? stringIn(file.field("filename")) : undefined;
  const { scalars } = debugLocation;
  return `${name ?? "<unknown>"}:${scalars.get("line") ?? 0}:${scalars.get("column") ?? 0}`;
}
