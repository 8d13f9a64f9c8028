; RUN: opt --llvm=21.1 -S -dxil-prepare %s | FileCheck %s
; RUN: opt --llvm=23.0 -S -dxil-prepare %s | FileCheck %s
; With validation off, experimental attributes stay.
; RUN: sed 's/i32 1, i32 8/i32 0, i32 0/' %s | opt -S -dxil-prepare | FileCheck %s --check-prefix=UNCHECKED

target triple = "dxil-pc-shadermodel6.6-compute"

; CHECK: define void @main() [[MAIN:#[0-9]+]]
; CHECK-NEXT: call zeroext i8 @helper(ptr nonnull null) [[CALL:#[0-9]+]]
define void @main() #0 {
  %result = call noundef zeroext i8 @helper(ptr noundef nonnull null) nounwind willreturn
  ret void
}

; CHECK: declare zeroext i8 @helper(ptr noalias align 4){{$}}
declare noundef zeroext i8 @helper(ptr noalias captures(none) align 4) nofree "frame-pointer"="all"

; CHECK: attributes [[MAIN]] = { convergent noinline memory(read) "fp32-denorm-mode"="ftz" }
; CHECK: attributes [[CALL]] = { nounwind }
; UNCHECKED: attributes #0 = { convergent noinline memory(read) "exp-trial" "fp32-denorm-mode"="ftz" }
attributes #0 = { convergent mustprogress noinline norecurse memory(read) "exp-trial" "fp32-denorm-mode"="ftz" "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
