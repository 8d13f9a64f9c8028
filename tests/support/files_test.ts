import { equal, ok } from "node:assert/strict";
import { readAll, readFile } from "../../support/files.ts";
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
