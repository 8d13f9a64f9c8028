; RUN: opt -S -passes=globaldce %s | FileCheck %s --implicit-check-not=@dead

$group = comdat any

; CHECK: @through_a_constant =
@through_a_constant = internal global [2 x i32] zeroinitializer
; CHECK: @root =
@root = global ptr getelementptr (i32, ptr @through_a_constant, i32 1)
; CHECK: @same_comdat =
@same_comdat = linkonce global i32 0, comdat($group)
@dead_table = internal global ptr @dead_function

declare void @dead_declaration()

define internal ptr @dead_function() {
  call void @dead_declaration()
  ret ptr @dead_table
}

; CHECK: define void @exported
define void @exported() comdat($group) {
  ret void
}
