; Every instruction, with its keywords in any order.
; RUN: opt --llvm=21.1 -S -disable-verify < %s > %t 2>&1
; RUN: diff %S/Inputs/instructions.printed %t

source_filename = "instructions.ll"

declare i32 @personality(...)
declare void @callee(i32)

define void @arithmetic(i32 %a, <2 x float> %v, <vscale x 2 x i32> %s, { i8, [2 x i1] } %g) {
  %5 = add nsw nuw i32 %a, 1 /* skips numbers */
  %"a b" = udiv exact i32 %5, %a
  or disjoint i32 %a, -1
  %n = fneg afn nnan <2 x float> %v
  %m = fmul reassoc nnan ninf nsz arcp contract afn <2 x float> %n, <float 1.0, float 1.0>
  %t = trunc nsw nuw i32 %a to i8
  %z = zext nneg i8 %t to i64
  %x = fpext nsz <2 x float> %v to <2 x double>
  %c = icmp samesign ult i32 %a, 7
  %d = fcmp fast une <2 x float> %v, zeroinitializer
  %e = select ninf <2 x i1> %d, <2 x float> %v, <2 x float> undef
  %f = freeze i32 poison
  %h = shufflevector <2 x float> %v, <2 x float> %v, <3 x i32> <i32 3, i32 undef, i32 0>
  %i = shufflevector <vscale x 2 x i32> %s, <vscale x 2 x i32> splat (i32 1), <vscale x 4 x i32> zeroinitializer
  %j = shufflevector <2 x float> %v, <2 x float> %v, <2 x i32> undef
  %k = extractvalue { i8, [2 x i1] } %g, 1, 0, !custom !0
  %l = insertvalue { i8, [2 x i1] } %g, i1 %k, 1, 1
  ret void, !second !0, !custom !0, !annotation !{!"x"}
}

define void @memory(i32* %p, <2 x ptr> %ps, i8 addrspace(3)* addrspace(1)* %q, ...) {
  %a = alloca inalloca { i8, i64 }, i32 4
  %b = alloca swifterror ptr, align 16, !custom !0
  %c = load atomic volatile i32, i32* %p syncscope("singlethread") acquire, align 4
  %d = load i64, ptr %p, !custom !0
  store atomic i32 %c, ptr %p release, align 4
  store volatile <3 x i16> zeroinitializer, ptr %p
  %e = cmpxchg weak volatile ptr %p, i64 0, i64 1 syncscope("agent") acq_rel monotonic
  %f = atomicrmw volatile fmaximum ptr %p, <2 x half> zeroinitializer seq_cst
  fence syncscope("") acquire
  %g = getelementptr nuw nusw { i8, i64 }, <2 x ptr> %ps, i64 1, <2 x i32> splat (i32 1)
  %h = getelementptr i8, ptr %p, !custom !0
  %i = va_arg ptr %p, i32
  musttail call void (ptr, <2 x ptr>, ptr addrspace(1), ...) @memory(ptr %p, <2 x ptr> %ps, ptr addrspace(1) %q, ...)
  ret void
}

define i32 @control(i32 %a, ptr %p) personality ptr @personality {
  switch i32 %a, label %"x y" [ i32 0, label %3  i32 1, label %3 ]
3:
  %b = phi i32 [ 0, %0 ], [ 0, %0 ], [ %c, %3 ], !custom !0
  %c = notail call fastcc zeroext i32 %p(i32 inreg %b) nounwind [ "a"(), "b"(i32 1, metadata !"s") ]
  br i1 true, label %3, label %"x y"
"x y":
  invoke void @callee(i32 1) [ "deopt"(i32 2) ] to label %a-label-that-is-longer-than-the-comment-column-is-wide unwind label %pad
a-label-that-is-longer-than-the-comment-column-is-wide:
  callbr void asm sideeffect inteldialect "j\0A", "!i"() to label %-1 [label %4]
-1:
  indirectbr ptr blockaddress(@control, %4), [label %4]
4:
  unreachable
  ret i32 0
pad:
  %l = landingpad { ptr, i32 } cleanup catch ptr null filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %l
  uselistorder label %3, { 2, 0, 1 }
}

define void @funclets() personality ptr @personality {
  invoke void @callee(i32 0) to label %done unwind label %dispatch
dispatch:
  %s = catchswitch within none [label %handler] unwind label %cleanup
handler:
  %h = catchpad within %s [ptr null, i32 64]
  catchret from %h to label %done
cleanup:
  %c = cleanuppad within none []
  cleanupret from %c unwind to caller
done:
  ret void
}

!0 = !{}
