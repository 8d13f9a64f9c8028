// What instructions, intrinsics and ops must give. evaluate.ts has the notation, and the resources.

const INSTRUCTIONS = `
i8: add i8 200, 100 => 44
i16: sdiv i16 -7, 2 => -3
i16: srem i16 -7, 2 => -1
i32: udiv i32 -2, 3 => 1431655764
i32: udiv i32 7, 0 => -1
i32: sdiv i32 -2147483648, -1 => -2147483648
i32: shl i32 1, 33 => 2
i16: ashr i16 -32768, 3 => -4096
i64: mul i64 4294967297, 4294967297 => 8589934593
i64: lshr i64 -1, 60 => 15
i1: icmp slt i8 200, 1 => 1
i1: icmp ult i32 -1, 1 => 0
i1: icmp sgt i64 1, -1 => 1
i64: sext i1 true to i64 => -1
i64: %a = zext i64 -1 to i128; %b = mul i128 %a, %a; %c = lshr i128 %b, 64; trunc i128 %c to i64 => -2
i1: %a = bitcast <4 x i32> <i32 0, i32 0, i32 0, i32 1> to i128; icmp ne i128 %a, 0 => 1
half: fadd half 2048.0, 1.0 => 2048
float: fadd float 16777216.0, 1.0 => 16777200
float: fmul float 1.0e-30, -1.0e-10 => -0
double: fmul double 4.9e-324, 2.0 => 1e-323
float: frem float -7.0, 2.0 => -1
i1: fcmp uno float 0x7FF8000000000000, 1.0 => 1
i32: fptosi float 1.0e20 to i32 => 2147483647
i32: fptoui float -3.0 to i32 => 0
i64: %a = uitofp i64 9007199791611905 to float; fptoui float %a to i64 => 9007200328482816
<2 x i16>: bitcast i32 65538 to <2 x i16> => 2 1
i8: bitcast <8 x i1> <i1 1, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0> to i8 => 5
i32: extractelement <3 x i32> <i32 7, i32 8, i32 9>, i32 %t => 7 | 8 | 9 | ?
W2: insertelement W2 <i32 7, i32 8>, i32 1, i32 %t => 1 8 | 7 1 | ? ? | ? ?
W2: shufflevector W2 <i32 7, i32 8>, W2 <i32 9, i32 10>, W2 <i32 3, i32 poison> => 10 ?
i32: %p = alloca i32; load i32, ptr %p => ?
i32: %p = alloca i32; store i16 5, ptr %p; %v = load i32, ptr %p; and i32 %v, 255 => 5
i32: %p = alloca i32; %q = alloca ptr; store ptr %p, ptr %q; %r = load ptr, ptr %q; store i32 %t, ptr %r; load i32, ptr %p => 0 | 1 | 2 | 3
i32: %p = alloca i64; call void @llvm.memset(ptr %p, i8 1, i32 8, i1 0); %q = alloca i32; call void @llvm.memcpy(ptr %q, ptr %p, i32 4, i1 0); load i32, ptr %q => 16843009
i32: %p = alloca i32; store i32 6, ptr %p; %o = atomicrmw nand ptr %p, i32 3 monotonic; load i32, ptr %p => -3
i32: %p = alloca i32; store i32 0, ptr %p; %o = atomicrmw udec_wrap ptr %p, i32 3 monotonic; load i32, ptr %p => 3
{ i32, i1 }: %p = alloca i32; store i32 2, ptr %p; cmpxchg ptr %p, i32 %t, i32 9 monotonic monotonic => 2 0 | 2 0 | 2 1 | 2 0
`;

const INTEGERS = `
i32: @llvm.abs(i32 -5, i1 0) => 5
i32: @llvm.bswap(i32 1) => 16777216
i64: @llvm.bitreverse(i64 6) => 6917529027641081856
i16: @llvm.ctlz(i16 1, i1 0) => 15
i64: @llvm.cttz(i64 4294967296, i1 0) => 32
i8: @llvm.fshl(i8 1, i8 128, i8 9) => 3
i8: @llvm.fshr(i8 1, i8 128, i8 1) => -64
i8: @llvm.sadd.sat(i8 100, i8 100) => 127
i8: @llvm.usub.sat(i8 1, i8 2) => 0
{ i8, i1 }: @llvm.umul.with.overflow(i8 16, i8 17) => 16 1
i8: @llvm.smul.fix(i8 6, i8 -6, i32 2) => -9
i8: @llvm.scmp(i32 -1, i32 1) => -1
i32: @dx.firstbitlow(i16 8) => 3
i32: @dx.firstbituhigh(i16 8) => 12
i32: @dx.firstbitshigh(i32 -1) => -1
i32: @dx.imad(i32 -2, i32 3, i32 1) => -5
i32: @dx.umad(i32 2, i32 3, i32 1) => 7
I2: @dx.imul(i32 -2, i32 3) => -1 -6
I2: @dx.umul(i32 -2, i32 3) => 2 -6
i32: @dx.sclamp(i32 -5, i32 -1, i32 1) => -1
i32: @dx.uclamp(i32 -5, i32 1, i32 7) => 7
i32: @dx.dot4add.i8packed(i32 1, i32 767, i32 770) => 5
i32: @dx.dot4add.u8packed(i32 1, i32 767, i32 770) => 517
i16: Bfrev(i16 1) => -32768
i32: Countbits(i64 -1) => 64
i32: FirstbitLo(i32 0) => -1
i32: FirstbitHi(i64 1) => 63
i32: FirstbitSHi(i32 -3) => 30
i32: IMax(i32 -1, i32 1) => 1
i32: IMin(i32 -1, i32 1) => -1
i32: UMax(i32 -1, i32 1) => -1
i64: UMin(i64 -1, i64 1) => 1
I2: IMul(i32 65536, i32 -65536) => -1 0
I2: UMul(i32 65536, i32 65537) => 1 65536
I2: UDiv(i32 7, i32 %t) => -1 -1 | 7 0 | 3 1 | 2 1
{ i32, i1 }: UAddc(i32 -1, i32 2) => 1 1
{ i32, i1 }: USubb(i32 1, i32 2) => -1 1
i16: IMad(i16 -2, i16 3, i16 1) => -5
i32: UMad(i32 2, i32 3, i32 1) => 7
i32: Msad(i32 1280, i32 521, i32 100) => 103
i32: Ibfe(i32 4, i32 4, i32 240) => -1
i32: Ubfe(i32 8, i32 28, i32 -1) => 15
i32: Ubfe(i32 0, i32 4, i32 -1) => 0
i32: Bfi(i32 4, i32 4, i32 21, i32 4095) => 3935
i32: Dot4AddI8Packed(i32 0, i32 -1, i32 16843009) => -4
i32: Dot4AddU8Packed(i32 0, i32 -1, i32 16843009) => 1020
I4: Unpack4x8(i8 1, i32 -2147483137) => -1 1 0 -128
I4: Unpack4x8(i8 0, i32 -2147483137) => 255 1 0 128
i32: Pack4x8(i8 0, i32 257, i32 0, i32 0, i32 0) => 1
i32: Pack4x8(i8 1, i32 300, i32 -4, i32 1, i32 0) => 65791
i32: Pack4x8(i8 2, i16 300, i16 -300, i16 0, i16 0) => 32895
`;

const NAN = "float 0x7FF8000000000000";
const INFINITY = "float 0x7FF0000000000000";

const FLOATS = `
float: FAbs(float -2.0) => 2
float: Saturate(${NAN}) => 0
i1: IsNaN(${NAN}) => 1
i1: IsInf(${INFINITY}) => 1
i1: IsFinite(${INFINITY}) => 0
i1: IsNormal(float 1.0e-40) => 0
i1: IsNormal(half -1.0) => 1
float: Cos(float 1.0) => 0.540302
half: Sin(half 1.0) => 0.841309
float: Tan(float 1.0) => 1.55741
float: Acos(float 0.5) => 1.0472
float: Asin(float 0.5) => 0.523599
float: Atan(float 1.0) => 0.785398
float: Hcos(float 1.0) => 1.54308
float: Hsin(float 1.0) => 1.1752
float: Htan(float 1.0) => 0.761594
float: Exp(float 3.0) => 8
float: Frc(float -0.25) => 0.75
float: Log(float 8.0) => 3
float: Sqrt(float 2.0) => 1.41421
float: Rsqrt(float 4.0) => 0.5
float: %x = fsub float %f, 0.5; Round_ne(float %x) => -0 | 0 | 2 | 2
float: Round_ni(float -1.5) => -2
float: Round_pi(float -1.5) => -1
float: Round_z(float -1.5) => -1
float: FMax(${NAN}, float 1.0) => 1
double: FMin(double 2.0, double 1.0) => 1
float: FMad(float 2.0, float 3.0, float 1.0) => 7
double: Fma(double 0.1, double 10.0, double -1.0) => 5.551115123125783e-17
float: Dot2(float 1.0, float 2.0, float 3.0, float 4.0) => 11
float: Dot3(float 1.0, float 2.0, float 3.0, float 4.0, float 5.0, float 6.0) => 32
half: Dot4(half 1.0, half 2.0, half 3.0, half 4.0, half 1.0, half 1.0, half 1.0, half 2.0) => 14
float: Dot2AddHalf(float 1.0, half 300.0, half 1.0, half 300.0, half 2.0) => 90003
float: FDot(V2 <float 1.0, float 2.0>, V2 <float 3.0, float 4.0>) => 11
i32: VectorReduceAnd(W2 <i32 6, i32 3>) => 2
i32: VectorReduceOr(W2 <i32 6, i32 3>) => 7
double: MakeDouble(i32 0, i32 1073741824) => 2
I2: SplitDouble(double 2.0) => 0 1073741824
half: BitcastI16toF16(i16 15360) => 1
i16: BitcastF16toI16(half 1.0) => 15360
float: BitcastI32toF32(i32 1065353216) => 1
i32: BitcastF32toI32(float 1.0) => 1065353216
double: BitcastI64toF64(i64 4611686018427387904) => 2
i64: BitcastF64toI64(double 2.0) => 4611686018427387904
i32: LegacyF32ToF16(float 1.0e6) => 31743
float: LegacyF16ToF32(i32 80896) => 1
float: LegacyDoubleToFloat(double 0.5) => 0.5
i32: LegacyDoubleToSInt32(double -2.5) => -2
i32: LegacyDoubleToUInt32(double 1.0e10) => -1
float: @llvm.pow(float 2.0, float 0.5) => 1.41421
float: @llvm.powi(float 2.0, i32 -2) => 0.25
float: @llvm.ldexp(float 3.0, i32 2) => 12
{ float, i32 }: @llvm.frexp(float 8.0) => 0.5 4
{ float, float }: @llvm.modf(float -2.5) => -0.5 -2
float: @llvm.round(float -2.5) => -3
float: @llvm.copysign(float 2.0, float -0.0) => -2
i1: @llvm.is.fpclass(float -0.0, i32 32) => 1
float: @dx.degrees(float 1.0) => 57.2958
float: @dx.radians(float 90.0) => 1.5708
float: @dx.frac(float 2.25) => 0.25
float: @dx.rsqrt(float 16.0) => 0.25
float: @dx.saturate(float 2.0) => 1
float: @dx.nclamp(${NAN}, float 1.0, float 2.0) => 1
float: @dx.lerp(float 2.0, float 6.0, float 0.25) => 3
float: @dx.step(float 2.0, float %f) => 0 | 0 | 1 | 1
W2: @dx.sign(V2 <float -3.0, float 0.0>) => -1 0
i1: @dx.isinf(float 1.0) => 0
i1: @dx.isnan(${NAN}) => 1
double: @dx.asdouble(i32 0, i32 1073741824) => 2
{ W2, W2 }: @dx.splitdouble(<2 x double> <double 2.0, double 0.0>) => 0 0 1073741824 0
float: @dx.legacyf16tof32(i32 49152) => -2
i32: @dx.legacyf32tof16(float -2.0) => 49152
i1: @dx.all(V2 <float 1.0, float -0.0>) => 0
i1: @dx.any(W2 <i32 0, i32 2>) => 1
float: @dx.dot2(float 1.0, float 2.0, float 3.0, float 4.0) => 11
float: @dx.dot3(float 1.0, float 2.0, float 3.0, float 1.0, float 0.0, float 1.0) => 4
float: @dx.dot4(float 1.0, float 2.0, float 3.0, float 4.0, float 0.0, float 1.0, float 0.0, float 1.0) => 6
float: @dx.dot2add(float 1.0, half 1.0, half 2.0, half 3.0, half 4.0) => 12
float: @dx.fdot(V2 <float 1.0, float 2.0>, V2 <float 3.0, float 4.0>) => 11
i32: @dx.sdot(W2 <i32 -1, i32 2>, W2 <i32 3, i32 4>) => 5
i32: @dx.udot(W2 <i32 1, i32 2>, W2 <i32 3, i32 4>) => 11
<3 x float>: @dx.cross(<3 x float> <float 1.0, float 2.0, float 3.0>, <3 x float> <float 4.0, float 5.0, float 7.0>) => -1 5 -3
V2: @dx.normalize(V2 <float 3.0, float -4.0>) => 0.6 -0.8
<6 x i32>: @llvm.matrix.transpose(<6 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6>, i32 2, i32 3) => 1 3 5 2 4 6
W2: @llvm.matrix.multiply(<4 x i32> <i32 1, i32 2, i32 3, i32 4>, W2 <i32 1, i32 10>, i32 2, i32 2, i32 1) => 31 42
i32: @llvm.vector.reduce.umin(W2 <i32 -1, i32 2>) => 2
`;

const SQUARE = "%s = fmul float %f, %f";
const SIGNED = "%s = sub i32 %t, 2";
const HALVES = "%m = select i1 %odd, i32 10, i32 5";
const MASKS = "i32 %m, i32 0, i32 0, i32 0";

const THREADS = `
i32: ThreadId(i32 1) => 12 | 12 | 13 | 13
i32: GroupId(i32 2) => 7
i32: ThreadIdInGroup(i32 0) => 0 | 1 | 0 | 1
i32: FlattenedThreadIdInGroup() => 0 | 1 | 2 | 3
i32: @dx.thread.id(i32 0) => 10 | 11 | 10 | 11
i32: @dx.group.id(i32 1) => 6
i32: @dx.thread.id.in.group(i32 1) => 0 | 0 | 1 | 1
i32: @dx.flattened.thread.id.in.group() => 0 | 1 | 2 | 3
i1: IsHelperLane() => 0
I2: CycleCounterLegacy() => 0 0
i1: WaveIsFirstLane() => 1 | 0 | 0 | 0
i32: WaveGetLaneIndex() => 0 | 1 | 2 | 3
i32: WaveGetLaneCount() => 32
i1: WaveAnyTrue(i1 %odd) => 1 | 1 | 1 | 1
i1: WaveAllTrue(i1 %odd) => 0 | 0 | 0 | 0
i1: WaveActiveAllEqual(float %f) => 0 | 0 | 0 | 0
I4: WaveActiveBallot(i1 %odd) => 10 0 0 0 | 10 0 0 0 | 10 0 0 0 | 10 0 0 0
float: %l = add i32 %t, 1; WaveReadLaneAt(float %f, i32 %l) => 1 | 2 | 3 | ?
i32: ${SIGNED}; WaveReadLaneFirst(i32 %s) => -2 | -2 | -2 | -2
i32: ${SIGNED}; WaveActiveOp(i32 %s, i8 2, i8 0) => -2 | -2 | -2 | -2
i32: ${SIGNED}; WaveActiveOp(i32 %s, i8 3, i8 1) => -1 | -1 | -1 | -1
float: WaveActiveOp(float %f, i8 0, i8 0) => 6 | 6 | 6 | 6
i32: WaveActiveBit(i32 %t, i8 1) => 3 | 3 | 3 | 3
i32: WavePrefixOp(i32 3, i8 1, i8 0) => 1 | 3 | 9 | 27
i32: WaveAllBitCount(i1 %odd) => 2 | 2 | 2 | 2
i32: WavePrefixBitCount(i1 %odd) => 0 | 0 | 1 | 1
I4: WaveMatch(i1 %odd) => 5 0 0 0 | 10 0 0 0 | 5 0 0 0 | 10 0 0 0
i32: ${HALVES}; WaveMultiPrefixOp(i32 %t, ${MASKS}, i8 1, i8 0) => -1 | -1 | 0 | 1
i32: ${HALVES}; WaveMultiPrefixBitCount(i1 true, ${MASKS}) => 0 | 0 | 1 | 1
i32: QuadReadLaneAt(i32 %t, i32 2) => 2 | 2 | 2 | 2
i32: QuadOp(i32 %t, i8 1) => 2 | 3 | 0 | 1
i1: %c = icmp eq i32 %t, 3; QuadVote(i1 %c, i8 0) => 1 | 1 | 1 | 1
i1: %c = icmp ne i32 %t, 3; QuadVote(i1 %c, i8 1) => 0 | 0 | 0 | 0
float: ${SQUARE}; DerivCoarseX(float %s) => 1 | 1 | 1 | 1
float: ${SQUARE}; DerivCoarseY(float %s) => 4 | 4 | 4 | 4
float: ${SQUARE}; DerivFineX(float %s) => 1 | 1 | 5 | 5
float: ${SQUARE}; DerivFineY(float %s) => 4 | 8 | 4 | 8
float: ${SQUARE}; @dx.ddx.coarse(float %s) => 1 | 1 | 1 | 1
float: ${SQUARE}; @dx.ddy.coarse(float %s) => 4 | 4 | 4 | 4
float: ${SQUARE}; @dx.ddx.fine(float %s) => 1 | 1 | 5 | 5
float: ${SQUARE}; @dx.ddy.fine(float %s) => 4 | 8 | 4 | 8
i32: @dx.quad.read.across.x(i32 %t) => 1 | 0 | 3 | 2
i32: @dx.quad.read.across.y(i32 %t) => 2 | 3 | 0 | 1
i32: @dx.quad.read.across.diagonal(i32 %t) => 3 | 2 | 1 | 0
i1: @dx.wave.is.first.lane() => 1 | 0 | 0 | 0
i32: @dx.wave.getlaneindex() => 0 | 1 | 2 | 3
i32: @dx.wave.get.lane.count() => 32
i1: @dx.wave.any(i1 %odd) => 1 | 1 | 1 | 1
i1: @dx.wave.all(i1 true) => 1 | 1 | 1 | 1
<2 x i1>: %v = insertelement W2 zeroinitializer, i32 %t, i32 0; @dx.wave.all.equal(W2 %v) => 0 1 | 0 1 | 0 1 | 0 1
I4: @dx.wave.ballot(i1 true) => 1 0 0 0
i32: @dx.wave.readlane(i32 %t, i32 3) => 3 | 3 | 3 | 3
i32: @dx.wave.active.countbits(i1 true) => 4 | 4 | 4 | 4
i32: @dx.wave.prefix.bit.count(i1 true) => 0 | 1 | 2 | 3
float: @dx.wave.prefix.sum(float %f) => 0 | 0 | 1 | 3
i32: @dx.wave.prefix.usum(i32 %t) => 0 | 0 | 1 | 3
float: @dx.wave.prefix.product(float 2.0) => 1 | 2 | 4 | 8
i64: @dx.wave.prefix.uproduct(i64 65536) => 1 | 65536 | 4294967296 | 281474976710656
float: @dx.wave.product(float 2.0) => 16 | 16 | 16 | 16
i32: @dx.wave.uproduct(i32 3) => 81 | 81 | 81 | 81
float: @dx.wave.reduce.sum(float -0.0) => -0
i32: @dx.wave.reduce.usum(i32 %t) => 6 | 6 | 6 | 6
i32: ${SIGNED}; @dx.wave.reduce.max(i32 %s) => 1 | 1 | 1 | 1
i32: ${SIGNED}; @dx.wave.reduce.umax(i32 %s) => -1 | -1 | -1 | -1
float: @dx.wave.reduce.min(float %f) => 0 | 0 | 0 | 0
i32: ${SIGNED}; @dx.wave.reduce.umin(i32 %s) => 0 | 0 | 0 | 0
i32: %s = or i32 %t, 4; @dx.wave.reduce.and(i32 %s) => 4 | 4 | 4 | 4
i32: @dx.wave.reduce.or(i32 %t) => 3 | 3 | 3 | 3
i32: %s = add i32 %t, 1; @dx.wave.reduce.xor(i32 %s) => 4 | 4 | 4 | 4
i32: void Barrier(i32 9); void BarrierByMemoryType(i32 2, i32 3); void BarrierByMemoryHandle(H %h.raw, i32 2); WaveAllBitCount(i1 true) => 4 | 4 | 4 | 4
i32: call void @dx.all.memory.barrier(); call void @dx.device.memory.barrier(); call void @dx.group.memory.barrier(); add i32 %t, 0 => 0
i32: call void @dx.all.memory.barrier.with.group.sync(); call void @dx.device.memory.barrier.with.group.sync(); call void @dx.group.memory.barrier.with.group.sync(); add i32 %t, 0 => 0 | 1 | 2 | 3
`;

const bound = (name: string, type: string, register: number) =>
  `%${name} = call ${type} @dx.resource.handlefrombinding(i32 0, i32 ${register}, i32 1, i32 0, ptr null)`;

const RAW = bound("r", "Raw", 1);
const TYPED = bound("r", "Typed", 2);
const CONSTANTS = bound("r", "Cb", 3);
const READ_RAW = "RawBufferLoad(H %h.raw, i32 0, i32 undef, i8 15, i32 4)";

const BUFFERS = `
I5: BufferLoad(H %h.pairs, i32 1, i32 4) => 4 0 0 0 1
F5: BufferLoad(H %h.typed, i32 %t, i32 undef) => 1 2 0 1 1 | 3 4 0 1 1 | 0 0 0 0 1 | 0 0 0 0 1
{ half, half, half, half, i32 }: BufferLoad(H %h.typed, i32 1, i32 undef) => 3 4 0 1 1
I5: BufferLoad(H %h.shorts, i32 0, i32 undef) => -2 0 0 1 1
I5: void BufferStore(H %h.shorts, i32 0, i32 undef, i32 99999, i32 1, i32 1, i32 1, i8 15); BufferLoad(H %h.shorts, i32 %t, i32 undef) => 32767 0 0 1 1 | 7 0 0 1 1
I5: RawBufferLoad(H %h.raw, i32 12, i32 undef, i8 3, i32 4) => -4 0 ? ? 1
I5: void RawBufferStore(H %h.raw, i32 8, i32 undef, i32 7, i32 8, i32 9, i32 undef, i8 7, i32 4); ${READ_RAW} => 1 2 7 8 1
I5: void RawBufferStore(H %h.pairs, i32 536870912, i32 0, i32 7, i32 0, i32 0, i32 0, i8 1, i32 4); BufferLoad(H %h.pairs, i32 0, i32 0) => 1 2 3 4 1
i1: CheckAccessFullyMapped(i32 1) => 1
i32: CBufferLoad(H %h.constants, i32 20, i32 4) => 6
I4: CBufferLoadLegacy(H %h.constants, i32 %t) => 1 2 3 4 | 5 6 7 8 | 0 0 0 0
{ i16, i16, i16, i16 }: CBufferLoadLegacy(H %h.constants, i32 1) => 5 6 7 8
i32: BufferUpdateCounter(H %h.pairs, i8 1) => 5 | 6 | 7 | 8
i32: BufferUpdateCounter(H %h.pairs, i8 -1) => 4 | 3 | 2 | 1
I4: GetDimensions(H %h.pairs, i32 undef) => 2 ? ? ?
i32: AtomicBinOp(H %h.raw, i32 0, i32 4, i32 undef, i32 undef, i32 %t) => 2 | 2 | 3 | 5
i32: AtomicBinOp(H %h.raw, i32 6, i32 12, i32 undef, i32 undef, i32 9) => -4 | 9
i32: AtomicBinOp(H %h.raw, i32 4, i32 12, i32 undef, i32 undef, i32 9) => -4 | -4
i64: AtomicBinOp(H %h.pairs, i32 8, i32 0, i32 0, i32 undef, i64 9) => 8589934593 | 9
i32: AtomicCompareExchange(H %h.pairs, i32 0, i32 0, i32 undef, i32 %t, i32 9) => 1 | 1 | 9 | 9
I4: %a = H CreateHandleFromBinding({ i32, i32, i32, i8 } { i32 0, i32 3, i32 0, i8 1 }, i32 1, i1 0); %b = H AnnotateHandle(H %a, I2 { i32 4107, i32 0 }); GetDimensions(H %b, i32 undef) => 16 ? ? ?
I4: ${
  bound("r", "Raw", 1)
}; %a = H CreateHandle(i8 1, i32 0, i32 1, i1 0); GetDimensions(H %a, i32 undef) => 16 ? ? ?
I4: ${RAW}; %a = call H @dx.resource.casthandle(Raw %r); GetDimensions(H %a, i32 undef) => 16 ? ? ?
i32: %a = call Raw @dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null); %u = call i32 @dx.resource.getdimensions.x(Raw %a); %r = call Raw @dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr null); @dx.resource.getdimensions.x(Raw %r) => 16
i32: @dx.resource.nonuniformindex(i32 4) => 4
{ W2, i1 }: ${RAW}; call void @dx.resource.store.rawbuffer(Raw %r, i32 4, i32 poison, i32 9); @dx.resource.load.rawbuffer(Raw %r, i32 4, i32 poison) => 9 3 1
{ V2, i1 }: ${TYPED}; call void @dx.resource.store.typedbuffer(Typed %r, i32 1, V2 <float 8.0, float 9.0>); @dx.resource.load.typedbuffer(Typed %r, i32 1) => 8 9 1
float: ${TYPED}; %p = call ptr @dx.resource.getpointer(Typed %r, i32 1); %q = getelementptr float, ptr %p, i32 1; load float, ptr %q => 4
i32: ${RAW}; %p = call ptr @dx.resource.getpointer(Raw %r, i32 0); @dx.interlocked.add(ptr %p, i32 2) => 1 | 3 | 5 | 7
i32: ${RAW}; %p = call ptr @dx.resource.getpointer(Raw %r, i32 0); @dx.interlocked.or(ptr %p, i32 2) => 1 | 3 | 3 | 3
i32: ${RAW}; %p = call ptr @dx.resource.getpointer(Raw %r, i32 12); @dx.interlocked.umin(ptr %p, i32 2) => -4 | 2
i32: ${RAW}; @dx.resource.atomicbinop(Raw %r, i32 3, i32 8, i32 poison, i32 1) => 3 | 2
i32: ${bound("r", "Raw", 0)}; @dx.resource.updatecounter(Raw %r, i8 1) => 5
i32: ${CONSTANTS}; %p = call ptr addrspace(2) @dx.resource.getbasepointer(Cb %r); load i32, ptr addrspace(2) %p => 1
{ i64, i64 }: ${CONSTANTS}; @dx.resource.load.cbufferrow.2(Cb %r, i32 0) => 8589934593 17179869187
I4: ${CONSTANTS}; @dx.resource.load.cbufferrow.4(Cb %r, i32 1) => 5 6 7 8
{ i16, i16, i16, i16, i16, i16, i16, i16 }: ${CONSTANTS}; @dx.resource.load.cbufferrow.8(Cb %r, i32 0) => 1 0 2 0 3 0 4 0
`;

const at = (x: string, y: string, z = "undef") => `float ${x}, float ${y}, float ${z}, float undef`;
const NO_OFFSET = "i32 0, i32 0, i32 undef";
const CENTRE = `H %h.image, H %h.linear, ${at("0.5", "0.5")}`;
const COMPARED = `H %h.image, H %h.less, ${at("0.5", "0.5")}`;
const STEEP = "float 1.0, float 0.0, float undef, float 0.0, float 1.0, float undef";
const IMAGE = `${bound("i", "Tex", 4)}; ${bound("s", "Smp", 5)}; ${bound("c", "Smp", 6)}`;
const MIDDLE = "V2 splat (float 0.5)";
const FROM = `Tex %i, Smp %s, ${MIDDLE}`;
const COMPARING = `Tex %i, Smp %c, ${MIDDLE}, float 3.5`;
const UNMOVED = "W2 zeroinitializer";
/** Coordinates that move by four texels from one thread to the next. */
const SPREAD =
  "%x = select i1 %odd, float 2.0, float 0.0; %v = insertelement V2 zeroinitializer, float %x, i32 0";

const TEXTURES = `
F5: TextureLoad(H %h.image, i32 %t, i32 0, i32 0, i32 undef, i32 0, i32 0, i32 undef) => 1 0 0 1 1 | 10 0 0 1 1 | 0 0 0 0 1
F5: TextureLoad(H %h.image, i32 0, i32 0, i32 1, i32 undef, i32 1, i32 0, i32 undef) => 4 0 0 1 1
F5: void TextureStore(H %h.volume, i32 0, i32 0, i32 1, float 9.0, float 0.0, float 0.0, float 0.0, i8 15); TextureLoad(H %h.volume, i32 undef, i32 0, i32 0, i32 1, i32 undef, i32 undef, i32 undef) => 9 0 0 1 1
F5: void TextureStoreSample(H %h.samples, i32 0, i32 0, i32 undef, float 9.0, float 0.0, float 0.0, float 0.0, i8 15, i32 1); TextureLoad(H %h.samples, i32 %t, i32 0, i32 0, i32 undef, ${NO_OFFSET}) => 1 0 0 1 1 | 9 0 0 1 1
{ float, float }: Texture2DMSGetSamplePosition(H %h.samples, i32 1) => 0.375 -0.125
I4: GetDimensions(H %h.image, i32 %t) => 2 2 ? 2 | 1 1 ? 2 | 0 0 ? 2
F5: Sample(${CENTRE}, ${NO_OFFSET}, float undef) => 2.5 0 0 1 1 | 2.5 0 0 1 1 | 2.5 0 0 1 1 | 2.5 0 0 1 1
F5: Sample(${CENTRE}, ${NO_OFFSET}, float undef) => ? ? ? ? ?
F5: SampleBias(H %h.image, H %h.linear, ${
  at("%f", "0.0")
}, ${NO_OFFSET}, float -9.0, float undef) => 1 0 0 1 1 | 2 0 0 1 1 | 2 0 0 1 1 | 2 0 0 1 1
F5: SampleLevel(${CENTRE}, i32 1, i32 -1, i32 undef, float %f) => 2 0 0 1 1 | 10 0 0 1 1 | 10 0 0 1 1
F5: SampleLevel(H %h.image, H %h.mirror, ${
  at("1.25", "0.25")
}, ${NO_OFFSET}, float 0.25) => 4 0 0 1 1
F5: SampleLevel(H %h.image, H %h.mirror, ${at("0.0", "1.25")}, ${NO_OFFSET}, float 0.0) => 1 1 1 1 1
F5: SampleLevel(H %h.volume, H %h.linear, ${
  at("0.5", "0.5", "0.375")
}, i32 0, i32 0, i32 0, float 0.0) => 3 0 0 1 1
F5: SampleLevel(H %h.layers, H %h.linear, ${
  at("0.5", "0.75")
}, i32 0, i32 undef, i32 undef, float 0.0) => 3.5 0 0 1 1
F5: SampleGrad(${CENTRE}, ${NO_OFFSET}, ${STEEP}, float undef) => 10 0 0 1 1
F5: SampleCmp(${COMPARED}, ${NO_OFFSET}, float %f, float undef) => 1 1 1 1 1 | 0.75 0.75 0.75 0.75 1 | 0.5 0.5 0.5 0.5 1 | 0.25 0.25 0.25 0.25 1
F5: SampleCmpLevelZero(${COMPARED}, ${NO_OFFSET}, float 3.5) => 0.25 0.25 0.25 0.25 1
F5: SampleCmpLevel(${COMPARED}, ${NO_OFFSET}, float 5.0, float 1.0) => 1 1 1 1 1
F5: SampleCmpGrad(${COMPARED}, ${NO_OFFSET}, float 5.0, ${STEEP}, float undef) => 1 1 1 1 1
F5: SampleCmpBias(${COMPARED}, ${NO_OFFSET}, float 5.0, float 0.0, float 1.0) => 1 1 1 1 1 | 1 1 1 1 1 | 1 1 1 1 1 | 1 1 1 1 1
F5: TextureGather(${CENTRE}, i32 0, i32 0, i32 0) => 3 4 2 1 1
F5: TextureGatherCmp(${COMPARED}, i32 0, i32 0, i32 0, float 2.5) => 1 1 0 0 1
F5: TextureGatherCmp(${COMPARED}, i32 0, i32 0, i32 1, float 0.5) => 0 0 0 0 1
I5: TextureGatherRaw(${CENTRE}, i32 0, i32 0) => 1077936128 1082130432 1073741824 1065353216 1
float: ${SPREAD}; CalculateLOD(H %h.image, H %h.linear, float %x, float 0.0, float undef, i1 0) => 2 | 2 | 2 | 2
float: ${IMAGE}; ${SPREAD}; @dx.resource.calculate.lod(Tex %i, Smp %s, V2 %v) => 1 | 1 | 1 | 1
float: ${IMAGE}; ${SPREAD}; @dx.resource.calculate.lod.unclamped(Tex %i, Smp %s, V2 %v) => 2 | 2 | 2 | 2
float: ${IMAGE}; ${SPREAD}; @dx.resource.sample(Tex %i, Smp %s, V2 %v, ${UNMOVED}) => 10 | 10 | 10 | 10
float: ${IMAGE}; @dx.resource.sample.clamp(${FROM}, ${UNMOVED}, float %f) => 2.5 | 10 | 10 | 10
float: ${IMAGE}; ${SPREAD}; @dx.resource.samplebias(Tex %i, Smp %s, V2 %v, float -2.0, ${UNMOVED}) => 1 | 2 | 1 | 2
float: ${IMAGE}; @dx.resource.samplebias.clamp(${FROM}, float -2.0, ${UNMOVED}, float %f) => 2.5 | 10 | 10 | 10
V4: ${IMAGE}; @dx.resource.samplelevel(${FROM}, float 0.0, W2 <i32 0, i32 1>) => 3.5 0 0 1
float: ${IMAGE}; @dx.resource.samplegrad(${FROM}, V2 splat (float 1.0), V2 zeroinitializer, ${UNMOVED}) => 10
float: ${IMAGE}; @dx.resource.samplegrad.clamp(${FROM}, V2 zeroinitializer, V2 zeroinitializer, ${UNMOVED}, float %f) => 2.5 | 10
float: ${IMAGE}; @dx.resource.samplecmp(${COMPARING}, ${UNMOVED}) => 0.25 | 0.25 | 0.25 | 0.25
float: ${IMAGE}; @dx.resource.samplecmp.clamp(${COMPARING}, ${UNMOVED}, float %f) => 0.25 | 1 | 1 | 1
float: ${IMAGE}; @dx.resource.samplecmplevelzero(${COMPARING}, ${UNMOVED}) => 0.25
V4: ${IMAGE}; @dx.resource.gather(${FROM}, i32 3, ${UNMOVED}) => 1 1 1 1
V4: ${IMAGE}; @dx.resource.gather.cmp(${COMPARING}, i32 0, ${UNMOVED}) => 0 1 0 0
V4: ${IMAGE}; @dx.resource.load.level(Tex %i, W2 <i32 1, i32 0>, i32 0, W2 <i32 0, i32 1>) => 4 0 0 1
W2: ${IMAGE}; @dx.resource.getdimensions.xy(Tex %i) => 2 2
<3 x i32>: ${IMAGE}; @dx.resource.getdimensions.levels.xy(Tex %i, i32 1) => 1 1 2
`;

export const TABLES = { INSTRUCTIONS, INTEGERS, FLOATS, THREADS, BUFFERS, TEXTURES };
