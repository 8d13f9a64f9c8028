// The module that the test task hands to `deno test`. Its argument is a `Request` as JSON.

import { bridgeTests, type RegisterOptions } from "../../lit/bridge/bridge.ts";
import { errorWithoutTrace } from "../../lit/bridge/register.ts";
import { toolsFrom } from "../../lit/options/request.ts";
import { toolbox } from "../toolbox.ts";

/** Which tests to run, and how. */
export interface Request extends Omit<RegisterOptions, "tools"> {
  readonly paths: readonly string[];
  /** The values of `--tool`. */
  readonly tools: readonly string[];
}

const { paths, tools, ...options }: Request = JSON.parse(Deno.args[0]);
try {
  await bridgeTests(paths, toolbox, { ...options, tools: toolsFrom(tools) });
} catch (error) {
  throw errorWithoutTrace((error as Error).message);
}
