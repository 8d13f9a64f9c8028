// Each case changes a valid shader, and names all the rules that it then breaks.
// deno-fmt-ignore-file

import type { Changes } from "./shader.ts";

type Case = [rules: string, changes: Changes | string];

const RESULT = "%r = call %dx.types.ResRet.f32 @dx.op";
const U = "i32 undef";
const F = "float undef";
const AT = `float 0.0, float 0.0, ${F}, ${F}`;
const SHARED = "@g = addrspace(3) global [4 x i32] undef";
const CELL = "getelementptr [4 x i32], [4 x i32] addrspace(3)* @g, i32 0, i32 1";
const INT64 = 2 ** 20;

const store = (place: string, values: string, mask: number) =>
  `call void @dx.op.bufferStore.f32(i32 69, ${place}, ${values}, i8 ${mask})`;
const sample = (handles: string, coordinates = AT, offsets = `${U}, ${U}, ${U}`) =>
  `${RESULT}.sampleLevel.f32(i32 62, ${handles}, ${coordinates}, ${offsets}, float 0.0)`;
const load = (handle: string, level: string, offsets = `${U}, ${U}`) =>
  `${RESULT}.textureLoad.f32(i32 66, ${handle}, ${level}, i32 0, i32 0, ${U}, ${offsets}, ${U})`;
const count = (handle: string, step: number) =>
  `call i32 @dx.op.bufferUpdateCounter(i32 70, ${handle}, i8 ${step})`;
const size = (handle: string, level: string, field: number) =>
  `%d = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, ${handle}, ${level})
  extractvalue %dx.types.Dimensions %d, ${field}`;
const derivative = "call float @dx.op.unary.f32(i32 83, float 1.0)";
const lod = (handles: string) =>
  `call float @dx.op.calculateLOD.f32(i32 81, ${handles}, float 0.0, float 0.0, ${F}, i1 true)`;
const row = (name: string, lanes: number, flags: number) => ({
  globals: `%dx.types.CBufRet.${name} = type { ${new Array(lanes).fill("half")} }`,
  body: `%r = call %dx.types.CBufRet.${name} @dx.op.cbufferLoadLegacy.f16(i32 59, $constants, i32 0)
  extractvalue %dx.types.CBufRet.${name} %r, 0`,
  flags,
});
const infinite = (opcode: number) => `call float @dx.op.unary.f32(i32 ${opcode}, float 0x7FF0000000000000)`;
const waveRange = (sizes: string, minor = 8) => ({ properties: `, i32 23, !{${sizes}}`, minor });
const inLibrary = (body: string, more: Changes = {}) => ({ isLibrary: true, minor: 9, body, ...more });
const NO_HIT = "%dx.types.HitObject undef";
const VARIABLE = "%x = add i32 0, 1";
const NAMED = { globals: "@t = external constant %four", replace: ['%four* undef, !"texture"', '%four* @t, !"texture"'] };
const ONE = `float 1.0, ${F}, ${F}, ${F}`;
const annotated = (size: number, offsets: number[]) => ({
  globals: `%two = type { <2 x float>, [2 x float] }
  !dx.typeAnnotations = !{!50}
  !50 = !{i32 0, %two undef, !{i32 ${size}, ${offsets.map((offset) => `!{i32 3, i32 ${offset}}`)}}}`,
  replace: ['%four* undef, !"constants"', '%two* undef, !"constants"'],
});

export const GROUPS: Record<string, Case[]> = {
  "instructions and types": [
    ["", "add i32 1, 2"],
    ["INSTR.ALLOWED", "fneg float 1.0"],
    ["INSTR.ALLOWED", "extractelement <2 x i32> zeroinitializer, i32 0"],
    ["", { body: "extractelement <2 x i32> zeroinitializer, i32 0", minor: 9 }],
    ["INSTR.NOREADINGUNINITIALIZED", "select i1 true, i32 undef, i32 1"],
    ["INSTR.NOIDIVBYZERO", "sdiv i32 1, 0"],
    ["INSTR.NOUDIVBYZERO", "udiv i32 1, 0"],
    ["INSTR.EXTRACTVALUE", "extractvalue { i32 } { i32 1 }, 0"],
    ["TYPES.I8", "trunc i32 1 to i8"],
    ["TYPES.INTWIDTH", "trunc i32 1 to i5"],
    ["TYPES.NOVECTOR", "alloca { i32, <2 x i32> }"],
    ["TYPES.NOMULTIDIM", "alloca [2 x [2 x i32]]"],
    ["", "alloca { [2 x [2 x i32]] }"],
    ["TYPES.NOPTRTOPTR", "alloca i32*"],
    ["TYPES.DEFINED", "alloca fp128"],
    ["INSTR.DXILSTRUCTUSER", "alloca %dx.types.Dimensions"],
    ["BITCODE.VALID", "%x = add i32 %x, 1"],
  ],
  "memory": [
    ["", "%a = alloca i32\nbitcast i32* %a to float*"],
    ["INSTR.PTRBITCAST", "%a = alloca [2 x i32]\nbitcast [2 x i32]* %a to i32*"],
    ["INSTR.STRUCTBITCAST", "%a = alloca %one\nbitcast %one* %a to float*"],
    ["INSTR.MINPRECISONBITCAST", { body: "bitcast half 1.0 to i16", flags: 32 }],
    ["", { body: "bitcast half 1.0 to i16", flags: 32 + 2 ** 23 }],
    ["INSTR.INBOUNDSACCESS", "%a = alloca i32\ngetelementptr i32, i32* %a, i32 -1"],
    ["INSTR.NOGENERICPTRADDRSPACECAST", "%a = alloca i32\naddrspacecast i32* %a to i32 addrspace(1)*"],
    ["INSTR.ATOMICOPNONGROUPSHAREDORRECORD", "%a = alloca i32\natomicrmw add i32* %a, i32 1 seq_cst"],
    ["", { globals: SHARED, body: `%p = ${CELL}\natomicrmw add i32 addrspace(3)* %p, i32 1 seq_cst` }],
    ["INSTR.ATOMICCONST", { globals: SHARED.replace("global", "constant"),
      body: `%p = ${CELL}\natomicrmw add i32 addrspace(3)* %p, i32 1 seq_cst` }],
    ["INSTR.FAILTORESLOVETGSMPOINTER", { globals: SHARED,
      body: `%p = ${CELL}\ngetelementptr i32, i32 addrspace(3)* %p, i32 0` }],
    ["SM.MAXTGSMSIZEONENTRY", { globals: SHARED.replace("4", "8193"), body: CELL }],
    ["SM.EXPLICITTGSMSIZEONENTRY", { globals: SHARED, body: CELL, properties: ", i32 24, i32 8" }],
  ],
  "declarations and flow": [
    ["DECL.USEDINTERNAL", { globals: SHARED }],
    ["DECL.NOTUSEDEXTERNAL", { globals: "@g = global i32 0", body: "load i32, i32* @g" }],
    ["DECL.DXILFNEXTERN", { globals: "declare void @f()" }],
    ["DECL.USEDEXTERNALFUNCTION", { globals: "declare void @dx.op.barrier(i32, i32)" }],
    ["DECL.DXILNSRESERVED", { globals: "define void @dx.f() { ret void }" }],
    ["DECL.FNFLATTENPARAM", { globals: "define void @f(%one %x) { ret void }" }],
    ["DECL.FNATTRIBUTE", { globals: 'define void @f() "fp32-denorm-mode"="some" { ret void }' }],
    ["DECL.RESOURCEINFNSIG", { globals: "define %dx.types.Handle @f() { ret %dx.types.Handle zeroinitializer }" }],
    ["DECL.RAYQUERYINFNSIG", { globals: `%"class.RayQuery<0>" = type { i32 }
      define %"class.RayQuery<0>" @f() { ret %"class.RayQuery<0>" zeroinitializer }` }],
    ["DECL.SHADERRETURNVOID", { replace: ["void @main", "i32 @main", "ret void", "ret i32 0", "void ()*", "i32 ()*"] }],
    ["FLOW.FUNCTIONCALL", { replace: ["@main()", "@main(i32 %x)"] }],
    ["FLOW.NORECURSION", { globals: "define void @f() { call void @f()\nret void }", body: "call void @f()" }],
    ["FLOW.DEADLOOP", "br label %a\na:\nbr label %a\nb:"],
    ["FLOW.REDUCIBLE", "br i1 true, label %a, label %b\na:\nbr label %b\nb:\nbr i1 true, label %a, label %c\nc:"],
  ],
  "attachments": [
    ["META.USED", "add i32 1, 2, !note !{}"],
    ["META.VALUERANGE", "fadd float 1.0, 2.0, !dx.precise !{i32 2}"],
    ["INSTR.MINPRECISIONNOTPRECISE", { body: "fadd half 1.0, 2.0, !dx.precise !{i32 1}", flags: 32 }],
    ["META.CONTROLFLOWHINTNOTONCONTROLFLOW", "add i32 1, 2, !dx.controlflow.hints !{}"],
    ["META.BRANCHFLATTEN", "br label %a, !dx.controlflow.hints !{null, null, i32 1, i32 2}\na:"],
    ["META.FORCECASEONSWITCH", "br label %a, !dx.controlflow.hints !{null, null, i32 5}\na:"],
    ["META.INVALIDCONTROLFLOWHINT", "br label %a, !dx.controlflow.hints !{null, null, i32 9}\na:"],
    ["", { globals: '!9 = distinct !{!9, !{!"llvm.loop.unroll.count", i32 2}}', body: "br label %a, !llvm.loop !9\na:" }],
    ["META.WELLFORMED", { globals: '!9 = distinct !{!9, !{!"llvm.loop.mustprogress"}}', body: "br label %a, !llvm.loop !9\na:" }],
  ],
  "the op table": [
    ["INSTR.ILLEGALDXILOPCODE", "call i32 @dx.op.threadId.i32(i32 999, i32 0)"],
    ["INSTR.OPCODERESERVED", "call i32 @dx.op.threadId.i32(i32 226, i32 0)"],
    ["INSTR.ILLEGALDXILOPFUNCTION", "call i32 @dx.op.groupId.i32(i32 93, i32 0)"],
    ["INSTR.OLOAD", "call i32 @dx.op.unary.i32(i32 13, i32 0)"],
    ["INSTR.ILLEGALDXILOPFUNCTION INSTR.CALLOLOAD", "call float @dx.op.unary.f32(i32 13, float 0.0, i32 0)"],
    ["INSTR.OPCONST", "%x = add i32 6, 7\ncall float @dx.op.unary.f32(i32 %x, float 0.0)"],
    ["SM.OPCODE SM.INCOMPATIBLEOPERATION SM.INCOMPATIBLESTAGE", "call void @dx.op.discard(i32 82, i1 true)"],
    ["SM.OPCODE SM.INCOMPATIBLEOPERATION SM.INCOMPATIBLESHADERMODEL", { minor: 3,
      body: "call i32 @dx.op.dot4AddPacked.i32(i32 163, i32 0, i32 0, i32 0)" }],
    ["", derivative],
    ["SM.INCOMPATIBLEOPERATION SM.INCOMPATIBLETHREADGROUPDIM", { body: derivative,
      replace: ["i32 4, i32 1, i32 1}", "i32 3, i32 2, i32 1}"] }],
    ["INSTR.NOINDEFINITELOG", infinite(23)],
    ["INSTR.NOINDEFINITEACOS", infinite(15)],
    ["INSTR.NOINDEFINITEASIN", infinite(16)],
    ["INSTR.NOINDEFINITEDSXY", infinite(83)],
    ["INSTR.EXPDXILOPCODEREQUIRESEXPSM", "call i32 @dx.op.threadId.i32(i32 2147483648, i32 0)"],
    ["SM.OPCODEININVALIDFUNCTION SM.INCOMPATIBLEOPERATION SM.INCOMPATIBLEDERIVINCOMPUTESHADERMODEL",
      { body: derivative, minor: 5 }],
    ["SM.OPCODE SM.INCOMPATIBLECALLINENTRY SM.INCOMPATIBLESTAGE", { body: "call void @f()",
      globals: "declare void @dx.op.discard(i32, i1)\ndefine void @f() { call void @dx.op.discard(i32 82, i1 true)\nret void }" }],
    ["DECL.ALLOCATERAYQUERYFLAGSARECONST", { body: `${VARIABLE}\ncall i32 @dx.op.allocateRayQuery(i32 178, i32 %x)`, flags: 2 ** 25 }],
    ["DECL.ALLOCATERAYQUERY2FLAGSARECONST", { minor: 9, flags: 2 ** 25,
      body: `${VARIABLE}\ncall i32 @dx.op.allocateRayQuery2(i32 258, i32 0, i32 %x)` }],
    ["DECL.ALLOWOPACITYMICROMAPSEXPECTEDGIVENFORCEOMM2STATE", { minor: 9, flags: 2 ** 25,
      body: "call i32 @dx.op.allocateRayQuery2(i32 258, i32 1024, i32 0)" }],
    ["INSTR.BARRIERMODEUSELESSUGROUP", "call void @dx.op.barrier(i32 80, i32 6)"],
    ["INSTR.BARRIERNONCONSTANTFLAGARGUMENT", { minor: 8,
      body: `${VARIABLE}\ncall void @dx.op.barrierByMemoryType(i32 244, i32 %x, i32 4)` }],
    ["SM.ISSPECIALFLOAT", { body: "call i1 @dx.op.isSpecialFloat.f16(i32 8, half 0.0)", flags: 32 }],
    ["INSTR.CHECKACCESSFULLYMAPPED", { body: "call i1 @dx.op.checkAccessFullyMapped.i32(i32 71, i32 0)", flags: 4096 }],
    ["INSTR.BARRIERMODENOMEMORY", "call void @dx.op.barrier(i32 80, i32 1)"],
    ["INSTR.BARRIERREQUIRESNODE", { body: "call void @dx.op.barrierByMemoryType(i32 244, i32 4, i32 4)", minor: 8 }],
    ["", { body: "call void @dx.op.barrierByMemoryType(i32 244, i32 15, i32 4)", minor: 8 }],
    ["INSTR.BARRIERFLAGINVALID", { body: "call void @dx.op.barrierByMemoryType(i32 244, i32 1, i32 8)", minor: 8 }],
  ],
  "buffers": [
    ["", store("$structured, i32 0, i32 0", ONE, 1)],
    ["INSTR.COORDINATECOUNTFORSTRUCTBUF", store(`$structured, i32 0, ${U}`, ONE, 1)],
    ["INSTR.COORDINATECOUNTFORRAWTYPEDBUF", store("$raw, i32 0, i32 0", ONE, 1)],
    ["INSTR.WRITEMASKFORTYPEDUAVSTORE", store(`$typed, i32 0, ${U}`, ONE, 1)],
    ["INSTR.UNDEFINEDVALUEFORUAVSTORE", store(`$raw, i32 0, ${U}`, ONE, 3)],
    ["INSTR.WRITEMASKMATCHVALUEFORUAVSTORE", store(`$raw, i32 0, ${U}`, AT, 1)],
    ["INSTR.RESOURCECLASSFORUAVSTORE INSTR.RESOURCEKINDFORBUFFERLOADSTORE", store(`$texture, i32 0, ${U}`, ONE, 1)],
    ["INSTR.OPCONSTRANGE", "call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 7, i1 false)"],
    ["INSTR.CREATEHANDLEIMMRANGEID INSTR.OPCONSTRANGE",
      `${VARIABLE}\ncall %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 %x, i32 0, i1 false)`],
    ["INSTR.WRITEMASKGAPFORUAV", store(`$raw, i32 0, ${U}`, `${F}, float 1.0, ${F}, ${F}`, 2)],
    ["INSTR.RESOURCECLASSFORLOAD INSTR.RESOURCEKINDFORBUFFERLOADSTORE", `${RESULT}.bufferLoad.f32(i32 68, $sampler, i32 0, ${U})`],
    ["INSTR.CONSTALIGNFORRAWBUF", `${RESULT}.rawBufferLoad.f32(i32 139, $raw, i32 0, ${U}, i8 1, ${U})`],
    ["SM.64BITRAWBUFFERLOADSTORE", { minor: 2, flags: INT64,
      body: `call void @dx.op.rawBufferStore.i64(i32 140, $raw, i32 0, ${U}, i64 1, i64 undef, i64 undef, i64 undef, i8 1, i32 8)` }],
    ["INSTR.BUFFERUPDATECOUNTERONUAV SM.COUNTERONLYONSTRUCTBUF INSTR.BUFFERUPDATECOUNTERONRESHASCOUNTER", count("$texture", 1)],
    ["", row("f16", 4, 32)],
    ["", row("f16.8", 8, 32 + 2 ** 23)],
    ["INSTR.CALLOLOAD", row("f16.8", 8, 32)],
    ["INSTR.CALLOLOAD", row("f16", 4, 32 + 2 ** 23)],
    ["INSTR.CBUFFEROUTOFBOUND", "call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, $constants, i32 2)"],
    ["INSTR.CBUFFERCLASSFORCBUFFERHANDLE", "call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, $raw, i32 0)"],
    ["INSTR.ONLYONEALLOCCONSUME", `${count("$structured", 1)}\n${count("$structured", -1)}`],
    ["SM.COUNTERONLYONSTRUCTBUF INSTR.BUFFERUPDATECOUNTERONRESHASCOUNTER", count("$raw", 1)],
    ["INSTR.ATOMICINTRINNONUAV", `call i32 @dx.op.atomicBinOp.i32(i32 78, $texture, i32 0, i32 0, ${U}, ${U}, i32 1)`],
    ["INSTR.HANDLENOTFROMCREATEHANDLE INSTR.ATOMICINTRINNONUAV", `%either = select i1 true, $raw, $typed
      call i32 @dx.op.atomicBinOp.i32(i32 78, $either, i32 0, i32 0, ${U}, ${U}, i32 1)`],
  ],
  "textures": [
    ["", sample("$texture, $sampler", AT, `i32 -8, i32 7, ${U}`)],
    ["INSTR.SAMPLERMODEFORSAMPLE", sample("$texture, $comparer")],
    ["INSTR.RESOURCECLASSFORSAMPLERGATHER", sample("$image, $sampler")],
    ["INSTR.SAMPLECOMPTYPE INSTR.RESOURCEKINDFORSAMPLE", sample("$multi, $sampler")],
    ["INSTR.RESOURCECOORDINATEMISS", sample("$cube, $sampler")],
    ["INSTR.RESOURCEOFFSETMISS", sample("$texture, $sampler", AT, `i32 0, ${U}, ${U}`)],
    ["INSTR.RESOURCEOFFSETTOOMANY", sample("$texture, $sampler", AT, "i32 0, i32 0, i32 0")],
    ["INSTR.TEXTUREOFFSET", sample("$texture, $sampler", AT, `i32 8, i32 0, ${U}`)],
    ["INSTR.SAMPLERMODEFORSAMPLEC", `${RESULT}.textureGatherCmp.f32(i32 74, $texture, $sampler, ${AT}, i32 99, i32 0, i32 0, float 0.0)`],
    ["INSTR.IMMBIASFORSAMPLEB", `${RESULT}.sampleBias.f32(i32 61, $texture, $sampler, ${AT}, ${U}, ${U}, ${U}, float 16.0, ${F})`],
    ["INSTR.RESOURCECOORDINATETOOMANY", sample("$texture, $sampler", `float 0.0, float 0.0, float 0.0, ${F}`)],
    ["INSTR.SAMPLERMODEFORLOD", lod("$texture, $comparer")],
    ["INSTR.RESOURCEKINDFORCALCLOD", lod("$multi, $sampler")],
    ["INSTR.SAMPLECOMPTYPE INSTR.RESOURCEKINDFORSAMPLEC",
      `${RESULT}.sampleCmpLevelZero.f32(i32 65, $multi, $comparer, ${AT}, ${U}, ${U}, ${U}, float 0.0)`],
    ["INSTR.RESOURCEKINDFORGATHER", `${RESULT}.textureGather.f32(i32 73, $multi, $sampler, ${AT}, ${U}, ${U}, i32 0)`],
    ["INSTR.RESOURCEKINDFORTEXTURESTORE",
      `call void @dx.op.textureStore.f32(i32 67, $typed, i32 0, ${U}, ${U}, ${new Array(4).fill("float 0.0").join(", ")}, i8 15)`],
    ["INSTR.MIPONUAVLOAD INSTR.OFFSETONUAVLOAD", load("$image", "i32 0", "i32 1, i32 1")],
    ["INSTR.SAMPLEINDEXFORLOAD2DMS", load("$multi", U)],
    ["INSTR.RESOURCEKINDFORTEXTURELOAD", load("$cube", "i32 0")],
    ["", size("$texture", "i32 0", 3)],
    ["INSTR.UNDEFRESULTFORGETDIMENSION", size("$texture", "i32 0", 2)],
    ["INSTR.MIPLEVELFORGETDIMENSION", size("$raw", "i32 0", 0)],
    ["INSTR.RESOURCEKINDFORGETDIM", size("$sampler", U, 0)],
  ],
  "metadata": [
    ["META.TARGET", { replace: ["dxil-ms-dx", "x86_64"] }],
    ["META.KNOWN", { globals: "!notes = !{}" }],
    ["META.REQUIRED", { replace: ["!dx.shaderModel", "!dx.other"] }],
    ["META.WELLFORMED", { properties: ", i32 11" }],
    ["META.VERSIONSUPPORTED", { replace: ["i32 1, i32 8}", "i32 1, i32 99}"] }],
    ["SM.NAME", { replace: ['"cs", i32 6', '"cs", i32 7'] }],
    ["SM.DXILVERSION", { replace: ["i32 1, i32 6}", "i32 1, i32 5}"] }],
    ["SM.THREADGROUPCHANNELRANGE", { replace: ["i32 4, i32 1, i32 1}", "i32 1, i32 1, i32 65}"] }],
    ["SM.CSNOSIGNATURES", { replace: ['"main", null', '"main", !{!{!{}}, null, null}'] }],
    ["", { properties: ", i32 11, !{i32 32}" }],
    ["SM.WAVESIZEVALUE", { properties: ", i32 11, !{i32 24}" }],
    ["SM.WAVESIZENEEDSSM66OR67", { properties: ", i32 11, !{i32 32}", minor: 8 }],
    ["SM.WAVESIZEPREFERREDINRANGE", { properties: ", i32 23, !{i32 8, i32 16, i32 32}", minor: 8 }],
    ["SM.WAVESIZEALLZEROWHENUNDEFINED", waveRange("i32 0, i32 8, i32 0")],
    ["SM.WAVESIZEMAXANDPREFERREDZEROWHENNORANGE", waveRange("i32 8, i32 8, i32 0")],
    ["SM.WAVESIZEMAXGREATERTHANMIN", waveRange("i32 16, i32 8, i32 0")],
    ["SM.WAVESIZERANGENEEDSSM68PLUS", waveRange("i32 8, i32 0, i32 0", 7)],
    ["SM.WAVESIZERANGEEXPECTSTHREEPARAMS", waveRange("i32 8")],
    ["SM.WAVESIZENEEDSCONSTANTOPERANDS", waveRange("i32 8, null, i32 0")],
    ["SM.WAVESIZEEXPECTSONEPARAM", { properties: ", i32 11, !{}" }],
    ["SM.WAVESIZETAGDUPLICATE", { properties: ", i32 11, !{i32 8}, i32 11, !{i32 8}" }],
    ["SM.MAXTHEADGROUP", { replace: ["i32 4, i32 1, i32 1}", "i32 64, i32 32, i32 1}"] }],
    ["META.COMPUTEWITHNODE", { properties: ", i32 13, i32 1" }],
    ["META.ENTRYFUNCTION", { replace: ["void ()* @main", "null"] }],
    ["META.VALIDSAMPLERMODE", { replace: ["i32 1, i32 1, i32 1, null", "i32 1, i32 1, i32 3, null"] }],
    ["META.STRUCTBUFALIGNMENTOUTOFBOUND", { replace: ["!{i32 1, i32 4}", "!{i32 1, i32 2052}"] }],
    ["INSTR.REORDERCOHERENTREQUIRESSM69", { replace: ["i1 false, null", "i1 false, !{i32 4, i1 true}"] }],
    ["SM.INVALIDTEXTUREKINDONUAV", { replace: ["i32 2, i1 false, i1", "i32 5, i1 false, i1"] }],
    ["SM.INVALIDRESOURCEKIND", { replace: ["i32 2, i1 false, i1", "i32 0, i1 false, i1"] }],
    ["SM.INVALIDSAMPLERFEEDBACKTYPE", { replace: ["i32 11, i1 false, i1 false, i1 false, null", "i32 17, i1 false, i1 false, i1 false, !{i32 2, i32 2}"] }],
    ["SM.INVALIDRESOURCECOMPTYPE", { replace: ["!{i32 0, i32 9}", "!{i32 0, i32 1}"] }],
    ["SM.SAMPLECOUNTONLYON2DMS", { replace: ["i32 5, i32 0, !{", "i32 5, i32 4, !{"] }],
    ["SM.CBUFFERTEMPLATETYPEMUSTBESTRUCT", { replace: ['%four* undef, !"constants"', 'i32* undef, !"constants"'] }],
    ["META.DENSERESIDS", { replace: ["!41 = !{i32 1", "!41 = !{i32 2"] }],
    ["SM.RESOURCERANGEOVERLAP", { replace: ['"texture", i32 0, i32 0, i32 1', '"texture", i32 0, i32 0, i32 -1'] }],
    ["SM.ROVONLYINPS", { replace: ["i1 false, null", "i1 true, null"] }],
    ["META.COHERENCENOTONAPPENDCONSUME", { replace: ["i1 false, i1 true", "i1 true, i1 true"] }],
    ["META.STRUCTBUFALIGNMENT", { replace: ["!{i32 1, i32 4}", "!{i32 1, i32 6}"] }],
    ["META.TEXTURETYPE", { replace: ["<4 x float>", "<4 x double>"] }],
    ["SM.CBUFFERSIZE", { replace: ["i32 32, null", "i32 65540, null"] }],
    ["", annotated(36, [0, 16])],
    ["SM.CBUFFERARRAYOFFSETALIGNMENT", annotated(36, [0, 8])],
    ["SM.CBUFFERELEMENTOVERFLOW", annotated(32, [0, 16])],
    ["SM.CBUFFEROFFSETOVERLAP", annotated(36, [12, 16])],
  ],
  "other stages": [
    ["SM.WAVESIZEONCOMPUTEORNODE", { properties: ", i32 11, !{i32 8}", replace: ['"cs"', '"ps"'] }],
    ["SM.TGSMUNSUPPORTED", { globals: SHARED, body: CELL, replace: ['"cs"', '"ps"'] }],
    ["INSTR.BARRIERMODEFORNONCS SM.INCOMPATIBLEOPERATION SM.INCOMPATIBLEREQUIRESGROUP",
      { body: "call void @dx.op.barrier(i32 80, i32 9)", replace: ['"cs"', '"ps"'] }],
  ],
  "libraries": [
    ["", inLibrary("")],
    ["META.NOENTRYPROPSFORENTRY", inLibrary("", { replace: ["!{!4}", '!{!4, !5}\n!5 = !{void ()* @main, !"main", null, null, null}'] })],
    ["DECL.FNISCALLED", inLibrary("icmp eq void ()* @f, null", { globals: "declare void @f()" })],
    ["INSTR.RESOURCEUSER", inLibrary("icmp eq %four* @t, null", NAMED)],
    ["INSTR.RESOURCEMAPTOSINGLEENTRY", inLibrary("call %dx.types.Handle @dx.op.createHandleForLib.four(i32 160, %four zeroinitializer)")],
    ["INSTR.RESOURCEKINDFORTRACERAY", inLibrary(`%t = load %four, %four* @t
      %h = call %dx.types.Handle @dx.op.createHandleForLib.four(i32 160, %four %t)
      call void @dx.op.traceRay.one(i32 157, $h, ${"i32 0, ".repeat(5)}${"float 0.0, ".repeat(8)}%one* null)`, NAMED)],
    ["INSTR.SIGNATUREOPERATIONNOTINENTRY", inLibrary(`call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, ${U})`)],
    ["INSTR.UNDEFHITOBJECT INSTR.MAYREORDERTHREADUNDEFCOHERENCEHINTPARAM",
      inLibrary(`call void @dx.op.maybeReorderThread(i32 268, ${NO_HIT}, ${U}, i32 0)`)],
  ],
  "shader flags": [
    ["META.FLAGSUSAGE", "add i64 1, 2"],
    ["META.FLAGSUSAGE", { flags: INT64 }],
    ["", { body: "fdiv double 1.0, 2.0", flags: 4 + 64 }],
    ["", { body: "fadd double 1.0, 2.0\nfdiv float 1.0, 2.0", flags: 4 }],
    ["", { body: `${RESULT}.bufferLoad.f32(i32 68, $typed, i32 0, ${U})`, flags: 8192 }],
    ["", { body: "call i32 @dx.op.waveGetLaneCount(i32 112)", flags: 2 ** 19 }],
    ["", { flags: 2 ** 33, minor: 7 }],
    ["META.FLAGSUSAGE", { flags: 2 ** 33 }],
    ["", { flags: INT64 + 2 ** 27 + 2 ** 30 + 2 ** 32, body: `
      %bare = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 false)
      %heap = call %dx.types.Handle @dx.op.annotateHandle(i32 216, $bare, %dx.types.ResourceProperties { i32 4106, i32 261 })
      call i64 @dx.op.atomicBinOp.i64(i32 78, $heap, i32 0, i32 0, ${U}, ${U}, i64 1)` }],
  ],
};
