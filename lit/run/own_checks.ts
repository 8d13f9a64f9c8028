// For `update`: a FileCheck that passes a test's own checks unread, and keeps what they were given.

import type { Bytes } from "../../support/bytes.ts";
import { peekOption } from "../../support/options/llvm_grammar.ts";
import type { Tool } from "../../support/tool.ts";
import { readBytes } from "../../support/tool_files.ts";
import type { CheckedInput } from "../result.ts";

/** Calls whose check file is `testPath` are added to `inputs`. The others go to `fileCheck`. */
export function acceptingOwnChecks(fileCheck: Tool, testPath: Bytes, inputs: CheckedInput[]): Tool {
  return (call) => {
    const { args } = call;
    const isOwn = args.some((arg, at) => arg === testPath && !/^--?input-file$/.test(args[at - 1]));
    if (!isOwn) return fileCheck(call);
    inputs.push({ args, input: readBytes(call, peekOption(args, "input-file") ?? "-") });
    return 0;
  };
}
