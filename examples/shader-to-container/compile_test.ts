import { assertFileCheck, parseIr, printIr, writeContainer } from "@lowlit/lowlit";
import assert from "node:assert/strict";

Deno.test("a compute shader goes from IR to a DXContainer", () => {
  const module = parseIr(Deno.readTextFileSync(new URL("double.ll", import.meta.url)));
  const container = writeContainer(module);

  assert.equal(new TextDecoder().decode(container.subarray(0, 4)), "DXBC");
  assertFileCheck(
    printIr(module),
    `CHECK: [[ID:%.+]] = call i32 @dx.op.threadId.i32(i32 93, i32 0)
     CHECK: @dx.op.bufferLoad.f32(i32 68, {{.*}}, i32 [[ID]],
     CHECK: @dx.op.bufferStore.f32(i32 69, {{.*}}, i32 [[ID]],`,
  );
});
