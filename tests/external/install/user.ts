// What a user does with lowlit, however it came to them.

import assert from "node:assert/strict";
import { delimiter, dirname, join } from "node:path";

export const DENO = Deno.execPath();

/** Not synchronous, since some commands fetch from a server in this process. */
export async function run(cwd: string, [program, ...args]: string[], variables = {}) {
  const env = {
    PATH: dirname(DENO) + delimiter + Deno.env.get("PATH"),
    NO_COLOR: "1",
    ...variables,
  };
  const { code, stdout, stderr } = await new Deno.Command(program, { args, cwd, env }).output();
  return { code, output: new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr) };
}

export async function succeed(cwd: string, argv: string[], variables = {}) {
  const { code, output } = await run(cwd, argv, variables);
  assert.equal(code, 0, output);
  return output;
}

/** Serves on loopback until it is disposed of. */
export function serve(handler: (path: string) => Response | Promise<Response>) {
  const options = { hostname: "127.0.0.1", port: 0, onListen() {} };
  const server = Deno.serve(options, ({ url }) => handler(new URL(url).pathname));
  const url = `http://127.0.0.1:${server.addr.port}`;
  return { url, [Symbol.asyncDispose]: () => server.shutdown() };
}

const sineTest = (opcode: number, opt = "opt") =>
  `; RUN: ${opt} -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.3-library %s | FileCheck %s
; CHECK: @dx.op.unary.f32(i32 ${opcode}, float %x)
define float @f(float %x) {
  %y = call float @llvm.sin.f32(float %x)
  ret float %y
}
`;

const SHADER_TEST = `# RUN: split-file %s %t
# RUN: clang-dxc -T cs_6_0 -Fo %t.dxo %t/square.hlsl
# RUN: offloader %t/pipeline.yaml %t.dxo | FileCheck %s
# CHECK: Data: [ 1, 4, 9, 16 ]
#--- square.hlsl
RWStructuredBuffer<int> Values : register(u0);
[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) { Values[id.x] *= Values[id.x]; }
#--- pipeline.yaml
---
Shaders:
  - Stage: Compute
    Entry: main
Buffers:
  - Name: Values
    Format: Int32
    Stride: 4
    Data: [1, 2, 3, 4]
DescriptorSets:
  - Resources:
      - Name: Values
        Kind: RWStructuredBuffer
        DirectXBinding: { Register: 0, Space: 0 }
        VulkanBinding: { Binding: 0 }
...
`;

/** Enough tests for two workers, a tool inside a program, a shader, and a Python config. */
export const SUITE = {
  "suite/lit.local.cfg": 'config.suffixes = [".ll", ".test"]\n',
  "suite/wrong.ll": sineTest(12),
  "suite/child.ll": sineTest(13, "timeout 60 opt"),
  "suite/shader.test": SHADER_TEST,
  ...Object.fromEntries(Array.from({ length: 48 }, (_, at) => [`suite/${at}.ll`, sineTest(13)])),
  "check": "CHECK: sin\n",
};

/** @param lit The command that stands for `lit`. */
export async function runSuite(directory: string, lit: string[], variables = {}) {
  const { code, output } = await run(directory, [...lit, "-v", "-j2", "suite"], variables);
  assert.equal(code, 1, output);
  assert.match(output, /Passed *: +50\b.*Failed *: +1\b/s);
}

/** Uses the commands in `root`, with an empty cache and a registry that has nothing. */
export async function useCommands(directory: string) {
  const requests: string[] = [];
  await using registry = serve((path) => (requests.push(path), new Response("", { status: 404 })));
  const offline = { DENO_DIR: join(directory, "empty-cache"), NPM_CONFIG_REGISTRY: registry.url };
  const command = (name: string) => join(directory, "root/bin", name);
  await runSuite(directory, [command("lit")], offline);
  assert.match(await succeed(directory, [command("lowlit"), "--version"], offline), /^lowlit \d/);
  const check = (input: string) =>
    run(directory, [command("FileCheck"), "check", `--input-file=suite/${input}`], offline);
  assert.deepEqual([(await check("0.ll")).code, (await check("lit.local.cfg")).code], [0, 1]);
  assert.deepEqual(requests, []);
}

export async function useLibrary(directory: string, module: string, deno = DENO, variables = {}) {
  const bridge = `import { registerTests } from "${module}";\nawait registerTests("suite");\n`;
  Deno.writeTextFileSync(join(directory, "suite_test.ts"), bridge);
  const { output } = await run(
    directory,
    [deno, "test", "-A", "--no-check", "suite_test.ts"],
    variables,
  );
  assert.match(output, /50 passed \| 1 failed/);
}
