import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { readAll, readFile, replaceFile } from "../../support/files.ts";
import { scratch } from "../scratch.ts";

Deno.test("every byte is read as it is, at any size, told or not", () => {
  using directory = scratch({});
  const path = `${directory.path}/file`;
  for (const size of [0, 1, 2 ** 18 - 1, 2 ** 18, 2 ** 18 + 1, 2 ** 21 + 7]) {
    const bytes = new Uint8Array(size).map((_, at) => at % 257);
    Deno.writeFileSync(path, bytes);
    using file = Deno.openSync(path);
    for (const read of [readFile(path), readAll(file, "a stream")]) {
      equal(read.length, size);
      ok(bytes.every((byte, at) => read.charCodeAt(at) === byte));
    }
  }
});

Deno.test("a replaced file keeps its mode and its links, whatever its name's length", () => {
  const name = "n".repeat(250);
  using directory = scratch({ [name]: "old" });
  const [path, link, dangling] = [name, "link", "dangling"].map((n) => `${directory.path}/${n}`);
  Deno.chmodSync(path, 0o777);
  Deno.symlinkSync(name, link);
  Deno.symlinkSync("made", dangling);
  replaceFile(link, "new");
  replaceFile(dangling, "made");
  deepEqual([readFile(path), Deno.statSync(path).mode! & 0o777], ["new", 0o777]);
  equal(readFile(`${directory.path}/made`), "made");
  equal([...Deno.readDirSync(directory.path)].length, 4);
});

Deno.test("a read-only file is refused", () => {
  using directory = scratch({ file: "old" });
  Deno.chmodSync(`${directory.path}/file`, 0o444);
  throws(() => replaceFile(`${directory.path}/file`, "new"), /Permission denied/);
  equal(readFile(`${directory.path}/file`), "old");
});

Deno.test("the log behind a descriptor is written to, by whatever name", () => {
  using directory = scratch({
    "write.ts": `import { replaceFile } from "${import.meta.resolve("../../support/files.ts")}";
      for (const path of Deno.args) replaceFile(path, path + "\\n");`,
  });
  Deno.symlinkSync("/dev/stdout", `${directory.path}/link`);
  const paths = ["/dev/stdout", "/dev/stderr", "/dev/fd/1", "/proc/self/fd/1", "link"];
  const script = `{ echo first; "$0" run -A write.ts ${paths.join(" ")}; echo last; } >log 2>&1`;
  new Deno.Command("sh", { args: ["-c", script, Deno.execPath()], cwd: directory.path })
    .outputSync();
  equal(readFile(`${directory.path}/log`), ["first", ...paths, "last\n"].join("\n"));
});
