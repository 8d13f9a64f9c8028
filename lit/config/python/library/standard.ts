// The standard modules that configs use.

import { type Bytes, fromText } from "../../../../support/bytes.ts";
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
import { beyond } from "../errors.ts";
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
  surroundings: Surroundings,
): Record<string, Value> {
  const { environ, which, say } = surroundings;
  const { os, arch } = Deno.build;
  const temporary = ["TMPDIR", "TEMP", "TMP"].map((name) => environ.get(name)).find(Boolean);
  return {
    ...globModules(),
    os: osModule(environ),
    re: regexModule(),
    subprocess: subprocessModule(which, environ),
    sys: new SystemModule(surroundings),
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
      split: native("s", (text) => {
        if (/['"\\]/.test(asString(text))) throw beyond("splitting quoted words");
        return asString(text).split(/[ \t-\r]+/).filter(Boolean);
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

class SystemModule extends Instance {
  constructor(readonly surroundings: Surroundings) {
    const write = native("text", (text) => surroundings.say("note", show(text).trimEnd()));
    super("sys", {
      platform: Deno.build.os,
      byteorder: "little",
      maxsize: 2 ** 63,
      executable: surroundings.python,
      // Only imports read it, and none of a project's own modules can be used.
      path: [],
      stdout: new Instance("file", { write }),
      stderr: new Instance("file", { write }),
    });
  }

  /** Configs ask for the version on behalf of tests that run `%python`, so it is that Python's. */
  override get(name: string): Value | undefined {
    if (name === "version_info" && !this.attributes.has(name)) {
      const { python, which, environ } = this.surroundings;
      const version = outputOf([python, "--version"], which, environ);
      const [major, minor, micro] = version.match(/\d+/g)?.map(Number) ?? [];
      this.attributes.set(name, namedTuple({ major, minor, micro }));
    }
    return super.get(name);
  }
}

function quote(word: Value): Bytes {
  const text = asString(word);
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'"'"'`)}'`;
}
