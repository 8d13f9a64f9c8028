// The form of one specification of a `target datalayout`, and the numbers in it.

import type { Bytes } from "../../../support/bytes.ts";
import { InputError } from "../../../support/errors.ts";
import { isPowerOfTwo } from "../arithmetic/integers.ts";

/** A `target datalayout` string that cannot be read. */
export class DataLayoutError extends InputError {}

export interface Alignment {
  readonly abi: number;
  readonly preferred: number;
}

function demand(holds: boolean, message: string): void {
  if (!holds) throw new DataLayoutError(message);
}

/** The rules that reading a specification's numbers does not enforce. */
export function checkSpecification(specification: Bytes): void {
  const [head, ...rest] = specification.slice(1).split(":");
  const malformed = (form: string): string => `malformed specification, must be ${form}`;
  switch (specification[0]) {
    case "e":
    case "E":
      return demand(specification.length === 1, malformed("just 'e' or 'E'"));
    case "a":
      return demand(/^0*$/.test(head), "size must be zero");
    case "p":
      demand(rest.length <= 4, malformed('of the form "p[<n>]:<size>:<abi>[:<pref>[:<idx>]]"'));
      return demand(
        !(Number(rest[3]) > Number(rest[0])),
        "index size cannot be larger than the pointer size",
      );
    case "m":
      demand(/^m:./.test(specification), malformed('of the form "m:<mangling>"'));
      return demand(/^m:[elomxwa]$/.test(specification), "unknown mangling mode");
    case "n":
      if (head !== "i") return [head, ...rest].forEach(readSize);
      demand(rest.length > 0, malformed('of the form "ni:<address space>[:<address space>]..."'));
      return demand(rest.every(readAddressSpace), "address space 0 cannot be non-integral");
    case "S":
      readBytes(specification.slice(1), "stack natural");
      return;
    case "F":
      demand(
        /^F[in]/.test(specification),
        `unknown function pointer alignment type '${head[0] ?? ""}'`,
      );
      readBytes(specification.slice(2), "ABI");
      return;
    case "A":
    case "G":
    case "P":
      readAddressSpace(specification.slice(1));
  }
}

function readBytes(bits: Bytes, which: string): number {
  const bytes = /^\d+$/.test(bits) && Number(bits) < 2 ** 16 ? Number(bits) / 8 : 0;
  if (bytes >= 1 && isPowerOfTwo(bytes)) return bytes;
  throw new DataLayoutError(`${which} alignment must be a power of two times the byte width`);
}

export function readAddressSpace(text: Bytes): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 24) return Number(text);
  throw new DataLayoutError("address space must be a 24-bit integer");
}

export function readSize(text: Bytes): number {
  if (/^\d+$/.test(text) && Number(text) > 0 && Number(text) < 2 ** 24) return Number(text);
  throw new DataLayoutError("size must be a non-zero 24-bit integer");
}

export function readAlignment(parts: readonly Bytes[], form: string, mayBeZero = false): Alignment {
  if (parts.length < 1 || parts.length > 2) {
    throw new DataLayoutError(
      `malformed specification, must be of the form "${form}:<abi>[:<pref>]"`,
    );
  }
  const [abi, preferred = abi] = parts.map((part, index) =>
    part === "0" && mayBeZero ? 1 : readBytes(part, index === 0 ? "ABI" : "preferred")
  );
  if (preferred >= abi) return { abi, preferred };
  throw new DataLayoutError("preferred alignment cannot be less than the ABI alignment");
}
