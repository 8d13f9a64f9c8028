import type { LitConfig, ToolCall } from "@lowlit/lowlit";

/** A calculator for reverse Polish notation. It runs in process, so a test starts no program. */
function rpn({ args, files, stdin, stdout, stderr }: ToolCall): number {
  const lines = (args.length > 0 ? files.read(args[0]) : stdin()).split("\n");
  for (const [index, line] of lines.entries()) {
    if (line.startsWith("#") || line.trim() === "") continue;
    const stack: number[] = [];
    for (const word of line.trim().split(/\s+/)) {
      if (word === "+") stack.push(stack.pop()! + stack.pop()!);
      else if (word === "*") stack.push(stack.pop()! * stack.pop()!);
      else stack.push(Number(word));
    }
    if (stack.length !== 1 || Number.isNaN(stack[0])) {
      stderr.write(`line ${index + 1}: error: unbalanced expression\n`);
      return 1;
    }
    stdout.write(`= ${stack[0]}\n`);
  }
  return 0;
}

export default { name: "rpn", suffixes: [".rpn"], tools: { rpn } } satisfies LitConfig;
