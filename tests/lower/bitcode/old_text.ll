; dxil-dis prints what the bitcode says, in the words of LLVM 3.7.
; RUN: llc -start-after=dxil-prepare -stop-after=dxil-write-bitcode --filetype=obj %s -o %t.bc
; RUN: dxil-dis %t.bc -o - | FileCheck %s
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=TODAY

target triple = "dxil-pc-shadermodel6.6-library"

; CHECK: %Pair = type { i8*, <2 x float> }
%Pair = type { ptr, <2 x float> }

; CHECK:      @pair = internal addrspace(3) global %Pair { i8* getelementptr inbounds ([2 x i8], [2 x i8]* @text, i32 0, i32 0), <2 x float> <float 0x3FB99999A0000000, float 0x3FB99999A0000000> }, align 4
; CHECK-NEXT: @text = constant [2 x i8] c"\5C\00"
; TODAY:      @pair = internal addrspace(3) global %Pair { ptr @text, <2 x float> splat (float 1.000000e-01) }
@pair = internal addrspace(3) global %Pair { ptr @text, <2 x float> splat (float 0.1) }, align 4
@text = constant [2 x i8] c"\\\00"

; An address that stays within its variable is in bounds, whether or not the bitcode says so.
; CHECK: @inside = global i8* getelementptr inbounds ([2 x i8], [2 x i8]* @text, i32 0, i32 1)
; CHECK: @outside = global i8* getelementptr ([2 x i8], [2 x i8]* @text, i32 3, i32 1)
; CHECK: @code = global i8* bitcast (i32 (i32*, i1)* @f to i8*)
@inside = global ptr getelementptr ([2 x i8], ptr @text, i32 0, i32 1)
@outside = global ptr getelementptr ([2 x i8], ptr @text, i32 3, i32 1)
@code = global ptr @f

; CHECK:      ; Function Attrs: nounwind readonly argmemonly
; CHECK-NEXT: define i32 @f(i32* align 8 %p, i1 zeroext) #0 {
; CHECK-NEXT:   %2 = alloca i64, align 8
; CHECK-NEXT:   %3 = bitcast i64* %2 to i8*
; CHECK-NEXT:   call void @llvm.lifetime.start(i64 8, i8* %3)
; CHECK-NEXT:   br i1 %0, label %4, label %done
; CHECK:      ; <label>:4 ; preds = %1
; CHECK-NEXT:   %5 = atomicrmw add i32* %p, i32 1 singlethread seq_cst{{$}}
; CHECK-NEXT:   %6 = shufflevector <2 x i32> zeroinitializer, <2 x i32> undef, <2 x i32> <i32 undef, i32 1>
; CHECK:      done:
; CHECK-NEXT:   %7 = load i32, i32* %p, align 4, !note !0
; CHECK:      declare void @llvm.lifetime.start(i64, i8* nocapture) #1
; CHECK:      attributes #0 = { nounwind readonly argmemonly "key"="value" }
; CHECK:      !0 = !{%Pair addrspace(3)* @pair, null}
; TODAY:      attributes #0 = { nounwind memory(argmem: read) "key"="value" }
define i32 @f(ptr align 8 %p, i1 zeroext %0) nounwind memory(argmem: read) "key"="value" {
  %2 = alloca i64, align 8
  call void @llvm.lifetime.start.p0(ptr %2)
  br i1 %0, label %3, label %done
3:
  %4 = atomicrmw add ptr %p, i32 1 syncscope("singlethread") seq_cst
  %5 = shufflevector <2 x i32> zeroinitializer, <2 x i32> poison, <2 x i32> <i32 poison, i32 1>
  br label %done
done:
  %6 = load i32, ptr %p, !note !{ptr addrspace(3) @pair, null}
  ret i32 %6
}
