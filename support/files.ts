// The file system as a tool sees it. The working directory lives here and not in the process,
// which many tests share.

import { type Bytes, fromArray, fromText, toArray, toText } from "./bytes.ts";
import { LimitExceeded } from "./errors.ts";
import { MAX_FILE_BYTES, mebibytes } from "./limits.ts";

/** Every read starts in this. */
const chunk = new Uint8Array(2 ** 18);

/** Up to this size, a copy more or less of a file makes no difference. */
const LARGE = 2 ** 21;

type Reader = Pick<Deno.FsFile, "readSync">;

/** Files by byte-string path. Reading and writing throw {@link FileError}. */
export interface Files {
  /** The working directory, as an absolute path. */
  readonly cwd: Bytes;
  /** The absolute path, as ordinary text, to hand to `Deno.*`. */
  resolve(path: Bytes): string;
  /** Reads a whole file. */
  read(path: Bytes): Bytes;
  /** Creates a file or replaces it, whole or not at all. */
  write(path: Bytes, contents: Bytes): void;
}

/** A failed file operation. */
export class FileError extends Error {
  /** @param reason The C library's words, such as "No such file or directory". */
  constructor(readonly path: Bytes, readonly reason: Bytes) {
    super(`${path}: ${reason}`);
  }
}

/** The C library's words for an error thrown by `Deno.*`, which tests match through `%errc_*`. */
export function errorReason(error: unknown): Bytes {
  const message = error instanceof Error ? error.message : String(error);
  return fromText(message.replace(/ \(os error \d+\).*/s, ""));
}

/** The real file system, seen from `cwd`. */
export function filesAt(cwd: Bytes): Files {
  // Not normalized: `link/..` must mean what it means to the operating system.
  const resolve = (path: Bytes): string => toText(path.startsWith("/") ? path : `${cwd}/${path}`);
  return {
    cwd,
    resolve,
    read: (path) => onFile(path, () => readFile(resolve(path))),
    write: (path, contents) => onFile(path, () => replaceFile(resolve(path), contents)),
  };
}

function onFile<Result>(path: Bytes, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw error instanceof LimitExceeded ? error : new FileError(path, errorReason(error));
  }
}

/** Reads a whole file by its host path. */
export function readFile(path: string): Bytes {
  return fromArray(readFileArray(path));
}

function readFileArray(path: string): Uint8Array {
  using file = Deno.openSync(path);
  // Asking for the size costs more than reading a small file does.
  return readArray(file, fromText(path), () => file.statSync().size);
}

/**
 * Reads a large file as an array, which the caller may change in place. Gives undefined for
 * anything else, which is left to `files.read`.
 */
export function readIfLarge(files: Files, path: Bytes): Uint8Array | undefined {
  // In a test, a device stands for the tool's stream and not for that of the process.
  if (path.startsWith("/dev/")) return undefined;
  const hostPath = files.resolve(path);
  const info = statIfPresent(hostPath);
  if (!info?.isFile || info.size <= LARGE) return undefined;
  return onFile(path, () => readFileArray(hostPath));
}

/** Reads a stream to its end, refusing one past the size limit. */
export function readAll(reader: Reader, name: Bytes): Bytes {
  return fromArray(readArray(reader, name, () => 0));
}

/** A small result is good only until the next read. */
function readArray(reader: Reader, name: Bytes, size: () => number): Uint8Array {
  let buffer = chunk;
  let length = 0;
  while (true) {
    const count = reader.readSync(buffer.subarray(length));
    if (count === null) return buffer.subarray(0, length);
    length += count;
    if (length < buffer.length) continue;
    const least = Math.max(length, size());
    if (least > MAX_FILE_BYTES) {
      throw new LimitExceeded(`input over ${mebibytes(MAX_FILE_BYTES)}`, name);
    }
    const larger = new Uint8Array(Math.min(Math.max(least, 2 * length), MAX_FILE_BYTES) + 1);
    larger.set(buffer);
    buffer = larger;
  }
}

/** Writes every byte, since one write to a pipe may take only some. */
export function writeAll(writer: Pick<Deno.FsFile, "writeSync">, bytes: Bytes): void {
  const array = toArray(bytes);
  for (let done = 0; done < array.length;) done += writer.writeSync(array.subarray(done));
}

/** Creates or replaces a file by its host path, whole or not at all. */
export function replaceFile(path: string, contents: Bytes): void {
  const old = statIfPresent(path);
  // A device such as /dev/null must be written to, not replaced.
  if (old && !old.isFile) return Deno.writeFileSync(path, toArray(contents));
  const target = old ? Deno.realPathSync(path) : path;
  const draft = `${target}.${Math.random().toString(36).slice(2, 10)}.tmp`;
  try {
    Deno.writeFileSync(draft, toArray(contents), { createNew: true, mode: old?.mode ?? undefined });
    Deno.renameSync(draft, target);
  } catch (error) {
    if (statIfPresent(draft)) Deno.removeSync(draft);
    throw error;
  }
}

/** What is at a host path, following links, or undefined if nothing can be reached there. */
export function statIfPresent(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}
