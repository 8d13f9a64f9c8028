; RUN: opt -S %s | FileCheck %s

; The members of a type that has an identifier are told apart by their names alone.
; CHECK: !members = !{[[FIELD:![0-9]+]], [[FIELD]], [[METHOD:![0-9]+]], [[METHOD]]}
; CHECK-NEXT: !others = !{[[LAST:![0-9]+]], !
; CHECK-NOT: [[LAST]]}
; CHECK: [[FIELD]] = !DIDerivedType({{.*}} line: 1,

!members = !{!2, !3, !4, !5}
!others = !{!6, !7}
!0 = !DICompositeType(tag: DW_TAG_structure_type, identifier: "point")
!1 = !DICompositeType(tag: DW_TAG_structure_type, name: "local")
!2 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !0, line: 1, baseType: null)
!3 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !0, line: 2, baseType: null)
!4 = !DISubprogram(name: "f", linkageName: "f", scope: !0, spFlags: 0)
!5 = !DISubprogram(name: "g", linkageName: "f", scope: !0, spFlags: 0)
!6 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !1, line: 1, baseType: null)
!7 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !1, line: 2, baseType: null)
