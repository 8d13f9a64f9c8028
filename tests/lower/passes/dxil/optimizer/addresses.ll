; Addresses in a constant table, in a local array, cast to the generic space, frozen, or compared.
; RUN: llc --filetype=obj -verify-each %s -o %t
; RUN: equiv -trials=24 %s %t

target triple = "dxil-pc-shadermodel6.6-compute"

@left = internal addrspace(3) global [2 x i32] undef
@right = internal addrspace(3) global [2 x i32] undef
@table = private constant [2 x ptr addrspace(3)] [ptr addrspace(3) @left, ptr addrspace(3) @right]

define internal void @set(ptr %this, i32 %value) {
  call void @llvm.memset(ptr %this, i8 1, i32 8, i1 false)
  %second = getelementptr i32, ptr %this, i32 1
  store i32 %value, ptr %second
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %x = alloca i32
  %y = alloca i32
  %both = alloca [2 x ptr]
  %buffer = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %data = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %buffer, i32 0)
  %frozen = freeze ptr %data
  %input = load i32, ptr %frozen
  %index = and i32 %input, 1
  call void @set(ptr addrspacecast (ptr addrspace(3) @left to ptr), i32 %input)
  call void @set(ptr addrspacecast (ptr addrspace(3) @right to ptr), i32 40)

  %entry.address = getelementptr ptr addrspace(3), ptr @table, i32 %index
  %array = load ptr addrspace(3), ptr %entry.address
  %element = getelementptr i32, ptr addrspace(3) %array, i32 1
  %shared = load i32, ptr addrspace(3) %element
  store i32 %shared, ptr %x
  store i32 3, ptr %y

  store ptr %x, ptr %both
  %last = getelementptr ptr, ptr %both, i32 1
  store ptr %y, ptr %last
  %slot = getelementptr ptr, ptr %both, i32 %index
  %chosen = load ptr, ptr %slot
  %local = load i32, ptr %chosen
  %sum = add i32 %local, %shared

  %small = icmp slt i32 %input, 2
  %optional = select i1 %small, ptr %x, ptr null
  %absent = icmp eq ptr %optional, null
  %either = select i1 %small, ptr %x, ptr %y
  %same = icmp eq ptr %either, %y
  %first = select i1 %absent, i32 100, i32 %sum
  %bonus = zext i1 %same to i32
  %result = add i32 %first, %bonus
  %never = icmp eq i32 %index, 2
  br i1 %never, label %missing.return, label %end

missing.return:
  call void @llvm.trap()
  unreachable

end:
  store i32 %result, ptr %data
  ret void
}
