// Passes report to a sink and then go on as best they can, because `llc` reports every error.
// Under `opt` the sink throws at the first.

import type { Bytes } from "../../support/bytes.ts";
import { Stopped } from "../../support/errors.ts";
import type { Sink } from "../../support/tool.ts";
import type { GlobalValue } from "../ir/globals.ts";
import type { Instruction } from "../ir/instructions.ts";
import { locate, type PassError, renderPassError } from "./pass_error.ts";

/** Where passes report faults in their input. */
export class ErrorSink {
  readonly reported: PassError[] = [];
  /** Hears of the first error before it is written. */
  onFirstError: ((error: PassError) => void) | undefined;

  constructor(private readonly stderr: Sink, private readonly stopsAtFirst: boolean) {}

  get count(): number {
    return this.reported.length;
  }

  /** A fault of the module as a whole. */
  error(message: Bytes): void {
    this.report({ form: "plain", message });
  }

  /** Faults that are found together, and so are all told even where the first ends the run. */
  errors(messages: readonly Bytes[]): void {
    for (const message of messages) this.#record({ form: "plain", message });
    if (this.stopsAtFirst && messages.length > 0) throw new Stopped();
  }

  /** For what LLVM too says that the target cannot do. */
  unsupported(at: Instruction, message: Bytes): void {
    this.report({ form: "unsupported", message, location: locate(at) });
  }

  /** For input that LLVM crashes on or miscompiles. */
  refuse(at: Instruction | GlobalValue, message: Bytes): void {
    this.report({ form: "refusal", message, location: locate(at) });
  }

  /** For a line of LLVM's that names no place. A note after it does. */
  errorAt(at: Instruction, message: Bytes): void {
    this.report({ form: "plain", message, location: locate(at) });
  }

  /** Stops `llc` too. */
  fatal(message: Bytes): never {
    this.report({ form: "fatal", message });
    throw new Stopped();
  }

  report(error: PassError): void {
    this.#record(error);
    if (this.stopsAtFirst) throw new Stopped();
  }

  #record(error: PassError): void {
    if (this.reported.push(error) === 1) this.onFirstError?.(error);
    this.stderr.write(renderPassError(error, !this.stopsAtFirst));
  }
}
