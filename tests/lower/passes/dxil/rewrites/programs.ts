// Random compute shaders full of what DXIL lacks. Each reads four words, mixes every value that it
// computes into a hash, and writes that. None has undefined behaviour.

import type { Random } from "../../../../random.ts";

const WIDTHS = [1, 2, 3, 7, 8, 16, 24, 32, 33, 48, 64, 65, 96, 128];
const BUFFER = 'target("dx.RawBuffer", i32, 1, 0)';
const RECORDS = 'target("dx.RawBuffer", [8 x i32], 1, 0)';
const PREDICATES = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];
const OF_TWO = "smax smin umax umin sadd.sat ssub.sat uadd.sat usub.sat".split(" ");
const CHECKED = "sadd ssub smul uadd usub umul".split(" ");
const REDUCTIONS = "add mul and or xor smax smin umax umin".split(" ");
const ACCESSED = [8, 16, 24, 32, 32, 64, 128].map((bits) => ({ type: `i${bits}`, bits })).concat(
  { type: "float", bits: 32 },
  { type: "<2 x i32>", bits: 64 },
  { type: "<4 x i8>", bits: 32 },
  { type: "<64 x i1>", bits: 64 },
);
/** Each has 64 bytes, with no padding. */
const LAYOUTS = [
  "[16 x i32]",
  "[64 x i8]",
  "[4 x { i64, float, i16, [2 x i8] }]",
  "[2 x [2 x <4 x float>]]",
];

export function illegalShader(random: Random) {
  return new ShaderWriter(random).write();
}

class ShaderWriter {
  #lines: string[] = [];
  #names = 0;
  #block = "entry";
  #hash = "%in0";
  #words = ["%in0", "%in1", "%in2", "%in3"];

  constructor(private random: Random) {}

  write() {
    const { random } = this;
    const kinds = [
      this.#arithmetic,
      this.#intrinsic,
      this.#vector,
      this.#memory,
      this.#memory,
      this.#record,
      this.#cycle,
      this.#coveredSwitch,
    ];
    for (let count = 0; count < 6; count++) random.pick(kinds).call(this);
    const table = Array.from({ length: 64 }, () => `i8 ${random.below(128)}`);
    const inputs = [0, 1, 2, 3].map((at) =>
      `%p${at} = call ptr @llvm.dx.resource.getpointer(${BUFFER} %h, i32 ${at})
%in${at} = load i32, ptr %p${at}`
    );
    return `target triple = "dxil-pc-shadermodel6.6-compute"
@left = internal addrspace(3) global ${random.pick(LAYOUTS)} undef, align 16
@right = internal addrspace(3) global ${random.pick(LAYOUTS)} undef, align 16
@table = internal global [64 x i8] [${table}], align 16
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
%local = alloca ${random.pick(LAYOUTS)}, align 16
call void @llvm.memcpy(ptr %local, ptr @table, i32 64, i1 false)
call void @llvm.memset(ptr addrspace(3) @left, i8 3, i32 64, i1 false)
call void @llvm.memcpy(ptr addrspace(3) @right, ptr @table, i32 64, i1 false)
%h = call ${BUFFER} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
%records = call ${RECORDS} @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
${[...inputs, ...this.#lines].join("\n")}
store i32 ${this.#hash}, ptr %p0
ret void
}
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"dx.nativelowprec", i32 ${random.below(2)}}
`;
  }

  #name = () => `v${this.#names++}`;

  #emit(text: string) {
    const name = `%${this.#name()}`;
    this.#lines.push(`${name} = ${text}`);
    return name;
  }

  #start(block: string) {
    this.#lines.push(`${this.#block = block}:`);
  }

  #resize(value: string, from: number, to: number) {
    if (from === to) return value;
    const opcode = to < from ? "trunc" : this.random.pick(["zext", "sext"]);
    return this.#emit(`${opcode} i${from} ${value} to i${to}`);
  }

  #integer(bits: number): string {
    const low = this.#resize(this.random.pick(this.#words), 32, bits);
    if (bits <= 32 || this.random.chance(0.2)) return low;
    const high = this.#resize(this.#integer(bits - 32), bits - 32, bits);
    return this.#emit(`xor i${bits} ${low}, ${this.#emit(`shl i${bits} ${high}, 32`)}`);
  }

  #below(limit: number, bits = 32) {
    return this.#resize(
      this.#emit(`urem i32 ${this.#integer(32)}, ${limit}`),
      32,
      Math.max(bits, 1),
    );
  }

  #mix(value: string, bits: number) {
    for (let start = 0; start < bits; start += 32) {
      const word = this.#resize(this.#emit(`lshr i${bits} ${value}, ${start}`), bits, 32);
      this.#hash = this.#emit(`add i32 ${this.#emit(`mul i32 ${this.#hash}, 31`)}, ${word}`);
      this.#words.push(word);
    }
  }

  #arithmetic() {
    const { random } = this;
    const bits = random.pick(WIDTHS);
    const [a, b] = [this.#integer(bits), this.#integer(bits)];
    const binary = (opcodes: string, right: string) =>
      this.#mix(this.#emit(`${random.pick(opcodes.split(" "))} i${bits} ${a}, ${right}`), bits);
    binary("add sub mul and or xor", b);
    binary("shl lshr ashr", random.chance(0.5) ? this.#below(bits, bits) : `${random.below(bits)}`);
    this.#mix(this.#emit(`icmp ${random.pick(PREDICATES)} i${bits} ${a}, ${b}`), 1);
    if (bits < 3 || bits > 64) return;
    const even = this.#emit(`and i${bits} ${b}, -2`);
    binary("udiv urem sdiv srem", this.#emit(`or i${bits} ${even}, 2`));
  }

  #intrinsic() {
    const { random } = this;
    const bits = random.pick(WIDTHS.filter((width) => width > 1 && width <= 64));
    const type = `i${bits}`;
    const [a, b] = [0, 1].map(() => `${type} ${this.#integer(bits)}`);
    const call = (name: string, ...args: string[]) =>
      this.#mix(this.#emit(`call ${type} @llvm.${name}(${args})`), bits);
    call(random.pick(OF_TWO), a, b);
    call(random.pick(["ctlz", "cttz", "abs"]), a, "i1 false");
    call(random.pick(["ctpop", "bitreverse", bits % 16 ? "ctpop" : "bswap"]), a);
    call(random.pick(["sshl.sat", "ushl.sat"]), a, `${type} ${this.#below(bits, bits)}`);
    call(random.pick(["scmp", "ucmp"]), a, b);
    call(random.pick(["fshl", "fshr"]), a, b, `${type} ${this.#integer(bits)}`);
    const pair = this.#emit(
      `call {${type}, i1} @llvm.${random.pick(CHECKED)}.with.overflow(${a}, ${b})`,
    );
    this.#mix(this.#emit(`extractvalue {${type}, i1} ${pair}, 0`), bits);
    this.#mix(this.#emit(`extractvalue {${type}, i1} ${pair}, 1`), 1);
  }

  #vector() {
    const { random } = this;
    const bits = random.pick([32, 64, 96]);
    const [first, second] = [0, 1].map(() => random.pick([1, 4, 8, 16, 32]));
    const [from, to] = [first, second].map((lane) => `<${bits / lane} x i${lane}>`);
    const start = this.#emit(`bitcast i${bits} ${this.#integer(bits)} to ${from}`);
    const place = `i${first} ${this.#integer(first)}, i32 ${this.#below(bits / first)}`;
    const changed = this.#emit(`insertelement ${from} ${start}, ${place}`);
    const sum = this.#emit(`add ${from} ${changed}, ${start}`);
    const cast = this.#emit(`bitcast ${from} ${sum} to ${to}`);
    this.#mix(
      this.#emit(`extractelement ${to} ${cast}, i32 ${this.#below(bits / second)}`),
      second,
    );
    const name = random.pick(REDUCTIONS);
    this.#mix(this.#emit(`call i${second} @llvm.vector.reduce.${name}(${to} ${cast})`), second);
  }

  #memory() {
    const { random } = this;
    const [pointer, ...variables] = random.pick([
      ["ptr", "%local", "@table"],
      ["ptr addrspace(3)", "@left", "@right"],
    ]);
    const address = (bits: number) => {
      const size = 2 ** Math.ceil(Math.log2(bits / 8));
      const step = random.pick([size, 16]);
      const offset = random.below(step / size) * size;
      const row = `[${step} x i8], ${pointer} ${random.pick(variables)}`;
      return this.#emit(`getelementptr ${row}, i32 ${this.#below(64 / step)}, i32 ${offset}`);
    };
    const place = (bits: number) =>
      random.chance(0.7) ? address(bits) : this.#emit(
        `select i1 ${this.#integer(1)}, ${pointer} ${address(bits)}, ${pointer} ${address(bits)}`,
      );
    const [written, read] = [random.pick(ACCESSED), random.pick(ACCESSED)];
    const value = this.#emit(
      `bitcast i${written.bits} ${this.#integer(written.bits)} to ${written.type}`,
    );
    this.#lines.push(`store ${written.type} ${value}, ${pointer} ${place(written.bits)}, align 1`);
    const loaded = this.#emit(`load ${read.type}, ${pointer} ${place(read.bits)}, align 1`);
    this.#mix(this.#emit(`bitcast ${read.type} ${loaded} to i${read.bits}`), read.bits);
  }

  /** Some bytes of an element of a buffer of 32-byte records. */
  #record() {
    const { random } = this;
    const place = (bits: number) => {
      const element = this.#emit(
        `call ptr @llvm.dx.resource.getpointer(${RECORDS} %records, i32 ${this.#below(2)})`,
      );
      const step = bits === 8 || bits === 24 ? 1 : Math.min(bits / 8, 8);
      return this.#emit(`getelementptr i8, ptr ${element}, i32 ${step * random.below(16 / step)}`);
    };
    const [written, read] = [0, 1].map(() => random.pick([8, 24, 32, 64, 128]));
    this.#lines.push(`store i${written} ${this.#integer(written)}, ptr ${place(written)}, align 1`);
    this.#mix(this.#emit(`load i${read}, ptr ${place(read)}, align 1`), read);
  }

  /** Three blocks that branch to each other, entered at any of them, for a few steps. */
  #cycle() {
    const bits = this.random.pick(WIDTHS);
    const [seed, way] = [this.#integer(bits), this.#below(3)];
    const [from, done, ...blocks] = [this.#block, ...[0, 1, 2, 3].map(this.#name)];
    const cases = blocks.slice(1).map((block, at) => `i32 ${at + 1}, label %${block}`).join(" ");
    this.#lines.push(`switch i32 ${way}, label %${blocks[0]} [${cases}]`);
    blocks.forEach((block, at) => {
      const [before, after] = [blocks.at(at - 1), blocks[(at + 1) % 3]];
      this.#lines.push(`${block}:
%${block}.n = phi i32 [ 0, %${from} ], [ %${before}.n1, %${before} ]
%${block}.x = phi i${bits} [ ${seed}, %${from} ], [ %${before}.x1, %${before} ]
%${block}.n1 = add i32 %${block}.n, 1
%${block}.x1 = ${["add", "mul", "xor"][at]} i${bits} %${block}.x, ${seed}
%${block}.more = icmp ult i32 %${block}.n, 4
br i1 %${block}.more, label %${after}, label %${done}`);
    });
    this.#start(done);
    this.#mix(
      this.#emit(`phi i${bits} ${blocks.map((block) => `[ %${block}.x1, %${block} ]`)}`),
      bits,
    );
  }

  #coveredSwitch() {
    const [value, other] = [this.#integer(2), this.#integer(8)];
    const [never, done, ...blocks] = [0, 1, 2, 3, 4, 5].map(this.#name);
    const cases = blocks.map((block, at) => `i2 ${at - 2}, label %${block}`).join(" ");
    this.#lines.push(`switch i2 ${value}, label %${never} [${cases}]`, `${never}:`, "unreachable");
    for (const block of blocks) this.#lines.push(`${block}:`, `br label %${done}`);
    this.#start(done);
    this.#mix(
      this.#emit(`phi i8 ${blocks.map((block, at) => `[ ${at ? at * 40 : other}, %${block} ]`)}`),
      8,
    );
  }
}
