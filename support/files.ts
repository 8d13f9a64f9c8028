// The file system as a tool sees it. The working directory lives here and not in the process,
// which many tests share.

import { type Bytes, fromArray, fromText, toArray, toText } from "./bytes.ts";
import { InputError, LimitExceeded } from "./errors.ts";
import { MAX_FILE_BYTES, mebibytes } from "./limits.ts";

/** Every read starts in this. */
const chunk = new Uint8Array(2 ** 18);

/** Up to this size, a copy more or less of a file makes no difference. */
const LARGE = 2 ** 21;

/** The names of this process's open descriptors, to which `/dev/stdout` and its kin lead. */
const DESCRIPTOR = new RegExp(`^/(?:dev|proc/(?:self|${Deno.pid}))/fd/(\\d+)$`);

/** As many as Linux follows. */
const MAX_LINK_HOPS = 40;

type Reader = Pick<Deno.FsFile, "readSync">;

/**
 * Files by byte-string path. Reading and writing throw {@link FileError}.
 *
 * @example
 * ```ts
 * import type { Files } from "@lowlit/lowlit";
 *
 * const copy = (files: Files, from: string, to: string) => files.write(to, files.read(from));
 * ```
 */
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
export class FileError extends InputError {
  /** @param reason The C library's words, such as "No such file or directory". */
  constructor(readonly path: Bytes, reason: Bytes) {
    super(reason, path);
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

/** Turns the failure of an operation on a file into a {@link FileError}. */
export function onFile<Result>(path: Bytes, operation: () => Result): Result {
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

/**
 * Creates or replaces a file by its host path, whole or not at all. The file keeps its mode, and a
 * read-only one is refused. A stream, a pipe or a device is written to instead.
 */
export function replaceFile(path: string, contents: Bytes): void {
  const target = followLinks(path);
  const descriptor = DESCRIPTOR.exec(target)?.[1];
  if (descriptor === "1") return writeAll(Deno.stdout, contents);
  if (descriptor === "2") return writeAll(Deno.stderr, contents);
  const old = statIfPresent(target);
  if (descriptor || old && !old.isFile) {
    return Deno.writeFileSync(target, toArray(contents), { append: true });
  }
  if (old) requireWritable(target, old);
  const draft = `${folderOf(target)}.lowlit-${Math.random().toString(36).slice(2, 12)}.tmp`;
  try {
    Deno.writeFileSync(draft, toArray(contents), { createNew: true, mode: old?.mode ?? undefined });
    if (old) Deno.chmodSync(draft, old.mode! & 0o7777);
    Deno.renameSync(draft, target);
  } catch (error) {
    if (statIfPresent(draft)) Deno.removeSync(draft);
    throw error;
  }
}

/** Stops at an open descriptor, whose link leads to a file that someone else is writing. */
function followLinks(path: string): string {
  for (let hops = 0; !DESCRIPTOR.test(path) && linkStatIfPresent(path)?.isSymlink; hops++) {
    if (hops === MAX_LINK_HOPS) throw new Error("Too many levels of symbolic links");
    const folder = Deno.realPathSync(folderOf(path) || ".");
    const here = `${folder}/${path.slice(folderOf(path).length)}`;
    if (DESCRIPTOR.test(here)) return here;
    const next = Deno.readLinkSync(path);
    path = next.startsWith("/") ? next : `${folder}/${next}`;
  }
  return path;
}

/** With its last slash. Not normalized, since `link/..` must keep its meaning. */
function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** A rename asks only the folder's permission, and root has every file's. */
function requireWritable(path: string, { mode }: Deno.FileInfo): void {
  if ((mode! & 0o222) === 0) throw new Deno.errors.PermissionDenied("Permission denied");
  Deno.openSync(path, { write: true }).close();
}

/**
 * Waits until no other lowlit is changing a file in this file's folder, and keeps them out until it
 * is disposed of. The file itself cannot be locked: it is replaced, and may not exist yet.
 */
export function lockFolderOf(path: string): Disposable {
  const folder = Deno.openSync(folderOf(followLinks(path)) || ".");
  folder.lockSync(true);
  return folder;
}

/** What is at a host path, following links, or undefined if nothing can be reached there. */
export function statIfPresent(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

/** Whether a host path leads to a file that can be run. */
export function isExecutable(path: string): boolean {
  const info = statIfPresent(path);
  return info !== undefined && info.isFile && ((info.mode ?? 0o111) & 0o111) !== 0;
}

/** What is at a host path itself, which may be a link. */
export function linkStatIfPresent(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.lstatSync(path);
  } catch {
    return undefined;
  }
}
