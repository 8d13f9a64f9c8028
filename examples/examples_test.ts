import { registerTests } from "@lowlit/lowlit";

// One Deno.test for each LLVM-style file in these suites.
await registerTests(
  ["dxil", "hlsl", "shader-values", "own-tool", "own-pass", "external-compiler"].map((name) =>
    new URL(name, import.meta.url)
  ),
);
