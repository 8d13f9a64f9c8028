// Random unoptimized programs: stack slots of nested types, read and written by field, by variable
// index and as other types, under branches, loops and calls. `@f` returns a hash of all it read.

import type { Random } from "../../../../random.ts";

interface Shape {
  text: string;
  size: number;
  /** An array or a vector repeats its one member. */
  members: Shape[];
  count: number;
}

const scalar = (text: string, size: number): Shape => ({ text, size, members: [], count: 0 });
const I32 = scalar("i32", 4);
const SCALARS = [I32, I32, scalar("float", 4), scalar("i16", 2), scalar("i64", 8), scalar("i8", 1)];
const OPERATIONS = ["add", "sub", "mul", "and", "or", "xor"];

export function unoptimizedProgram(random: Random) {
  const helper = new FunctionWriter(random, []).write("internal i32 @helper");
  return "@global = internal global [4 x i32] [i32 1, i32 2, i32 3, i32 4]\n" + helper +
    new FunctionWriter(random, ["@helper"]).write("i32 @f");
}

class FunctionWriter {
  #slots = ["%hash = alloca i32", "%pointer = alloca ptr"];
  #lines: string[] = [];
  #variables: { name: string; shape: Shape }[] = [];
  #counters: string[] = [];
  #names = 0;

  constructor(private random: Random, private callees: string[]) {}

  write(header: string) {
    this.#lines.push("store i32 %a, ptr %hash");
    for (let count = 1 + this.random.below(3); count > 0; count--) this.#declare();
    this.#statements(2);
    for (let count = 0; count < 4; count++) this.#read();
    const result = this.#emit("load i32, ptr %hash");
    return `define ${header}(i32 %a, i32 %b) {\n${[...this.#slots, ...this.#lines].join("\n")}
ret i32 ${result}\n}\n`;
  }

  #name = () => `v${this.#names++}`;

  #emit(text: string) {
    const name = `%${this.#name()}`;
    this.#lines.push(`${name} = ${text}`);
    return name;
  }

  #shape(depth: number): Shape {
    const { random } = this;
    const kind = depth === 0 ? 0 : random.below(4);
    if (kind === 0) return random.pick(SCALARS);
    if (kind === 1) return { text: "<4 x i32>", size: 16, members: [I32], count: 4 };
    const first = this.#shape(depth - 1);
    if (kind === 2) {
      return { text: `[4 x ${first.text}]`, size: 4 * first.size, members: [first], count: 4 };
    }
    const second = this.#shape(depth - 1);
    const text = `<{ ${first.text}, ${second.text} }>`;
    return { text, size: first.size + second.size, members: [first, second], count: 0 };
  }

  #declare() {
    const [name, shape] = [`%${this.#name()}`, this.#shape(2)];
    this.#slots.push(`${name} = alloca ${shape.text}`);
    this.#variables.push({ name, shape });
    const byte = this.random.below(3);
    this.#lines.push(`call void @llvm.memset(ptr ${name}, i8 ${byte}, i32 ${shape.size}, i1 0)`);
  }

  #number(): string {
    const { random } = this;
    const kind = random.below(6);
    if (kind < 2) return String(random.pick([0, 1, -1, 7, 0x1234567]));
    if (kind === 2) return this.#emit(`load i32, ptr ${random.pick(["%hash", ...this.#counters])}`);
    if (kind === 3) return random.pick(["%a", "%b"]);
    if (random.chance(0.5)) return "%b";
    return this.#emit(`${random.pick(OPERATIONS)} i32 ${this.#number()}, ${this.#number()}`);
  }

  #condition() {
    const predicate = this.random.pick(["eq", "ne", "slt", "uge"]);
    return this.#emit(`icmp ${predicate} i32 ${this.#number()}, ${this.#number()}`);
  }

  #index() {
    if (this.random.chance(0.6)) return String(this.random.below(4));
    return this.#emit(`and i32 ${this.#number()}, 3`);
  }

  /** The address of a variable or of some part of it. */
  #place(): { name: string; shape: Shape } {
    const { random } = this;
    let { name, shape } = random.pick(this.#variables);
    while (shape.members.length > 0 && random.chance(0.85)) {
      const field = random.below(shape.members.length);
      const address = (index: string | number) =>
        this.#emit(`getelementptr ${shape.text}, ptr ${name}, i32 0, i32 ${index}`);
      if (shape.count > 0 && random.chance(0.15)) {
        const [first, second] = [address(this.#index()), address(this.#index())];
        name = this.#emit(`select i1 ${this.#condition()}, ptr ${first}, ptr ${second}`);
      } else name = address(shape.count > 0 ? this.#index() : field);
      shape = shape.members[field];
    }
    if (random.chance(0.15)) {
      this.#lines.push(`store ptr ${name}, ptr %pointer`);
      name = this.#emit("load ptr, ptr %pointer");
    }
    return { name, shape };
  }

  /** An address, and an integer type that fits there but need not be the type of what is there. */
  #integerPlace() {
    const { name, shape } = this.#place();
    const sizes = [1, 2, 4, 8].filter((size) => size <= shape.size);
    const size = this.random.chance(0.8) ? sizes.at(-1)! : this.random.pick(sizes);
    return { name, bits: size * 8 };
  }

  #resized(value: string, from: number, to: number) {
    if (from === to) return value;
    return this.#emit(`${from < to ? "sext" : "trunc"} i${from} ${value} to i${to}`);
  }

  #mix(value: string) {
    const scaled = this.#emit(`mul i32 ${this.#emit("load i32, ptr %hash")}, 31`);
    this.#lines.push(`store i32 ${this.#emit(`add i32 ${scaled}, ${value}`)}, ptr %hash`);
  }

  #read() {
    const { name, bits } = this.#integerPlace();
    const value = this.#emit(`load i${bits}, ptr ${name}, align 1`);
    if (bits === 64) this.#mix(this.#resized(this.#emit(`lshr i64 ${value}, 32`), 64, 32));
    this.#mix(this.#resized(value, bits, 32));
  }

  #store() {
    const { name, bits } = this.#integerPlace();
    const value = this.#resized(this.#number(), 32, bits);
    this.#lines.push(`store i${bits} ${value}, ptr ${name}, align 1`);
  }

  #copy() {
    const [to, from] = [this.#place(), this.#place()];
    if (from.shape.size <= to.shape.size && !from.shape.text.includes("float")) {
      const value = this.#emit(`load ${from.shape.text}, ptr ${from.name}, align 1`);
      this.#lines.push(`store ${from.shape.text} ${value}, ptr ${to.name}, align 1`);
      return;
    }
    const size = Math.min(to.shape.size, from.shape.size);
    this.#lines.push(
      `call void @llvm.memmove(ptr ${to.name}, ptr ${from.name}, i32 ${size}, i1 0)`,
    );
  }

  #branch(depth: number) {
    const [then, otherwise, end] = [this.#name(), this.#name(), this.#name()];
    this.#lines.push(`br i1 ${this.#condition()}, label %${then}, label %${otherwise}`);
    for (const arm of [then, otherwise]) {
      this.#lines.push(`${arm}:`);
      if (this.random.chance(0.7)) this.#statements(depth - 1);
      else if (this.random.chance(0.3)) {
        this.#lines.push(`ret i32 ${this.#emit("load i32, ptr %hash")}`, `${this.#name()}:`);
      }
      this.#lines.push(`br label %${end}`);
    }
    this.#lines.push(`${end}:`);
  }

  #loop(depth: number) {
    const [counter, head, body, next, end] = Array.from({ length: 5 }, this.#name);
    const bound = this.#index();
    this.#slots.push(`%${counter} = alloca i32`);
    this.#lines.push(`store i32 0, ptr %${counter}`, `br label %${head}`, `${head}:`);
    const round = this.#emit(`load i32, ptr %${counter}`);
    const goesOn = this.#emit(`icmp ult i32 ${round}, ${bound}`);
    this.#lines.push(`br i1 ${goesOn}, label %${body}, label %${end}`, `${body}:`);
    this.#counters.push(`%${counter}`);
    this.#statements(depth - 1);
    const leaves = this.random.chance(0.3) ? this.#condition() : "false";
    this.#lines.push(`br i1 ${leaves}, label %${end}, label %${next}`, `${next}:`);
    this.#lines.push(`store i32 ${this.#emit(`add i32 ${round}, 1`)}, ptr %${counter}`);
    this.#lines.push(`br label %${head}`, `${end}:`);
    this.#counters.pop();
  }

  #statements(depth: number) {
    for (let count = 1 + this.random.below(4); count > 0; count--) {
      const kind = this.random.below(depth > 0 ? 9 : 6);
      if (kind < 2) this.#store();
      else if (kind === 2) this.#read();
      else if (kind === 3) this.#copy();
      else if (kind === 4) {
        const element = `getelementptr i32, ptr @global, i32 ${this.#index()}`;
        this.#mix(this.#emit(`load i32, ptr ${this.#emit(element)}`));
      } else if (kind === 5 && this.callees.length > 0) {
        const args = `i32 ${this.#number()}, i32 ${this.#number()}`;
        this.#mix(this.#emit(`call i32 ${this.random.pick(this.callees)}(${args})`));
      } else if (kind === 6) this.#branch(depth);
      else if (kind > 6) this.#loop(depth);
    }
  }
}
