; The DIS lines are what comes back from the bitcode. `deno task check:llvm` asks LLVM too.
; RUN: llc --llvm=23.0 -start-after=dxil-prepare -stop-after=dxil-write-bitcode --filetype=obj %s -o %t.bc
; RUN: opt --llvm=21.1 -S %t.bc | FileCheck %s --check-prefix=DIS
; RUN: opt --llvm=23.0 -S -dxil-embed %s | FileCheck %s --implicit-check-not='call void'
; RUN: opt --llvm=21.1 -S -dxil-embed %s | FileCheck %s --check-prefixes=CHECK,KEPT

target triple = "dxil-pc-shadermodel6.6-library"

; CHECK: %local = alloca [3 x i32]
; KEPT-NEXT: call void @llvm.lifetime.start.p0(ptr nonnull %local)

; DIS: [[BYTES:%[0-9]+]] = bitcast ptr %local to ptr
; DIS-NEXT: call void @llvm.lifetime.start.p0(i64 12, ptr nonnull [[BYTES]])
; DIS: call void @llvm.lifetime.end.p0(i64 12, ptr
define void @main() {
  %local = alloca [3 x i32]
  call void @llvm.lifetime.start.p0(ptr nonnull %local)
  call void @llvm.lifetime.end.p0(ptr %local)
  ret void
}
