; The DIS lines are what comes back from the bitcode. `deno task check:llvm` asks LLVM too.
; RUN: llc --llvm=23.0 -start-after=dxil-prepare -stop-after=dxil-write-bitcode --filetype=obj %s -o %t.bc
; RUN: opt --llvm=21.1 -S %t.bc | FileCheck %s --check-prefix=DIS
; Without dxil-prepare, the writer itself adds the casts that typed pointers need.
; RUN: opt -S -dxil-embed %s | FileCheck %s
; CHECK-NOT: = bitcast
; CHECK: define float @merge
; CHECK-NOT: = bitcast

target triple = "dxil-pc-shadermodel6.6-library"

@shared = addrspace(3) global [4 x float] undef

; DIS-LABEL: define float @merge
; DIS: %array = alloca [2 x i32]
; DIS-NEXT: %single = alloca float
; DIS-NEXT: [[EDGE:%[0-9]+]] = bitcast ptr %array to ptr
; DIS-NEXT: switch
; DIS: %p = phi ptr [ [[EDGE]], %entry ], [ [[EDGE]], %entry ], [ %single, %other ]
; DIS-NEXT: %f = load float, ptr %p, align 4, !dx.precise
define float @merge(i32 %n) {
entry:
  %array = alloca [2 x i32]
  %single = alloca float
  switch i32 %n, label %other [ i32 0, label %join
                                i32 1, label %join ]
other:
  br label %join
join:
  %p = phi ptr [ %array, %entry ], [ %array, %entry ], [ %single, %other ]
  %f = load float, ptr %p, !dx.precise !{}
  ret float %f
}

; DIS-LABEL: define ptr @escape
; DIS: [[STORED:%[0-9]+]] = bitcast ptr %local to ptr
; DIS-NEXT: store ptr [[STORED]], ptr %slot
; DIS-NEXT: %again = load ptr, ptr %slot
; DIS-NEXT: [[ARGUMENT:%[0-9]+]] = bitcast ptr %again to ptr
; DIS-NEXT: call void @write(ptr [[ARGUMENT]])
; DIS-NEXT: call void @write(ptr %local)
; DIS-NEXT: %null = icmp eq ptr %local, null
; DIS-NEXT: [[CALLEE:%[0-9]+]] = bitcast ptr %callee to ptr
; DIS-NEXT: call void [[CALLEE]](i32 1)
define ptr @escape(ptr %callee) {
  %local = alloca i32
  %slot = alloca ptr
  store ptr %local, ptr %slot
  %again = load ptr, ptr %slot
  call void @write(ptr %again)
  call void @write(ptr %local)
  %null = icmp eq ptr %local, null
  call void %callee(i32 1)
  %either = select i1 %null, ptr %local, ptr %slot
  %lanes = getelementptr i32, ptr %local, <2 x i32> <i32 0, i32 1>
  %lane = extractelement <2 x ptr> %lanes, i32 0
  ret ptr %local
}

; A cast of a constant is a constant too.
; DIS-LABEL: define void @write
; DIS-NEXT: store i32 1, ptr %out
; DIS-NEXT: store float 1.000000e+00, ptr addrspace(3) @shared
; DIS-NEXT: atomicrmw add ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @shared, i32 4), i32 1
define void @write(ptr %out) {
  store i32 1, ptr %out
  store float 1.0, ptr addrspace(3) @shared
  atomicrmw add ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @shared, i32 4), i32 1 seq_cst
  ret void
}
