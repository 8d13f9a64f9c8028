// `os` and `os.path`.

import { normalize, relative, resolve } from "node:path";
import { type Bytes, fromText, toText } from "../../../../support/bytes.ts";
import { realPath } from "../../../../support/directories.ts";
import { linkStatIfPresent, statIfPresent } from "../../../../support/files.ts";
import { raisingOsErrors } from "../errors.ts";
import { getAttribute } from "../methods.ts";
import {
  asInteger,
  asPath,
  type Callable,
  Instance,
  isTrue,
  type Key,
  native,
  tuple,
  type Value,
} from "../values.ts";

const stat = (path: Bytes): Deno.FileInfo | undefined => statIfPresent(toText(path));

export const PATH_TESTS = {
  exists: (path: Bytes): boolean => stat(path) !== undefined,
  lexists: (path: Bytes): boolean => stat(path) !== undefined || isLink(path),
  isfile: (path: Bytes): boolean => stat(path)?.isFile ?? false,
  isdir: (path: Bytes): boolean => stat(path)?.isDirectory ?? false,
  islink: isLink,
  isabs: (path: Bytes): boolean => path.startsWith("/"),
};

function isLink(path: Bytes): boolean {
  return linkStatIfPresent(toText(path))?.isSymlink ?? false;
}

export function makeDirectory(path: Bytes, withParents: boolean, mayExist: boolean): void {
  const exists = PATH_TESTS.isdir(path);
  if (exists && mayExist) return;
  raisingOsErrors(path, (host) => Deno.mkdirSync(host, { recursive: withParents && !exists }));
}

export function osModule(environ: Map<Key, Value>): Instance {
  return new Instance("os", {
    name: "posix",
    sep: "/",
    pathsep: ":",
    linesep: "\n",
    curdir: ".",
    pardir: "..",
    devnull: "/dev/null",
    environ,
    getenv: getAttribute(environ, "get"),
    getcwd: native("", () => fromText(Deno.cwd())),
    getuid: native("", Deno.uid),
    geteuid: native("", Deno.uid),
    cpu_count: native("", () => navigator.hardwareConcurrency),
    fspath: native("path", asPath),
    listdir: native("path?", (path = ".") => listDirectory(asPath(path))),
    mkdir: native("path", (path) => makeDirectory(asPath(path), false, false)),
    makedirs: native(
      "name mode? exist_ok?",
      (path, _mode, mayExist = false) => makeDirectory(asPath(path), true, isTrue(mayExist)),
    ),
    walk: native("top", (top) => walk(asPath(top))),
    F_OK: 0,
    X_OK: 1,
    R_OK: 4,
    access: native("path mode", (path, mode) => {
      const info = stat(asPath(path));
      return info !== undefined && (mode === 0 || (info.mode! & asInteger(mode) * 0o111) !== 0);
    }),
    path: pathModule(environ),
  });
}

/** Sorted, so that a config gives the same result on every file system. */
export function listDirectory(path: Bytes): Bytes[] {
  return raisingOsErrors(path, (host) => [...Deno.readDirSync(host)]).map(({ name }) =>
    fromText(name)
  ).sort();
}

function walk(top: Bytes): Value[] {
  if (!PATH_TESTS.isdir(top)) return [];
  const names = listDirectory(top);
  const pathOf = (name: Bytes): Bytes => joinPaths([top, name]);
  const { true: folders = [], false: files = [] } = Object.groupBy(
    names,
    (name) => `${PATH_TESTS.isdir(pathOf(name))}`,
  );
  // A tuple, since to prune the list of folders would have no effect here.
  return [
    tuple([top, tuple(folders), files]),
    ...folders.map(pathOf).filter((path) => !isLink(path)).flatMap(walk),
  ];
}

export function joinPaths(parts: readonly Value[]): Bytes {
  return parts.map(asPath).reduce(
    (path, part) => part.startsWith("/") ? part : path.replace(/(?<=[^/])$/, "/") + part,
    "",
  );
}

export function splitExtension(path: Bytes): [Bytes, Bytes] {
  const [suffix = ""] = /(?<=[^/.]\.*)\.[^/.]*$/.exec(path) ?? [];
  return [path.slice(0, path.length - suffix.length), suffix];
}

function pathModule(environ: Map<Key, Value>): Instance {
  const onPath = (body: (path: Bytes) => Value): Callable =>
    native("path", (path) => body(asPath(path)));
  const head = (path: Bytes): Bytes =>
    path.slice(0, path.lastIndexOf("/") + 1).replace(/(?<=[^/])\/+$/, "");
  const tail = (path: Bytes): Bytes => path.slice(path.lastIndexOf("/") + 1);
  return new Instance("os.path", {
    ...Object.fromEntries(Object.entries(PATH_TESTS).map(([name, test]) => [name, onPath(test)])),
    sep: "/",
    pathsep: ":",
    pardir: "..",
    join: native("*", (...parts) => joinPaths(parts)),
    dirname: onPath(head),
    basename: onPath(tail),
    split: onPath((path) => tuple([head(path), tail(path)])),
    splitext: onPath((path) => tuple(splitExtension(path))),
    normcase: onPath((path) => path),
    normpath: onPath((path) => normalize(path).replace(/(?<=.)\/$/, "")),
    abspath: onPath((path) => fromText(resolve(toText(path)))),
    realpath: onPath(realPath),
    relpath: native(
      "path start?",
      (path, start = ".") => fromText(relative(toText(asPath(start)), toText(asPath(path)))) || ".",
    ),
    expanduser: onPath((path) =>
      path.replace(/^~(?=\/|$)/, () => asPath(environ.get("HOME") ?? "~"))
    ),
  });
}
