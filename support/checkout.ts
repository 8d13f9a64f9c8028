import { toText } from "./bytes.ts";
import { readFile, statIfPresent } from "./files.ts";

/** An LLVM source tree. */
export interface Checkout {
  readonly root: string;
  /** Such as "21.1". */
  readonly version: string;
}

/** The LLVM checkout that an absolute, normalized host directory lies in, if any. */
export function findCheckout(directory: string): Checkout | undefined {
  for (let root = directory; root !== ""; root = root.replace(/\/?[^/]*$/, "")) {
    const versionFile = `${root}/cmake/Modules/LLVMVersion.cmake`;
    if (!statIfPresent(versionFile) || !statIfPresent(`${root}/llvm/test`)) continue;
    const text = toText(readFile(versionFile));
    const major = /set\(\s*LLVM_VERSION_MAJOR\s+(\d+)/.exec(text)?.[1];
    const minor = /set\(\s*LLVM_VERSION_MINOR\s+(\d+)/.exec(text)?.[1];
    if (major && minor) return { root, version: `${major}.${minor}` };
  }
  return undefined;
}
