import { registerTests } from "@lowlit/lowlit";

// One Deno.test for each LLVM-style file below this directory.
await registerTests(import.meta.dirname!);
