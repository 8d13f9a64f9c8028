// Random programs over nested arrays, structs and vectors. Every element has a value of its own,
// is reached by addresses of every form, and is shown at the end, so a wrong address shows.

import type { DataLayout } from "../../../../lower/ir/target/data_layout.ts";
import { Context } from "../../../../lower/ir/context.ts";
import { typeText } from "../../../../lower/text/print/type.ts";
import { memberCount, memberType, type Type } from "../../../../lower/ir/types.ts";
import type { Random } from "../../../random.ts";

/** An element, field or lane, with the indices that reach it. */
interface Member {
  type: Type;
  path: number[];
  offset: number;
}

interface Variable {
  name: string;
  type: Type;
  members: Member[];
}

/** `@main` takes one argument, which must be 0. It hides numbers from the passes. */
export function memoryProgram(random: Random, layout: DataLayout) {
  return new Writer(random, layout).write();
}

const isAccessible = ({ type }: Member) => type.kind === "integer" || type.kind === "vector";

class Writer {
  #context = new Context();
  #header = new Set<string>();
  #lines: string[] = [];
  #count = 0;
  #block = "entry";
  #variables: Variable[] = [];
  /** Half the programs keep mostly to addresses that let padding be dropped. */
  #isPlain: boolean;

  constructor(private random: Random, private layout: DataLayout) {
    this.#isPlain = random.chance(0.5);
  }

  write() {
    const { random } = this;
    const type = this.#type(3);
    const variables = this.#variables = [this.#variable(type), this.#variable(type)];
    for (let count = 0; count < 6; count++) {
      const variable = random.pick(variables);
      const member = random.pick(variable.members.filter(isAccessible));
      if (!this.#isPlain && random.chance(0.25)) this.#bulk();
      else if (random.chance(0.5)) this.#show(member, this.#pointer(variable, member));
      else this.#store(member, this.#pointer(variable, member));
    }
    for (const variable of variables) {
      for (const member of this.#scalars(variable)) {
        this.#show(member, this.#plain(variable, member));
      }
    }
    return `target datalayout = "${this.layout.text}"\n${[...this.#header].join("\n")}\n` +
      `define void @main(i32 %zero) {\nentry:\n${this.#lines.join("\n")}\nret void\n}\n`;
  }

  #type(depth: number): Type {
    const { random } = this;
    const context = this.#context;
    const scalar = random.pick([context.i16, context.i32, context.i32, context.i64]);
    if (depth === 0 || random.chance(0.15)) {
      return random.chance(0.4) ? scalar : context.vector(scalar, random.pick([2, 3, 3, 4]));
    }
    if (random.chance(0.2)) return context.struct([this.#type(depth - 1), this.#type(depth - 1)]);
    return context.array(this.#type(depth - 1), random.pick([1, 2, 2, 3]));
  }

  #members(type: Type, path: number[], offset: number): Member[] {
    const inner = Array.from({ length: memberCount(type) }, (_, at) => {
      const member = memberType(type, at)!;
      const start = type.kind === "struct"
        ? this.layout.structLayout(type).offsets[at]
        : at * this.layout.allocSize(member);
      return this.#members(member, [...path, at], offset + start);
    });
    return [{ type, path, offset }, ...inner.flat()];
  }

  #scalars({ members }: Variable) {
    return members.filter(({ type }) => type.kind === "integer");
  }

  #constant(type: Type): string {
    if (type.kind === "integer") return `${typeText(type)} ${++this.#count}`;
    const [open, close] = type.kind === "array" ? "[]" : type.kind === "vector" ? "<>" : "{}";
    const members = Array.from({ length: memberCount(type) }, (_, at) => memberType(type, at)!);
    return `${typeText(type)} ${open}${members.map((member) => this.#constant(member))}${close}`;
  }

  #variable(type: Type): Variable {
    const members = this.#members(type, [], 0);
    if (this.random.chance(0.5)) {
      const name = `@g${this.#count}`;
      this.#header.add(`${name} = internal global ${this.#constant(type)}`);
      return { name, type, members };
    }
    const variable = { name: this.#emit(`alloca ${typeText(type)}`), type, members };
    for (const member of this.#scalars(variable)) {
      this.#store(member, this.#plain(variable, member));
    }
    return variable;
  }

  #emit(text: string) {
    const name = `%v${this.#lines.length}`;
    this.#lines.push(`${name} = ${text}`);
    return name;
  }

  #store({ type }: Member, pointer: string) {
    this.#lines.push(`store ${this.#constant(type)}, ptr ${pointer}`);
  }

  #show({ type }: Member, pointer: string) {
    let value = this.#emit(`load ${typeText(type)}, ptr ${pointer}`);
    if (type.kind === "vector" && this.random.chance(0.3)) {
      const element = this.#constant(type.element);
      const lane = this.#index(this.random.below(type.length), 1);
      value = this.#emit(`insertelement ${typeText(type)} ${value}, ${element}, ${lane}`);
    }
    this.#header.add(`declare void @show.${type.id}(${typeText(type)})`);
    this.#lines.push(`call void @show.${type.id}(${typeText(type)} ${value})`);
  }

  /** Copies or fills one member. */
  #bulk() {
    const { random } = this;
    const [to, from] = [random.pick(this.#variables), random.pick(this.#variables)];
    const target = random.pick(to.members);
    const source = random.pick(from.members.filter(({ type }) => type === target.type));
    const size = this.layout.storeSize(target.type);
    const pointer = this.#pointer(to, target);
    const byte = this.#emit(`trunc ${this.#index(random.below(256), 0.5, "i32")} to i8`);
    const [name, operand] = random.chance(0.3)
      ? ["memset", `i8 ${byte}`]
      : [to === from ? "memmove" : "memcpy", `ptr ${this.#pointer(from, source)}`];
    this.#lines.push(`call void @llvm.${name}(ptr ${pointer}, ${operand}, i32 ${size}, i1 false)`);
  }

  #index(value: number, hidden: number, type = this.random.pick(["i16", "i32", "i32", "i64"])) {
    if (!this.random.chance(hidden)) return `${type} ${value}`;
    if (value === 0 && type === "i32") return "i32 %zero";
    const sum = this.#emit(`add i32 %zero, ${value}`);
    if (type === "i32") return `i32 ${sum}`;
    return `${type} ${this.#emit(`${type === "i16" ? "trunc" : "sext"} i32 ${sum} to ${type}`)}`;
  }

  #address(type: string, pointer: string, indices: string[]) {
    const operands = [type, `ptr ${pointer}`, ...indices].join(", ");
    const flags = this.random.pick(["", "inbounds "]);
    return operands.includes("%") || this.random.chance(0.4)
      ? this.#emit(`getelementptr ${flags}${operands}`)
      : `getelementptr ${flags}(${operands})`;
  }

  #plain({ name, type }: Variable, { path }: Member) {
    return this.#address(typeText(type), name, [0, ...path].map((index) => `i32 ${index}`));
  }

  /** One of two addresses, of which the program takes the member's. */
  #pointer(variable: Variable, member: Member): string {
    const { random } = this;
    const wanted = this.#chain(variable, member);
    if (random.chance(this.#isPlain ? 0.95 : 0.8)) return wanted;
    const other = random.pick(this.#variables);
    const decoy = this.#plain(other, random.pick(other.members));
    const isZero = this.#emit("icmp eq i32 %zero, 0");
    if (random.chance(0.5)) return this.#emit(`select i1 ${isZero}, ptr ${wanted}, ptr ${decoy}`);
    const [from, side, join] = [
      this.#block,
      `side${this.#lines.length}`,
      `join${this.#lines.length}`,
    ];
    this.#lines.push(`br i1 ${isZero}, label %${join}, label %${side}`);
    this.#lines.push(`${side}:`, `br label %${join}`, `${join}:`);
    this.#block = join;
    return this.#emit(`phi ptr [${wanted}, %${from}], [${decoy}, %${side}]`);
  }

  /** Reaches a member in steps, each typed or a distance from some other member. */
  #chain(variable: Variable, member: Member): string {
    const { random } = this;
    if (member.path.length === 0 && random.chance(0.8)) return variable.name;
    if (random.chance(0.3)) return this.#byDistance(variable, member);
    const depth = random.below(member.path.length);
    const outer = variable.members.find(({ path }) =>
      `${path}` === `${member.path.slice(0, depth)}`
    )!;
    let type = outer.type;
    const indices = member.path.slice(depth).map((index) => {
      const isField = type.kind === "struct";
      type = memberType(type, index)!;
      return isField ? `i32 ${index}` : this.#index(index, 0.4);
    });
    const start = this.#pointer(variable, outer);
    return outer.type.kind === "array" && random.chance(0.3)
      ? this.#address(typeText(outer.type.element), start, indices)
      : this.#address(typeText(outer.type), start, ["i32 0", ...indices]);
  }

  #byDistance(variable: Variable, member: Member) {
    const other = this.random.chance(0.5)
      ? variable.members[0]
      : this.random.pick(variable.members);
    const bytes = member.offset - other.offset;
    const size = this.random.pick([1, 1, 2, 4, 16].filter((unit) => bytes % unit === 0));
    const unit = size === 1 ? "i8" : this.random.pick([`[${size} x i8]`, `[${size / 2} x i16]`]);
    const hidden = this.#isPlain && size < 16 ? 0 : 0.5;
    return this.#address(unit, this.#pointer(variable, other), [this.#index(bytes / size, hidden)]);
  }
}
