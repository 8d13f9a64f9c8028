// `GetGroupWaveIndex` and `GetGroupWaveCount`. DXIL has only experimental ops for them, and a
// device may deal threads to waves as it likes. So the waves count themselves before the entry runs.

import { undef, zero } from "../../../ir/constants.ts";
import { GlobalVariable } from "../../../ir/globals.ts";
import { AtomicRmw, RELAXED } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import type { Emitter } from "../emitter.ts";
import { ADDRESS_SPACES } from "../ir_types.ts";
import { callOp } from "./dxil_ops.ts";

/** @param part "index" or "count". */
export function readGroupWave(emitter: Emitter, part: string): Value {
  const { module, context } = emitter.unit;
  if (!module.global(`group.wave.${part}`)) countWaves(emitter);
  return emitter.build.load(context.i32, module.global(`group.wave.${part}`)!);
}

function countWaves(user: Emitter): void {
  const { unit } = user;
  const { module, context } = unit;
  const [index, count] = (["private", "groupshared"] as const).map((space) => {
    const isShared = space === "groupshared";
    const name = `group.wave.${isShared ? "count" : "index"}`;
    const global = module.add(new GlobalVariable(name, context.i32, ADDRESS_SPACES[space]));
    global.setLinkage("internal");
    return Object.assign(global, { initializer: (isShared ? undef : zero)(context.i32), align: 4 });
  });
  const emitter = user.another(unit.addInitializer("count.group.waves"));
  const { build } = emitter;
  const wait = () => emitter.intrinsic("dx.group.memory.barrier.with.group.sync", context.void, []);
  build.store(build.i32(0), count);
  wait();
  const isFirst = emitter.intrinsic("dx.wave.is.first.lane", context.i1, []);
  const step = build.cast("zext", isFirst, context.i32);
  const before = build.insert(new AtomicRmw("add", count, step, RELAXED, 4));
  build.store(callOp(emitter, "WaveReadLaneFirst", context.i32, [before]), index);
  wait();
  build.return();
  unit.binders.push(emitter.fn);
}
