// What there is to port. A file keeps its path below the `test` folder that it came from, so that
// `%S/../Inputs` and each `lit.local.cfg` mean what they meant there.

import { basename, dirname, join, relative, resolve } from "node:path";
import { type Bytes, toText } from "../../../support/bytes.ts";
import { findCheckout } from "../../../support/checkout.ts";
import { statIfPresent } from "../../../support/files.ts";
import type { Origin } from "../../config/provenance.ts";
import { readUserFile } from "../shared.ts";

export interface Incoming extends Omit<Origin, "sha256"> {
  /** Its path in the target folder. */
  readonly name: string;
  readonly contents: Bytes;
  readonly isTest: boolean;
  readonly isExecutable?: boolean;
}

export const TEST_ROOT = /^(?:.*\/llvm\/test|(?:.*\/)?tests?)(?=\/|$)/s;
const LOCAL_CONFIGS = ["lit.local.cfg", "lit.local.cfg.py"];
const REFERENCE = /(%\/?[Sp]\/|%s(?=[.-])|(?<![\w/])(?=Inputs\/))([^ \t\r\n"'|;&<>),]*)/g;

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
    const file = { name, contents: readUserFile(path), isTest: isTest.has(path), isExecutable };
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
  const commands = readUserFile(test).match(/(RUN|DEFINE):.*/g)?.join("\n") ?? "";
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
