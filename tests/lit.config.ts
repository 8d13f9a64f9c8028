import type { LitConfig } from "../mod.ts";

export default { suffixes: [".ll", ".test", ".hlsl"] } satisfies LitConfig;
