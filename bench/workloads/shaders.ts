// Loops that both the device and LLVM's interpreter can run.

const BUFFER = 'target("dx.RawBuffer", i32, 1, 0)';

/** Each takes a number of trips, and gives a number that depends on every one. */
export const LOOPS = {
  integer: `define i32 @work(i32 %trips) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ 1, %entry ], [ %mixed, %loop ]
  %product = mul i32 %x, 1664525
  %sum = add i32 %product, %i
  %high = lshr i32 %sum, 13
  %mixed = xor i32 %sum, %high
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %trips
  br i1 %more, label %loop, label %done
done:
  ret i32 %mixed
}`,
  float: `define i32 @work(i32 %trips) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi float [ 0.25, %entry ], [ %grown, %loop ]
  %rest = fsub float 1.0, %x
  %product = fmul float %x, %rest
  %scaled = fmul float %product, 3.75
  %grown = fadd float %scaled, 0.0078125
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %trips
  br i1 %more, label %loop, label %done
done:
  %bits = bitcast float %grown to i32
  ret i32 %bits
}`,
};

/** A program for `lli` that prints the loop's result. */
export function hostProgram(loop: string, trips: number): string {
  return `${loop}
@format = constant [12 x i8] c"Data: [ %d\\0A\\00"
declare i32 @printf(ptr, ...)
define i32 @main() {
  %result = call i32 @work(i32 ${trips})
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}
`;
}

/** A shader whose every thread stores the loop's result. */
export function loopShader(loop: string, trips: number, threads: number): string {
  return `target triple = "dxil-pc-shadermodel6.6-compute"
${loop}
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="${threads},1,1" {
  %out = call ${BUFFER} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %result = call i32 @work(i32 ${trips})
  %element = call ptr @llvm.dx.resource.getpointer(${BUFFER} %out, i32 0)
  store i32 %result, ptr %element
  ret void
}
`;
}

export function loopPipeline(groups: number): string {
  return `Shaders: [{ Stage: Compute, Entry: main }]
DispatchParameters: { DispatchGroupCount: [${groups}, 1, 1] }
Buffers: [{ Name: Out, Format: Int32, FillSize: 4 }]
DescriptorSets:
  - Resources: [{ Name: Out, Kind: RWStructuredBuffer, DirectXBinding: { Register: 0, Space: 0 } }]
`;
}
