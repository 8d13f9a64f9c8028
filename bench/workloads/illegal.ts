const BUFFER = 'target("dx.RawBuffer", i32, 1, 0)';

/** A compute shader with ten instructions a step: bytes, lanes and choices of shared memory. */
export function illegalShader(steps: number): string {
  const step = (_: unknown, at: number): string =>
    `  %byte${at} = trunc i32 %x${at} to i8
  %odd${at} = trunc i8 %byte${at} to i1
  %index${at} = and i32 %x${at}, 63
  %array${at} = select i1 %odd${at}, ptr addrspace(3) @left, ptr addrspace(3) @right
  %cell${at} = getelementptr i32, ptr addrspace(3) %array${at}, i32 %index${at}
  %old${at} = atomicrmw add ptr addrspace(3) %cell${at}, i32 ${at} monotonic
  %lanes${at} = bitcast i32 %old${at} to <4 x i8>
  %lane${at} = extractelement <4 x i8> %lanes${at}, i32 1
  %sum${at} = add i8 %lane${at}, %byte${at}
  %x${at + 1} = sext i8 %sum${at} to i32`;
  return `target triple = "dxil-pc-shadermodel6.6-compute"
@left = internal addrspace(3) global [64 x i32] undef
@right = internal addrspace(3) global [64 x i32] undef
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %buffer = call ${BUFFER} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %place = call ptr @llvm.dx.resource.getpointer(${BUFFER} %buffer, i32 0)
  %x0 = load i32, ptr %place
${Array.from({ length: steps }, step).join("\n")}
  store i32 %x${steps}, ptr %place
  ret void
}
`;
}
