// Random modules that use only what LLVM 3.7 can say, with pointers that need no cast.

import type { Random } from "../../random.ts";

const INTEGERS = ["i1", "i8", "i16", "i32", "i64", "i128"];
const FLOATS = { half: ["0xH", 4], double: ["0x", 16] } as const;
const SCALARS = [...INTEGERS, ...Object.keys(FLOATS)];
const TYPES = [...SCALARS, "<2 x i32>", "<3 x half>", "[2 x i16]", "%S", "<{ i8, [2 x i16] }>"];
const MEMBERS: Record<string, [open: string, members: string[], close: string]> = {
  "<2 x i32>": ["<", ["i32", "i32"], ">"],
  "<3 x half>": ["<", ["half", "half", "half"], ">"],
  "[2 x i16]": ["[", ["i16", "i16"], "]"],
  "%S": ["{", ["double", "<2 x i32>"], "}"],
  "<{ i8, [2 x i16] }>": ["<{", ["i8", "[2 x i16]"], "}>"],
};

const INTEGER_OPERATIONS = ["add", "add nuw", "sub nsw", "mul nuw nsw", "udiv exact", "sdiv"]
  .concat("urem", "srem", "shl nsw", "lshr", "ashr exact", "and", "or", "xor");
const FLOAT_OPERATIONS = ["fadd", "fsub fast", "fmul nnan ninf", "fdiv arcp", "frem nsz"];

function constant(type: string, random: Random): string {
  if (random.chance(0.15)) return random.pick(["undef", "zeroinitializer"]);
  const digits = (count: number) =>
    Array.from({ length: count }, () => random.pick([..."00018FF"])).join("");
  if (type in FLOATS) {
    const [prefix, count] = FLOATS[type as keyof typeof FLOATS];
    return prefix + digits(count);
  }
  if (type[0] === "i") {
    return String(BigInt.asIntN(Number(type.slice(1)), BigInt(`0x${digits(32)}`)));
  }
  const [open, members, close] = MEMBERS[type];
  return `${open} ${
    members.map((each) => `${each} ${constant(each, random)}`).join(", ")
  } ${close}`;
}

const randomText = (random: Random) =>
  Array.from({ length: random.below(6) }, () => random.pick(["a", "_", "9", " ", "\\FF", "\\22"]))
    .join("");

class Body {
  readonly lines: string[] = [];
  readonly #values = new Map<string, string[]>(TYPES.map((type, at) => [type, [`%arg${at}`]]));
  #count = 0;

  constructor(private readonly random: Random) {}

  value(type: string) {
    const { random } = this;
    return random.chance(0.3) ? constant(type, random) : random.pick(this.#values.get(type)!);
  }

  typed(type: string) {
    return `${type} ${this.value(type)}`;
  }

  /** Adds an instruction, with or without a name and metadata. */
  define(type: string | undefined, text: string) {
    const { random } = this;
    const name = random.chance(0.5)
      ? `%${this.#count++}`
      : `%"${randomText(random)}v${this.lines.length}"`;
    this.lines.push(`${name} = ${text}${random.chance(0.2) ? `, !note !${random.below(4)}` : ""}`);
    if (type) this.#values.get(type)!.push(name);
    return name;
  }

  addInstruction() {
    const { random } = this;
    const [type, integer] = [random.pick(TYPES), random.pick(INTEGERS)];
    const float = random.pick(["half", "double", "<3 x half>"]);
    const pair = (type: string) => `${this.typed(type)}, ${this.value(type)}`;
    const lanes = () => this.typed("<2 x i32>");
    random.pick([
      () => this.define(integer, `${random.pick(INTEGER_OPERATIONS)} ${pair(integer)}`),
      () => this.define(float, `${random.pick(FLOAT_OPERATIONS)} ${pair(float)}`),
      () => this.define("i1", `icmp ${random.pick(["eq", "ult", "sle"])} ${pair(integer)}`),
      () => this.define("i1", `fcmp ${random.pick(["oeq", "nnan une", "true"])} ${pair("half")}`),
      () =>
        this.define(
          "double",
          `${random.pick(["sitofp", "uitofp"])} ${this.typed(integer)} to double`,
        ),
      () => this.define("i64", `bitcast ${lanes()} to i64`),
      () =>
        this.define(type, `select ${this.typed("i1")}, ${this.typed(type)}, ${this.typed(type)}`),
      () => this.define("i32", `extractelement ${lanes()}, ${this.typed(integer)}`),
      () => this.define("<2 x i32>", `insertelement ${lanes()}, ${this.typed("i32")}, i32 1`),
      () =>
        this.define(
          "<2 x i32>",
          `shufflevector ${lanes()}, ${lanes()}, <2 x i32> <i32 ${random.below(4)}, i32 poison>`,
        ),
      () =>
        this.define(
          "i16",
          `extractvalue ${this.typed("<{ i8, [2 x i16] }>")}, 1, ${random.below(2)}`,
        ),
      () => this.define("%S", `insertvalue ${this.typed("%S")}, ${lanes()}, 1`),
      () =>
        this.define(
          "i32",
          `${random.pick(["", "tail"])} call fastcc i32 (i8, ...) @callee(i8 signext ${
            this.value("i8")
          }, ${this.typed(type)}) nounwind`,
        ),
      () =>
        this.define(
          "i32",
          `atomicrmw ${random.pick(["add", "xchg", "umin"])} ptr addrspace(3) @counter, ${
            this.typed("i32")
          } ${random.pick(["monotonic", "seq_cst"])}`,
        ),
      () =>
        this.define(
          undefined,
          `cmpxchg ${random.pick(["", "weak volatile"])} ptr addrspace(3) @counter, ${
            this.typed("i32")
          }, ${this.typed("i32")} acq_rel acquire`,
        ),
      () => this.#addAccess(type),
    ])();
  }

  #addAccess(type: string) {
    const align = `align ${2 ** this.random.below(8)}`;
    const array = this.define(undefined, `alloca [4 x ${type}], ${align}`);
    const place = `[4 x ${type}], ptr ${array}, i32 0, ${this.typed("i32")}`;
    const element = this.define(
      undefined,
      `getelementptr ${this.random.pick(["", "inbounds"])} ${place}`,
    );
    this.lines.push(`store ${this.typed(type)}, ptr ${element}, ${align}`);
    this.define(
      type,
      `load ${this.random.pick(["", "volatile"])} ${type}, ptr ${element}, ${align}`,
    );
  }
}

/** A loop, whose phi uses a value that is defined later. */
function randomFunction(index: number, random: Random) {
  const type = random.pick(TYPES);
  const body = new Body(random);
  const first = body.value(type);
  for (let left = random.below(25); left > 0; left--) body.addInstruction();
  return `define ${random.pick(["", "internal", "weak_odr hidden"])} ${type} @f${index}(${
    TYPES.map((each, at) => `${each} %arg${at}`).join(", ")
  }) ${random.pick(["", "noinline", 'memory(read) "a"="b"', "unnamed_addr align 8"])} {
entry:
  br label %loop
loop:
  %carried = phi ${type} [ ${first}, %entry ], [ %next, %latch ], [ %next, %latch ]
  ${body.lines.join("\n  ")}
  br ${body.typed("i1")}, label %latch, label %exit
exit:
  ret ${body.typed(type)}
latch:
  %next = select i1 %arg0, ${type} %carried, ${body.typed(type)}
  switch ${body.typed("i64")}, label %loop [ i64 -${
    random.below(9)
  }, label %loop i64 9, label %exit ]
}`;
}

function randomGlobal(index: number, random: Random) {
  const type = random.pick(TYPES);
  const linkage = random.pick(["", "private unnamed_addr", "internal thread_local", "linkonce"]);
  const kind = random.pick(["global", "constant", "addrspace(3) global"]);
  const place = random.pick(["", ", align 16", `, section "s${randomText(random)}"`]);
  return `@"${randomText(random)}g${index}" = ${linkage} ${kind} ${type} ${
    constant(type, random)
  }${place}`;
}

function randomNode(index: number, random: Random) {
  const isDistinct = random.chance(0.5);
  const operands = Array.from({ length: random.below(4) }, () => {
    const type = random.pick(TYPES);
    const node = isDistinct ? `!${random.below(4)}` : "!{}";
    const value = `${type} ${constant(type, random)}`;
    return random.pick(["null", `!"${randomText(random)}"`, node, value, "ptr @callee"]);
  });
  return `!${index} = ${isDistinct ? "distinct " : ""}!{${operands.join(", ")}}`;
}

export function randomModule(random: Random) {
  const several = (count: number, make: (index: number, random: Random) => string) =>
    Array.from({ length: count }, (_, index) => make(index, random));
  return [
    'target triple = "dxil-ms-dx"',
    "%S = type { double, <2 x i32> }",
    "@counter = external addrspace(3) global i32",
    ...several(random.below(5), randomGlobal),
    "declare fastcc i32 @callee(i8 signext, ...)",
    ...several(random.below(3), randomFunction),
    "!named = !{!0, !3}",
    ...several(4, randomNode),
  ].join("\n");
}
