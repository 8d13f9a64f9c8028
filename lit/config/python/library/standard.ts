// The standard modules that configs use.

import { type Bytes, fromText, toText } from "../../../../support/bytes.ts";
import { systemName } from "../../site/values.ts";
import {
  asPath,
  asString,
  Instance,
  itemsOf,
  type Key,
  namedTuple,
  native,
  show,
  tuple,
  type Value,
} from "../values.ts";
import { beyond, Raised, Refusal } from "../errors.ts";
import { globModules } from "./files.ts";
import { osModule } from "./os.ts";
import { regexModule } from "./regex.ts";
import { outputOf, subprocessModule, type Which } from "./subprocess.ts";

/** What the library needs from the run. */
export interface Surroundings {
  readonly environ: Map<Key, Value>;
  readonly which: Which;
  readonly python: Bytes;
  readonly say: (severity: "note" | "warning", message: Bytes) => void;
}

export function standardModules(
  sys: SystemModule,
): Record<string, Value> {
  const { environ, which, say } = sys.surroundings;
  const { os, arch } = Deno.build;
  const temporary = ["TMPDIR", "TEMP", "TMP"].map((name) => environ.get(name)).find(Boolean);
  return {
    ...globModules(),
    os: osModule(environ),
    re: regexModule(),
    subprocess: subprocessModule(which, environ),
    sys,
    struct: new Instance("struct", {
      calcsize: native("format", (format) => {
        if (format !== "P") throw beyond("this struct format");
        return 8;
      }),
    }),
    platform: new Instance("platform", {
      system: native("", systemName),
      architecture: native("", () => tuple(["64bit", os === "linux" ? "ELF" : ""])),
      release: native("", () => fromText(Deno.osRelease())),
      machine: native("", () => os === "darwin" && arch === "aarch64" ? "arm64" : arch),
    }),
    shutil: new Instance("shutil", {
      which: native(
        "cmd path?",
        (name, path = null) => which(asPath(name), path === null ? undefined : asPath(path)),
      ),
    }),
    shlex: new Instance("shlex", {
      quote: native("s", quote),
      join: native("words", (words) => itemsOf(words).map(quote).join(" ")),
      split: native("s", (text) => splitWords(asString(text))),
    }),
    json: new Instance("json", {
      loads: native("s", (text) => parseJson(asString(text))),
      load: native("fp", (file) => parseJson(itemsOf(file).map(asString).join(""))),
    }),
    itertools: new Instance("itertools", {
      chain: native("*", (...lists) => lists.flatMap(itemsOf)),
    }),
    multiprocessing: new Instance("multiprocessing", {
      cpu_count: native("", () => navigator.hardwareConcurrency),
    }),
    importlib: new Instance("importlib", {
      util: new Instance("importlib.util", {
        find_spec: native(
          "name",
          (name) => sys.hasModule(asString(name)) ? new Instance("spec", {}) : null,
        ),
      }),
    }),
    tempfile: new Instance("tempfile", { gettempdir: native("", () => temporary ?? "/tmp") }),
    warnings: new Instance("warnings", {
      warn: native("message", (message) => say("warning", show(message))),
    }),
    __future__: new Instance("__future__", {
      print_function: null,
      annotations: null,
      absolute_import: null,
    }),
  };
}

export class SystemModule extends Instance {
  constructor(readonly surroundings: Surroundings) {
    const write = native("text", (text) => surroundings.say("note", show(text).trimEnd()));
    super("sys", {
      platform: Deno.build.os,
      byteorder: "little",
      maxsize: 2 ** 63,
      executable: surroundings.python,
      path: [],
      stdout: new Instance("file", { write }),
      stderr: new Instance("file", { write }),
    });
  }

  hasModule(name: Bytes): boolean {
    const script = "import importlib.util, sys; sys.path[:1] = sys.argv[2:]; " +
      "print(importlib.util.find_spec(sys.argv[1]) is not None)";
    const path = itemsOf(this.get("path") ?? []);
    return this.#ask(`the module '${name}'`, "-c", script, name, ...path).trim() === "True";
  }

  override get(name: string): Value | undefined {
    if (name === "version_info" && !this.attributes.has(name)) {
      const version = this.#ask("'sys.version_info'", "--version");
      const [major, minor, micro] = version.match(/\d+/g)?.map(Number) ?? [];
      this.attributes.set(name, namedTuple({ major, minor, micro }));
    }
    return super.get(name);
  }

  /** Configs ask about Python on behalf of tests that run `%python`, so that program answers. */
  #ask(subject: Bytes, ...args: Value[]): Bytes {
    const { python, which, environ } = this.surroundings;
    if (which(python) === null) throw new Refusal(`${subject} needs a ${python} to ask`);
    return outputOf([python, ...args], which, environ);
  }
}

function quote(word: Value): Bytes {
  const text = asString(word);
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'"'"'`)}'`;
}

/** As a POSIX shell splits words, but with no expansions. */
function splitWords(text: Bytes): Bytes[] {
  const quoting = /\\([^])|'([^']*)'|"((?:\\[^]|[^"\\])*)"/g;
  if (/['"\\]/.test(text.replace(quoting, ""))) {
    throw new Raised("ValueError", "No closing quotation");
  }
  const words = text.match(new RegExp(`(?:${quoting.source}|[^ \\t\\r\\n])+`, "g")) ?? [];
  return words.map((word) =>
    word.replace(
      quoting,
      (_, escaped, single, double) => escaped ?? single ?? double.replace(/\\(["\\])/g, "$1"),
    )
  );
}

function parseJson(text: Bytes): Value {
  const convert = (_: string, value: unknown): Value => {
    if (typeof value === "string") return fromText(value);
    if (typeof value === "number" && !Number.isSafeInteger(value)) {
      throw beyond(`the number ${value}`);
    }
    if (value === null || typeof value !== "object" || Array.isArray(value)) return value as Value;
    return new Map(Object.entries(value).map(([key, item]) => [fromText(key), item]));
  };
  try {
    return JSON.parse(toText(text), convert);
  } catch (error) {
    throw error instanceof SyntaxError ? new Raised("json.JSONDecodeError", "invalid JSON") : error;
  }
}
