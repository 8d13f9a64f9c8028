// Modules that each break one rule. The external checks show that the real opt says the same.

export const inFunction = (body: string) =>
  `define i32 @f(i1 %c, i32 %x) {\n${body.replaceAll("; ", "\n")}\n}`;
export const DIAMOND = "a: br i1 %c, label %b, label %d; b: %y = add i32 %x, 1; br label %d; d:";

const ANCHOR = "call token @llvm.experimental.convergence.anchor()";
const using = (token: string) =>
  `call i32 @f(i1 %c, i32 %x) convergent ["convergencectrl"(token %${token})]`;
const withPads = (body: string) =>
  `define void @f() personality ptr @f {\n${body.replaceAll("; ", "\n")}\n}`;
const invoke = (pad: string) =>
  `invoke void @f() to label %done unwind label %${pad}; done: ret void`;

/** By the start of the first complaint. */
export const BROKEN = {
  "Instruction does not dominate all uses!": inFunction(`${DIAMOND} ret i32 %y`),
  "Instruction does not dominate all uses!\n  %p = phi": inFunction(
    `${DIAMOND} %p = phi i32 [0, %a], [0, %b]; %q = phi i32 [%p, %a], [0, %b]; ret i32 %q`,
  ),
  "Invalid user of intrinsic instruction!\nptr @0":
    "@0 = global ptr @llvm.trap\ndeclare void @llvm.trap()",
  "Only PHI nodes may reference their own value!": inFunction("%y = add i32 %y, 1; ret i32 %y"),
  "PHINode should have one entry for each": inFunction(
    `${DIAMOND} %p = phi i32 [%y, %b]; ret i32 %p`,
  ),
  "PHI node entries do not match predecessors!": inFunction(
    `${DIAMOND} %p = phi i32 [0, %b], [0, %d]; ret i32 %p`,
  ),
  "PHI nodes not grouped at top": inFunction(
    `${DIAMOND} %z = add i32 1, 1; %p = phi i32 [0, %a], [0, %b]; ret i32 %p`,
  ),
  "Entry block to function must not have predecessors!": inFunction("a: br label %a"),
  "immarg operand has non-immediate parameter": inFunction(
    "%y = call i32 @llvm.abs.i32(i32 %x, i1 %c); ret i32 %y",
  ),
  "llvm intrinsics cannot be defined!": "define void @llvm.mine() {\nret void\n}",
  "Attribute 'optnone' requires 'noinline'!": "define void @f() optnone {\nret void\n}",
  "Attribute 'signext' applied to incompatible type!": "declare void @f(float signext)",
  "Attribute 'range(i8 0, 2)' applied": "declare range(i8 0, 2) i32 @f()",
  "Attribute 'nofpclass(nan)' applied": "declare void @f({} nofpclass(nan))",
  "Attributes 'zeroext and signext' are incompatible!": "declare void @f(i8 zeroext signext)",
  "Attribute 'byval' does not support unsized types!":
    "%t = type opaque\ndeclare void @f(ptr byval(%t))",
  "Cannot have multiple 'sret' parameters!": "declare void @f(ptr sret(i8), ptr sret(i8))",
  "'allocsize' element size argument is out of bounds": "declare ptr @f(i32) allocsize(1)",
  "'vscale_range' minimum must be power-of-two": "declare void @f() vscale_range(3, 4)",
  "invalid value for 'frame-pointer' attribute: most": 'declare void @f() "frame-pointer"="most"',
  "speculatable attribute may not apply to call sites": inFunction(
    "call i32 @f(i1 %c, i32 %x) speculatable; ret i32 0",
  ),
  "Function takes token but isn't an intrinsic": "declare void @f(token)",
  "Calling convention does not support varargs": "declare fastcc void @f(...)",
  "'common' global must have a zero initializer!": "@g = common global i32 1",
  "Global is marked as dllimport, but not external": "@g = dllimport global i32 1",
  "invalid llvm.used member":
    "@llvm.used = appending global [2 x ptr] [ptr @g, ptr null]\n@g = global i8 0",
  "Globals cannot contain scalable types": "@g = external global <vscale x 2 x i8>",
  "Aliases cannot form a cycle": "@a = alias i8, ptr @b\n@b = alias i8, ptr @a",
  "Alias must point to a definition":
    "@g = external global i8\n@a = alias i8, getelementptr (i8, ptr @g, i32 1)",
  "IFunc must have a Function resolver": "@g = global i8 0\n@i = ifunc void (), ptr @g",
  "cmpxchg operand must have integer or pointer type": inFunction(
    "cmpxchg ptr null, half 0.0, half 1.0 seq_cst seq_cst; ret i32 0",
  ),
  "atomic memory access' size must be byte-sized": inFunction(
    "store atomic i1 %c, ptr null seq_cst, align 1; ret i32 0",
  ),
  "musttail call must precede a ret": inFunction(
    "musttail call i32 @f(i1 %c, i32 %x); unreachable",
  ),
  "Multiple deopt operand bundles": inFunction(
    'call i32 @f(i1 %c, i32 %x) ["deopt"(), "deopt"()]; ret i32 0',
  ),
  "Operand for indirect constraint must have pointer type": inFunction(
    'call void asm "", "*m"(i32 %x); ret i32 0',
  ),
  "swifterror alloca must have pointer type": inFunction("alloca swifterror i32; ret i32 0"),
  "bswap must be an even number of bytes": inFunction("call i24 @llvm.bswap(i24 1); ret i32 0"),
  "locality argument to llvm.prefetch must be 0-3": inFunction(
    "call void @llvm.prefetch(ptr null, i32 0, i32 4, i32 0); ret i32 0",
  ),
  "tags must be valid attribute names": inFunction(
    'call void @llvm.assume(i1 true) ["odd"()]; ret i32 0',
  ),
  "vector_extract would overrun.": inFunction(
    "call <2 x i8> @llvm.vector.extract(<2 x i8> poison, i64 2); ret i32 0",
  ),
  "Result of a matrix operation does not fit": inFunction(
    "call <4 x i8> @llvm.matrix.transpose(<4 x i8> poison, i32 2, i32 3); ret i32 0",
  ),
  "invalid exception behavior argument": inFunction(
    'call float @llvm.experimental.constrained.floor(float 1.0, metadata !"a"); ret i32 0',
  ),
  "Entry intrinsic can occur only in a convergent function.": inFunction(
    "call token @llvm.experimental.convergence.entry(); ret i32 0",
  ),
  "Convergence region is not well-nested.": inFunction(
    `%a = ${ANCHOR}; %b = ${ANCHOR}; ${using("a")}; ${using("b")}; ret i32 0`,
  ),
  "Convergence token used by an instruction other than": inFunction(
    `%a = ${ANCHOR}; br label %l; l: ${using("a")}; br label %l`,
  ),
  "Intervals are contiguous": inFunction(
    "load i8, ptr null, !range !{i8 0, i8 2, i8 2, i8 4}; ret i32 0",
  ),
  "align metadata value must be a power of 2!": inFunction(
    "load ptr, ptr null, !align !{i64 3}; ret i32 0",
  ),
  "Wrong number of operands": inFunction(
    'select i1 %c, i8 0, i8 1, !prof !{!"branch_weights", i32 1}; ret i32 0',
  ),
  "scope must have two or three operands": inFunction(
    "load i8, ptr null, !noalias !{!{}}; ret i32 0",
  ),
  "Offset not zero at the point of scalar access":
    inFunction("load i8, ptr null, !tbaa !{!0, !0, i64 4}; ret i32 0") +
    '\n!0 = !{!"int", !{!"root"}, i64 0}',
  "module flag identifiers must be unique":
    '!llvm.module.flags = !{!0, !0}\n!0 = !{i32 1, !"a", i32 1}',
  "incorrect number of operands in llvm.ident": "!llvm.ident = !{!0}\n!0 = !{}",
  "invalid tag": "!n = !{!0}\n!0 = !DIBasicType(tag: DW_TAG_member)",
  "invalid expression": "!n = !{!DIExpression(DW_OP_stack_value, DW_OP_deref)}",
  "ResumeInst needs to be in a function with a personality.": inFunction("resume i32 %x"),
  "Block containing LandingPadInst must be jumped to only": withPads(
    "br label %a; a: landingpad i8 cleanup; ret void",
  ),
  "Unwind edges out of a funclet pad must have the same": withPads(
    `${
      invoke("a")
    }; a: %p = cleanuppad within none []; br i1 poison, label %b, label %c; b: cleanupret from %p unwind to caller; c: cleanupret from %p unwind label %d; d: cleanuppad within none []; unreachable`,
  ),
  "EH pads can't handle each other's exceptions": withPads(
    `${
      invoke("a")
    }; a: %p = cleanuppad within none []; cleanupret from %p unwind label %b; b: %q = cleanuppad within none []; cleanupret from %q unwind label %a`,
  ),
};
