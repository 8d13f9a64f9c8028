// The module for `deno test` when the tests run outside it. relay.ts writes its standard input.

import { errorWithoutTrace, register, type Verdict } from "../../lit/bridge/register.ts";
import type { Message } from "./relay.ts";

const verdicts = new Map<number, Verdict>();
const decoder = new TextDecoder();
const chunk = new Uint8Array(2 ** 16);
let partial = "";
let isListed = false;

/** Takes in the messages that have come, waiting if there are none. */
function receive(): void {
  const count = Deno.stdin.readSync(chunk);
  if (count === null) throw errorWithoutTrace("The run ended before this test did");
  const lines = decoder.decode(chunk.subarray(0, count), { stream: true }).split("\n");
  lines[0] = partial + lines[0];
  partial = lines.pop()!;
  for (const line of lines) {
    const message: Message = JSON.parse(line);
    if ("fault" in message) throw errorWithoutTrace(message.fault);
    if ("verdict" in message) verdicts.set(message.index, message.verdict);
    else {
      message.cases.forEach((test, index) => register(test, () => verdictAt(index)));
      isListed = true;
    }
  }
}

function verdictAt(index: number): Verdict {
  while (!verdicts.has(index)) receive();
  return verdicts.get(index)!;
}

while (!isListed) receive();
