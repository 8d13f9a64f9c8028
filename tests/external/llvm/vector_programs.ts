// Random functions over vectors, for comparing scalarizers. They are never run, so they need only
// verify. Names are drawn from a few, so that the numbering of clashes is compared too.

import type { Random } from "../../random.ts";

interface Shape {
  element: string;
  /** 0 for a scalar. */
  lanes: number;
}

interface Named extends Shape {
  name: string;
}

const BITS: Record<string, number> = {
  i1: 1,
  i8: 8,
  i16: 16,
  i32: 32,
  i64: 64,
  half: 16,
  float: 32,
};
const ELEMENTS = ["i1", "i8", "i16", "i32", "i32", "i64", "half", "float", "ptr"];
const NAMES = ["", "", "a", "b", "a.i0", "a.i1", "b.upto0", ".i0", "a.i"];
const TRAILER = `
declare void @use(...)
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "a.c", directory: "/")
!3 = !{}
!4 = !DISubroutineType(types: !3)
`;

const typeText = ({ element, lanes }: Shape) => lanes ? `<${lanes} x ${element}>` : element;
const isFloat = ({ element }: Shape) => element === "half" || element === "float";
const isInteger = ({ element }: Shape) => element[0] === "i";

/** A module of so many functions. */
export function vectorModule(random: Random, functions: number) {
  const bodies = Array.from({ length: functions }, (_, at) => new Writer(random, at).write());
  return `@g = global i32 0\n${bodies.join("\n")}${TRAILER}`;
}

class Writer {
  #lines: string[] = [];
  #values: Named[] = [];
  #arguments: Named[] = [];
  #taken = new Set<string>();
  #number = 0;
  #shapes: Shape[];
  #scope: number | undefined;

  constructor(private random: Random, private id: number) {
    const lanes = [1 + random.below(5), random.pick([2, 4, 8])];
    this.#shapes = Array.from({ length: 3 }, () => ({
      element: random.pick(ELEMENTS),
      lanes: random.pick(lanes),
    }));
    this.#scope = random.chance(0.3) ? 10 + 2 * id : undefined;
  }

  /** An entry, a loop whose phis take values from later blocks, a dead block and an exit. */
  write() {
    this.#block("entry", "br label %loop");
    const phis = this.#shapes.map((shape) => ({ shape, first: this.#value(shape) }))
      .map((phi) => ({ ...phi, name: this.#name() }));
    const top = this.#lines.length;
    this.#values.push(...phis.map(({ shape, name }) => ({ ...shape, name })));
    this.#block("loop", "br i1 %again, label %latch, label %exit");
    const shared = this.#values.length;
    const [latch, dead] = ["latch", "dead"].map((label) => {
      this.#block(label, "br label %loop");
      const incoming = phis.map(({ shape }) => this.#value(shape));
      this.#values.length = shared;
      return incoming;
    });
    this.#block("exit", "ret void");
    this.#lines.splice(
      top + 1,
      0,
      ...phis.map(({ shape, name, first }, at) =>
        `${name} = phi ${typeText(shape)} [${first}, %entry], [${latch[at]}, %latch], ` +
        `[${dead[at]}, %dead]`
      ),
    );
    return this.#definition();
  }

  #definition() {
    const params = [
      "i1 %again",
      "i32 %lane",
      ...this.#arguments.map((is) => `${typeText(is)} ${is.name}`),
    ];
    const scope = this.#scope;
    const body = `{\n${this.#lines.join("\n")}\n}\n`;
    if (!scope) return `define void @f${this.id}(${params}) ${body}`;
    return `define void @f${this.id}(${params}) !dbg !${scope} ${body}` +
      `!${scope} = distinct !DISubprogram(name: "f", unit: !1, file: !2, type: !4, ` +
      `spFlags: DISPFlagDefinition)\n` +
      `!${scope + 1} = !DILocalVariable(name: "v", scope: !${scope})\n`;
  }

  #block(label: string, terminator: string) {
    this.#lines.push(`${label}:`);
    for (let count = this.random.below(7); count > 0; count--) {
      this.#instruction(this.random.pick(this.#shapes));
      if (this.#scope && this.random.chance(0.3)) {
        const value = this.#typed(this.random.pick(this.#shapes));
        this.#lines.push(
          `#dbg_value(${value}, !${this.#scope + 1}, !DIExpression(), ${this.#location()})`,
        );
      }
    }
    this.#lines.push(terminator);
  }

  #location() {
    return `!DILocation(line: ${this.#lines.length}, scope: !${this.#scope})`;
  }

  #name() {
    const wanted = this.random.pick(NAMES);
    if (!wanted) return `%${this.#number++}`;
    const name = this.#taken.has(wanted) ? `v${this.#taken.size}` : wanted;
    this.#taken.add(name);
    return `%${name}`;
  }

  #value(shape: Shape): string {
    const fits = (value: Named) => typeText(value) === typeText(shape);
    const candidates = this.#values.filter(fits).slice(-4);
    if (this.random.chance(0.15)) return this.#constant(shape);
    if (candidates.length > 0 && this.random.chance(0.8)) return this.random.pick(candidates).name;
    if (!this.#arguments.some(fits)) {
      this.#arguments.push({ ...shape, name: `%x${this.#arguments.length}` });
    }
    return this.#arguments.find(fits)!.name;
  }

  #constant(shape: Shape): string {
    const { element, lanes } = shape;
    if (this.random.chance(0.1)) return this.random.pick(["undef", "poison", "zeroinitializer"]);
    if (lanes) {
      const lane = () => `${element} ${this.#constant({ element, lanes: 0 })}`;
      return `<${Array.from({ length: lanes }, lane).join(", ")}>`;
    }
    if (element === "ptr") return this.random.pick(["null", "@g"]);
    return `${this.random.below(element === "i1" ? 2 : 5)}${isFloat(shape) ? ".0" : ""}`;
  }

  #typed(shape: Shape) {
    return `${typeText(shape)} ${this.#value(shape)}`;
  }

  #emit(shape: Shape | undefined, text: string) {
    const name = shape && this.#name();
    const location = this.#scope && this.random.chance(0.8) ? `, !dbg ${this.#location()}` : "";
    this.#lines.push(`${name ? `${name} = ` : ""}${text}${location}`);
    if (name) this.#values.push({ ...shape, name });
    return name;
  }

  #instruction(shape: Shape) {
    const { random } = this;
    const { element, lanes } = shape;
    const type = typeText(shape);
    const scalar = { element, lanes: 0 };
    const pointer = () => this.#typed({ element: "ptr", lanes: 0 });
    // LLVM reads outside its tables for a constant lane that is out of range.
    const lane = () => random.chance(0.8) ? `i32 ${random.below(lanes)}` : "i32 %lane";
    random.pick<() => unknown>([
      () =>
        this.#emit(shape, `insertelement ${this.#typed(shape)}, ${this.#typed(scalar)}, ${lane()}`),
      () => this.#emit(scalar, `extractelement ${this.#typed(shape)}, ${lane()}`),
      () =>
        this.#emit(shape, `load ${type}, ${pointer()}, align 8, !invariant.load !3, !noundef !3`),
      () => this.#emit(undefined, `store ${this.#typed(shape)}, ${pointer()}`),
      () =>
        this.#emit(undefined, `call void (...) @use(${this.#typed(random.pick([shape, scalar]))})`),
      () => this.#emit(shape, `freeze ${this.#typed(shape)}`),
      () => this.#select(shape),
      () => this.#shuffle(shape),
      () => this.#cast(shape),
      () => this.#arithmetic(shape),
      () => this.#arithmetic(shape),
    ])();
  }

  #select(shape: Shape) {
    const condition = this.#typed({ element: "i1", lanes: this.random.pick([0, shape.lanes]) });
    const flags = isFloat(shape) ? "nnan " : "";
    this.#emit(shape, `select ${flags}${condition}, ${this.#typed(shape)}, ${this.#typed(shape)}`);
  }

  #shuffle(shape: Shape) {
    const source = { ...shape, lanes: this.random.pick(this.#shapes).lanes };
    const lane = () => this.random.chance(0.1) ? "poison" : this.random.below(2 * source.lanes);
    const mask = Array.from({ length: shape.lanes }, () => `i32 ${lane()}`);
    const operands = `${this.#typed(source)}, ${this.#typed(source)}`;
    this.#emit(shape, `shufflevector ${operands}, <${shape.lanes} x i32> <${mask}>`);
  }

  #cast(shape: Shape) {
    const element = this.random.pick(["i8", "i16", "i32", "i64"]);
    const lanes = shape.lanes * BITS[shape.element] / BITS[element];
    const isBitcast = Number.isInteger(lanes) && this.random.chance(0.6);
    const source = { element, lanes: isBitcast ? lanes : shape.lanes };
    let opcode = BITS[element] > BITS[shape.element] ? "trunc nuw" : "zext nneg";
    if (isBitcast || element === shape.element) opcode = "bitcast";
    else if (!isInteger(shape)) opcode = isFloat(shape) ? "sitofp" : "inttoptr";
    if (isBitcast && this.random.chance(0.5)) {
      this.#emit(source, `bitcast ${this.#typed(shape)} to ${typeText(source)}`);
    }
    this.#emit(shape, `${opcode} ${this.#typed(source)} to ${typeText(shape)}`);
  }

  #arithmetic(shape: Shape) {
    const { random } = this;
    const [type, left, right] = [typeText(shape), this.#value(shape), this.#value(shape)];
    const flags = { ...shape, element: "i1" };
    const pair = `${type} ${left}, ${right}`;
    const args = `${type} ${left}, ${type} ${right}`;
    const withFields = (other: Shape, call: string) => {
      const struct = `{${type}, ${typeText(other)}}`;
      const result = this.#emit({ element: struct, lanes: 0 }, `call ${struct} ${call}`);
      this.#emit(shape, `extractvalue ${struct} ${result}, 0`);
      this.#emit(other, `extractvalue ${struct} ${result}, 1`);
      if (random.chance(0.3)) this.#emit(undefined, `call void (...) @use(${struct} ${result})`);
    };
    const index = () => this.#typed({ element: "i32", lanes: random.pick([0, shape.lanes]) });
    random.pick<() => unknown>(
      isFloat(shape)
        ? [
          () => this.#emit(shape, `${random.pick(["fadd fast", "fmul", "fsub nsz"])} ${pair}`),
          () => this.#emit(shape, `fneg arcp ${type} ${left}`),
          () => this.#emit(flags, `fcmp ninf olt ${pair}`),
          () => this.#emit(shape, `tail call afn ${type} @llvm.pow(${args})`),
          () => this.#emit(shape, `call ${type} @llvm.powi(${type} ${left}, i32 3)`),
          () => withFields({ ...shape, element: "i32" }, `@llvm.frexp(${type} ${left})`),
        ]
        : isInteger(shape)
        ? [
          () =>
            this.#emit(shape, `${random.pick(["add nsw", "or disjoint", "lshr exact"])} ${pair}`),
          () => this.#emit(flags, `icmp samesign ult ${pair}`),
          () => this.#emit(shape, `call ${type} @llvm.ctlz(${type} ${left}, i1 true)`),
          () => withFields(flags, `@llvm.uadd.with.overflow(${args})`),
        ]
        : [() => this.#emit(shape, `getelementptr inbounds i16, ${type} ${left}, ${index()}`)],
    )();
  }
}
