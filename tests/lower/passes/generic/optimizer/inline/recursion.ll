; RUN: not opt -S -passes=lowlit-inline %s 2>&1 | FileCheck %s

define void @main() {
  call void @helper()
  ret void
}

define internal void @helper() {
; CHECK: recursion.ll:[[@LINE+1]]:3: in function helper: this call of main is recursive
  call void @main()
  ret void
}
