import assert from "node:assert/strict";
import {
  CompileError,
  type CustomPass,
  type IrInstruction,
  parseIr,
  printIr,
  runPasses,
  writeContainer,
} from "../../../mod.ts";

const HALVE = "define i32 @halve(i32 %x) {\n  %half = sdiv i32 %x, 2\n  ret i32 %half\n}\n";

const rewriting = (rewrite: (at: IrInstruction) => void) => [
  { name: "mine", run: (fn) => rewrite(fn.instructions()[0]) } satisfies CustomPass,
];

Deno.test("a parse error is a CompileError with its place", () => {
  assert.throws(
    () => parseIr("define void @f() {\n  nonsense\n}", { name: "é.ll" }),
    (error) => error instanceof CompileError && error.message.startsWith("é.ll:2:3: error: "),
  );
});

Deno.test("a pass of one's own can build instructions and call intrinsics", () => {
  const module = parseIr(HALVE);
  const passes = rewriting((at) => {
    const builder = at.before();
    const [x, divisor] = at.operands;
    assert.deepEqual([at.opcode, x.type.text, divisor.constant, x.users()], ["sdiv", "i32", 2n, [
      at,
    ]]);
    const wide = builder.cast("sitofp", x, builder.type("float"), "wide");
    const root = builder.call("llvm.sqrt", wide.type, [wide], "root");
    const isSmall = builder.compare("olt", root, builder.constant(root.type, 1.5), "small");
    at.replaceWith(builder.select(isSmall, divisor, x, "picked"));
  });
  runPasses(module, "mine", passes);
  assert.deepEqual(printIr(module).match(/^ {2}.*/gm), [
    "  %wide = sitofp i32 %x to float",
    "  %root = call float @llvm.sqrt.f32(float %wide)",
    "  %small = fcmp olt float %root, 1.500000e+00",
    "  %picked = select i1 %small, i32 2, i32 %x",
    "  ret i32 %picked",
  ]);
});

Deno.test("a pass that breaks the module is caught", () => {
  const passes = rewriting((at) =>
    at.setOperand(1, at.before().constant(at.before().type("i8"), 1))
  );
  assert.throws(
    () => runPasses(parseIr(HALVE), "mine", passes),
    /broken module after mine: Both operands/,
  );
});

Deno.test("a pass's own error is located", () => {
  const refuse: CustomPass = {
    name: "mine",
    run: (fn, fail) => fail(fn.instructions()[0], "no division"),
  };
  const module = parseIr(HALVE, { name: "a.ll" });
  assert.throws(
    () => runPasses(module, "mine", [refuse]),
    /a.ll:2:\d+: in function halve: no division/,
  );
});

Deno.test("a container is written once, under the release asked for", () => {
  const module = parseIr(HALVE, { llvm: "21.1", triple: "dxil-pc-shadermodel6.3-library" });
  const container = writeContainer(module);
  assert.equal(module.release, "21.1");
  assert.equal(new DataView(container.buffer).getUint32(24, true), container.length);
  assert.deepEqual(writeContainer(module), container);
});

Deno.test("a module that failed to lower gives no container when asked again", () => {
  const module = parseIr(
    `define i32 @f(target("dx.RawBuffer", i32, 1, 0) %h) {
      %n = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %h, i8 1)
      ret i32 %n
    }`,
    { triple: "dxil-pc-shadermodel6.6-library" },
  );
  assert.throws(() => writeContainer(module), /must come straight from one binding/);
  assert.throws(() => writeContainer(module), /must come straight from one binding/);
  assert.throws(() => runPasses(module, "dce"), /must come straight from one binding/);
});

Deno.test("a misspelled pass is a CompileError, and leaves the module usable", () => {
  const module = parseIr(HALVE);
  assert.throws(() => runPasses(module, "dec"), CompileError);
  assert.equal(runPasses(module, "dce"), "");
});

Deno.test("a triple is text, like the rest of the input", () => {
  assert.match(printIr(parseIr("", { triple: "é-b-c" })), /target triple = "é-b-c"/);
});
