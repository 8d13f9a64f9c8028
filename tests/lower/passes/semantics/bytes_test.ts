import { doesNotMatch } from "node:assert/strict";
import { INTEGER_PREDICATES } from "../../../../lower/ir/opcodes.ts";
import { Random } from "../../../random.ts";
import { assertSameBehaviour } from "./same_behaviour.ts";

const SEEDS = 4 * Number(Deno.env.get("LOWLIT_FUZZ_SEEDS") ?? 25);
const EDGES = [0, 1, 2, 3, 16, 127, 128, 129, 255, -1, -128, 256, 0x7fff, 0x12345680];

/** Arithmetic on bytes, with a variable and a phi, that is defined for all arguments. */
function byteProgram(random: Random) {
  const lines = [
    "%slot = alloca i8",
    "%half = trunc i32 %y to i16",
    "%a = trunc i32 %x to i8",
    "%b = trunc i16 %half to i8",
    "store i8 %a, ptr %slot",
    "br label %block0",
    "block0:",
  ];
  const bytes = ["%a", "%b"];
  const emit = (text: string) => {
    lines.push(`%v${lines.length} = ${text}`);
    return `%v${lines.length - 1}`;
  };
  const byte = () =>
    random.chance(0.25) ? `${random.pick(EDGES) & 255}` : random.pick(bytes.slice(-3));
  const small = () => random.chance(0.5) ? random.below(8) : emit(`and i8 ${byte()}, 7`);
  const divisor = () =>
    random.chance(0.5)
      ? random.pick([1, 2, 3, 128, 200])
      : emit(`or i8 ${emit(`and i8 ${byte()}, -3`)}, 1`);
  const test = () => emit(`icmp ${random.pick(INTEGER_PREDICATES)} i8 ${byte()}, ${byte()}`);
  let block = 0;
  const merge = () => {
    const [from, side, join] = [block, ++block, ++block].map((number) => `block${number}`);
    lines.push(`br i1 ${test()}, label %${join}, label %${side}`);
    lines.push(`${side}:`, `br label %${join}`, `${join}:`);
    return `phi i8 [${byte()}, %${from}], [${byte()}, %${side}]`;
  };
  const operations = [
    () => `${random.pick(["add", "sub", "mul"])} i8 ${byte()}, ${byte()}`,
    () => `${random.pick(["and", "or", "xor"])} i8 ${byte()}, ${byte()}`,
    () => `${random.pick(["shl", "lshr", "ashr"])} i8 ${byte()}, ${small()}`,
    () => `${random.pick(["udiv", "sdiv", "urem", "srem"])} i8 ${byte()}, ${divisor()}`,
    () => `select i1 ${test()}, i8 ${byte()}, i8 ${byte()}`,
    () => `${random.pick(["zext", "sext"])} i1 ${test()} to i8`,
    () => (lines.push(`store i8 ${byte()}, ptr %slot`), "load i8, ptr %slot"),
    merge,
  ];
  for (let count = 0; count < 12; count++) {
    bytes.push(emit(random.pick(operations)()));
    const wide = emit(`${random.pick(["zext", "sext"])} i8 ${bytes.at(-1)} to i32`);
    lines.push(`call void @show.word(i32 ${wide})`);
  }
  return "declare void @show.word(i32)\n" +
    `define void @main(i32 %x, i32 %y) {\n${lines.join("\n")}\nret void\n}\n`;
}

Deno.test("legalizing leaves no i8, and keeps its wrap-around and signedness", () => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const after = assertSameBehaviour(byteProgram(new Random(seed)), "21.1", "dxil-legalize", 20);
    doesNotMatch(after, /\bi8\b/);
  }
});
