// A generated shader in the shape that a front end gives before optimizing.

const BUFFER = 'target("dx.RawBuffer", i32, 1, 0)';

/** Each helper has slots, a branch and a loop, and `main` calls each once. */
export function unoptimizedShader(helpers: number): string {
  const numbers = Array.from({ length: helpers }, (_, number) => number);
  const calls = numbers.map((n) => `  %r${n + 1} = call i32 @helper${n}(ptr @buffer, i32 %r${n})`);
  return `target triple = "dxil-pc-shadermodel6.6-compute"
@buffer = internal global ${BUFFER} poison
${numbers.map(helper).join("")}
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %made = call ${BUFFER} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store ${BUFFER} %made, ptr @buffer
  %r0 = call i32 @llvm.dx.thread.id(i32 0)
${calls.join("\n")}
  ret void
}
`;
}

function helper(number: number): string {
  return `
define internal i32 @helper${number}(ptr %this, i32 %x) {
entry:
  %this.addr = alloca ptr
  %pair = alloca { i32, i32 }
  %sum = getelementptr { i32, i32 }, ptr %pair, i32 0, i32 1
  store ptr %this, ptr %this.addr
  store i32 0, ptr %pair
  store i32 ${number}, ptr %sum
  br label %test
test:
  %i = load i32, ptr %pair
  %more = icmp ult i32 %i, %x
  br i1 %more, label %body, label %end
body:
  %old = load i32, ptr %sum
  %new = xor i32 %old, %i
  store i32 %new, ptr %sum
  %next = add i32 %i, 1
  store i32 %next, ptr %pair
  br label %test
end:
  %result = load i32, ptr %sum
  %owner = load ptr, ptr %this.addr
  %handle = load ${BUFFER}, ptr %owner
  %element = call ptr @llvm.dx.resource.getpointer(${BUFFER} %handle, i32 ${number})
  store i32 %result, ptr %element
  ret i32 %result
}
`;
}
