// Any program can be the compiler under test. Here it is Deno's own TypeScript compiler, since
// every reader has it. For yours, add `path: ["../build/bin"]`, or run with `--tools=DIR`.
export default {
  name: "typescript",
  suffixes: [".mts"],
  substitutions: { "%compile": `'${Deno.execPath()}' check --quiet --no-config` },
  environment: { NO_COLOR: "1" },
};
