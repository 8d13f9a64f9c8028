// Random compute shaders as a front end writes them: every variable in memory, structured control
// flow with convergence tokens, and no undefined behaviour on any input.

import type { Random } from "../../../random.ts";

const BUFFER = 'target("dx.RawBuffer", i32, 1, 0)';
const THREADS = 8;
const VARIABLES = ["%a", "%b", "%c"];

interface Scope {
  readonly token: string;
  readonly depth: number;
  readonly loop?: { readonly next: string; readonly end: string };
}

export function shaderProgram(random: Random) {
  const helper = new Body(random, false).text("ret i32 %result");
  const main = new Body(random, true).text("ret void");
  return `target triple = "dxil-pc-shadermodel6.6-compute"
    @table = internal constant [4 x <3 x i32>] [${
    [1, 2, 3, 4].map((row) => `<3 x i32> <i32 ${row}, i32 ${row * 7}, i32 ${-row}>`)
  }]
    @static = internal global i32 5
    define internal i32 @helper(i32 %given) convergent alwaysinline {\n${helper}\n}
    define void @main() #0 {\n${main}\n}
    attributes #0 = { convergent "hlsl.shader"="compute" "hlsl.numthreads"="${THREADS},1,1" }
    !dx.valver = !{!0}
    !0 = !{i32 1, i32 8}\n`;
}

class Body {
  readonly #allocas = [
    ...VARIABLES.map((name) => `${name} = alloca i32`),
    "%vector = alloca <4 x i32>",
    "%array = alloca [4 x i32]",
  ];
  readonly #lines: string[] = [];
  #names = 0;

  constructor(private random: Random, private isMain: boolean) {}

  text(ending: string) {
    const token = this.#emit("call token @llvm.experimental.convergence.entry()");
    const scope = { token, depth: 0 };
    this.#add("%id = call i32 @llvm.dx.flattened.thread.id.in.group()");
    for (const [register, name] of ["%in", "%out"].entries()) {
      this.#add(
        `${name} = call ${BUFFER} @llvm.dx.resource.handlefrombinding(i32 0, i32 ${register}, i32 1, i32 0, ptr null)`,
      );
    }
    const given = this.#emit(`load i32, ptr ${this.#element("%in", "%id", scope)}`);
    const starts = ["%id", given, this.isMain ? "3" : "%given"];
    VARIABLES.forEach((name, at) => this.#add(`store i32 ${starts[at]}, ptr ${name}`));
    this.#add("store <4 x i32> <i32 1, i32 2, i32 3, i32 4>, ptr %vector");
    this.#add("call void @llvm.memset.p0.i32(ptr %array, i8 1, i32 16, i1 false)");
    this.#statements(scope, this.isMain ? 5 : 2);
    this.#start("return");
    const values = VARIABLES.map((name) => this.#emit(`load i32, ptr ${name}`));
    this.#add(
      `%result = xor i32 ${this.#emit(`add i32 ${values[0]}, ${values[1]}`)}, ${values[2]}`,
    );
    if (this.isMain) this.#add(`store i32 %result, ptr ${this.#element("%out", "%id", scope)}`);
    return [...this.#allocas, ...this.#lines, ending].join("\n");
  }

  #add(line: string) {
    this.#lines.push(line);
  }

  #name() {
    return `n${this.#names++}`;
  }

  #emit(text: string) {
    const name = `%${this.#name()}`;
    this.#add(`${name} = ${text}`);
    return name;
  }

  #convergent(text: string, { token }: Scope) {
    return this.#emit(`call ${text} [ "convergencectrl"(token ${token}) ]`);
  }

  #element(handle: string, index: string, scope: Scope) {
    return this.#convergent(
      `ptr @llvm.dx.resource.getpointer(${BUFFER} ${handle}, i32 ${index})`,
      scope,
    );
  }

  /** Falls into a new block. */
  #start(label: string) {
    this.#add(`br label %${label}\n${label}:`);
  }

  #value(scope: Scope, depth = 2): string {
    const { random } = this;
    if (depth === 0 || random.chance(0.2)) {
      return random.chance(0.25)
        ? String(random.pick([0, 1, 2, 3, 7, -1, 255]))
        : this.#emit(`load i32, ptr ${random.pick([...VARIABLES, "@static"])}`);
    }
    const x = () => this.#value(scope, depth - 1);
    const below = (end: number) => this.#emit(`urem i32 ${x()}, ${end}`);
    const vector = () => this.#emit("load <4 x i32>, ptr %vector");
    const choices = [
      () => `${random.pick(["add", "sub", "mul", "and", "or", "xor"])} i32 ${x()}, ${x()}`,
      () => `${random.pick(["shl", "lshr", "ashr"])} i32 ${x()}, ${below(32)}`,
      () => `${random.pick(["sdiv", "udiv", "srem"])} i32 ${x()}, ${random.pick([2, 3, 8])}`,
      () => `select i1 ${this.#test(scope, depth - 1)}, i32 ${x()}, i32 ${x()}`,
      () => `call i32 @llvm.${random.pick(["smin", "umax"])}(i32 ${x()}, i32 ${x()})`,
      () => `${random.pick(["zext", "sext"])} i16 ${this.#emit(`trunc i32 ${x()} to i16`)} to i32`,
      () =>
        `fptosi float ${
          this.#emit(`fmul float ${this.#emit(`uitofp i32 ${below(99)} to float`)}, 1.5`)
        } to i32`,
      () => `extractelement <4 x i32> ${vector()}, i32 ${below(4)}`,
      () => `load i32, ptr ${this.#emit(`getelementptr i32, ptr %array, i32 ${below(4)}`)}`,
      () =>
        `load i32, ptr ${
          this.#emit(
            `getelementptr [4 x <3 x i32>], ptr @table, i32 0, i32 ${below(4)}, i32 ${below(3)}`,
          )
        }`,
      () => `load i32, ptr ${this.#element("%in", below(20), scope)}`,
      () => {
        const lane = x();
        const early = this.#emit(`extractelement <4 x i32> ${vector()}, i32 ${lane}`);
        return `select i1 ${this.#emit(`icmp ult i32 ${lane}, 4`)}, i32 ${early}, i32 9`;
      },
    ];
    if (random.chance(0.75)) return this.#emit(random.pick(choices)());
    const calls = [
      "llvm.dx.wave.reduce.usum",
      "llvm.dx.wave.prefix.usum",
      ...this.isMain ? ["helper"] : [],
    ];
    return this.#convergent(`i32 @${random.pick(calls)}(i32 ${x()})`, scope);
  }

  #test(scope: Scope, depth = 1) {
    const [a, b] = [0, 1].map(() => this.#emit(`and i32 ${this.#value(scope, depth)}, 3`));
    return this.#emit(`icmp ${this.random.pick(["eq", "ne", "ult"])} i32 ${a}, ${b}`);
  }

  #statements(scope: Scope, most = 2) {
    for (let count = 1 + this.random.below(most); count > 0; count--) {
      const kind = this.random.below(scope.depth < 3 ? 8 : 4);
      if (kind < 4) this.#assign(scope);
      else if (kind < 6) this.#if({ ...scope, depth: scope.depth + 1 });
      else this.#loop(scope);
    }
  }

  #assign(scope: Scope) {
    const value = this.#value(scope);
    const index = () => this.#emit(`and i32 ${this.#value(scope, 1)}, 3`);
    const kind = this.random.below(6);
    if (kind === 0) {
      const changed = this.#emit(
        `insertelement <4 x i32> ${
          this.#emit("load <4 x i32>, ptr %vector")
        }, i32 ${value}, i32 ${index()}`,
      );
      return this.#add(`store <4 x i32> ${changed}, ptr %vector`);
    }
    const place = kind === 1
      ? this.#emit(`getelementptr [4 x i32], ptr %array, i32 0, i32 ${index()}`)
      : this.random.pick([...VARIABLES, "@static"]);
    this.#add(`store i32 ${value}, ptr ${place}`);
  }

  #if(scope: Scope) {
    const [yes, no, end] = [this.#name(), this.#name(), this.#name()];
    this.#add(`br i1 ${this.#test(scope)}, label %${yes}, label %${no}\n${yes}:`);
    this.#statements(scope);
    const jumps = scope.loop ? [scope.loop.end, scope.loop.end, scope.loop.next] : [];
    this.#add(`br label %${this.random.pick([end, end, "return", ...jumps])}\n${no}:`);
    if (this.random.chance(0.4)) this.#statements(scope);
    this.#start(end);
  }

  #loop(outer: Scope) {
    const [header, body, next, end, counter] = [0, 1, 2, 3, 4].map(() => this.#name());
    this.#allocas.push(`%${counter} = alloca i32`);
    const trips = this.random.chance(0.4) ? "3" : this.#emit(`and i32 ${this.#value(outer, 1)}, 3`);
    this.#add(`store i32 ${trips}, ptr %${counter}`);
    this.#start(header);
    const token = this.#convergent("token @llvm.experimental.convergence.loop()", outer);
    const left = this.#emit(`load i32, ptr %${counter}`);
    this.#add(
      `br i1 ${this.#emit(`icmp sgt i32 ${left}, 0`)}, label %${body}, label %${end}\n${body}:`,
    );
    this.#statements({ ...outer, token, depth: outer.depth + 1, loop: { next, end } }, 3);
    this.#start(next);
    this.#add(`store i32 ${this.#emit(`sub i32 ${left}, 1`)}, ptr %${counter}`);
    this.#add(`br label %${header}\n${end}:`);
  }
}
