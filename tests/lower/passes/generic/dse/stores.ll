; RUN: opt -S -passes=lowlit-dse %s | FileCheck %s

; CHECK-LABEL: @never_read(
; CHECK-NEXT: br label
define void @never_read(ptr %p) {
  %a = alloca [2 x i32]
  %v = load i32, ptr %p
  %q = getelementptr i32, ptr %a, i32 1
  store i32 %v, ptr %q
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: @not_read_again(
; CHECK-NEXT: alloca
; CHECK-NEXT: store i32 2
; CHECK-NEXT: load
; CHECK-NEXT: ret
define i32 @not_read_again() {
  %a = alloca i32
  store i32 1, ptr %a
  store i32 2, ptr %a
  %r = load i32, ptr %a
  store i32 3, ptr %a
  ret i32 %r
}

; CHECK-LABEL: @may_be_seen(
; CHECK-COUNT-5: store
define void @may_be_seen(ptr %p, ptr %q) {
  %escapes = alloca i32
  store i32 1, ptr %escapes
  store i32 1, ptr %p
  call void @reader(ptr %escapes)
  store i32 2, ptr %p
  %v = load i32, ptr %q
  store i32 %v, ptr %p
  store i16 4, ptr %p
  ret void
}

declare void @reader(ptr)
