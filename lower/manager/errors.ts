// Passes report to a sink and then go on as best they can, because `llc` reports every error.
// Under `opt` the sink throws at the first.

import type { Bytes } from "../../support/bytes.ts";
import type { Sink } from "../../support/tool.ts";
import { GlobalValue } from "../ir/globals.ts";
import type { Instruction } from "../ir/instructions.ts";
import { DebugNode, stringIn } from "../ir/metadata.ts";
import { typeText } from "../text/print/type.ts";

/** Ends the run with exit code 1. What there was to say has been written. */
export class Stopped extends Error {}

/** Where passes report faults in their input. */
export class ErrorSink {
  /** How many errors were reported. */
  count = 0;

  constructor(private readonly stderr: Sink, private readonly stopsAtFirst: boolean) {}

  /** `error: MESSAGE` and a newline. */
  error(message: Bytes): void {
    this.stderr.write(`error: ${message}\n`);
    this.count++;
    if (this.stopsAtFirst) throw new Stopped();
  }

  /** LLVM's form for what a target cannot do: the debug location, the function, a blank line. */
  unsupported(at: Instruction, message: Bytes): void {
    const { name, valueType } = at.function;
    this.error(`${debugPlace(at)}: in function ${name} ${typeText(valueType)}: ${message}\n`);
  }

  /** For input that LLVM crashes on or miscompiles: located in the IR's own text. */
  refuse(at: Instruction | GlobalValue, message: Bytes): void {
    this.error(`${whereIs(at)}: ${message}`);
  }

  /** For a line of LLVM's that names no place. Under `llc`, a note after it does. */
  errorAt(at: Instruction, message: Bytes): void {
    this.error(message);
    this.stderr.write(`note: at ${whereIs(at)}\n`);
  }

  /** `LLVM ERROR: MESSAGE`, which stops `llc` too. */
  fatal(message: Bytes): never {
    this.stderr.write(`LLVM ERROR: ${message}\n`);
    this.count++;
    throw new Stopped();
  }
}

function whereIs(at: Instruction | GlobalValue): Bytes {
  const owner = at instanceof GlobalValue ? at : at.function;
  const { source, id } = owner.parent!;
  const offset = at.sourceOffset >= 0 ? at.sourceOffset : owner.sourceOffset;
  const place = source && offset >= 0 ? source.place(offset) : id;
  return `${place}: in ${at === owner ? "global" : "function"} ${owner.name}`;
}

/** `file:line:column` of an instruction's debug location, or `<unknown>:0:0`. */
export function debugPlace({ debugLocation }: Instruction): Bytes {
  if (!(debugLocation instanceof DebugNode)) return "<unknown>:0:0";
  const scope = debugLocation.field("scope");
  const file = scope instanceof DebugNode ? scope.field("file") : undefined;
  const name = file instanceof DebugNode ? stringIn(file.field("filename")) : undefined;
  const { scalars } = debugLocation;
  return `${name ?? "<unknown>"}:${scalars.get("line") ?? 0}:${scalars.get("column") ?? 0}`;
}
