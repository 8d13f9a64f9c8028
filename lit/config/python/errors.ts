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
  /** @param attributes The Python values that a handler can read from it. */
  constructor(readonly type: string, readonly detail: Bytes, readonly attributes: object = {}) {
    super(`${type}: ${detail}`);
  }
}

const BASE_EXCEPTIONS = new Map([
  ["IndexError", "LookupError"],
  ["KeyError", "LookupError"],
  ["ModuleNotFoundError", "ImportError"],
  ["FileExistsError", "OSError"],
  ["FileNotFoundError", "OSError"],
  ["json.JSONDecodeError", "ValueError"],
  ["PermissionError", "OSError"],
  ["subprocess.CalledProcessError", "subprocess.SubprocessError"],
]);

/**
 * Whether an `except` with these types catches an exception. With none it catches all. A `TypeError`
 * may come from a gap in the library here, so only an `except` that names it does.
 */
export function catches(types: readonly string[], raised: string): boolean {
  if (raised === "TypeError") return types.includes(raised);
  // A module may have been imported under any name.
  const plain = (name: string): string =>
    name.replace(/.*\./, "").replace(/^(IO|Environment)Error$/, "OSError");
  const names = [raised, BASE_EXCEPTIONS.get(raised) ?? raised, "Exception", "BaseException"];
  return types.length === 0 || types.some((type) => names.map(plain).includes(plain(type)));
}

/** By the names of Deno's errors. */
const OS_ERRORS: Readonly<Record<string, string>> = {
  AlreadyExists: "FileExistsError",
  NotFound: "FileNotFoundError",
  PermissionDenied: "PermissionError",
};

/** Turns the failure of an operation on a file into Python's exception. */
export function raisingOsErrors<Result>(path: Bytes, work: (path: string) => Result): Result {
  try {
    return work(toText(path));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const type = OS_ERRORS[(error as Error).name] ?? "OSError";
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
