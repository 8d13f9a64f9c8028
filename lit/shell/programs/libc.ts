// The calls of Linux's C library that start a program and wait for it. The numbers are the same on
// x86-64 and AArch64.

import { type Bytes, fromText, toArray } from "../../../support/bytes.ts";
import { FileError } from "../../../support/files.ts";
import { hasEveryPermission } from "../../../support/permissions.ts";

const SYMBOLS = {
  __errno_location: { parameters: [], result: "pointer" },
  close: { parameters: ["i32"], result: "i32" },
  kill: { parameters: ["i32", "i32"], result: "i32" },
  open: { parameters: ["buffer", "i32", "u32"], result: "i32" },
  pipe2: { parameters: ["buffer", "i32"], result: "i32" },
  poll: { parameters: ["buffer", "usize", "i32"], result: "i32" },
  posix_spawn: {
    parameters: ["buffer", "buffer", "buffer", "buffer", "buffer", "buffer"],
    result: "i32",
  },
  posix_spawn_file_actions_addchdir_np: { parameters: ["buffer", "buffer"], result: "i32" },
  posix_spawn_file_actions_adddup2: { parameters: ["buffer", "i32", "i32"], result: "i32" },
  posix_spawn_file_actions_destroy: { parameters: ["buffer"], result: "i32" },
  posix_spawn_file_actions_init: { parameters: ["buffer"], result: "i32" },
  posix_spawnattr_init: { parameters: ["buffer"], result: "i32" },
  posix_spawnattr_setflags: { parameters: ["buffer", "i16"], result: "i32" },
  posix_spawnattr_setsigdefault: { parameters: ["buffer", "buffer"], result: "i32" },
  read: { parameters: ["i32", "buffer", "usize"], result: "isize" },
  strerror: { parameters: ["i32"], result: "pointer" },
  syscall: { parameters: ["isize", "isize", "isize"], result: "isize" },
  waitpid: { parameters: ["i32", "buffer", "i32"], result: "i32" },
  write: { parameters: ["i32", "buffer", "usize"], result: "isize" },
} as const;

const O_CLOEXEC = 0o2000000;
const OPEN_FLAGS = { read: 0, write: 0o1101, append: 0o2101 };
const SYS_PIDFD_OPEN = 434n;
const SIGKILL = 9;
const SIGPIPE = 13;
/** A new session, with no signal blocked, and those of a given set back at their defaults. */
const SPAWN_FLAGS = 0x80 | 0x08 | 0x04;
/** Room for any of the library's opaque structures. */
const STRUCTURE_BYTES = 512;

// deno-fmt-ignore
const SIGNALS = [
  "HUP", "INT", "QUIT", "ILL", "TRAP", "ABRT", "BUS", "FPE", "KILL", "USR1", "SEGV", "USR2", "PIPE",
  "ALRM", "TERM", "STKFLT", "CHLD", "CONT", "STOP", "TSTP", "TTIN", "TTOU", "URG", "XCPU", "XFSZ",
  "VTALRM", "PROF", "WINCH", "IO", "PWR", "SYS",
];

/** A descriptor to wait for. */
export interface Waiting {
  readonly descriptor: number;
  readonly isWriter?: boolean;
}

export interface Command {
  readonly path: Bytes;
  readonly argv: readonly Bytes[];
  /** Each is `NAME=VALUE`. */
  readonly env: readonly Bytes[];
  readonly cwd: Bytes;
  /** The descriptors that become its three standard ones. */
  readonly streams: readonly number[];
}

/** Failures throw `FileError`. Every descriptor is closed in the programs that are started. */
export class Libc {
  readonly #c = Deno.dlopen("libc.so.6", SYMBOLS).symbols;
  readonly #attributes = new Uint8Array(new ArrayBuffer(STRUCTURE_BYTES));
  readonly #actions = new Uint8Array(new ArrayBuffer(STRUCTURE_BYTES));
  readonly #integers = new Int32Array(new ArrayBuffer(8));
  readonly #chunk = new Uint8Array(2 ** 16);

  /** Throws if the library or the kernel is too old. */
  constructor() {
    this.close(this.watchExit(Deno.pid));
    // Deno ignores SIGPIPE, which a program would inherit.
    const signals = new Uint32Array(STRUCTURE_BYTES / 4).fill(1 << SIGPIPE - 1, 0, 1);
    this.#c.posix_spawnattr_init(this.#attributes);
    this.#c.posix_spawnattr_setsigdefault(this.#attributes, signals);
    this.#c.posix_spawnattr_setflags(this.#attributes, SPAWN_FLAGS);
  }

  /** @param name What to call the file if it cannot be opened. */
  open(path: Bytes, mode: keyof typeof OPEN_FLAGS, name = path): number {
    return this.#checked(this.#c.open(cString(path), OPEN_FLAGS[mode] | O_CLOEXEC, 0o666), name);
  }

  pipe(): [reader: number, writer: number] {
    this.#checked(this.#c.pipe2(this.#integers, O_CLOEXEC), "a pipe");
    return [this.#integers[0], this.#integers[1]];
  }

  close(descriptor: number): void {
    this.#c.close(descriptor);
  }

  /** What a ready descriptor holds, until the next read. It is empty at the end. */
  read(descriptor: number): Uint8Array {
    const count = this.#c.read(descriptor, this.#chunk, BigInt(this.#chunk.length));
    return this.#chunk.subarray(0, this.#checked(Number(count), "a pipe"));
  }

  /** Whether the bytes were taken. A ready pipe takes 4,096 at once. */
  write(descriptor: number, bytes: Bytes): boolean {
    return this.#c.write(descriptor, toArray(bytes), BigInt(bytes.length)) > 0n;
  }

  /** Those that are ready, once any is or the time is up. */
  poll<Item extends Waiting>(items: readonly Item[], milliseconds: number): Item[] {
    const records = new Int32Array(new ArrayBuffer(8 * items.length));
    items.forEach(({ descriptor, isWriter }, at) => {
      records[2 * at] = descriptor;
      records[2 * at + 1] = isWriter ? 4 : 1;
    });
    this.#c.poll(records, BigInt(items.length), milliseconds);
    return items.filter((_, at) => records[2 * at + 1] >> 16 !== 0);
  }

  /** Starts a program, and returns its process id, which is also that of its group. */
  spawn({ path, argv, env, cwd, streams }: Command): number {
    const c = this.#c;
    const actions = this.#actions;
    c.posix_spawn_file_actions_init(actions);
    streams.forEach((from, to) => c.posix_spawn_file_actions_adddup2(actions, from, to));
    c.posix_spawn_file_actions_addchdir_np(actions, cString(cwd));
    const [args, variables] = [cStrings(argv), cStrings(env)];
    const error = c.posix_spawn(
      this.#integers,
      cString(path),
      actions,
      this.#attributes,
      args,
      variables,
    );
    c.posix_spawn_file_actions_destroy(actions);
    if (error !== 0) throw this.#failure(path, error);
    return this.#integers[0];
  }

  /** A descriptor that is ready once the process has ended. */
  watchExit(pid: number): number {
    return this.#checked(Number(this.#c.syscall(SYS_PIDFD_OPEN, BigInt(pid), 0n)), "a process");
  }

  /** Waits for a program's end, which can be asked for only once. */
  reap(pid: number): { code: number; signal: string | null } {
    this.#checked(this.#c.waitpid(pid, this.#integers, 0), "a process");
    const [number, code] = [this.#integers[0] & 0x7F, this.#integers[0] >> 8 & 0xFF];
    return { code, signal: number === 0 ? null : `SIG${SIGNALS[number - 1] ?? number}` };
  }

  killGroup(id: number): void {
    this.#c.kill(-id, SIGKILL);
  }

  #checked(result: number, name: Bytes): number {
    if (result >= 0) return result;
    throw this.#failure(name, new Deno.UnsafePointerView(this.#c.__errno_location()!).getInt32());
  }

  #failure(name: Bytes, error: number): FileError {
    return new FileError(
      name,
      fromText(Deno.UnsafePointerView.getCString(this.#c.strerror(error)!)),
    );
  }
}

function cString(bytes: Bytes): Uint8Array<ArrayBuffer> {
  return toArray(`${bytes}\0`);
}

/** A list of pointers, with the strings behind it in the same buffer so that they live as long. */
function cStrings(strings: readonly Bytes[]): Uint8Array<ArrayBuffer> {
  const listBytes = 8 * (strings.length + 1);
  const whole = cString("\0".repeat(listBytes) + strings.join("\0"));
  const pointers = new BigUint64Array(whole.buffer, 0, strings.length);
  let address = Deno.UnsafePointer.value(Deno.UnsafePointer.of(whole)) + BigInt(listBytes);
  strings.forEach((string, at) => {
    pointers[at] = address;
    address += BigInt(string.length + 1);
  });
  return whole;
}

/** Undefined where the library cannot or may not be used. */
export function openLibc(): Libc | undefined {
  try {
    return Deno.build.os === "linux" && hasEveryPermission() ? new Libc() : undefined;
  } catch {
    return undefined;
  }
}
