; Every kind of debug node, with its fields in any order and spelling.
; RUN: opt --llvm=21.1 -S -disable-verify < %s > %t 2>&1
; RUN: diff %S/Inputs/debug_info.printed %t

source_filename = "debug_info.ll"
@g = global i32 0, !dbg !40

define void @f(i32 %x, ptr %p) !dbg !10 {
  %a = alloca i32, !DIAssignID !60
    #dbg_assign(i32 undef, !11, !DIExpression(), !60, ptr %a, !DIExpression(), !12)
    #dbg_declare(ptr %p, !11, !DIExpression(DW_OP_deref, DW_OP_plus_uconst, 4, 6), !12)
    #dbg_value(!DIArgList(i32 %x, i32 %late, i32 7), !11, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_LLVM_arg, 2, DW_OP_mul, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value), !12)
    #dbg_value(!{}, !11, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !12)
    #dbg_label(!13, !DILocation(line: 0, scope: !10))
  %late = add i32 %x, 1, !dbg !14
  ret void, !dbg !DILocation(scope: !10, column: 2, line: 3)
}

declare !dbg !17 void @h()

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!rest = !{!20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !42, !43, !44, !45, !46, !47, !48, !49, !50, !51, !55, !56, !57, !DIExpression(DW_OP_lit0)}

!0 = distinct !DICompileUnit(language: 54, file: !1, producer: "p", isOptimized: true, flags: "-g", splitDebugFilename: "s", emissionKind: 1, enums: !{}, retainedTypes: !{!4}, globals: !{!40}, imports: !{!52}, macros: !{!53}, dwoId: 18446744073709551615, splitDebugInlining: false, debugInfoForProfiling: true, nameTableKind: None, rangesBaseAddress: true, sysroot: "/", sdk: "k")
!1 = !DIFile(filename: "a.hlsl", directory: "", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f", source: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"PIC Level", i32 2}
!4 = !DIBasicType(tag: DW_TAG_base_type, name: "int", size: 32, align: 0, encoding: DW_ATE_signed, flags: DIFlagBigEndian)
!5 = !DISubroutineType(types: !{null, !4}, cc: DW_CC_LLVM_vectorcall, flags: DIFlagLValueReference)
!10 = distinct !DISubprogram(name: "f", linkageName: "_f", scope: !1, file: !1, line: 1, type: !5, isLocal: true, isOptimized: true, scopeLine: 2, flags: DIFlagPrototyped | DIFlagPublic, unit: !0, retainedNodes: !{!11}, thrownTypes: !{!4}, targetFuncName: "t", keyInstructions: true)
!11 = !DILocalVariable(name: "x", arg: 1, scope: !10, file: !1, line: 1, type: !4, flags: DIFlagArtificial | DIFlagObjectPointer, align: 32, annotations: !{})
!12 = !DILocation(line: 1, column: 0, scope: !10, isImplicitCode: true)
!13 = !DILabel(scope: !10, name: "l", file: !1, line: 0, column: 3, isArtificial: true, coroSuspendIdx: 0)
!14 = !DILocation(line: 2, scope: !16, inlinedAt: !12, atomGroup: 1, atomRank: 2)
!15 = distinct !DILexicalBlock(scope: !10, file: !1, line: 2, column: 1)
!16 = !DILexicalBlockFile(scope: !15, discriminator: 0)
!17 = !DISubprogram(name: "h", type: !5, spFlags: 0)
!20 = !DISubprogram(name: "v", scope: !22, containingType: !22, virtuality: DW_VIRTUALITY_pure_virtual, isDefinition: false, thisAdjustment: -8, templateParams: !{!28})
!21 = !DIDerivedType(tag: DW_TAG_member, name: "m", scope: !22, file: !1, line: 4, baseType: !4, size: 3, align: 8, offset: 5, flags: DIFlagBitField, extraData: i64 0, annotations: !{!{!"a"}})
!22 = !DICompositeType(tag: DW_TAG_class_type, name: "C", file: !1, line: 3, size: 64, num_extra_inhabitants: 2, flags: DIFlagVirtualInheritance | DIFlagFwdDecl | DIFlagVirtual, elements: !{!21, !20}, runtimeLang: DW_LANG_ObjC, vtableHolder: !22, templateParams: !{!29}, identifier: "C", specification: !24)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, dwarfAddressSpace: 0)
!24 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, elements: !{!25, !26}, dataLocation: !DIExpression(DW_OP_push_object_address), associated: !11, allocated: !11, rank: 0, bitStride: i64 3)
!25 = !DISubrange(count: 0, lowerBound: -1)
!26 = !DIGenericSubrange(count: !11, lowerBound: 0, stride: !DIExpression(DW_OP_consts, 4))
!27 = !DICompositeType(tag: DW_TAG_enumeration_type, elements: !{!DIEnumerator(name: "", value: -1), !DIEnumerator(name: "b", value: 340282366920938463463374607431768211455, isUnsigned: true)}, enumKind: DW_APPLE_ENUM_KIND_Closed)
!28 = !DITemplateTypeParameter(name: "T", type: null, defaulted: true)
!29 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, name: "V", type: !4, value: !"x")
!30 = !DINamespace(scope: null, name: "n", exportSymbols: true)
!31 = !DIModule(scope: !30, name: "M", configMacros: "c", includePath: "i", apinotes: "a", file: !1, line: 2, isDecl: true)
!32 = !DICommonBlock(scope: !10, name: "b", file: !1, line: 1)
!33 = !DIObjCProperty(name: "p", file: !1, line: 1, setter: "s", getter: "s", attributes: 7, type: !4)
!34 = !DIStringType(name: "s", stringLength: !11, stringLengthExpression: !DIExpression(), stringLocationExpression: !DIExpression(), size: 8, align: 8, encoding: DW_ATE_ASCII)
!35 = !GenericDINode(tag: 3, header: "h", operands: {!4, null, !"s"})
!36 = !DIFixedPointType(name: "f", size: 32, encoding: DW_ATE_signed_fixed, kind: Binary, factor: -4)
!37 = !DIFixedPointType(name: "r", size: 32, encoding: DW_ATE_unsigned_fixed, kind: Rational, numerator: 1, denominator: 3)
!38 = !DISubrangeType(name: "r", scope: !30, file: !1, line: 1, size: 8, baseType: !4, lowerBound: i64 0, upperBound: 7, bias: !11)
!39 = !DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: !23, ptrAuthKey: 2, ptrAuthIsAddressDiscriminated: true, ptrAuthExtraDiscriminator: 12)
!40 = !DIGlobalVariableExpression(var: !41, expr: !DIExpression())
!41 = distinct !DIGlobalVariable(name: "g", linkageName: "_g", scope: !0, file: !1, line: 1, type: !4, declaration: !21, templateParams: !{!28}, align: 32)
!42 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "")
!43 = !DIDerivedType(tag: DW_TAG_member, baseType: !4, size: !11, offset: !DIExpression(DW_OP_constu, 1))
!44 = !DIBasicType(name: "int", encoding: 5, size: 32, flags: 134217728)
!45 = !DISubrange(count: i64 3)
!46 = !DISubrange(count: 3)
!47 = !DIDerivedType(tag: DW_TAG_member, baseType: !4, size: i64 3)
!48 = !DISubprogram(name: "w", virtualIndex: 2, spFlags: DISPFlagVirtual | DISPFlagPure)
!49 = !DITemplateValueParameter(value: i32 1)
!50 = !DISubrangeType(name: "e")
!51 = !DICompositeType(tag: DW_TAG_variant_part, discriminator: !21)
!52 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !30, file: !1, line: 1, name: "i", elements: !{})
!53 = !DIMacroFile(line: 0, file: !1, nodes: !{!54})
!54 = !DIMacro(type: DW_MACINFO_define, line: 0, name: "M", value: "1")
!55 = !DICompositeType(tag: DW_TAG_structure_type, flags: DIFlagFwdDecl, identifier: "S")
!56 = !DICompositeType(tag: DW_TAG_structure_type, name: "first", identifier: "S")
!57 = !DICompositeType(tag: DW_TAG_structure_type, name: "second", identifier: "S")
!60 = distinct !DIAssignID()
