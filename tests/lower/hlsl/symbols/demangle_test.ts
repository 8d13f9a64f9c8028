import assert from "node:assert/strict";
import { demangle } from "../../../../lower/hlsl/symbols/demangle.ts";
import { cxxfilt } from "../../../../lower/tools/hlsl/cxxfilt.ts";
import { LimitExceeded, NotImplemented } from "../../../../support/errors.ts";
import { callTool } from "../../../call_tool.ts";

/** The right sides are what LLVM 21.1's llvm-cxxfilt prints. */
const NAMES = {
  "_Z1fv": "f()",
  "_ZL3Buf": "Buf",
  "_Z1fv.1": "f() (.1)",
  "_Z1fA2_A3_iA2_Dv4_f": "f(int [2][3], float vector[4][2])",
  "_Z1fRA64_U3AS3Dv4_f": "f(float vector[4] AS3 (&) [64])",
  "_ZNK4hlsl8RWBufferIfEixEj": "hlsl::RWBuffer<float>::operator[](unsigned int) const",
  "_ZN4hlsl8RWBufferIDv4_fEC1ERKS2_":
    "hlsl::RWBuffer<float vector[4]>::RWBuffer(hlsl::RWBuffer<float vector[4]> const&)",
  "_ZNK4hlsl14ConstantBufferI1SEcvRU3AS2KS1_Ev":
    "hlsl::ConstantBuffer<S>::operator S const AS2&() const",
  "_ZN4hlsl8__detail8ddx_implIDv2_DhEET_S3_":
    "half vector[2] hlsl::__detail::ddx_impl<half vector[2]>(half vector[2])",
  "_Z1fILin3ELj2ELb1ELs4EEvv": "void f<-3, 2u, true, (short)4>()",
  "_ZGVZ4mainvE5count": "guard variable for main()::count",
  "_ZN12_GLOBAL__N_11SngEv": "(anonymous namespace)::S::operator-()",
  "_Z1fPKc": "f(char const*)",
  "_Z1fu11matrix_typeILm2ELm2EfE": "_Z1fu11matrix_typeILm2ELm2EfE",
  "_ZL8c.A": "_ZL8c.A",
};

Deno.test("names are spelled as LLVM spells them", () => {
  assert.deepEqual(Object.keys(NAMES).map(demangle), Object.values(NAMES));
});

Deno.test("what HLSL cannot produce is not implemented", () => {
  for (const name of ["_ZTV1S", "_ZNSt6vectorIiE4sizeEv", "_Z1fPFvvE", "_ZN1SD1Ev", "_Z1fS9_"]) {
    assert.throws(() => demangle(name), NotImplemented);
  }
  for (const args of [["_RNvC1a1b"], ["--types", "i"]]) {
    assert.equal(callTool(cxxfilt, args).outcome.kind, "not-implemented");
  }
});

Deno.test("a name that is too deep, or doubles again and again, is refused", () => {
  assert.throws(() => demangle(`_Z1f${"P".repeat(300)}i`), LimitExceeded);
  const doublings = [..."123456789ABCDEFGHIJ"].map((at) => `S_IS${at}_S${at}_E`).join("");
  assert.throws(() => demangle(`_Z1f1XS_IiES_IS0_S0_E${doublings}`), LimitExceeded);
});

Deno.test("the text around names is kept", () => {
  const { stdout } = callTool(cxxfilt, [], { stdin: "call @_Z1fi(i32 %x_Z1fi)\n" });
  assert.equal(stdout, "call @f(int)(i32 %x_Z1fi)\n");
});
