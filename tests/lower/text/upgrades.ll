; Old and undeclared intrinsics, and old metadata, become today's.
; RUN: opt --llvm=21.1 -S -disable-verify < %s > %t 2>&1
; RUN: diff %S/Inputs/upgrades.printed %t

source_filename = "upgrades.ll"
%result = type { i32, i1 }

declare float @llvm.sin(float) cold
declare i8 @llvm.ctlz.i8(i8)
declare void @llvm.memcpy.p0i8.p0i8.i32(i8*, i8*, i32, i32, i1)
declare i32 @llvm.experimental.vector.reduce.add.v2i32(<2 x i32>)
declare %result @llvm.uadd.with.overflow.i32(i32, i32)
declare i32 @llvm.objectsize.i32.p0i8(i8*, i1)
declare i32 @llvm.flt.rounds()
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)
declare void @llvm.dbg.declare(metadata, metadata, metadata)
declare void @llvm.dbg.addr(metadata, metadata, metadata)

define void @f(i8* %p, float %x) !dbg !3 {
  %a = call float @llvm.sin(float %x)
  %b = call float @llvm.fabs(float %x)
  %c = call double @llvm.fabs(double 1.0)
  %d = call half @llvm.cos.f64(half 1.0)
  call void @llvm.dbg.value(metadata float %a, i64 0, metadata !4, metadata !DIExpression()), !dbg !5
  call void @llvm.dbg.value(metadata float %a, i64 4, metadata !4, metadata !DIExpression()), !dbg !5
  call void @llvm.dbg.declare(metadata ptr %p, metadata !4, metadata !DIExpression()), !dbg !5
  call void @llvm.dbg.addr(metadata ptr %p, metadata !4, metadata !DIExpression(DW_OP_LLVM_fragment, 0, 8)), !dbg !5
  %e = tail call i8 @llvm.ctlz.i8(i8 1), !dbg !5
  tail call void @llvm.memcpy.p0i8.p0i8.i32(i8* nonnull %p, i8* %p, i32 4, i32 2, i1 false) nounwind
  %g = tail call i32 @llvm.experimental.vector.reduce.add.v2i32(<2 x i32> zeroinitializer)
  %h = call %result @llvm.uadd.with.overflow.i32(i32 1, i32 2)
  %i = call i32 @llvm.objectsize.i32.p0i8(i8* %p, i1 true)
  %j = call i32 @llvm.flt.rounds()
  %k = call i2 @llvm.scmp(i8 1, i8 2)
  %l = load i8, i8* %p, !tbaa !6
  %m = load i8, i8* %p, !tbaa !7
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !8}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(unit: !0)
!4 = !DILocalVariable(scope: !3)
!5 = !DILocation(scope: !3)
!6 = !{!"char", !{!"root"}}
!7 = !{!"const", !6, i64 1}
!8 = !{i32 1, !"PIE Level", i32 2}
