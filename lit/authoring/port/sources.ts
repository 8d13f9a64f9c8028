// What there is to port. A file keeps its path below the `test` folder that it came from, so that
// `%S/../Inputs` and each `lit.local.cfg` mean what they meant there.

import { basename, dirname, join, relative, resolve } from "node:path";
import { type Bytes, toText } from "../../../support/bytes.ts";
import { findCheckout } from "../../../support/checkout.ts";
import { statIfPresent } from "../../../support/files.ts";
import type { Origin } from "../../config/provenance.ts";
import { readUserFile } from "../shared.ts";

export interface Incoming extends Omit<Origin, "sha256" | "folder"> {
  /** Its path in the target folder. */
  readonly name: string;
  readonly contents: Bytes;
  readonly isTest: boolean;
  readonly isExecutable?: boolean;
  /** The folder that it is named from, unless it comes from a patch. */
  readonly root?: string;
}

/** A test or a folder of them, as the command line names it. */
export interface Source {
  readonly path: string;
  /** The folder that its files are named from. */
  readonly root: string;
  /** How the path of a file in the record begins. */
  readonly label: string;
  readonly release?: string;
}

export const TEST_ROOT = /^(?:.*\/llvm\/test|(?:.*\/)?tests?)(?=\/|$)/s;
const LOCAL_CONFIGS = ["lit.local.cfg", "lit.local.cfg.py"];
const REFERENCE = /(%\/?[Sp]\/|%s(?=[.-])|(?<![\w/])(?=Inputs\/))([^ \t\r\n"'|;&<>),]*)/g;

/** @param release What the user says it is, which wins over what a checkout says. */
export function sourceAt(input: string, release?: string): Source {
  const path = resolve(input);
  const folder = statIfPresent(path)?.isDirectory ? path : dirname(path);
  const root = TEST_ROOT.exec(folder)?.[0] ?? folder;
  const checkout = findCheckout(root);
  const label = checkout ? relative(checkout.root, root) : basename(root);
  return { path, root, label, release: release ?? checkout?.version };
}

/** The given tests, with the configs above them and the files that they name. */
export function filesFrom({ root, label, release }: Source, tests: readonly string[]): Incoming[] {
  const isTest = new Set(tests);
  const paths = new Set(tests.flatMap((test) => [test, ...configsOf(test, root), ...needs(test)]));
  return [...paths].filter((path) => path.startsWith(`${root}/`)).map((path) => {
    const name = relative(root, path);
    const isExecutable = ((statIfPresent(path)?.mode ?? 0) & 0o100) !== 0;
    const file = { name, contents: readUserFile(path), isTest: isTest.has(path), isExecutable };
    return { ...file, source: join(label, name), root, release };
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
