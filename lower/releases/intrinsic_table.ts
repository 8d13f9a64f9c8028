// The target-independent and DirectX intrinsics, one spelling a row. The rows are text, because
// every `opt` loads the table and reads only a few of them, which it finds by their order.
//
//   row        = name-without-"llvm." "|" results "|" params "|" attributes "|" [range]
//   type       = any, anyint, anyfloat, anyvector, anyptr     overloads, numbered from 0
//              | anypointersN     an overload: as many pointers as overload N has lanes
//              | sameN | elementN                             overload N, or its element
//              | lanesN:T         T, or a vector of T as long as overload N
//              | partN:K          overload N with a Kth of its lanes
//              | vNiM | "..." | a type's keyword
//   attribute  = [(param | "r") "="] keyword ["@" range]
//   range      = [first-release] "-" [last-release]
//
// A row or an attribute without a range holds in every release. "plain" stands for `nocallback
// nofree nosync willreturn`. All are `nounwind` but those that say "throws".

export const INTRINSIC_ROWS = `
abs | anyint | same0 i1 | plain memory(none) speculatable 1=immarg |
acos | anyfloat | same0 | plain memory(none) speculatable |
addressofreturnaddress | anyptr | | plain memory(none) |
adjust.trampoline | ptr | ptr | plain memory(argmem:read) |
alloc.token.id | anyint | metadata | plain memory(none) r=noundef | 22.1-
allow.runtime.check | i1 | metadata | plain memory(inaccessiblemem:readwrite) r=noundef |
allow.sanitize.address | i1 | | plain memory(inaccessiblemem:readwrite) r=noundef | 22.1-
allow.sanitize.hwaddress | i1 | | plain memory(inaccessiblemem:readwrite) r=noundef | 22.1-
allow.sanitize.memory | i1 | | plain memory(inaccessiblemem:readwrite) r=noundef | 22.1-
allow.sanitize.thread | i1 | | plain memory(inaccessiblemem:readwrite) r=noundef | 22.1-
allow.ubsan.check | i1 | i8 | plain memory(inaccessiblemem:readwrite) 0=immarg r=noundef |
annotation | anyint | same0 anyptr same1 i32 | plain memory(inaccessiblemem:readwrite) |
arithmetic.fence | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
asan.check.memaccess | | ptr i32 | 1=immarg |
asin | anyfloat | same0 | plain memory(none) speculatable |
assume | | i1 | plain memory(inaccessiblemem:write) 0=noundef |
atan | anyfloat | same0 | plain memory(none) speculatable |
atan2 | anyfloat | same0 same0 | plain memory(none) speculatable |
bitreverse | anyint | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
bswap | anyint | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
call.preallocated.arg | ptr | token i32 | plain 1=immarg@22.1- |
call.preallocated.setup | token | i32 | plain 0=immarg@22.1- |
call.preallocated.teardown | | token | plain |
callbr.landingpad | any | same0 | nomerge |
canonicalize | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
ceil | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
clear_cache | | ptr ptr | | -22.1
clear_cache | | anyptr same0 | | 23.0-
clmul | anyint | same0 same0 | plain memory(none) speculatable nocreateundeforpoison | 22.1-
codeview.annotation | | metadata | plain memory(inaccessiblemem:readwrite) noduplicate |
cond.loop | | i1 | | 23.0-
convert.from.arbitrary.fp | anyfloat | anyint metadata | plain memory(none) speculatable nocreateundeforpoison | 23.0-
convert.from.fp16 | anyfloat | i16 | plain memory(none) | -22.1
convert.to.arbitrary.fp | anyint | anyfloat metadata metadata i1 | plain memory(none) speculatable nocreateundeforpoison | 23.0-
convert.to.fp16 | i16 | anyfloat | plain memory(none) | -22.1
copysign | anyfloat | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
coro.align | anyint | | memory(none) |
coro.alloc | i1 | token | |
coro.alloca.alloc | token | anyint i32 | |
coro.alloca.free | | token | |
coro.alloca.get | ptr | token | |
coro.async.context.alloc | ptr | ptr ptr | |
coro.async.context.dealloc | | ptr | |
coro.async.resume | ptr | | nomerge noduplicate@23.0- |
coro.async.size.replace | | ptr ptr | |
coro.await.suspend.bool | i1 | ptr ptr ptr | throws |
coro.await.suspend.handle | | ptr ptr ptr | throws |
coro.await.suspend.void | | ptr ptr ptr | throws |
coro.begin | ptr | token ptr | 1=writeonly |
coro.begin.custom.abi | ptr | token ptr i32 | 1=writeonly |
coro.dead | | ptr | memory(none) | 23.0-
coro.destroy | | ptr | throws |
coro.done | i1 | ptr | memory(argmem:readwrite) 0=readonly 0=captures(none) |
coro.end | i1 | ptr i1 token | | -21.1
coro.end | | ptr i1 token | | 22.1-
coro.end.async | i1 | ptr i1 ... | | -21.1
coro.end.async | | ptr i1 ... | | 22.1-
coro.end.results | token | ... | |
coro.frame | ptr | | memory(none) |
coro.free | ptr | token ptr | memory(argmem:read) 1=readonly 1=captures(none) |
coro.id | token | i32 ptr ptr ptr | plain memory(argmem:read) 1=readnone 2=readonly 2=captures(none) |
coro.id.async | token | i32 i32 i32 ptr | |
coro.id.retcon | token | i32 i32 ptr ptr ptr ptr | |
coro.id.retcon.once | token | i32 i32 ptr ptr ptr ptr | |
coro.is_in_ramp | i1 | | memory(none) | 22.1-
coro.noop | ptr | | memory(none) |
coro.prepare.async | ptr | ptr | memory(none) |
coro.prepare.retcon | ptr | ptr | memory(none) |
coro.promise | ptr | ptr i32 i1 | memory(none) 0=captures(none) |
coro.resume | | ptr | throws |
coro.save | token | ptr | nomerge |
coro.size | anyint | | memory(none) |
coro.subfn.addr | ptr | ptr i8 | plain memory(argmem:read) 0=readonly 0=captures(none) |
coro.suspend | i8 | token i1 | |
coro.suspend.async | any | i32 ptr ptr ... | nomerge noduplicate@23.0- |
coro.suspend.retcon | any | ... | |
cos | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
cosh | anyfloat | same0 | plain memory(none) speculatable |
ctlz | anyint | same0 i1 | plain memory(none) speculatable 1=immarg |
ctpop | anyint | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
cttz | anyint | same0 i1 | plain memory(none) speculatable 1=immarg |
dbg.assign | | metadata metadata metadata metadata metadata metadata | plain memory(none) speculatable |
dbg.declare | | metadata metadata metadata | plain memory(none) speculatable |
dbg.label | | metadata | plain memory(none) speculatable |
dbg.value | | metadata metadata metadata | plain memory(none) speculatable |
debugtrap | | | |
donothing | | | plain memory(none) |
dx.all | i1 | any | plain memory(none) |
dx.all.memory.barrier | | | plain convergent | 24.0-
dx.all.memory.barrier.with.group.sync | | | plain convergent | 24.0-
dx.any | i1 | any | plain memory(none) |
dx.asdouble | lanes0:double | anyint same0 | plain memory(none) |
dx.cross | anyfloat | same0 same0 | plain memory(none) |
dx.ddx.coarse | anyfloat | same0 | plain memory(none) | 22.1-
dx.ddx.fine | anyfloat | same0 | plain memory(none) | 22.1-
dx.ddy.coarse | anyfloat | same0 | plain memory(none) | 22.1-
dx.ddy.fine | anyfloat | same0 | plain memory(none) | 22.1-
dx.degrees | same0 | anyfloat | plain memory(none) |
dx.device.memory.barrier | | | plain convergent | 24.0-
dx.device.memory.barrier.with.group.sync | | | plain convergent | 24.0-
dx.discard | | i1 | plain |
dx.dot2 | same0 | anyfloat same0 same0 same0 | plain memory(none) |
dx.dot2add | float | float half half half half | plain memory(none) |
dx.dot3 | same0 | anyfloat same0 same0 same0 same0 same0 | plain memory(none) |
dx.dot4 | same0 | anyfloat same0 same0 same0 same0 same0 same0 same0 | plain memory(none) |
dx.dot4add.i8packed | i32 | i32 i32 i32 | plain memory(none) |
dx.dot4add.u8packed | i32 | i32 i32 i32 | plain memory(none) |
dx.fdot | element0 | anyfloat lanes0:element0 | plain memory(none) |
dx.firstbitlow | lanes0:i32 | anyint | plain memory(none) |
dx.firstbitshigh | lanes0:i32 | anyint | plain memory(none) |
dx.firstbituhigh | lanes0:i32 | anyint | plain memory(none) |
dx.flattened.thread.id.in.group | i32 | | memory(none) willreturn |
dx.frac | anyfloat | same0 | plain memory(none) |
dx.group.id | i32 | i32 | memory(none) willreturn |
dx.group.memory.barrier | | | plain convergent | 23.0-
dx.group.memory.barrier.with.group.sync | | | plain convergent@22.1- |
dx.handle.fromBinding | any | i32 i32 i32 i32 i1 | plain memory(none) | 20.0-20.0
dx.imad | anyint | same0 same0 same0 | plain memory(none) |
dx.imul | anyint same0 | same0 same0 | plain memory(none) | 24.0-
dx.interlocked.add | anyint | anyptr same0 | plain memory(argmem:readwrite) | 23.0-
dx.interlocked.and | anyint | anyptr same0 | plain memory(argmem:readwrite) | 23.0-
dx.interlocked.exchange | anyint | anyptr same0 | plain memory(argmem:readwrite) | 23.0-
dx.interlocked.max | anyint | anyptr same0 | plain memory(argmem:readwrite) | 23.0-
dx.interlocked.min | anyint | anyptr same0 | plain memory(argmem:readwrite) | 23.0-
dx.interlocked.or | anyint | anyptr same0 | plain memory(argmem:readwrite) | 24.0-
dx.interlocked.umax | anyint | anyptr same0 | plain memory(argmem:readwrite) | 23.0-
dx.interlocked.umin | anyint | anyptr same0 | plain memory(argmem:readwrite) | 23.0-
dx.interlocked.xor | anyint | anyptr same0 | plain memory(argmem:readwrite) | 23.0-
dx.isinf | lanes0:i1 | anyfloat | plain memory(none) |
dx.isnan | lanes0:i1 | anyfloat | plain memory(none) | 22.1-
dx.legacyf16tof32 | lanes0:float | anyint | plain memory(none) | 22.1-
dx.legacyf32tof16 | lanes0:i32 | anyfloat | plain memory(none) | 23.0-
dx.lerp | same0 | anyfloat same0 same0 | plain memory(none) |
dx.load.input | any | i32 i32 i32 i8 i32 | plain convergent | 22.1-
dx.nclamp | anyfloat | same0 same0 same0 | plain memory(none) |
dx.normalize | same0 | anyfloat | plain memory(none) |
dx.quad.read.across.diagonal | any | same0 | plain memory(none) convergent | 24.0-
dx.quad.read.across.x | any | same0 | plain memory(none) convergent | 23.0-
dx.quad.read.across.y | any | same0 | plain memory(none) convergent | 23.0-
dx.radians | anyfloat | same0 | plain memory(none) |
dx.resource.atomic.binop | anyint | any i32 i32 i32 same0 | plain | 23.0-
dx.resource.atomicbinop | anyint | any i32 i32 i32 same0 | plain | 23.0-
dx.resource.calculate.lod | float | any any any | plain memory(read) | 23.0-
dx.resource.calculate.lod.unclamped | float | any any any | plain memory(read) | 23.0-
dx.resource.casthandle | any | any | |
dx.resource.gather | any | any any any i32 any | plain memory(read) | 23.0-
dx.resource.gather.cmp | any | any any any float i32 any | plain memory(read) | 23.0-
dx.resource.getbasepointer | anyptr | any | plain memory(none) convergent | 24.0-
dx.resource.getdimensions.levels.xy | v3i32 | any i32 | plain memory(read) | 23.0-
dx.resource.getdimensions.x | i32 | any | plain memory(read) | 22.1-
dx.resource.getdimensions.xy | v2i32 | any | plain memory(read) | 23.0-
dx.resource.getpointer | anyptr | any i32 | plain memory(none) | -22.1
dx.resource.getpointer | anyptr | any any | plain memory(none) convergent | 23.0-
dx.resource.handlefrombinding | any | i32 i32 i32 i32 i1 ptr | plain memory(none) | 21.1-21.1
dx.resource.handlefrombinding | any | i32 i32 i32 i32 ptr | plain memory(none) | 22.1-
dx.resource.handlefrombinding | any | i32 i32 i32 i32 i1 | plain memory(none) | 21.0-21.0
dx.resource.handlefromheap | any | i32 | plain memory(none) | 24.0-
dx.resource.handlefromimplicitbinding | any | i32 i32 i32 i32 i1 ptr | plain memory(none) | 21.1-21.1
dx.resource.handlefromimplicitbinding | any | i32 i32 i32 i32 ptr | plain memory(none) | 22.1-
dx.resource.load.cbufferrow.2 | any any | any i32 | plain memory(read) |
dx.resource.load.cbufferrow.4 | any any any any | any i32 | plain memory(read) |
dx.resource.load.cbufferrow.8 | any any any any any any any any | any i32 | plain memory(read) |
dx.resource.load.level | any | any any any any | plain memory(read) | 23.0-
dx.resource.load.rawbuffer | any i1 | any i32 i32 | plain memory(read) |
dx.resource.load.typedbuffer | any i1 | any i32 | plain memory(read) |
dx.resource.nonuniformindex | i32 | i32 | plain memory(none) | 22.1-
dx.resource.sample | any | any any any any | plain memory(read) | 23.0-
dx.resource.sample.clamp | any | any any any any float | plain memory(read) | 23.0-
dx.resource.samplebias | any | any any any float any | plain memory(read) | 23.0-
dx.resource.samplebias.clamp | any | any any any float any float | plain memory(read) | 23.0-
dx.resource.samplecmp | any | any any any float any | plain memory(read) | 23.0-
dx.resource.samplecmp.clamp | any | any any any float any float | plain memory(read) | 23.0-
dx.resource.samplecmplevelzero | any | any any any float any | plain memory(read) | 23.0-
dx.resource.samplegrad | any | any any any any any any | plain memory(read) | 23.0-
dx.resource.samplegrad.clamp | any | any any any any any any float | plain memory(read) | 23.0-
dx.resource.samplelevel | any | any any any float any | plain memory(read) | 23.0-
dx.resource.store.rawbuffer | | any i32 i32 any | plain memory(write) |
dx.resource.store.texture | | any any any | plain memory(write) | 24.0-
dx.resource.store.typedbuffer | | any i32 any | plain memory(write) |
dx.resource.updatecounter | i32 | any i8 | plain memory(argmem:readwrite,inaccessiblemem:readwrite) |
dx.rsqrt | anyfloat | same0 | plain memory(none) |
dx.saturate | anyfloat | same0 | plain memory(none) |
dx.sclamp | anyint | same0 same0 same0 | plain memory(none) |
dx.sdot | element0 | anyint lanes0:element0 | plain memory(none) |
dx.sign | lanes0:i32 | any | plain memory(none) |
dx.splitdouble | anyint same0 | lanes0:double | plain memory(none) |
dx.step | same0 | anyfloat same0 | plain memory(none) |
dx.store.output | | i32 i32 i32 i8 i32 any | plain convergent | 22.1-
dx.thread.id | i32 | i32 | memory(none) willreturn |
dx.thread.id.in.group | i32 | i32 | memory(none) willreturn |
dx.uclamp | anyint | same0 same0 same0 | plain memory(none) |
dx.udot | element0 | anyint lanes0:element0 | plain memory(none) |
dx.umad | anyint | same0 same0 same0 | plain memory(none) |
dx.umul | anyint same0 | same0 same0 | plain memory(none) | 24.0-
dx.updateCounter | | any i8 | plain memory(argmem:readwrite,inaccessiblemem:readwrite) | 20.0-20.0
dx.wave.active.countbits | i32 | i1 | plain memory(none) convergent |
dx.wave.all | i1 | i1 | plain memory(none) convergent |
dx.wave.all.equal | lanes0:i1 | any | plain memory(none) convergent | 23.0-
dx.wave.any | i1 | i1 | plain memory(none) convergent |
dx.wave.ballot | v4i32 | i1 | plain memory(none) convergent | 22.1-22.1
dx.wave.ballot | anyint same0 same0 same0 | i1 | plain memory(none) convergent | 23.0-
dx.wave.get.lane.count | i32 | | plain convergent |
dx.wave.getlaneindex | i32 | | plain memory(none) convergent |
dx.wave.is.first.lane | i1 | | plain convergent |
dx.wave.prefix.bit.count | i32 | i1 | plain memory(none) convergent | 23.0-
dx.wave.prefix.product | any | same0 | plain memory(none) convergent | 23.0-
dx.wave.prefix.sum | any | same0 | plain memory(none) convergent | 23.0-
dx.wave.prefix.uproduct | anyint | same0 | plain memory(none) convergent | 23.0-
dx.wave.prefix.usum | anyint | same0 | plain memory(none) convergent | 23.0-
dx.wave.product | any | same0 | plain memory(none) convergent | 23.0-
dx.wave.readlane | any | same0 i32 | plain memory(none) convergent |
dx.wave.reduce.and | anyint | same0 | plain memory(none) convergent | 23.0-
dx.wave.reduce.max | any | same0 | plain memory(none) convergent |
dx.wave.reduce.min | any | same0 | plain memory(none) convergent | 22.1-
dx.wave.reduce.or | anyint | same0 | plain memory(none) convergent | 23.0-
dx.wave.reduce.sum | any | same0 | plain memory(none) convergent |
dx.wave.reduce.umax | anyint | same0 | plain memory(none) convergent |
dx.wave.reduce.umin | anyint | same0 | plain memory(none) convergent | 22.1-
dx.wave.reduce.usum | anyint | same0 | plain memory(none) convergent |
dx.wave.reduce.xor | anyint | same0 | plain memory(none) convergent | 23.0-
dx.wave.uproduct | anyint | same0 | plain memory(none) convergent | 23.0-
dxil.flattened.thread.id.in.group | i32 | | memory(none) willreturn | 15.0-15.0
dxil.group.id | i32 | i32 | memory(none) willreturn | 15.0-15.0
dxil.thread.id | i32 | i32 | memory(none) willreturn | 15.0-15.0
dxil.thread.id.in.group | i32 | i32 | memory(none) willreturn | 15.0-15.0
eh.dwarf.cfa | ptr | i32 | |
eh.exceptioncode | i32 | token | memory(none) |
eh.exceptionpointer | anyptr | token | memory(none) |
eh.recoverfp | ptr | ptr ptr | plain memory(none) |
eh.return.i32 | | i32 ptr | |
eh.return.i64 | | i64 ptr | |
eh.sjlj.callsite | | i32 | memory(none) 0=immarg |
eh.sjlj.functioncontext | | ptr | |
eh.sjlj.longjmp | | ptr | noreturn |
eh.sjlj.lsda | ptr | | memory(none) |
eh.sjlj.setjmp | i32 | ptr | |
eh.sjlj.setup.dispatch | | | |
eh.typeid.for | i32 | anyptr | memory(none) |
eh.unwind.init | | | |
exp | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
exp10 | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
exp2 | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
expect | anyint | same0 same0 | plain memory(none) |
expect.with.probability | anyint | same0 same0 double | plain memory(none) 2=immarg |
experimental.constrained.acos | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.asin | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.atan | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.atan2 | anyfloat | same0 same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.ceil | anyfloat | same0 metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.cos | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.cosh | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.exp | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.exp2 | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.fadd | anyfloat | same0 same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.fcmp | lanes0:i1 | anyfloat same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.fcmps | lanes0:i1 | anyfloat same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.fdiv | anyfloat | same0 same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.floor | anyfloat | same0 metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.fma | anyfloat | same0 same0 same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.fmul | anyfloat | same0 same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.fmuladd | anyfloat | same0 same0 same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.fpext | anyfloat | anyfloat metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.fptosi | anyint | anyfloat metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.fptoui | anyint | anyfloat metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.fptrunc | anyfloat | anyfloat metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.frem | anyfloat | same0 same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.fsub | anyfloat | same0 same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.ldexp | anyfloat | same0 anyint metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.llrint | anyint | anyfloat metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.llround | anyint | anyfloat metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.log | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.log10 | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.log2 | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.lrint | anyint | anyfloat metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.lround | anyint | anyfloat metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.maximum | anyfloat | same0 same0 metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.maxnum | anyfloat | same0 same0 metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.minimum | anyfloat | same0 same0 metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.minnum | anyfloat | same0 same0 metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.nearbyint | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.pow | anyfloat | same0 same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.powi | anyfloat | same0 i32 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.rint | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.round | anyfloat | same0 metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.roundeven | anyfloat | same0 metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.sin | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.sinh | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.sitofp | anyfloat | anyint metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.sqrt | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.tan | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.tanh | anyfloat | same0 metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.trunc | anyfloat | same0 metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.constrained.uitofp | anyfloat | anyint metadata metadata | plain memory(inaccessiblemem:readwrite) strictfp |
experimental.convergence.anchor | token | | plain memory(none) convergent |
experimental.convergence.entry | token | | plain memory(none) convergent |
experimental.convergence.loop | token | | plain memory(none) convergent |
experimental.cttz.elts | anyint | anyvector i1 | plain memory(none) 1=immarg speculatable@22.1- |
experimental.deoptimize | any | ... | throws |
experimental.gc.get.pointer.base | anyptr | anyptr | plain memory(none) 0=readnone 0=captures(none) | -23.0
experimental.gc.get.pointer.base | anyptr | same0 | plain memory(none) 0=readnone 0=captures(none) | 24.0-
experimental.gc.get.pointer.offset | i64 | anyptr | plain memory(none) 0=readnone 0=captures(none) |
experimental.gc.relocate | any | token i32 i32 | plain memory(none) 1=immarg 2=immarg |
experimental.gc.result | any | token | plain memory(none) |
experimental.gc.statepoint | token | i64 i32 anyptr i32 i32 ... | throws 0=immarg 1=immarg 3=immarg 4=immarg |
experimental.get.vector.length | i32 | anyint i32 i1 | plain memory(none) 1=immarg 2=immarg speculatable@22.1- |
experimental.guard | | i1 ... | throws |
experimental.memset.pattern | | anyptr any anyint i1 | memory(argmem:write) willreturn nofree nocallback 0=captures(none) 0=writeonly 3=immarg nosync@24.0- |
experimental.noalias.scope.decl | | metadata | plain memory(inaccessiblemem:readwrite) |
experimental.patchpoint | any | i64 i32 ptr i32 ... | throws 0=immarg 1=immarg 3=immarg |
experimental.patchpoint.void | | i64 i32 ptr i32 ... | throws 0=immarg 1=immarg 3=immarg |
experimental.stackmap | | i64 i32 ... | plain throws 0=immarg 1=immarg |
experimental.vector.compress | anyvector | same0 lanes0:i1 same0 | plain memory(none) |
experimental.vector.extract.last.active | element0 | anyvector lanes0:i1 element0 | plain memory(none) speculatable@22.1- |
experimental.vector.histogram.add | | anyvector anyint lanes0:i1 | plain memory(argmem:readwrite) |
experimental.vector.histogram.uadd.sat | | anyvector anyint lanes0:i1 | plain memory(argmem:readwrite) |
experimental.vector.histogram.umax | | anyvector anyint lanes0:i1 | plain memory(argmem:readwrite) |
experimental.vector.histogram.umin | | anyvector anyint lanes0:i1 | plain memory(argmem:readwrite) |
experimental.vector.match | lanes0:i1 | anyvector anyvector lanes0:i1 | plain memory(none) speculatable@22.1- |
experimental.vector.partial.reduce.add | same0 | anyvector anyvector | plain memory(none) | -21.1
experimental.vp.reverse | anyvector | same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
experimental.vp.splat | anyvector | element0 lanes0:i1 i32 | plain memory(none) | -21.1
experimental.vp.splice | anyvector | same0 same0 i32 lanes0:i1 i32 i32 | plain memory(none) 2=immarg speculatable@22.1- |
experimental.vp.strided.load | anyvector | anyptr anyint lanes0:i1 i32 | plain memory(argmem:read) 0=captures(none) |
experimental.vp.strided.store | | anyvector anyptr anyint lanes0:i1 i32 | plain memory(argmem:write) 1=captures(none) |
experimental.widenable.condition | i1 | | plain memory(inaccessiblemem:readwrite) speculatable r=noundef |
fabs | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
fake.use | | ... | plain memory(inaccessiblemem:readwrite) |
floor | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
fma | anyfloat | same0 same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
fmuladd | anyfloat | same0 same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
fptosi.sat | anyint | anyfloat | plain memory(none) speculatable nocreateundeforpoison@22.1- |
fptoui.sat | anyint | anyfloat | plain memory(none) speculatable nocreateundeforpoison@22.1- |
fptrunc.round | anyfloat | anyfloat metadata | plain memory(none) speculatable nocreateundeforpoison@22.1- |
frameaddress | anyptr | i32 | plain memory(none) 0=immarg |
frexp | anyfloat anyint | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
fshl | anyint | same0 same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
fshr | anyint | same0 same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
gcread | ptr | ptr ptr | memory(argmem:read) |
gcroot | | ptr ptr | |
gcwrite | | ptr ptr ptr | memory(argmem:readwrite) 1=captures(none) 2=captures(none) |
get.active.lane.mask | anyvector | anyint same1 | plain memory(none) speculatable@22.1- |
get.dynamic.area.offset | anyint | | plain |
get.fpenv | anyint | | plain memory(inaccessiblemem:readwrite) |
get.fpmode | anyint | | plain memory(inaccessiblemem:readwrite) |
get.rounding | i32 | | plain memory(inaccessiblemem:readwrite) |
hwasan.check.memaccess | | ptr ptr i32 | 2=immarg |
hwasan.check.memaccess.fixedshadow | | ptr i32 i64 | 1=immarg 2=immarg |
hwasan.check.memaccess.shortgranules | | ptr ptr i32 | 2=immarg |
hwasan.check.memaccess.shortgranules.fixedshadow | | ptr i32 i64 | 1=immarg 2=immarg |
icall.branch.funnel | | ... | plain |
init.trampoline | | ptr ptr ptr | plain memory(argmem:readwrite) 0=captures(none) 0=writeonly 1=readnone 2=readnone |
instrprof.callsite | | ptr i64 i32 i32 ptr | |
instrprof.cover | | ptr i64 i32 i32 | |
instrprof.increment | | ptr i64 i32 i32 | |
instrprof.increment.step | | ptr i64 i32 i32 i64 | |
instrprof.mcdc.parameters | | ptr i64 i32 | |
instrprof.mcdc.tvbitmap.update | | ptr i64 i32 ptr | |
instrprof.timestamp | | ptr i64 i32 i32 | |
instrprof.value.profile | | ptr i64 i64 i32 i32 | |
invariant.end | | ptr i64 anyptr | plain memory(argmem:readwrite) 2=captures(none) 1=immarg |
invariant.start | ptr | i64 anyptr | plain memory(argmem:readwrite) 1=captures(none) 0=immarg |
is.constant | i1 | any | plain memory(none) convergent |
is.fpclass | lanes0:i1 | anyfloat i32 | plain memory(none) speculatable 1=immarg nocreateundeforpoison@22.1- |
launder.invariant.group | anyptr | same0 | plain memory(inaccessiblemem:readwrite) speculatable |
ldexp | anyfloat | same0 anyint | plain memory(none) speculatable nocreateundeforpoison@22.1- |
lifetime.end | | i64 anyptr | plain memory(argmem:readwrite) 1=captures(none) 0=immarg | -21.1
lifetime.end | | anyptr | plain memory(argmem:readwrite) 0=captures(none) | 22.1-
lifetime.start | | i64 anyptr | plain memory(argmem:readwrite) 1=captures(none) 0=immarg | -21.1
lifetime.start | | anyptr | plain memory(argmem:readwrite) 0=captures(none) | 22.1-
llrint | anyint | anyfloat | plain memory(none) speculatable nocreateundeforpoison@22.1- |
llround | anyint | anyfloat | plain memory(none) speculatable nocreateundeforpoison@22.1- |
load.relative | ptr | ptr anyint | plain memory(argmem:read) |
localaddress | ptr | | plain memory(none) |
localescape | | ... | plain |
localrecover | ptr | ptr ptr i32 | plain memory(none) 2=immarg |
log | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
log10 | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
log2 | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
loop.decrement | i1 | anyint | plain noduplicate |
loop.decrement.reg | anyint | same0 same0 | plain noduplicate |
loop.dependence.raw.mask | anyvector | ptr ptr i64 | plain memory(none) nosync willreturn 2=immarg | 22.1-23.0
loop.dependence.raw.mask | anyvector | anyint same1 same1 | plain memory(none) nosync willreturn 2=immarg | 24.0-
loop.dependence.war.mask | anyvector | ptr ptr i64 | plain memory(none) nosync willreturn 2=immarg | 22.1-23.0
loop.dependence.war.mask | anyvector | anyint same1 same1 | plain memory(none) nosync willreturn 2=immarg | 24.0-
looptrap | | | memory(inaccessiblemem:write) noreturn cold | 23.0-
lrint | anyint | anyfloat | plain memory(none) speculatable nocreateundeforpoison@22.1- |
lround | anyint | anyfloat | plain memory(none) speculatable nocreateundeforpoison@22.1- |
masked.compressstore | | anyvector ptr lanes0:i1 | plain memory(argmem:write) 1=captures(none) | -23.0
masked.compressstore | | anyvector anyptr lanes0:i1 | plain memory(argmem:write) 1=captures(none) | 24.0-
masked.expandload | anyvector | ptr lanes0:i1 same0 | plain memory(read) 0=captures(none) | -23.0
masked.expandload | anyvector | anyptr lanes0:i1 same0 | plain memory(read) 0=captures(none) | 24.0-
masked.gather | anyvector | anypointers0 i32 lanes0:i1 same0 | plain memory(read) 1=immarg | -21.1
masked.gather | anyvector | anypointers0 lanes0:i1 same0 | plain memory(read) | 22.1-
masked.load | anyvector | anyptr i32 lanes0:i1 same0 | plain memory(argmem:read) 1=immarg 0=captures(none) | -21.1
masked.load | anyvector | anyptr lanes0:i1 same0 | plain memory(argmem:read) 0=captures(none) | 22.1-
masked.scatter | | anyvector anypointers0 i32 lanes0:i1 | plain memory(write) 2=immarg | -21.1
masked.scatter | | anyvector anypointers0 lanes0:i1 | plain memory(write) | 22.1-
masked.sdiv | anyvector | same0 same0 lanes0:i1 | plain memory(none) | 23.0-
masked.srem | anyvector | same0 same0 lanes0:i1 | plain memory(none) | 23.0-
masked.store | | anyvector anyptr i32 lanes0:i1 | plain memory(argmem:write) 2=immarg 1=captures(none) | -21.1
masked.store | | anyvector anyptr lanes0:i1 | plain memory(argmem:write) 1=captures(none) | 22.1-
masked.udiv | anyvector | same0 same0 lanes0:i1 | plain memory(none) | 23.0-
masked.urem | anyvector | same0 same0 lanes0:i1 | plain memory(none) | 23.0-
matrix.column.major.load | anyvector | ptr anyint i1 i32 i32 | plain memory(argmem:read) 0=captures(none) 2=immarg 3=immarg 4=immarg |
matrix.column.major.store | | anyvector ptr anyint i1 i32 i32 | plain memory(argmem:write) 1=writeonly 1=captures(none) 3=immarg 4=immarg 5=immarg |
matrix.multiply | anyvector | anyvector anyvector i32 i32 i32 | plain memory(none) speculatable 2=immarg 3=immarg 4=immarg |
matrix.transpose | anyvector | same0 i32 i32 | plain memory(none) speculatable 1=immarg 2=immarg |
maximum | anyfloat | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
maximumnum | anyfloat | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
maxnum | anyfloat | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
memcpy | | anyptr anyptr anyint i1 | memory(argmem:readwrite) willreturn nofree nocallback 0=captures(none) 1=captures(none) 0=noalias 1=noalias 0=writeonly 1=readonly 3=immarg nosync@24.0- |
memcpy.element.unordered.atomic | | anyptr anyptr anyint i32 | memory(argmem:readwrite) willreturn nosync 0=captures(none) 1=captures(none) 0=writeonly 1=readonly 3=immarg |
memcpy.inline | | anyptr anyptr anyint i1 | memory(argmem:readwrite) willreturn nofree nocallback 0=captures(none) 1=captures(none) 0=noalias 1=noalias 0=writeonly 1=readonly 3=immarg nosync@24.0- |
memmove | | anyptr anyptr anyint i1 | memory(argmem:readwrite) willreturn nofree nocallback 0=captures(none) 1=captures(none) 0=writeonly 1=readonly 3=immarg nosync@24.0- |
memmove.element.unordered.atomic | | anyptr anyptr anyint i32 | memory(argmem:readwrite) willreturn nosync 0=captures(none) 1=captures(none) 0=writeonly 1=readonly 3=immarg |
memset | | anyptr i8 anyint i1 | memory(argmem:write) willreturn nofree nocallback 0=captures(none) 0=writeonly 3=immarg nosync@24.0- |
memset.element.unordered.atomic | | anyptr i8 anyint i32 | memory(argmem:write) willreturn nosync 0=captures(none) 0=writeonly 3=immarg |
memset.inline | | anyptr i8 anyint i1 | memory(argmem:write) willreturn nofree nocallback 0=captures(none) 0=writeonly 3=immarg nosync@24.0- |
minimum | anyfloat | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
minimumnum | anyfloat | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
minnum | anyfloat | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
modf | same0 same0 | anyfloat | plain memory(none) speculatable |
nearbyint | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
objc.arc.annotation.bottomup.bbend | | ptr ptr | |
objc.arc.annotation.bottomup.bbstart | | ptr ptr | |
objc.arc.annotation.topdown.bbend | | ptr ptr | |
objc.arc.annotation.topdown.bbstart | | ptr ptr | |
objc.autorelease | ptr | ptr | 0=returned |
objc.autoreleasePoolPop | | ptr | |
objc.autoreleasePoolPush | ptr | | |
objc.autoreleaseReturnValue | ptr | ptr | 0=returned |
objc.claimAutoreleasedReturnValue | ptr | ptr | |
objc.clang.arc.noop.use | | ... | plain memory(inaccessiblemem:readwrite) |
objc.clang.arc.use | | ... | |
objc.copyWeak | | ptr ptr | |
objc.destroyWeak | | ptr | |
objc.initWeak | ptr | ptr ptr | |
objc.loadWeak | ptr | ptr | |
objc.loadWeakRetained | ptr | ptr | |
objc.moveWeak | | ptr ptr | |
objc.release | | ptr | |
objc.retain | ptr | ptr | 0=returned |
objc.retain.autorelease | ptr | ptr | 0=returned |
objc.retainAutorelease | ptr | ptr | 0=returned |
objc.retainAutoreleaseReturnValue | ptr | ptr | 0=returned |
objc.retainAutoreleasedReturnValue | ptr | ptr | |
objc.retainBlock | ptr | ptr | |
objc.retainedObject | ptr | ptr | |
objc.storeStrong | | ptr ptr | |
objc.storeWeak | ptr | ptr ptr | |
objc.sync.enter | i32 | ptr | |
objc.sync.exit | i32 | ptr | |
objc.unretainedObject | ptr | ptr | |
objc.unretainedPointer | ptr | ptr | |
objc.unsafeClaimAutoreleasedReturnValue | ptr | ptr | |
objectsize | anyint | anyptr i1 i1 i1 | plain memory(none) speculatable 1=immarg 2=immarg 3=immarg |
pcmarker | | i32 | plain |
pdep | anyint | same0 same0 | plain memory(none) speculatable nocreateundeforpoison | 24.0-
pext | anyint | same0 same0 | plain memory(none) speculatable nocreateundeforpoison | 24.0-
pow | anyfloat | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
powi | anyfloat | same0 anyint | plain memory(none) speculatable nocreateundeforpoison@22.1- |
prefetch | | anyptr i32 i32 i32 | plain memory(argmem:readwrite,inaccessiblemem:readwrite) 0=readonly 0=captures(none) 1=immarg 2=immarg 3=immarg 1=range(0,2)@24.0- 2=range(0,4)@24.0- 3=range(0,2)@24.0- |
preserve.array.access.index | anyptr | anyptr i32 i32 | plain memory(none) 1=immarg 2=immarg |
preserve.static.offset | ptr | ptr | plain memory(none) speculatable 0=readnone |
preserve.struct.access.index | anyptr | anyptr i32 i32 | plain memory(none) 1=immarg 2=immarg |
preserve.union.access.index | anyptr | anyptr i32 | plain memory(none) 1=immarg |
protected.field.ptr | anyptr | same0 i64 i1 | plain memory(none) 2=immarg | 22.1-
pseudoprobe | | i64 i64 i32 i64 | plain memory(inaccessiblemem:readwrite) |
ptr.annotation | anyptr | same0 anyptr same1 i32 same1 | plain memory(inaccessiblemem:readwrite) |
ptrauth.auth | i64 | i64 i32 i64 | memory(none) 1=immarg |
ptrauth.auth.with.pc.and.resign | i64 | i64 i32 i64 i64 i32 i64 | memory(none) 1=immarg 4=immarg | 24.0-
ptrauth.blend | i64 | i64 i64 | plain memory(none) |
ptrauth.resign | i64 | i64 i32 i64 i32 i64 | memory(none) 1=immarg 3=immarg |
ptrauth.resign.load.relative | i64 | i64 i32 i64 i32 i64 i64 | memory(read) 1=immarg 3=immarg 5=immarg | 23.0-
ptrauth.sign | i64 | i64 i32 i64 | plain memory(none) 1=immarg |
ptrauth.sign.generic | i64 | i64 i64 | plain memory(none) |
ptrauth.strip | i64 | i64 i32 | plain memory(none) 1=immarg |
ptrmask | any | same0 anyint | plain memory(none) speculatable nocreateundeforpoison@22.1- |
public.type.test | i1 | ptr metadata | plain memory(none) speculatable |
read_register | anyint | metadata | plain memory(read) |
read_volatile_register | anyint | metadata | |
readcyclecounter | i64 | | plain |
readsteadycounter | i64 | | plain |
reloc.none | | metadata | plain | 22.1-
reset.fpenv | | | plain memory(inaccessiblemem:readwrite) |
reset.fpmode | | | plain memory(inaccessiblemem:readwrite) |
returnaddress | ptr | i32 | plain memory(none) 0=immarg | -22.1
returnaddress | anyptr | i32 | plain memory(none) 0=immarg | 23.0-
rint | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
round | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
roundeven | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
sadd.sat | anyint | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
sadd.with.overflow | anyint lanes0:i1 | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
scmp | anyint | anyint same1 | plain memory(none) speculatable r=range(-1,2) nocreateundeforpoison@22.1- |
sdiv.fix | anyint | same0 same0 i32 | plain memory(none) 2=immarg |
sdiv.fix.sat | anyint | same0 same0 i32 | plain memory(none) 2=immarg |
seh.scope.begin | | | memory(none) |
seh.scope.end | | | memory(none) |
seh.try.begin | | | memory(write) willreturn |
seh.try.end | | | memory(write) willreturn |
set.fpenv | | anyint | plain memory(inaccessiblemem:readwrite) |
set.fpmode | | anyint | plain memory(inaccessiblemem:readwrite) |
set.loop.iterations | | anyint | plain noduplicate |
set.rounding | | i32 | plain memory(inaccessiblemem:readwrite) |
sideeffect | | | plain memory(inaccessiblemem:readwrite) |
sin | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
sincos | same0 same0 | anyfloat | plain memory(none) speculatable |
sincospi | same0 same0 | anyfloat | plain memory(none) speculatable |
sinh | anyfloat | same0 | plain memory(none) speculatable |
smax | anyint | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
smin | anyint | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
smul.fix | anyint | same0 same0 i32 | plain memory(none) speculatable 2=immarg |
smul.fix.sat | anyint | same0 same0 i32 | plain memory(none) speculatable 2=immarg |
smul.with.overflow | anyint lanes0:i1 | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
sponentry | anyptr | | plain memory(none) |
sqrt | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
ssa.copy | any | same0 | plain memory(none) 0=returned |
sshl.sat | anyint | same0 same0 | plain memory(none) speculatable |
ssub.sat | anyint | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
ssub.with.overflow | anyint lanes0:i1 | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
stackaddress | anyptr | | plain | 22.1-
stackguard | ptr | | plain |
stackprotector | | ptr ptr | plain |
stackrestore | | anyptr | plain |
stacksave | anyptr | | plain |
start.loop.iterations | anyint | same0 | plain noduplicate |
stepvector | anyvector | | plain memory(none) |
strip.invariant.group | anyptr | same0 | plain memory(none) speculatable |
structured.alloca | anyptr | | plain memory(inaccessiblemem:readwrite) | 23.0-
structured.gep | anyptr | same0 ... | plain memory(none) speculatable | 23.0-
swift.async.context.addr | ptr | | |
tan | anyfloat | same0 | plain memory(none) speculatable |
tanh | anyfloat | same0 | plain memory(none) speculatable |
test.set.loop.iterations | i1 | anyint | plain noduplicate |
test.start.loop.iterations | anyint i1 | same0 | plain noduplicate |
thread.pointer | anyptr | | plain memory(none) |
threadlocal.address | anyptr | same0 | plain memory(none) r=nonnull 0=nonnull speculatable |
trap | | | memory(inaccessiblemem:write) noreturn cold |
trunc | anyfloat | same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
type.checked.load | ptr i1 | ptr i32 metadata | plain memory(none) |
type.checked.load.relative | ptr i1 | ptr i32 metadata | plain memory(none) |
type.test | i1 | ptr metadata | plain memory(none) speculatable |
uadd.sat | anyint | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
uadd.with.overflow | anyint lanes0:i1 | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
ubsantrap | | i8 | noreturn cold 0=immarg memory(inaccessiblemem:write)@22.1- |
ucmp | anyint | anyint same1 | plain memory(none) speculatable r=range(-1,2) nocreateundeforpoison@22.1- |
udiv.fix | anyint | same0 same0 i32 | plain memory(none) 2=immarg |
udiv.fix.sat | anyint | same0 same0 i32 | plain memory(none) 2=immarg |
umax | anyint | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
umin | anyint | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
umul.fix | anyint | same0 same0 i32 | plain memory(none) speculatable 2=immarg |
umul.fix.sat | anyint | same0 same0 i32 | plain memory(none) speculatable 2=immarg |
umul.with.overflow | anyint lanes0:i1 | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
ushl.sat | anyint | same0 same0 | plain memory(none) speculatable |
usub.sat | anyint | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
usub.with.overflow | anyint lanes0:i1 | same0 same0 | plain memory(none) speculatable nocreateundeforpoison@22.1- |
va_copy | | anyptr same0 | plain |
va_end | | anyptr | plain |
va_start | | anyptr | plain |
var.annotation | | anyptr anyptr same1 i32 same1 | plain memory(inaccessiblemem:readwrite) |
vector.deinterleave2 | part0:2 part0:2 | anyvector | plain memory(none) speculatable@22.1- |
vector.deinterleave3 | part0:3 part0:3 part0:3 | anyvector | plain memory(none) speculatable@22.1- |
vector.deinterleave4 | part0:4 part0:4 part0:4 part0:4 | anyvector | plain memory(none) speculatable@22.1- |
vector.deinterleave5 | part0:5 part0:5 part0:5 part0:5 part0:5 | anyvector | plain memory(none) speculatable@22.1- |
vector.deinterleave6 | part0:6 part0:6 part0:6 part0:6 part0:6 part0:6 | anyvector | plain memory(none) speculatable@22.1- |
vector.deinterleave7 | part0:7 part0:7 part0:7 part0:7 part0:7 part0:7 part0:7 | anyvector | plain memory(none) speculatable@22.1- |
vector.deinterleave8 | part0:8 part0:8 part0:8 part0:8 part0:8 part0:8 part0:8 part0:8 | anyvector | plain memory(none) speculatable@22.1- |
vector.extract | anyvector | anyvector i64 | plain memory(none) speculatable 1=immarg |
vector.insert | anyvector | same0 anyvector i64 | plain memory(none) speculatable 2=immarg |
vector.interleave2 | anyvector | part0:2 part0:2 | plain memory(none) speculatable@22.1- |
vector.interleave3 | anyvector | part0:3 part0:3 part0:3 | plain memory(none) speculatable@22.1- |
vector.interleave4 | anyvector | part0:4 part0:4 part0:4 part0:4 | plain memory(none) speculatable@22.1- |
vector.interleave5 | anyvector | part0:5 part0:5 part0:5 part0:5 part0:5 | plain memory(none) speculatable@22.1- |
vector.interleave6 | anyvector | part0:6 part0:6 part0:6 part0:6 part0:6 part0:6 | plain memory(none) speculatable@22.1- |
vector.interleave7 | anyvector | part0:7 part0:7 part0:7 part0:7 part0:7 part0:7 part0:7 | plain memory(none) speculatable@22.1- |
vector.interleave8 | anyvector | part0:8 part0:8 part0:8 part0:8 part0:8 part0:8 part0:8 part0:8 | plain memory(none) speculatable@22.1- |
vector.partial.reduce.add | same0 | anyvector anyvector | plain memory(none) speculatable | 22.1-
vector.partial.reduce.fadd | same0 | anyfloat anyfloat | plain memory(none) | 22.1-
vector.reduce.add | element0 | anyvector | plain memory(none) speculatable nocreateundeforpoison@23.0- |
vector.reduce.and | element0 | anyvector | plain memory(none) speculatable nocreateundeforpoison@23.0- |
vector.reduce.fadd | element0 | element0 anyvector | plain memory(none) speculatable nocreateundeforpoison@23.0- |
vector.reduce.fmax | element0 | anyvector | plain memory(none) speculatable nocreateundeforpoison@23.0- |
vector.reduce.fmaximum | element0 | anyvector | plain memory(none) speculatable nocreateundeforpoison@23.0- |
vector.reduce.fmin | element0 | anyvector | plain memory(none) speculatable nocreateundeforpoison@23.0- |
vector.reduce.fminimum | element0 | anyvector | plain memory(none) speculatable nocreateundeforpoison@23.0- |
vector.reduce.fmul | element0 | element0 anyvector | plain memory(none) speculatable nocreateundeforpoison@23.0- |
vector.reduce.mul | element0 | anyvector | plain memory(none) speculatable nocreateundeforpoison@23.0- |
vector.reduce.or | element0 | anyvector | plain memory(none) speculatable nocreateundeforpoison@23.0- |
vector.reduce.smax | element0 | anyvector | plain memory(none) speculatable nocreateundeforpoison@23.0- |
vector.reduce.smin | element0 | anyvector | plain memory(none) speculatable nocreateundeforpoison@23.0- |
vector.reduce.umax | element0 | anyvector | plain memory(none) speculatable nocreateundeforpoison@23.0- |
vector.reduce.umin | element0 | anyvector | plain memory(none) speculatable nocreateundeforpoison@23.0- |
vector.reduce.xor | element0 | anyvector | plain memory(none) speculatable nocreateundeforpoison@23.0- |
vector.reverse | anyvector | same0 | plain memory(none) speculatable@22.1- |
vector.splice | anyvector | same0 same0 i32 | plain memory(none) 2=immarg | -21.1
vector.splice.left | anyvector | same0 same0 i32 | plain memory(none) speculatable 2=immarg@22.1-22.1 | 22.1-
vector.splice.right | anyvector | same0 same0 i32 | plain memory(none) speculatable 2=immarg@22.1-22.1 | 22.1-
vp.abs | anyvector | same0 i1 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.add | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.and | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.ashr | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.bitreverse | anyvector | same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.bswap | anyvector | same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.ceil | anyvector | same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.copysign | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.ctlz | anyvector | same0 i1 lanes0:i1 i32 | plain memory(none) 1=immarg speculatable@22.1- |
vp.ctpop | anyvector | same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.cttz | anyvector | same0 i1 lanes0:i1 i32 | plain memory(none) 1=immarg speculatable@22.1- |
vp.cttz.elts | anyint | anyvector i1 lanes1:i1 i32 | plain memory(none) 1=immarg speculatable@22.1- |
vp.fabs | anyvector | same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.fadd | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.fcmp | lanes0:i1 | anyvector same0 metadata lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.fdiv | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.floor | anyvector | same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.fma | anyvector | same0 same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.fmul | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.fmuladd | anyvector | same0 same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.fneg | anyvector | same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.fpext | anyvector | anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.fptosi | anyvector | anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.fptoui | anyvector | anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.fptrunc | anyvector | anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.frem | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.fshl | anyvector | same0 same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.fshr | anyvector | same0 same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.fsub | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.gather | anyvector | anypointers0 lanes0:i1 i32 | plain memory(read) |
vp.icmp | lanes0:i1 | anyvector same0 metadata lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.inttoptr | anyvector | anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.is.fpclass | lanes0:i1 | anyvector i32 lanes0:i1 i32 | plain memory(none) speculatable 1=immarg |
vp.llrint | anyvector | anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.load | anyvector | anyptr lanes0:i1 i32 | plain memory(argmem:read) 0=captures(none) |
vp.load.ff | anyvector i32 | anyptr lanes0:i1 i32 | plain memory(argmem:read) 0=captures(none) nosync willreturn | 22.1-
vp.lrint | anyvector | anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.lshr | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.maximum | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.maxnum | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.merge | anyvector | lanes0:i1 same0 same0 i32 | plain memory(none) speculatable@22.1- |
vp.minimum | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.minnum | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.mul | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.nearbyint | anyvector | same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.or | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.ptrtoint | anyvector | anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.reduce.add | element0 | element0 anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.reduce.and | element0 | element0 anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.reduce.fadd | element0 | element0 anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.reduce.fmax | element0 | element0 anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.reduce.fmaximum | element0 | element0 anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.reduce.fmin | element0 | element0 anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.reduce.fminimum | element0 | element0 anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.reduce.fmul | element0 | element0 anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.reduce.mul | element0 | element0 anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.reduce.or | element0 | element0 anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.reduce.smax | element0 | element0 anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.reduce.smin | element0 | element0 anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.reduce.umax | element0 | element0 anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.reduce.umin | element0 | element0 anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.reduce.xor | element0 | element0 anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.rint | anyvector | same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.round | anyvector | same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.roundeven | anyvector | same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.roundtozero | anyvector | same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.sadd.sat | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.scatter | | anyvector anypointers0 lanes0:i1 i32 | plain |
vp.sdiv | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) |
vp.select | anyvector | lanes0:i1 same0 same0 i32 | plain memory(none) speculatable@22.1- |
vp.sext | anyvector | anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.shl | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.sitofp | anyvector | anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.smax | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.smin | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.sqrt | anyvector | same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.srem | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) |
vp.ssub.sat | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.store | | anyvector anyptr lanes0:i1 i32 | plain memory(argmem:write) 1=captures(none) |
vp.sub | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.trunc | anyvector | anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.uadd.sat | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.udiv | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) |
vp.uitofp | anyvector | anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.umax | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.umin | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.urem | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) |
vp.usub.sat | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.xor | anyvector | same0 same0 lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vp.zext | anyvector | anyvector lanes0:i1 i32 | plain memory(none) speculatable@22.1- |
vscale | anyint | | plain memory(none) speculatable@22.1- |
write_register | | metadata anyint | nocallback |
write_volatile_register | | metadata anyint | | 24.0-
xray.customevent | | ptr i64 | memory(write) 0=captures(none) 0=readonly |
xray.typedevent | | i64 ptr i64 | memory(write) 1=captures(none) 1=readonly |
`;
