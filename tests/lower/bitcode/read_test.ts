import { equal, fail, match, ok, throws } from "node:assert/strict";
import { BLOCKS, BodyCode, ModuleCode, TypeCode } from "../../../lower/bitcode/codes.ts";
import { MalformedInput } from "../../../lower/bitcode/malformed.ts";
import { readBitcode } from "../../../lower/bitcode/read_bitcode.ts";
import { Bitstream } from "../../../lower/bitcode/write/bitstream.ts";
import { writeBitcode } from "../../../lower/bitcode/write_bitcode.ts";
import { parseModule } from "../../../lower/text/parse_module.ts";
import { printModule } from "../../../lower/text/print_module.ts";
import { dxilDis } from "../../../lower/tools/containers/disassemblers.ts";
import { opt } from "../../../lower/tools/opt.ts";
import { fromArray, toArray } from "../../../support/bytes.ts";
import { Source } from "../../../support/source.ts";
import { callTool } from "../../call_tool.ts";
import { Random } from "../../random.ts";
import { randomModule } from "./random_modules.ts";

const parse = (text: string) => parseModule(new Source("m", text));
const bitcodeOf = (text: string) =>
  writeBitcode({ module: parse(text), errors: { error: fail, refuse: (_, why) => fail(why) } })!;

Deno.test("writing a module and reading it back gives the same module", () => {
  for (let seed = 0; seed < 100; seed++) {
    const text = randomModule(new Random(seed));
    equal(printModule(readBitcode(bitcodeOf(text), { id: "m" })), printModule(parse(text)));
  }
});

Deno.test("bitcode that is cut anywhere gets an error with an offset within it", () => {
  const bitcode = bitcodeOf(randomModule(new Random(1)));
  for (let length = 4; length < bitcode.length; length += 7) {
    const { code, stderr } = callTool(opt, ["-S"], { stdin: bitcode.slice(0, length) });
    equal(code, 1);
    ok(Number(/\(at offset (\d+)\)/.exec(stderr)![1]) <= length);
  }
});

Deno.test("damaged bitcode crashes neither opt nor dxil-dis", () => {
  const random = new Random(2);
  const samples = [3, 4, 5, 6].map((seed) => bitcodeOf(randomModule(new Random(seed))));
  for (let round = 0; round < 300; round++) {
    const bytes = toArray(random.pick(samples));
    bytes[4 + random.below(bytes.length - 4)] ^= 1 << random.below(8);
    for (const [tool, args] of [[opt, ["-S"]], [dxilDis, []]] as const) {
      const { outcome, stderr } = callTool(tool, [...args], { stdin: fromArray(bytes) });
      ok(outcome.kind !== "crash", `round ${round}: ${stderr}`);
    }
  }
});

type Records = number[][];

/** A module of these types, with one function of the last type if there is a body. */
function handMade(types: Records, body?: Records, version = 1) {
  const stream = new Bitstream();
  const write = (records: Records) => () =>
    records.forEach(([code, ...fields]) => stream.record(code, fields));
  stream.fixed(0xDEC04342, 32);
  stream.block(BLOCKS.module, () => {
    stream.record(ModuleCode.version, [version]);
    stream.block(BLOCKS.types, write(types));
    if (!body) return;
    stream.record(ModuleCode.function, [types.length - 1, 0, 0, 0, 0, 0, 0, 0]);
    stream.block(BLOCKS.body, write(body));
  });
  return stream.bytes;
}

/** `i32`, `float`, `i32*`, and `i32 (i32*)`. */
const TYPES = [[TypeCode.integer, 32], [TypeCode.float], [TypeCode.pointer, 0, 0]]
  .concat([[TypeCode.function, 0, 0, 2]]);
const ONE_BLOCK = [BodyCode.blockCount, 1];

const MALFORMED: [string, RegExp][] = [
  [handMade([[TypeCode.namedStruct, 0, 0]]), /a struct contains itself/],
  [handMade([[TypeCode.array, 2, 1]]), /there is no type 1/],
  [handMade([[TypeCode.integer]]), /too short/],
  [handMade(TYPES, [[BodyCode.blockCount, 2 ** 31]]), /cannot have 2147483648 blocks/],
  [handMade(TYPES, [ONE_BLOCK]), /ends in the middle of a block/],
  [handMade(TYPES, [ONE_BLOCK, [BodyCode.br, 1]]), /there is no block 1/],
  [handMade(TYPES, [ONE_BLOCK, [BodyCode.ret, 2 ** 31, 0]]), /is never defined/],
  [handMade(TYPES, [ONE_BLOCK, [BodyCode.load, 1, 1, 0, 0]]), /'load' does not fit/],
];
for (const [bitcode, complaint] of MALFORMED) {
  Deno.test(`bitcode is refused with ${complaint}`, () => {
    throws(
      () => readBitcode(bitcode, { id: "m", asWritten: true }),
      (error) => error instanceof MalformedInput && complaint.test(error.message),
    );
  });
}

Deno.test("types that nest or multiply past the limits get no verdict", () => {
  const chain = (count: number, link: (previous: number) => number[]) =>
    handMade([[TypeCode.float], ...Array.from({ length: count }, (_, at) => link(at))]);
  const dump = (stdin: string) => callTool(dxilDis, [], { stdin }).stderr;
  match(dump(chain(300, (at) => [TypeCode.pointer, at, 0])), /limit exceeded: types nested/);
  match(
    dump(chain(60, (at) => [TypeCode.literalStruct, 0, at, at])),
    /limit exceeded: a type made/,
  );
});

Deno.test("bitcode of a later LLVM gets no verdict", () => {
  equal(
    callTool(opt, ["-S"], { stdin: handMade([], undefined, 2) }).outcome.kind,
    "not-implemented",
  );
});

Deno.test("a debug type that is named by its identifier, as DXC does, is found", () => {
  const text = `!llvm.dbg.cu = !{!0}
    !llvm.module.flags = !{!1}
    !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, retainedTypes: !{!3, !4, !5})
    !1 = !{i32 2, !"Debug Info Version", i32 3}
    !2 = !DIFile(filename: "a", directory: "")
    !3 = !DIDerivedType(tag: DW_TAG_typedef, name: "T", baseType: !"S.id")
    !4 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", identifier: "S.id")
    !5 = !DISubroutineType(types: !{null, !"S.id"})`;
  const stdin = bitcodeOf(text);
  match(callTool(dxilDis, [], { stdin }).stdout, /name: "T", baseType: !"S.id"/);
  const { stdout, stderr } = callTool(opt, ["-S"], { stdin });
  equal(stderr, "");
  const [, struct] = /(!\d+) = !DICompositeType\(.*identifier: "S.id"/.exec(stdout)!;
  ok(stdout.includes(`name: "T", baseType: ${struct})`));
  ok(stdout.includes(`!{null, ${struct}}`));
});
