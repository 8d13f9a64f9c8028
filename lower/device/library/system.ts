// Thread IDs, runs of memory, and the intrinsics that only inform the optimizer.

import { NotImplemented } from "../../../support/errors.ts";
import type { Memory } from "../machine/memory.ts";
import { BOOLEAN, type Scalar, State, WORD } from "../machine/registers.ts";
import { Trap } from "../machine/trap.ts";
import { type Builtin, type Builtins, first, immediate, scalars, type Site } from "./builtin.ts";
import type { Host } from "./host.ts";

function identifier(value: (host: Host, thread: number, axis: number) => number): Builtin {
  return scalars(({ emitter, host }, component) => {
    const { registers } = emitter;
    return emitter.define(WORD, (cell, thread) => {
      const axis = component ? registers.words[2 * (component.cell + thread)] >>> 0 : 0;
      registers.set(cell, axis < 3 ? value(host, thread, axis) : 0);
      if (axis >= 3) registers.states[cell] = State.poison;
    });
  });
}

const threadId = identifier((host, thread, axis) =>
  host.group[axis] * host.options.groupSize[axis] + host.idInGroup(thread, axis)
);
const groupId = identifier((host, _, axis) => host.group[axis]);
const idInGroup = identifier((host, thread, axis) => host.idInGroup(thread, axis));
const indexInGroup = identifier((host, thread) => host.indexInGroup(thread));

/** Where a thread's pointer leads. */
function target({ emitter }: Site, pointer: Scalar, thread: number): [Memory, number] {
  const { registers, objects } = emitter;
  const cell = pointer.cell + thread;
  return [objects.behind(registers, cell, thread), registers.words[2 * cell]];
}

/** Runs for each thread whose length is not zero. */
function overBytes(site: Site, length: Scalar, run: (thread: number, size: number) => void): void {
  const { registers, monitor } = site.emitter;
  // It is not said which accesses it makes, so there are none to compare.
  if (monitor && immediate(site, 3)) throw new NotImplemented("comparing a volatile copy or fill");
  site.emitter.eachThread((thread) => {
    const cell = length.cell + thread;
    if (registers.states[cell] !== State.defined) {
      throw new Trap("uses an undefined length", thread);
    }
    if (registers.longs[cell] > 0n) run(thread, Number(registers.longs[cell]));
  });
}

const copy: Builtin = scalars((site, to, from, length) =>
  overBytes(site, length, (thread, size) => {
    const [[source, start], [destination, offset]] = [from, to].map((at) =>
      target(site, at, thread)
    );
    destination.copyFrom(offset, source, start, size, thread);
  })
);

const fill: Builtin = scalars((site, to, value, length) =>
  overBytes(site, length, (thread, size) => {
    const [memory, offset] = target(site, to, thread);
    memory.locate(offset, size, thread, "writes");
    for (let byte = 0; byte < Math.min(size, memory.size); byte++) {
      memory.store(site.emitter.registers, value.cell + thread, offset + byte, 1, thread);
    }
  })
);

/** A variable holds nothing before its life and after it. */
const lifetime: Builtin = (site) => {
  site.emitter.eachThread((thread) => {
    const [memory, offset] = target(site, site.args.at(-1)![0], thread);
    if (offset === 0 && !memory.isRobust) memory.forget(thread * memory.stride, memory.size);
  });
  return [];
};

const nothing: Builtin = () => [];

export const SYSTEM_BUILTINS: Builtins = {
  "llvm.memcpy": copy,
  "llvm.memcpy.inline": copy,
  "llvm.memmove": copy,
  "llvm.memset": fill,
  "llvm.memset.inline": fill,
  "llvm.lifetime.start": lifetime,
  "llvm.lifetime.end": lifetime,
  "llvm.assume": scalars(({ emitter }, condition) => {
    if (!emitter.isStrict) return;
    emitter.eachThread((thread) => {
      const [{ words, states }, cell] = [emitter.registers, condition.cell + thread];
      if (words[2 * cell] === 0 || states[cell]) throw new Trap("assumes what is false", thread);
    });
  }),
  "llvm.trap": scalars(({ emitter }) =>
    emitter.eachThread((thread) => {
      throw new Trap("calls llvm.trap", thread);
    })
  ),
  "llvm.expect": first,
  "llvm.ssa.copy": first,
  "llvm.arithmetic.fence": first,
  "llvm.donothing": nothing,
  "llvm.sideeffect": nothing,
  "llvm.dbg.declare": nothing,
  "llvm.dbg.value": nothing,
  "llvm.experimental.noalias.scope.decl": nothing,
  "llvm.invariant.start": ({ args }) => args.at(-1)!,
  "llvm.invariant.end": nothing,
  // The order of blocks has already taken the tokens into account.
  "llvm.experimental.convergence.entry": nothing,
  "llvm.experimental.convergence.anchor": nothing,
  "llvm.experimental.convergence.loop": nothing,

  "llvm.dx.thread.id": threadId,
  "llvm.dx.group.id": groupId,
  "llvm.dx.thread.id.in.group": idInGroup,
  "llvm.dx.flattened.thread.id.in.group": indexInGroup,
  "llvm.dxil.thread.id": threadId,
  "llvm.dxil.group.id": groupId,
  "llvm.dxil.thread.id.in.group": idInGroup,
  "llvm.dxil.flattened.thread.id.in.group": indexInGroup,

  ThreadId: threadId,
  GroupId: groupId,
  ThreadIdInGroup: idInGroup,
  FlattenedThreadIdInGroup: indexInGroup,
  IsHelperLane: ({ emitter }) => [emitter.number(BOOLEAN, 0)],
  // The device has no cycles to count, and a run must repeat.
  CycleCounterLegacy: ({ emitter, types }) => types.map((type) => emitter.number(type, 0)),
};
