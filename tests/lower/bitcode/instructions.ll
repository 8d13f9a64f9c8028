; The DIS lines are what comes back from the bitcode. `deno task check:llvm` asks LLVM too.
; RUN: llc --llvm=23.0 -start-after=dxil-prepare -stop-after=dxil-write-bitcode --filetype=obj %s -o %t.bc
; RUN: opt --llvm=21.1 -S %t.bc | FileCheck %s --check-prefix=DIS
; RUN: opt -S -dxil-embed %s | FileCheck %s
; CHECK: @dx.dxil = private constant [{{[0-9]+}} x i8] c"BC\C0\DE

target triple = "dxil-pc-shadermodel6.6-library"

; DIS-LABEL: define i32 @integers(i32 %a, i32 %b)
; DIS-NEXT: %add = add nuw nsw i32 %a, -2147483648
; DIS-NEXT: %sub = sub nsw i32 %add, %b
; DIS-NEXT: %mul = mul nuw i32 %sub, 3
; DIS-NEXT: %udiv = udiv exact i32 %mul, %b
; DIS-NEXT: %sdiv = sdiv i32 %udiv, %b
; DIS-NEXT: %urem = urem i32 %sdiv, %b
; DIS-NEXT: %srem = srem i32 %urem, %b
; DIS-NEXT: %shl = shl i32 %srem, 1
; DIS-NEXT: %lshr = lshr i32 %shl, 1
; DIS-NEXT: %ashr = ashr exact i32 %lshr, 1
; DIS-NEXT: %and = and i32 %ashr, %a
; DIS-NEXT: %or = or i32 %and, %a
; DIS-NEXT: %xor = xor i32 %or, -1
; DIS-NEXT: %less = icmp sle i32 %xor, %a
; DIS-NEXT: %chosen = select i1 %less, i32 %a, i32 undef
define i32 @integers(i32 %a, i32 %b) {
  %add = add nuw nsw i32 %a, -2147483648
  %sub = sub nsw i32 %add, %b
  %mul = mul nuw i32 %sub, 3
  %udiv = udiv exact i32 %mul, %b
  %sdiv = sdiv i32 %udiv, %b
  %urem = urem i32 %sdiv, %b
  %srem = srem i32 %urem, %b
  %shl = shl i32 %srem, 1
  %lshr = lshr i32 %shl, 1
  %ashr = ashr exact i32 %lshr, 1
  %and = and i32 %ashr, %a
  %or = or disjoint i32 %and, %a
  %xor = xor i32 %or, -1
  %less = icmp samesign sle i32 %xor, %a
  %chosen = select i1 %less, i32 %a, i32 poison
  ret i32 %chosen
}

; DIS-LABEL: define i1 @floats(float %a)
; DIS-NEXT: %add = fadd fast float %a, -0.000000e+00
; DIS-NEXT: %sub = fsub nnan float %add, %a
; DIS-NEXT: %mul = fmul ninf nsz float %sub, %a
; DIS-NEXT: %div = fdiv arcp float %mul, %a
; DIS-NEXT: %rem = frem fast float %div, %a
; DIS-NEXT: %near = fadd float %rem, %a
; DIS-NEXT: %less = fcmp nnan ult float %rem, %a
define i1 @floats(float %a) {
  %add = fadd fast float %a, -0.0
  %sub = fsub nnan float %add, %a
  %mul = fmul ninf nsz float %sub, %a
  %div = fdiv arcp float %mul, %a
  %rem = frem contract float %div, %a
  %near = fadd afn float %rem, %a
  %less = fcmp nnan ult float %rem, %a
  ret i1 %less
}

; DIS-LABEL: define void @casts(i32 %a)
; DIS-NEXT: %1 = trunc i32 %a to i16
; DIS-NEXT: %2 = zext i16 %1 to i32
; DIS-NEXT: %3 = sext i32 %2 to i64
; DIS-NEXT: %4 = uitofp i64 %3 to double
; DIS-NEXT: %5 = fptrunc double %4 to half
; DIS-NEXT: %6 = fpext half %5 to float
; DIS-NEXT: %7 = fptosi float %6 to i32
; DIS-NEXT: %8 = sitofp i32 %7 to float
; DIS-NEXT: %9 = fptoui float %8 to i32
; DIS-NEXT: %10 = inttoptr i32 %9 to ptr
; DIS-NEXT: %11 = addrspacecast ptr %10 to ptr addrspace(3)
; DIS-NEXT: %12 = ptrtoint ptr addrspace(3) %11 to i32
; DIS-NEXT: %13 = bitcast i32 %12 to <2 x half>
define void @casts(i32 %a) {
  %1 = trunc nuw i32 %a to i16
  %2 = zext nneg i16 %1 to i32
  %3 = sext i32 %2 to i64
  %4 = uitofp i64 %3 to double
  %5 = fptrunc double %4 to half
  %6 = fpext half %5 to float
  %7 = fptosi float %6 to i32
  %8 = sitofp i32 %7 to float
  %9 = fptoui float %8 to i32
  %10 = inttoptr i32 %9 to ptr
  %11 = addrspacecast ptr %10 to ptr addrspace(3)
  %12 = ptrtoint ptr addrspace(3) %11 to i32
  %13 = bitcast i32 %12 to <2 x half>
  ret void
}

; DIS-LABEL: define i32 @members(<2 x i32> %v, { i1, [2 x i32] } %s)
; DIS-NEXT: %lane = extractelement <2 x i32> %v, i64 1
; DIS-NEXT: %w = insertelement <2 x i32> %v, i32 %lane, i32 0
; DIS-NEXT: %x = shufflevector <2 x i32> %v, <2 x i32> %w, <3 x i32> <i32 3, i32 poison, i32 0>
; DIS-NEXT: %t = insertvalue { i1, [2 x i32] } %s, i32 %lane, 1, 0
; DIS-NEXT: %field = extractvalue { i1, [2 x i32] } %t, 1, 1
define i32 @members(<2 x i32> %v, { i1, [2 x i32] } %s) {
  %lane = extractelement <2 x i32> %v, i64 1
  %w = insertelement <2 x i32> %v, i32 %lane, i32 0
  %x = shufflevector <2 x i32> %v, <2 x i32> %w, <3 x i32> <i32 3, i32 poison, i32 0>
  %t = insertvalue { i1, [2 x i32] } %s, i32 %lane, 1, 0
  %field = extractvalue { i1, [2 x i32] } %t, 1, 1
  ret i32 %field
}

; DIS-LABEL: define void @memory(ptr addrspace(3) %p, i32 %n)
; DIS-NEXT: %many = alloca float, i32 %n, align 16
; DIS-NEXT: %next = getelementptr inbounds float, ptr %many, i32 1
; DIS-NEXT: %f = load volatile float, ptr %next, align 2, !dx.precise
; DIS-NEXT: store float %f, ptr %many, align 16
; DIS-NEXT: %a = load atomic i32, ptr addrspace(3) %p acquire, align 4
; DIS-NEXT: store atomic i32 %a, ptr addrspace(3) %p syncscope("singlethread") release, align 4
; DIS-NEXT: %b = atomicrmw volatile umin ptr addrspace(3) %p, i32 %a monotonic, align 4
; DIS-NEXT: %c = cmpxchg weak ptr addrspace(3) %p, i32 %a, i32 %b acq_rel monotonic, align 4
; DIS-NEXT: fence seq_cst
define void @memory(ptr addrspace(3) %p, i32 %n) {
  %many = alloca float, i32 %n, align 16
  %next = getelementptr inbounds nuw float, ptr %many, i32 1
  %f = load volatile float, ptr %next, align 2, !dx.precise !{i32 1}
  store float %f, ptr %many, align 16
  %a = load atomic i32, ptr addrspace(3) %p acquire, align 4
  store atomic i32 %a, ptr addrspace(3) %p syncscope("singlethread") release, align 4
  %b = atomicrmw volatile umin ptr addrspace(3) %p, i32 %a syncscope("workgroup") monotonic
  %c = cmpxchg weak ptr addrspace(3) %p, i32 %a, i32 %b acq_rel monotonic
  fence seq_cst
  ret void
}

; A value may be used in a block that comes before its own.
; DIS-LABEL: define i32 @control(i32 %n)
; DIS: switch i32 %n, label %never [
; DIS-NEXT: i32 0, label %loop
; DIS-NEXT: i32 -7, label %loop
; DIS: %early = mul i32 %step, %step
; DIS-NEXT: %result = tail call i32 (i32, ...) @variadic(i32 signext %step, i32 %step, half 0xH3C00)
; DIS: %i = phi i32 [ 1, %entry ], [ 1, %entry ], [ %step, %loop ]
; DIS: br i1 %again, label %loop, label %exit, !llvm.loop
; DIS: unreachable
define i32 @control(i32 %n) {
entry:
  switch i32 %n, label %never [ i32 0, label %loop
                                i32 -7, label %loop ]
exit:
  %early = mul i32 %step, %step
  %result = tail call i32 (i32, ...) @variadic(i32 signext %step, i32 %step, half 1.0)
  ret i32 %result
loop:
  %i = phi i32 [ 1, %entry ], [ 1, %entry ], [ %step, %loop ]
  %step = add i32 %i, 1
  %again = icmp ult i32 %step, 9
  br i1 %again, label %loop, label %exit, !llvm.loop !0
never:
  unreachable
}

; DIS: declare i32 @variadic(i32 signext, ...) [[ATTRIBUTES:#[0-9]+]]
; DIS: declare fastcc void @by_value(ptr byval([2 x i32]) align 8, ptr dereferenceable(12))
; DIS: attributes [[ATTRIBUTES]] = { nounwind memory(argmem: read) "flag" "key"="value" }
declare i32 @variadic(i32 signext, ...) nounwind willreturn memory(argmem: read) "key"="value" "flag"
declare fastcc void @by_value(ptr byval([2 x i32]) align 8, ptr noundef dereferenceable(12))

; DIS: [[LOOP:![0-9]+]] = distinct !{[[LOOP]], [[HINT:![0-9]+]]}
; DIS: [[HINT]] = !{!"hint", i32 4, null}
!0 = distinct !{!0, !1}
!1 = !{!"hint", i32 4, null}
