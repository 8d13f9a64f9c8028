// The standard modules that configs use.

import { type Bytes, fromText } from "../../../../support/bytes.ts";
import { systemName } from "../../site/values.ts";
import {
  asPath,
  asString,
  Instance,
  itemsOf,
  type Key,
  native,
  show,
  type Value,
} from "../values.ts";
import { beyond } from "../errors.ts";
import { globModules } from "./files.ts";
import { osModule } from "./os.ts";
import { regexModule } from "./regex.ts";
import { subprocessModule, type Which } from "./subprocess.ts";

/** What the library needs from the run. */
export interface Surroundings {
  readonly environ: Map<Key, Value>;
  readonly which: Which;
  readonly python: Bytes;
  readonly say: (severity: "note" | "warning", message: Bytes) => void;
}

export function standardModules(
  { environ, which, python, say }: Surroundings,
): Record<string, Value> {
  const { os, arch } = Deno.build;
  const temporary = ["TMPDIR", "TEMP", "TMP"].map((name) => environ.get(name)).find(Boolean);
  const stream = new Instance("file", {
    write: native("text", (text) => say("note", show(text).trimEnd())),
  });
  return {
    ...globModules(),
    os: osModule(environ),
    re: regexModule(),
    subprocess: subprocessModule(which, environ),
    sys: new Instance("sys", {
      platform: fromText(os),
      byteorder: "little",
      executable: python,
      stdout: stream,
      stderr: stream,
    }),
    platform: new Instance("platform", {
      system: native("", systemName),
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

function quote(word: Value): Bytes {
  const text = asString(word);
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'"'"'`)}'`;
}
