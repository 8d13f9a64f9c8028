// `open`, `glob` and `pathlib`. A config may read files and make directories, but not write files.

import { type Bytes, fromArray, fromText } from "../../../../support/bytes.ts";
import { realPath } from "../../../../support/directories.ts";
import { MAX_PYTHON_FILE_BYTES } from "../../../limits.ts";
import { beyond, Raised, raisingOsErrors, Refusal } from "../errors.ts";
import { bytesOf, linesOf } from "../strings.ts";
import {
  asPath,
  asString,
  type Callable,
  checkLength,
  Instance,
  isTrue,
  native,
  TextObject,
  tuple,
  type Value,
} from "../values.ts";
import { joinPaths, listDirectory, makeDirectory, PATH_TESTS, splitExtension } from "./os.ts";
import { escapeRegex } from "./regex.ts";

export const openFile: Callable = native(
  "file mode? encoding? errors?",
  (file, mode = "r") => {
    const name = asPath(file);
    if (name === "/dev/null") return fileOf("", { name });
    if (/[wax+]/.test(asString(mode))) throw beyond("writing a file");
    const isBinary = asString(mode).includes("b");
    return fileOf(isBinary ? bytesOf(readBytes(name)) : readText(name), { name });
  },
);

/** A file or a pipe that holds a str or a bytes. */
export function fileOf(contents: Bytes | TextObject, attributes = {}): Instance {
  const isText = typeof contents === "string";
  const lines = isText ? linesOf(contents) : contents.text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const wrap = (text: Bytes): Value => isText ? text : bytesOf(text);
  const readlines = native("", () => lines.splice(0).map(wrap));
  return new Instance("file", {
    ...attributes,
    read: native("", () => wrap(lines.splice(0).join(""))),
    readline: native("", () => wrap(lines.shift() ?? "")),
    readlines,
    __iter__: readlines,
    close: native("", () => null),
  });
}

function readBytes(path: Bytes): Bytes {
  return raisingOsErrors(path, (host) => {
    const { isFile, isDirectory, size } = Deno.statSync(host);
    if (!isFile && !isDirectory) throw beyond(`reading the device or pipe ${path}`);
    if (size > MAX_PYTHON_FILE_BYTES) {
      throw new Refusal(`limit exceeded: a config reads over ${MAX_PYTHON_FILE_BYTES} bytes`);
    }
    return fromArray(Deno.readFileSync(host));
  });
}

function readText(path: Bytes): Bytes {
  return readBytes(path).replace(/\r\n?/g, "\n");
}

/** What matches the parts of a pattern below `base`, which is empty or ends with a slash. */
function glob(base: Bytes, [part, ...rest]: Bytes[], seesHidden: boolean): Bytes[] {
  if (part === undefined) return PATH_TESTS.lexists(base) ? [base] : [];
  const below = (name: Bytes): Bytes[] =>
    glob(base + name + (rest.length > 0 ? "/" : ""), rest, seesHidden);
  if (!/[*?[]/.test(part)) return below(part);
  const names = (PATH_TESTS.isdir(base || ".") ? listDirectory(base || ".") : [])
    .filter((name) => seesHidden || part[0] === "." || name[0] !== ".");
  const found = part !== "**" ? names.filter(matcherOf(part)).flatMap(below) : [
    ...glob(base, rest.length > 0 ? rest : ["*"], seesHidden),
    ...names.filter((name) => !PATH_TESTS.islink(base + name))
      .flatMap((name) => glob(`${base}${name}/`, [part, ...rest], seesHidden)),
  ];
  checkLength(found.length);
  return found;
}

function matcherOf(pattern: Bytes): (name: Bytes) => boolean {
  const source = pattern.replace(/\[(!?)([^\]]+)\]|\*+|[^]/g, (piece, not, members?: Bytes) => {
    if (members && [...members.matchAll(/(.)-(.)/gs)].some(([, low, high]) => low > high)) {
      throw beyond(`the pattern '${piece}'`);
    }
    if (members) return `[${not && "^"}${members.replace(/[\\^]/g, "\\$&")}]`;
    return piece[0] === "*" ? "[^]*" : piece === "?" ? "[^]" : escapeRegex(piece);
  });
  const regex = new RegExp(`^${source}$`);
  return (name) => regex.test(name);
}

export function globModules(): Record<string, Value> {
  const search = native("pathname recursive?", (pattern, recursive = false) => {
    const text = isTrue(recursive) ? asPath(pattern) : asPath(pattern).replaceAll("**", "*");
    return glob("", text.split("/"), false);
  });
  const fnmatch = native("name pat", (name, pattern) => matcherOf(asString(pattern))(asPath(name)));
  const Path = native("*", (...parts) => pathOf(joinPaths(parts)));
  return {
    glob: new Instance("glob", { glob: search, iglob: search }),
    fnmatch: new Instance("fnmatch", { fnmatch }),
    pathlib: new Instance("pathlib", { Path, PurePath: Path, PosixPath: Path }),
  };
}

function pathOf(spelled: Bytes): TextObject {
  const root = spelled.startsWith("/") ? "/" : "";
  const names = spelled.split("/").filter((name) => name !== "" && name !== ".");
  const text = root + names.join("/") || ".";
  const above = (levels: number): TextObject => pathOf(root + names.slice(0, -levels).join("/"));
  const name = names.at(-1) ?? "";
  const [stem, suffix] = splitExtension(name);
  const sibling = (name: Bytes): TextObject => pathOf(`${above(1).text}/${name}`);
  return new TextObject("Path", text, () => ({
    name,
    stem,
    suffix,
    parts: tuple([...root, ...names]),
    parent: above(1),
    parents: tuple(names.map((_, at) => above(at + 1))),
    joinpath: native("*", (...parts) => pathOf(joinPaths([text, ...parts]))),
    __rtruediv__: native("base", (base) => pathOf(joinPaths([base, text]))),
    with_name: native("name", (name) => sibling(asString(name))),
    with_suffix: native("suffix", (suffix) => sibling(stem + asString(suffix))),
    as_posix: native("", () => text),
    is_absolute: native("", () => root !== ""),
    relative_to: native("other", (other) => {
      const base = pathOf(asPath(other)).text.replace(/\/?$/, "/");
      if (`${text}/`.startsWith(base)) return pathOf(text.slice(base.length));
      throw new Raised("ValueError", `'${text}' is not below '${base}'`);
    }),
    ...fileMembers(text),
  }));
}

/** The methods of a path that look at the disk. */
function fileMembers(path: Bytes): Record<string, Value> {
  const matching = (pattern: Bytes): Value =>
    glob(`${path}/`, pattern.split("/"), true).map(pathOf);
  return {
    absolute: native("", () => pathOf(joinPaths([fromText(Deno.cwd()), path]))),
    resolve: native("", () => pathOf(realPath(path))),
    exists: native("", () => PATH_TESTS.exists(path)),
    is_file: native("", () => PATH_TESTS.isfile(path)),
    is_dir: native("", () => PATH_TESTS.isdir(path)),
    is_symlink: native("", () => PATH_TESTS.islink(path)),
    iterdir: native("", () => listDirectory(path).map((name) => pathOf(`${path}/${name}`))),
    glob: native("pattern", (pattern) => matching(asString(pattern))),
    rglob: native("pattern", (pattern) => matching(`**/${asString(pattern)}`)),
    mkdir: native(
      "mode? parents? exist_ok?",
      (_mode, parents = false, mayExist = false) =>
        makeDirectory(path, isTrue(parents), isTrue(mayExist)),
    ),
    read_text: native("encoding? errors?", () => readText(path)),
    open: (args, keywords) => openFile([path, ...args], keywords),
  };
}
