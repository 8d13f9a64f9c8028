// The ways in which a config fails. Their messages are byte strings.

import { type Bytes, fromText, toText } from "../../../support/bytes.ts";
import { InputError } from "../../../support/errors.ts";
import { errorReason } from "../../../support/files.ts";

/** Why a config cannot be read to its end. */
export class Refusal extends InputError {
  /** Where it happened, set by the innermost statement. */
  file?: Bytes;
  line?: number;
}

/** A Python exception, which is the only refusal that an `except` catches. */
export class Raised extends Refusal {
  constructor(readonly type: string, readonly detail: Bytes) {
    super(`${type}: ${detail}`);
  }
}

const BASE_EXCEPTIONS = new Map([
  ["IndexError", "LookupError"],
  ["KeyError", "LookupError"],
  ["ModuleNotFoundError", "ImportError"],
  ["FileNotFoundError", "OSError"],
  ["PermissionError", "OSError"],
  ["subprocess.CalledProcessError", "subprocess.SubprocessError"],
]);

/** Whether an `except` with these types catches an exception. With none it catches all. */
export function catches(types: readonly string[], raised: string): boolean {
  const plain = (name: string): string =>
    name.replace(/^subprocess\./, "").replace(/^(IO|Environment)Error$/, "OSError");
  const names = [raised, BASE_EXCEPTIONS.get(raised) ?? raised, "Exception", "BaseException"];
  return types.length === 0 || types.some((type) => names.map(plain).includes(plain(type)));
}

/** Turns the failure of an operation on a file into Python's exception. */
export function raisingOsErrors<Result>(path: Bytes, work: (path: string) => Result): Result {
  try {
    return work(toText(path));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const type = error instanceof Deno.errors.NotFound
      ? "FileNotFoundError"
      : error instanceof Deno.errors.PermissionDenied
      ? "PermissionError"
      : "OSError";
    throw new Raised(type, `${path}: ${errorReason(error)}`);
  }
}

/** Names what the evaluator lacks, and the way around it. */
export function beyond(what: Bytes): Refusal {
  return new Refusal(`${what} is beyond lowlit's Python; --python has your own lit read it`);
}

/** Counts the engine's own limits as refusals, and throws any other error on. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof Deno.errors.NotCapable) return new Refusal(fromText(error.message));
  if (error instanceof RangeError) {
    return new Refusal("limit exceeded: Python too deep or too large");
  }
  throw error;
}
