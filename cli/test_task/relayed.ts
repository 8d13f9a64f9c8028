// The module for `deno test` when the tests run outside it. relay.ts writes its standard input.

import { errorWithoutTrace, register, type Verdict } from "../../lit/bridge/register.ts";
import { LineReader } from "../../support/line_reader.ts";
import type { Message } from "./relay.ts";

const verdicts = new Map<number, Verdict>();
const reader = new LineReader();
const chunk = new Uint8Array(2 ** 16);
let isListed = false;

/** Takes in the messages that have come, waiting if there are none. */
function receive(): void {
  const count = Deno.stdin.readSync(chunk);
  if (count === null) throw errorWithoutTrace("The run ended before this test did");
  for (const line of reader.add(chunk.subarray(0, count))) {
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
