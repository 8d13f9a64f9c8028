// Turns functions into routines: their blocks in the order of running, with branches and calls.

import { LimitExceeded, NotImplemented } from "../../../support/errors.ts";
import { reversePostOrder } from "../../analysis/cfg.ts";
import { mergeIntoPredecessor } from "../../edit/blocks.ts";
import { splitAtEndsOfTrips } from "../../edit/trips.ts";
import { isTypeArgument } from "../../ir/attributes.ts";
import { BasicBlock } from "../../ir/block.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { type Branch, Call, type Instruction, type Switch } from "../../ir/instructions.ts";
import { MAX_CALL_DEPTH } from "../limits.ts";
import { Memory } from "../machine/memory.ts";
import { BOOLEAN, POINTER, type Registers, type Scalar, State } from "../machine/registers.ts";
import { type Block, RETURNED, type Routine } from "../machine/run.ts";
import { Trap } from "../machine/trap.ts";
import { type BlockOrder, blockOrder, type Stop } from "./block_order.ts";
import { prepareInstruction } from "./instructions.ts";
import { underAttributes, underMetadata } from "./promises.ts";
import type { Values } from "./values.ts";

/** What the functions without a body do. */
export interface Library {
  isBarrier(instruction: Instruction): boolean;
  /** Emits the steps of a call, and returns the result's scalars. */
  prepare(call: Call, args: readonly Scalar[][]): Scalar[];
}

export interface PreparedFunction extends Routine {
  readonly params: readonly Scalar[][];
  readonly result: readonly Scalar[];
}

/** Where a branch leads, and the copies that set the phis there. */
interface Edge {
  readonly stop: Stop;
  /** Pairs of a cell and the cell that it takes its value from. */
  readonly moves: readonly number[];
  /** The place of the stop in the routine, once that is known. */
  target: number;
}

/** Prepares a function and all that it calls. */
export function prepareFunction(
  fn: IrFunction,
  values: Values,
  library: Library,
): PreparedFunction {
  const prepared = new Map<IrFunction, PreparedFunction>();
  const prepare = (callee: IrFunction, callers: readonly IrFunction[]): void => {
    if (prepared.has(callee)) return;
    if (callers.includes(callee)) throw new NotImplemented("running recursive functions");
    if (callers.length > MAX_CALL_DEPTH) {
      throw new LimitExceeded(`calls nested over ${MAX_CALL_DEPTH} deep`);
    }
    for (const instruction of callee.instructions()) {
      const next = instruction instanceof Call && instruction.calledFunction;
      if (next && !next.isDeclaration) prepare(next, [...callers, callee]);
    }
    // Threads rejoin only between blocks. The function is the caller's, so it is put back as it was.
    const added = new Set(splitAtEndsOfTrips(callee));
    try {
      prepared.set(callee, new RoutineBuilder(callee, values, library, prepared, added).build());
    } finally {
      for (const block of added) mergeIntoPredecessor(block, block.previous!);
    }
  };
  prepare(fn, []);
  return prepared.get(fn)!;
}

class RoutineBuilder {
  readonly #routine: PreparedFunction;
  readonly #order: BlockOrder;
  readonly #edges: Edge[] = [];
  /** The parts of the current block. It is cut at each call and barrier. */
  #parts: Block[] = [];

  constructor(
    private readonly fn: IrFunction,
    private readonly values: Values,
    private readonly library: Library,
    private readonly callees: ReadonlyMap<IrFunction, PreparedFunction>,
    private readonly temporary: ReadonlySet<BasicBlock | undefined>,
  ) {
    this.#order = blockOrder(fn, (instruction) => library.isBarrier(instruction));
    this.#routine = {
      blocks: [],
      next: new Int32Array(values.emitter.threads),
      params: fn.args.map((arg) => values.of(arg)),
      result: values.fresh(fn.valueType.result),
    };
  }

  build(): PreparedFunction {
    const { blocks, params } = this.#routine;
    const { values, values: { emitter }, fn: { args, attributes } } = this;
    emitter.instruction = reversePostOrder(this.fn)[0].instructions.first;
    args.forEach((arg, at) =>
      values.set(arg, underAttributes(emitter, params[at], attributes.params[at]))
    );
    const parts = new Map(reversePostOrder(this.fn).map((block) => [block, this.#block(block)]));
    const places = new Map<Stop, number>();
    for (const stop of this.#order.stops) {
      places.set(stop, blocks.length);
      // To start the next trip is to run the header, only later in the order.
      if (!(stop instanceof BasicBlock)) blocks.push(parts.get(stop.header)![0]);
      else for (const part of parts.get(stop)!) part.resume = blocks.push(part);
    }
    for (const edge of this.#edges) edge.target = places.get(edge.stop)!;
    return this.#routine;
  }

  #block(block: BasicBlock): Block[] {
    const { emitter } = this.values;
    this.#parts = [];
    const rest = this.temporary.has(block.next) && block.next!.instructions.first;
    for (const instruction of block.instructions) {
      // A trap must not name a branch that is no longer there.
      emitter.instruction = rest && instruction.isTerminator ? rest : instruction;
      this.#instruction(instruction);
    }
    return [...this.#parts, emitter.take()];
  }

  #instruction(instruction: Instruction): void {
    const { values } = this;
    switch (instruction.opcode) {
      case "phi":
        return;
      case "br":
        return this.#branch(instruction);
      case "switch":
        return this.#switch(instruction);
      case "ret": {
        const { next, result } = this.#routine;
        const returned = instruction.value ? values.of(instruction.value) : [];
        this.#copy(result, underAttributes(values.emitter, returned, this.fn.attributes.result));
        return values.emitter.eachThread((thread) => next[thread] = RETURNED);
      }
      case "unreachable":
        return values.emitter.eachThread((thread) => {
          throw new Trap("reaches unreachable code", thread);
        });
      case "call":
        return values.set(instruction, this.#call(instruction));
      case "invoke":
      case "callbr":
        throw new NotImplemented(`running ${instruction.opcode}`);
      default:
        if (instruction.opcode === "alloca" && this.#order.isInLoop(instruction.parent!)) {
          throw new NotImplemented("running an alloca in a loop");
        }
        return values.set(instruction, prepareInstruction(instruction, values));
    }
  }

  #call(call: Call): Scalar[] {
    const { values, values: { emitter }, library } = this;
    if (!call.calledFunction) throw new NotImplemented("running indirect calls");
    const { attributes } = call;
    const args = call.args.map((arg, index) =>
      underAttributes(emitter, values.of(arg), attributes.params[index])
    );
    const callee = this.callees.get(call.calledFunction);
    const result = callee ? this.#enter(call, callee, args) : library.prepare(call, args);
    if (!callee && library.isBarrier(call)) this.#pause("barrier");
    return underMetadata(emitter, underAttributes(emitter, result, attributes.result), call);
  }

  #enter(call: Call, callee: PreparedFunction, args: readonly Scalar[][]): Scalar[] {
    callee.params.forEach((param, at) => this.#copy(param, this.#argument(call, at, args[at])));
    this.#pause(callee);
    const result = this.values.fresh(call.type);
    this.#copy(result, callee.result);
    return result;
  }

  #pause(pause: Block["pause"]): void {
    const { emitter } = this.values;
    // A part needs a step for a trap to name the instruction.
    emitter.step(() => {});
    this.#parts.push({ ...emitter.take(), pause });
  }

  /** For a `byval` parameter, a pointer to a copy. */
  #argument(call: Call, index: number, scalars: Scalar[]): Scalar[] {
    const { emitter, layout } = this.values;
    const { registers, objects } = emitter;
    const type = call.calledFunction!.attributes.params[index]?.keywords.get("byval");
    if (!isTypeArgument(type)) return scalars;
    const copy = new Memory("a byval argument", layout.allocSize(type), emitter.threads);
    emitter.eachThread((thread) => {
      const cell = scalars[0].cell + thread;
      const source = objects.behind(registers, cell, thread);
      copy.copyFrom(0, source, registers.words[2 * cell], copy.size, thread);
    });
    return [emitter.bits(POINTER, BigInt(objects.numberOf(copy)) << 32n)];
  }

  #copy(to: readonly Scalar[], from: readonly Scalar[]): void {
    const { emitter } = this.values;
    const moves = to.flatMap(({ cell }, index) => [cell, from[index].cell]);
    if (moves.length > 0) emitter.eachThread((thread) => move(emitter.registers, moves, thread));
  }

  #edge(from: BasicBlock, to: BasicBlock): Edge {
    const { values } = this;
    const phis = to.phis();
    const targets = phis.flatMap((phi) => values.of(phi));
    const sources = phis.flatMap((phi) => values.of(phi.incomingFrom(from)!));
    // All phis change at once, so one that another reads is set aside first.
    const written = new Set(targets.map(({ cell }) => cell));
    const saves: number[] = [];
    const moves = sources.flatMap((source, index) => {
      const { cell } = written.has(source.cell) ? values.emitter.fresh(source) : source;
      if (cell !== source.cell) saves.push(cell, source.cell);
      return [targets[index].cell, cell];
    });
    const edge = { stop: this.#order.stopOf(from, to), moves: saves.concat(moves), target: 0 };
    this.#edges.push(edge);
    return edge;
  }

  #branch({ condition, targets, parent }: Branch): void {
    const { emitter } = this.values;
    const [yes, no = yes] = targets.map((target) => this.#edge(parent!, target));
    this.#jump(condition ? this.values.of(condition)[0] : emitter.number(BOOLEAN, 0), no, yes);
  }

  #switch({ value, cases, otherwise, parent }: Switch): void {
    const [scalar, more] = this.values.of(value);
    if (more) throw new NotImplemented("running a switch on over 64 bits");
    const edges = new Map(cases.map(({ value, block }) => [
      scalar.bits > 32 ? value.value : Number(value.value) | 0,
      this.#edge(parent!, block),
    ]));
    this.#jump(scalar, this.#edge(parent!, otherwise), edges);
  }

  /** @param taken The edge for any value but zero, or the edge for each of some values. */
  #jump({ cell, bits }: Scalar, otherwise: Edge, taken: Edge | Map<number | bigint, Edge>): void {
    const { emitter, emitter: { registers } } = this.values;
    const { next } = this.#routine;
    emitter.step(({ threads, count }) => {
      for (let index = 0; index < count; index++) {
        const thread = threads[index];
        if (registers.states[cell + thread] !== State.defined) {
          throw new Trap("branches on an undefined value", thread);
        }
        const word = registers.words[2 * (cell + thread)];
        const edge = taken instanceof Map
          ? taken.get(bits > 32 ? registers.longs[cell + thread] : word) ?? otherwise
          : word
          ? taken
          : otherwise;
        move(registers, edge.moves, thread);
        next[thread] = edge.target;
      }
    });
  }
}

function move(registers: Registers, moves: readonly number[], thread: number): void {
  for (let at = 0; at < moves.length; at += 2) {
    registers.copy(moves[at] + thread, moves[at + 1] + thread);
  }
}
