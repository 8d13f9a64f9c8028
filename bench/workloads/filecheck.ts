// Generated check files, each with an input that passes it.

export interface FileCheckWorkload {
  check: string;
  input: string;
}

function lines(count: number, line: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
}

/** Consecutive 200-byte lines, each of which captures a name and uses the one before. */
export function captures(count = 50_000): FileCheckWorkload {
  const remark = "x".repeat(160);
  return {
    check: "CHECK: [[V0:%.*]] = start\n" +
      lines(count, (at) => `CHECK-NEXT: [[V${at + 1}:%.*]] = add i32 [[V${at}]], ${at}`),
    input: "%v0 = start\n" +
      lines(count, (at) => `  %v${at + 1} = add i32 %v${at}, ${at} ; ${remark}`),
  };
}

/** CHECK-DAGs with a capture, in the reverse of the input's order. */
export function reversedDags(count = 2_000): FileCheckWorkload {
  return {
    check: lines(count, (at) => `CHECK-DAG: [[V${at}:%.*]] = load i32, ptr @g${count - 1 - at},`),
    input: lines(count, (at) => `  %v${at} = load i32, ptr @g${at}, align 4`),
  };
}

/** Indented IR of about `megabytes`, with one literal check for each thousand bytes. */
export function literals(megabytes = 100): FileCheckWorkload {
  const count = megabytes * 1000;
  const filler = "  %sum = fadd fast <4 x float> %lhs, %rhs, !dbg !42\n".repeat(19).slice(0, -21);
  return {
    check: lines(count, (at) => `CHECK: call void @f${at}()`),
    input: lines(count, (at) => `${filler}\n  call void @f${at}()`),
  };
}
