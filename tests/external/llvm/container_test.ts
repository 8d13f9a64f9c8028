// lowlit's containers and bitcode, as the real LLVM's tools read them.

import { deepStrictEqual, doesNotMatch, equal, match, ok } from "node:assert/strict";
import { createHash } from "node:crypto";
import { join, relative } from "node:path";
import { dxv } from "../../../lower/tools/dxv.ts";
import { llc } from "../../../lower/tools/llc.ts";
import { obj2yaml } from "../../../lower/tools/containers/obj2yaml.ts";
import { yaml2obj } from "../../../lower/tools/containers/yaml2obj.ts";
import { opt } from "../../../lower/tools/opt.ts";
import { fromArray, toArray } from "../../../support/bytes.ts";
import { readFile } from "../../../support/files.ts";
import { callTool } from "../../call_tool.ts";
import {
  bitcodeIn,
  embeddedBitcode,
  partsOf,
  sampleContainers,
} from "../../lower/container/containers.ts";
import { filesUnder } from "../../project.ts";
import { scratch } from "../../scratch.ts";
import { PROJECT, runReal, SHARED } from "../places.ts";
import { referenceCases } from "../upstream/reference.ts";
import { DIFFERENCES } from "../upstream/reference_differences.ts";

const SHADERS = referenceCases().filter(({ id }) => id.startsWith("shaders/"));

/** The output of a real tool, which must succeed and have nothing to complain of. */
function real(tool: string, args: string[], input: string) {
  using directory = scratch({ input });
  const { success, stdout, stderr } = runReal(tool, [...args, "input"], directory.path);
  // This LLVM has no DirectX target, which `opt` remarks on.
  equal(stderr.replace(/.*WARNING: failed to create target machine.*\n/, ""), "");
  ok(success, `${tool} failed`);
  return stdout;
}

const disassembly = (bitcode: string) => real("llvm-dis", ["-o", "-"], bitcode);
const verify = (bitcode: string) => real("opt", ["-passes=verify", "-disable-output"], bitcode);

function compile(path: string, ...flags: string[]) {
  return callTool(llc, [...flags, "--filetype=obj", "-o", "-", path], { name: "llc", cwd: SHARED });
}

const isValid = (container: string) => callTool(dxv, ["-"], { stdin: container }).code === 0;

function ourYaml(container: string) {
  return callTool(obj2yaml, ["--llvm=21.1"], { stdin: container }).stdout;
}

for (const { id, argv, container: reference } of SHADERS) {
  Deno.test(`LLVM reads the container of ${id}${reference ? ", and it equals LLVM's" : ""}`, () => {
    const { stdout: container, stderr } = compile(argv.at(-1)!, "--llvm=21.1");
    equal(stderr, "");
    equal(ourYaml(container), real("obj2yaml", [], container));
    const bitcode = bitcodeIn(container);
    verify(bitcode);
    const ours = partsOf(container);
    const digest = fromArray(createHash("md5").update(toArray(bitcode)).digest());
    equal(ours.get("HASH"), `\0\0\0\0${digest}`);
    if (!reference) return;
    const recorded = readFile(join(SHARED, reference));
    // Where LLVM's container is invalid, ours must be valid instead of equal.
    if (!isValid(recorded)) return ok(isValid(container));
    // Where LLVM's own code is wrong, only the other parts can agree.
    equal(disassembly(bitcode) !== disassembly(bitcodeIn(recorded)), id in DIFFERENCES);
    const comparable = (parts: Map<string, string>) =>
      [...parts].map(([name, part]) => {
        if (name === "DXIL") return [name, part.slice(0, 4), part.slice(8, 20)];
        return [name, name === "HASH" ? part.slice(0, 4) : part];
      });
    deepStrictEqual(comparable(ours), comparable(partsOf(recorded)));
  });
}

Deno.test("the reference has 119 shaders, 106 of them with a container", () => {
  deepStrictEqual([SHADERS.length, SHADERS.filter(({ container }) => container).length], [
    119,
    106,
  ]);
});

for (const [folder, least] of [["shaders-23", 151], ["shaders-hard", 29]] as const) {
  Deno.test(`${least} of ${folder} become sound containers, and the rest get a located error`, () => {
    const names = [...Deno.readDirSync(join(SHARED, folder))].map(({ name }) => name);
    const sound = names.filter((name) => name.endsWith(".ll")).filter((name) => {
      const { code, stdout, stderr } = compile(`${folder}/${name}`);
      if (code !== 0) {
        equal(code, 1, `${name}: ${stderr}`);
        match(stderr, /\.ll:\d+:\d+: /, `${name}: ${stderr}`);
        return false;
      }
      verify(bitcodeIn(stdout));
      doesNotMatch(disassembly(bitcodeIn(stdout)), /call .*@llvm\.dx\./, name);
      return true;
    });
    console.log(`${sound.length} sound`);
    ok(sound.length >= least);
  });
}

for (const [name, container] of sampleContainers()) {
  Deno.test(`obj2yaml prints what LLVM's prints for ${name}`, () => {
    equal(ourYaml(container), real("obj2yaml", [], container));
  });
}

// Each of these says in `; DIS` lines what must come back from its bitcode.
const ROUND_TRIPS = join(PROJECT, "tests/lower/bitcode");
for (const { name } of Deno.readDirSync(ROUND_TRIPS)) {
  const path = join(ROUND_TRIPS, name);
  if (!name.endsWith(".ll") || !readFile(path).includes("; DIS")) continue;
  Deno.test(`LLVM reads back ${name} from its bitcode`, () => {
    // 24.0 leaves the debug info out of this bitcode.
    const { stdout, stderr } = callTool(opt, ["--llvm=23.0", "-S", "-dxil-embed", path]);
    equal(stderr, "");
    const bitcode = embeddedBitcode(stdout);
    verify(bitcode);
    real("FileCheck", [path, "--check-prefix=DIS", "--input-file"], disassembly(bitcode));
  });
}

const FROM_DXC = filesUnder(join(SHARED, "offload/compiled"), /\.dxo$/);

Deno.test("every container of DXC's and of LLVM's is read, and verifies", () => {
  const fromLlvm = SHADERS.flatMap(({ container }) => container ? join(SHARED, container) : []);
  ok(FROM_DXC.length > 300);
  for (const path of [...FROM_DXC, ...fromLlvm]) {
    equal(callTool(opt, ["-disable-output", path]).stderr, "", path);
  }
});

for (const path of FROM_DXC.filter((_, index) => index % 16 === 0)) {
  Deno.test(`${relative(SHARED, path)} is read, and made from YAML, as LLVM does it`, () => {
    const container = readFile(path);
    // LLVM refuses DXC's own layout.
    const flags = ["-S", "-data-layout=e-p:32:32"];
    const body = (text: string) => text.slice(text.indexOf("\n\n"));
    const ours = callTool(opt, ["--llvm=21.1", ...flags], { stdin: container }).stdout;
    equal(body(ours), body(real("opt", flags, bitcodeIn(container))));
    const stdin = ourYaml(container);
    equal(callTool(yaml2obj, ["--llvm=21.1"], { stdin }).stdout, real("yaml2obj", [], stdin));
  });
}
