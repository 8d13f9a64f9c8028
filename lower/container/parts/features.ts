// The `SFI0` part: one bit for each optional feature that the shader needs.

import { cursorIn } from "../cursor.ts";
import { packWords } from "../words.ts";
import type { PartFormat } from "./format.ts";
import { FEATURE_NAMES } from "./names.ts";

export const FEATURES: PartFormat<bigint> = {
  key: "Flags",
  read(part) {
    const [low, high] = cursorIn(part).words(2);
    return BigInt(high) << 32n | BigInt(low);
  },
  write: (bits) => packWords([Number(BigInt.asUintN(32, bits)), Number(bits >> 32n)]),
  show(bits) {
    const flags = FEATURE_NAMES.map((name, bit) => [name, (bits >> BigInt(bit) & 1n) === 1n]);
    return bits === 0n ? undefined : Object.fromEntries(flags);
  },
  parse: (node) =>
    node.mapping(() =>
      FEATURE_NAMES.reduce(
        (bits, name, bit) => bits | BigInt(node.required(name).boolean()) << BigInt(bit),
        0n,
      )
    ),
};
