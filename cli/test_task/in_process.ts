// The module for `deno test` when the tests must run inside it, as under a debugger. Its argument
// is a `Request` as JSON.

import { bridgeTests } from "../../lit/bridge/bridge.ts";
import { errorWithoutTrace } from "../../lit/bridge/register.ts";
import { toolbox } from "../toolbox.ts";
import type { Request } from "./relay.ts";

const { paths, ...options }: Request = JSON.parse(Deno.args[0]);
await bridgeTests(paths, toolbox, options).catch(({ message }) => {
  throw errorWithoutTrace(message);
});
