// The rules that are checked, by Microsoft's names and with its messages. `%N` stands for an argument.
// deno-fmt-ignore-file

export const MESSAGES = {
  "BITCODE.VALID": "Module bitcode is invalid.",
  "CONTAINER.PARTMATCHES": "Container part '%0' does not match expected for module.",
  "CONTAINER.PARTREPEATED": "More than one container part '%0'.",
  "CONTAINER.PARTMISSING": "Missing part '%0' required by module.",
  "CONTAINER.PARTINVALID": "Unknown part '%0' found in DXIL container.",
  "CONTAINER.ROOTSIGNATUREINCOMPATIBLE":
    "Root Signature in DXIL container is not compatible with shader.",
  "CONTAINER.CONTENTMATCHES":
    "DXIL container mismatch for '%0' between '%1' part:('%2') and DXIL module:('%3')",
  "CONTAINER.CONTENTINVALID": "In '%0', '%1' is not well-formed",
  "CONTAINER.UNUSEDITEMINTABLE": "In '%0', '%1' is not used",
  "META.REQUIRED": "Required metadata missing.",
  "META.COMPUTEWITHNODE": "Compute entry '%0' has unexpected node shader metadata",
  "META.KNOWN": "Named metadata '%0' is unknown.",
  "META.USED": "All metadata must be used by dxil.",
  "META.TARGET": "Unknown target triple '%0'.",
  "META.WELLFORMED": "Metadata must be well-formed in operand count and types.",
  "META.VERSIONSUPPORTED": "%0 version in metadata (%1.%2) is not supported; maximum: (%3.%4).",
  "META.VALUERANGE": "Metadata value must be within range.",
  "META.FLAGSUSAGE": "Flags must match usage.",
  "META.DENSERESIDS": "Resource identifiers must be zero-based and dense.",
  "META.VALIDSAMPLERMODE": "Invalid sampler mode on sampler .",
  "META.COHERENCENOTONAPPENDCONSUME": "%0coherent cannot be used on buffer with counter",
  "META.STRUCTBUFALIGNMENT":
    "structured buffer element size must be a multiple of %0 bytes (actual size %1 bytes).",
  "META.STRUCTBUFALIGNMENTOUTOFBOUND":
    "structured buffer elements cannot be larger than %0 bytes (actual size %1 bytes).",
  "META.ENTRYFUNCTION": "entrypoint not found.",
  "META.INVALIDCONTROLFLOWHINT": "Invalid control flow hint.",
  "META.BRANCHFLATTEN": "Can't use branch and flatten attributes together.",
  "META.FORCECASEONSWITCH": "Attribute forcecase only works for switch.",
  "META.CONTROLFLOWHINTNOTONCONTROLFLOW": "Control flow hint only works on control flow inst.",
  "META.TEXTURETYPE": "elements of typed buffers and textures must fit in four 32-bit quantities.",
  "META.NOENTRYPROPSFORENTRY": "Entry point %0 must have entry properties.",
  "INSTR.OLOAD": "DXIL intrinsic overload must be valid.",
  "INSTR.CALLOLOAD": "Call to DXIL intrinsic '%0' does not match an allowed overload signature.",
  "INSTR.PTRBITCAST": "Pointer type bitcast must be have same size.",
  "INSTR.MINPRECISONBITCAST": "Bitcast on minprecison types is not allowed.",
  "INSTR.STRUCTBITCAST": "Bitcast on struct types is not allowed.",
  "INSTR.CHECKACCESSFULLYMAPPED": "CheckAccessFullyMapped should only be used on resource status.",
  "INSTR.OPCONST": "%0 of %1 must be an immediate constant.",
  "INSTR.ALLOWED": "Instructions must be of an allowed type.",
  "INSTR.OPCODERESERVED": "Instructions must not reference reserved opcodes.",
  "INSTR.NOREADINGUNINITIALIZED": "Instructions should not read uninitialized value.",
  "INSTR.NOGENERICPTRADDRSPACECAST":
    "Address space cast between pointer types must have one part to be generic address space.",
  "INSTR.INBOUNDSACCESS": "Access to out-of-bounds memory is disallowed.",
  "INSTR.OPCONSTRANGE": "Constant values must be in-range for operation.",
  "INSTR.IMMBIASFORSAMPLEB":
    "bias amount for sample_b must be in the range [%0,%1], but %2 was specified as an immediate.",
  "INSTR.ILLEGALDXILOPCODE":
    "DXILOpCode must be [0..%0] or a supported experimental opcode.  %1 specified.",
  "INSTR.EXPDXILOPCODEREQUIRESEXPSM":
    "Use of experimental DXILOpCode requires an experimental shader model.",
  "INSTR.ILLEGALDXILOPFUNCTION": "'%0' is not a DXILOpFuncition for DXILOpcode '%1'.",
  "INSTR.NOINDEFINITELOG": "No indefinite logarithm.",
  "INSTR.NOINDEFINITEASIN": "No indefinite arcsine.",
  "INSTR.NOINDEFINITEACOS": "No indefinite arccosine.",
  "INSTR.NOIDIVBYZERO": "No signed integer division by zero.",
  "INSTR.NOUDIVBYZERO": "No unsigned integer division by zero.",
  "INSTR.NOINDEFINITEDSXY": "No indefinite derivative calculation.",
  "INSTR.MINPRECISIONNOTPRECISE":
    "Instructions marked precise may not refer to minprecision values.",
  "INSTR.ONLYONEALLOCCONSUME":
    "RWStructuredBuffers may increment or decrement their counters, but not both.",
  "INSTR.TEXTUREOFFSET":
    "offset texture instructions must take offset which can resolve to integer literal in the range -8 to 7.",
  "INSTR.RESOURCECOORDINATEMISS": "coord uninitialized.",
  "INSTR.RESOURCECOORDINATETOOMANY": "out of bound coord must be undef.",
  "INSTR.RESOURCEOFFSETMISS": "offset uninitialized.",
  "INSTR.RESOURCEOFFSETTOOMANY": "out of bound offset must be undef.",
  "INSTR.UNDEFRESULTFORGETDIMENSION": "GetDimensions used undef dimension %0 on %1.",
  "INSTR.SAMPLERMODEFORLOD": "lod instruction requires sampler declared in default mode.",
  "INSTR.SAMPLERMODEFORSAMPLE":
    "sample/_l/_d/_cl_s/gather instruction requires sampler declared in default mode.",
  "INSTR.SAMPLERMODEFORSAMPLEC":
    "sample_c_*/gather_c instructions require sampler declared in comparison mode.",
  "INSTR.SAMPLECOMPTYPE":
    "sample_* instructions require resource to be declared to return UNORM, SNORM or FLOAT.",
  "INSTR.BARRIERMODEUSELESSUGROUP":
    "sync can't specify both _ugroup and _uglobal. If both are needed, just specify _uglobal.",
  "INSTR.BARRIERMODENOMEMORY":
    "sync must include some form of memory barrier - _u (UAV) and/or _g (Thread Group Shared Memory).  Only _t (thread group sync) is optional.",
  "INSTR.BARRIERMODEFORNONCS":
    "sync in a non-Compute/Amplification/Mesh/Node Shader must only sync UAV (sync_uglobal).",
  "INSTR.BARRIERFLAGINVALID": "Invalid %0 flags on DXIL operation '%1'",
  "INSTR.BARRIERNONCONSTANTFLAGARGUMENT": "Memory type, access, or sync flag is not constant",
  "INSTR.BARRIERREQUIRESNODE": "sync in a non-Node Shader must not sync node record memory.",
  "INSTR.WRITEMASKFORTYPEDUAVSTORE":
    "store on typed uav must write to all four components of the UAV.",
  "INSTR.WRITEMASKGAPFORUAV":
    "UAV write mask must be contiguous, starting at x: .x, .xy, .xyz, or .xyzw.",
  "INSTR.RESOURCEKINDFORCALCLOD":
    "lod requires resource declared as texture1D/2D/3D/Cube/CubeArray/1DArray/2DArray.",
  "INSTR.RESOURCEKINDFORSAMPLE":
    "sample/_l/_d requires resource declared as texture1D/2D/3D/Cube/1DArray/2DArray/CubeArray.",
  "INSTR.RESOURCEKINDFORSAMPLEC":
    "samplec requires resource declared as texture1D/2D/Cube/1DArray/2DArray/CubeArray.",
  "INSTR.RESOURCEKINDFORGATHER":
    "gather requires resource declared as texture/2D/Cube/2DArray/CubeArray.",
  "INSTR.WRITEMASKMATCHVALUEFORUAVSTORE":
    "uav store write mask must match store value mask, write mask is %0 and store value mask is %1.",
  "INSTR.UNDEFINEDVALUEFORUAVSTORE": "Assignment of undefined values to UAV.",
  "INSTR.RESOURCEKINDFORBUFFERLOADSTORE":
    "buffer load/store only works on Raw/Typed/StructuredBuffer.",
  "INSTR.RESOURCEKINDFORTEXTURESTORE":
    "texture store only works on Texture1D/1DArray/2D/2DArray/3D.",
  "INSTR.RESOURCEKINDFORTRACERAY": "TraceRay should only use RTAccelerationStructure.",
  "INSTR.RESOURCEKINDFORGETDIM": "Invalid resource kind on GetDimensions.",
  "INSTR.RESOURCEKINDFORTEXTURELOAD":
    "texture load only works on Texture1D/1DArray/2D/2DArray/3D/MS2D/MS2DArray.",
  "INSTR.RESOURCECLASSFORSAMPLERGATHER": "sample, lod and gather should be on srv resource.",
  "INSTR.RESOURCECLASSFORUAVSTORE": "store should be on uav resource.",
  "INSTR.RESOURCECLASSFORLOAD": "load can only run on UAV/SRV resource.",
  "INSTR.RESOURCEMAPTOSINGLEENTRY": "Fail to map resource to resource table.",
  "INSTR.RESOURCEUSER": "Resource should only be used by Load/GEP/Call.",
  "INSTR.OFFSETONUAVLOAD": "uav load don't support offset.",
  "INSTR.MIPONUAVLOAD": "uav load don't support mipLevel/sampleIndex.",
  "INSTR.SAMPLEINDEXFORLOAD2DMS": "load on Texture2DMS/2DMSArray require sampleIndex.",
  "INSTR.COORDINATECOUNTFORRAWTYPEDBUF": "raw/typed buffer offset must be undef.",
  "INSTR.CONSTALIGNFORRAWBUF": "Raw Buffer alignment value must be a constant.",
  "INSTR.COORDINATECOUNTFORSTRUCTBUF":
    "structured buffer requires defined index and offset coordinates.",
  "INSTR.MIPLEVELFORGETDIMENSION": "Use mip level on buffer when GetDimensions.",
  "INSTR.DXILSTRUCTUSER": "Dxil struct types should only be used by ExtractValue.",
  "INSTR.HANDLENOTFROMCREATEHANDLE": "Resource handle should returned by createHandle.",
  "INSTR.BUFFERUPDATECOUNTERONUAV": "BufferUpdateCounter valid only on UAV.",
  "INSTR.BUFFERUPDATECOUNTERONRESHASCOUNTER":
    "BufferUpdateCounter valid only when HasCounter is true.",
  "INSTR.CBUFFEROUTOFBOUND": "Cbuffer access out of bound.",
  "INSTR.CBUFFERCLASSFORCBUFFERHANDLE": "Expect Cbuffer for CBufferLoad handle.",
  "INSTR.FAILTORESLOVETGSMPOINTER":
    "TGSM pointers must originate from an unambiguous TGSM global variable.",
  "INSTR.EXTRACTVALUE": "ExtractValue should only be used on dxil struct types and cmpxchg.",
  "INSTR.CREATEHANDLEIMMRANGEID": "Local resource must map to global resource.",
  "INSTR.SIGNATUREOPERATIONNOTINENTRY":
    "Dxil operation for input output signature must be in entryPoints.",
  "INSTR.ATOMICOPNONGROUPSHAREDORRECORD":
    "Non-groupshared or node record destination to atomic operation.",
  "INSTR.ATOMICINTRINNONUAV": "Non-UAV destination to atomic intrinsic.",
  "INSTR.ATOMICCONST": "Constant destination to atomic.",
  "INSTR.UNDEFHITOBJECT": "HitObject is undef.",
  "INSTR.MAYREORDERTHREADUNDEFCOHERENCEHINTPARAM":
    "Use of undef coherence hint or num coherence hint bits in MaybeReorderThread.",
  "INSTR.REORDERCOHERENTREQUIRESSM69": "reordercoherent requires SM 6.9 or later.",
  "TYPES.NOVECTOR": "Vector type '%0' is not allowed.",
  "TYPES.DEFINED": "Type '%0' is not defined on DXIL primitives.",
  "TYPES.INTWIDTH": "Int type '%0' has an invalid width.",
  "TYPES.NOMULTIDIM": "Only one dimension allowed for array type.",
  "TYPES.NOPTRTOPTR": "Pointers to pointers, or pointers in structures are not allowed.",
  "TYPES.I8":
    "I8 can only be used as immediate value for intrinsic or as i8* via bitcast by lifetime intrinsics.",
  "SM.NAME": "Unknown shader model '%0'.",
  "SM.DXILVERSION": "Shader model requires Dxil Version %0.%1.",
  "SM.PROGRAMVERSION": "Program Version is %0.%1 but Dxil Module shader model version is %2.%3.",
  "SM.OPCODE": "Opcode %0 not valid in shader model %1.",
  "SM.THREADGROUPCHANNELRANGE": "Declared Thread Group %0 size %1 outside valid range [%2..%3].",
  "SM.MAXTHEADGROUP": "Declared Thread Group Count %0 (X*Y*Z) is beyond the valid maximum of %1.",
  "SM.MAXTGSMSIZEONENTRY":
    "Total Thread Group Shared Memory used by '%0' is %1, exceeding maximum: %2.",
  "SM.EXPLICITTGSMSIZEONENTRY":
    "Total Thread Group Shared Memory used by '%0' is %1, exceeding explicit limit: %2.",
  "SM.TGSMUNSUPPORTED": "Thread Group Shared Memory not supported %0.",
  "SM.WAVESIZEVALUE": "WaveSize %0 (%1) outside valid range [%2..%3], or not a power of 2.",
  "SM.WAVESIZEALLZEROWHENUNDEFINED": "WaveSize Max (%0) and Preferred (%1) must be 0 when Min is 0",
  "SM.WAVESIZEMAXANDPREFERREDZEROWHENNORANGE":
    "WaveSize Max (%0) and Preferred (%1) must be 0 to encode min==max",
  "SM.WAVESIZEMAXGREATERTHANMIN": "WaveSize Max (%0) is less than Min (%1)",
  "SM.WAVESIZEPREFERREDINRANGE": "WaveSize Preferred (%0) outside Min..Max range [%1..%2]",
  "SM.WAVESIZEONCOMPUTEORNODE": "WaveSize only allowed on compute or node shaders",
  "SM.WAVESIZENEEDSSM66OR67": "WaveSize is valid only for Shader Model 6.6 and 6.7.",
  "SM.WAVESIZERANGENEEDSSM68PLUS": "WaveSize Range is valid only for Shader Model 6.8 and higher.",
  "SM.WAVESIZERANGEEXPECTSTHREEPARAMS": "WaveSize Range tag expects exactly 3 parameters.",
  "SM.WAVESIZEEXPECTSONEPARAM": "WaveSize tag expects exactly 1 parameter.",
  "SM.WAVESIZETAGDUPLICATE": "WaveSize or WaveSizeRange tag may only appear once per entry point.",
  "SM.WAVESIZENEEDSCONSTANTOPERANDS": "WaveSize metadata operands must be constant values.",
  "SM.ROVONLYINPS": "RasterizerOrdered objects are only allowed in 5.0+ pixel shaders.",
  "SM.INVALIDTEXTUREKINDONUAV": "TextureCube[Array] resources are not supported with UAVs.",
  "SM.INVALIDRESOURCEKIND": "Invalid resources kind.",
  "SM.INVALIDRESOURCECOMPTYPE": "Invalid resource return type.",
  "SM.INVALIDSAMPLERFEEDBACKTYPE": "Invalid sampler feedback type.",
  "SM.SAMPLECOUNTONLYON2DMS": "Only Texture2DMS/2DMSArray could has sample count.",
  "SM.COUNTERONLYONSTRUCTBUF": "BufferUpdateCounter valid only on structured buffers.",
  "SM.CSNOSIGNATURES": "Compute shaders must not have shader signatures.",
  "SM.CBUFFERTEMPLATETYPEMUSTBESTRUCT":
    "D3D12 constant/texture buffer template element can only be a struct.",
  "SM.RESOURCERANGEOVERLAP":
    "Resource %0 with base %1 size %2 overlap with other resource with base %3 size %4 in space %5.",
  "SM.CBUFFERSIZE": "CBuffer size is %0 bytes, exceeding maximum of 65536 bytes.",
  "SM.CBUFFEROFFSETOVERLAP": "CBuffer %0 has offset overlaps at %1.",
  "SM.CBUFFERELEMENTOVERFLOW": "CBuffer %0 size insufficient for element at offset %1.",
  "SM.CBUFFERARRAYOFFSETALIGNMENT": "CBuffer %0 has unaligned array offset at %1.",
  "SM.OPCODEININVALIDFUNCTION": "opcode '%0' should only be used in '%1'.",
  "SM.64BITRAWBUFFERLOADSTORE": "i64/f64 rawBufferLoad/Store overloads are allowed after SM 6.3.",
  "SM.ISSPECIALFLOAT": "16 bit IsSpecialFloat overloads require Shader Model 6.9 or higher.",
  "FLOW.REDUCIBLE": "Execution flow must be reducible.",
  "FLOW.NORECURSION": "Recursion is not permitted.",
  "FLOW.DEADLOOP": "Loop must have break.",
  "FLOW.FUNCTIONCALL": "Function %0 with parameter is not permitted, it should be inlined.",
  "DECL.DXILNSRESERVED": "Declaration '%0' uses a reserved prefix.",
  "DECL.DXILFNEXTERN": "External function '%0' is not a DXIL function.",
  "DECL.USEDINTERNAL": "Internal declaration '%0' is unused.",
  "DECL.NOTUSEDEXTERNAL": "External declaration '%0' is unused.",
  "DECL.USEDEXTERNALFUNCTION": "External function '%0' is unused.",
  "DECL.FNISCALLED": "Function '%0' is used for something other than calling.",
  "DECL.FNFLATTENPARAM": "Type '%0' is a struct type but is used as a parameter in function '%1'.",
  "DECL.FNATTRIBUTE": "Function '%0' contains invalid attribute '%1' with value '%2'.",
  "DECL.RESOURCEINFNSIG": "Function '%0' uses resource in function signature.",
  "DECL.RAYQUERYINFNSIG": "Function '%0' uses rayquery object in function signature.",
  "DECL.ALLOCATERAYQUERYFLAGSARECONST":
    "constRayFlags argument of AllocateRayQuery must be constant",
  "DECL.ALLOCATERAYQUERY2FLAGSARECONST":
    "constRayFlags and RayQueryFlags arguments of AllocateRayQuery2 must be constant",
  "DECL.ALLOWOPACITYMICROMAPSEXPECTEDGIVENFORCEOMM2STATE":
    "RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS must be set for RayQueryFlags when RAY_FLAG_FORCE_OMM_2_STATE is set for constRayFlags on AllocateRayQuery2 operation.",
  "DECL.SHADERRETURNVOID": "Shader function '%0' must have void return type.",
  "SM.INCOMPATIBLECALLINENTRY":
    "Entry function calls one or more functions using incompatible features.  See other errors for details.",
  "SM.INCOMPATIBLEOPERATION":
    "Entry function performs some operation that is incompatible with the shader stage or other entry properties.  See other errors for details.",
  "SM.INCOMPATIBLESTAGE":
    "Function uses features incompatible with the shader stage (%0) of the entry function.",
  "SM.INCOMPATIBLESHADERMODEL": "Function uses features incompatible with the shader model.",
  "SM.INCOMPATIBLETHREADGROUPDIM":
    "Function uses derivatives in compute-model shader with NumThreads (%0, %1, %2); derivatives require NumThreads to be 1D and a multiple of 4, or 2D/3D with X and Y both being a multiple of 2.",
  "SM.INCOMPATIBLEDERIVINCOMPUTESHADERMODEL":
    "Function uses derivatives in compute-model shader, which is only supported in shader model 6.6 and above.",
  "SM.INCOMPATIBLEREQUIRESGROUP":
    "Function requires a visible group, but is called from a shader without one.",
} as const;

export type Rule = keyof typeof MESSAGES;
