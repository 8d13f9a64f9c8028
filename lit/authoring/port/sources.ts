// What there is to port. A file keeps its path below the `test` folder that it came from, so that
// `%S/../Inputs` and each `lit.local.cfg` mean what they meant there.

import { basename, dirname, join, relative, resolve } from "node:path";
import { type Bytes, toText } from "../../../support/bytes.ts";
import { findCheckout } from "../../../support/checkout.ts";
import { statIfPresent } from "../../../support/files.ts";
import type { Origin } from "../../config/provenance.ts";
import { UsageError } from "../../usage_error.ts";
import { readNamed } from "../shared.ts";
import { applyChange, parsePatch, PatchError } from "./patch.ts";

export interface Incoming extends Omit<Origin, "sha256"> {
  /** Its path in the target folder. */
  readonly name: string;
  readonly contents: Bytes;
  readonly isTest: boolean;
  readonly isExecutable?: boolean;
}

const TEST_ROOT = /^(?:.*\/llvm\/test|(?:.*\/)?tests?)(?=\/|$)/s;
const LOCAL_CONFIGS = ["lit.local.cfg", "lit.local.cfg.py"];
const REFERENCE = /(%\/?[Sp]\/|%s(?=[.-])|(?<![\w/])(?=Inputs\/))([^ \t\r\n"'|;&<>),]*)/g;

export function isPatch(path: string): boolean {
  return /\.(patch|diff|mbox|eml)$/.test(path);
}

/** The folder that the files of `input` are named from, and how the record spells that folder. */
export function rootOf(input: string): { root: string; label: string } {
  const path = resolve(input);
  const folder = statIfPresent(path)?.isDirectory ? path : dirname(path);
  const root = TEST_ROOT.exec(folder)?.[0] ?? folder;
  const checkout = findCheckout(root);
  return { root, label: checkout ? relative(checkout.root, root) : basename(root) };
}

/** The given tests of `input`, with the configs above them and the files that they name. */
export function fromFolder(input: string, tests: readonly string[], release?: string): Incoming[] {
  const { root, label } = rootOf(input);
  release ??= findCheckout(root)?.version;
  const isTest = new Set(tests);
  const paths = new Set(tests.flatMap((test) => [test, ...configsOf(test, root), ...needs(test)]));
  return [...paths].filter((path) => path.startsWith(`${root}/`)).map((path) => {
    const name = relative(root, path);
    const isExecutable = ((statIfPresent(path)?.mode ?? 0) & 0o100) !== 0;
    const file = { name, contents: readNamed(path), isTest: isTest.has(path), isExecutable };
    return { ...file, source: join(label, name), release };
  });
}

function configsOf(test: string, root: string): string[] {
  const configs = [join(root, "lit.config.ts")];
  for (let folder = dirname(test); folder.length >= root.length; folder = dirname(folder)) {
    configs.push(...LOCAL_CONFIGS.map((name) => join(folder, name)));
    if (folder === "/") break;
  }
  return configs.filter(statIfPresent);
}

function needs(test: string): string[] {
  const commands = readNamed(test).match(/(RUN|DEFINE):.*/g)?.join("\n") ?? "";
  return [...commands.matchAll(REFERENCE)].flatMap(([, base, rest]) => {
    const named = base === "%s" ? test + toText(rest) : join(dirname(test), toText(rest));
    if (statIfPresent(named)) return `${test}/`.startsWith(join(named, "/")) ? [] : filesIn(named);
    // A glob, a substitution or a quoted space: all of Inputs is taken.
    const inputs = /^.*\/Inputs(?=\/)/s.exec(named)?.[0];
    return inputs ? filesIn(inputs) : [];
  });
}

function filesIn(path: string): string[] {
  const info = statIfPresent(path);
  if (!info?.isDirectory) return info?.isFile ? [path] : [];
  return [...Deno.readDirSync(path)].flatMap(({ name, isSymlink }) => {
    const child = join(path, name);
    return isSymlink && statIfPresent(child)?.isDirectory ? [] : filesIn(child);
  });
}

/** The files that a series adds below a `test` folder, as its last patch leaves them. */
export function fromPatches(
  patches: readonly string[],
  release: string | undefined,
  tell: (message: string) => void,
): Incoming[] {
  const added = new Map<Bytes, Pick<Incoming, "contents" | "patch" | "isExecutable">>();
  for (const patch of patches) {
    try {
      const changes = parsePatch(readNamed(patch));
      if (changes.length === 0) tell(`${patch} holds no diff`);
      for (const change of changes) {
        const { from, to, oddity } = change;
        const old = from === undefined ? { contents: "", isExecutable: false } : added.get(from);
        if (from !== undefined && !change.isCopy) added.delete(from);
        if (to === undefined || !TEST_ROOT.test(dirname(to))) continue;
        if (/^\/|(^|\/)\.\.(\/|$)/.test(to)) throw new PatchError(`"${to}" leads out of the tree`);
        if (oddity) tell(`${patch}: left out the ${oddity} ${toText(to)}`);
        else if (old === undefined) {
          tell(`${patch} only modifies ${toText(to)}; apply it to a checkout and port from there`);
        } else {
          added.set(to, {
            contents: applyChange(old.contents, change),
            patch: basename(patch),
            isExecutable: change.isExecutable ?? old.isExecutable,
          });
        }
      }
    } catch (error) {
      if (!(error instanceof PatchError)) throw error;
      throw new UsageError(`${patch}: ${toText(error.message)}`);
    }
  }
  return [...added].map(([path, file]) => {
    const source = toText(path);
    const name = source.slice(TEST_ROOT.exec(dirname(source))![0].length + 1);
    const isTest = file.contents.includes("RUN:") && !/(^|\/)Inputs\//.test(name);
    return { ...file, name, isTest, source, release };
  });
}
