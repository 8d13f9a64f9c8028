import { fromText } from "../support/bytes.ts";
import { InputError } from "../support/errors.ts";

/** A mistake in what a command was asked to do. The command prints it and exits with 2. */
export class UsageError extends InputError {
  /** @param message Ordinary text, which it stays, since users of the library see it too. */
  constructor(message: string) {
    super(fromText(message));
    this.message = message;
  }
}
