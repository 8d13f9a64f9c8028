// A debug record that names a deleted instruction would lose its variable. Where the debugger can
// compute the value from the instruction's operands, the record is rewritten to say how.

import { debugCodes } from "../ir/debug/codes.ts";
import {
  DebugExpression,
  debugExpression,
  type DebugOperation,
  debugOperation,
} from "../ir/debug/expression.ts";
import { offsetOf } from "../analysis/address.ts";
import { ConstantInt, poison } from "../ir/constants.ts";
import type { DataLayout } from "../ir/target/data_layout.ts";
import type { IrFunction } from "../ir/globals.ts";
import { Binary, Cast, Compare, GetElementPtr, type Instruction } from "../ir/instructions.ts";
import {
  DebugNode,
  type DebugRecord,
  type Metadata,
  ValueMetadata,
  valueMetadata,
} from "../ir/metadata.ts";
import { scalarOf } from "../ir/types.ts";
import { Value } from "../ir/value.ts";

/** A DWARF operation with its arguments, or a value to push. */
type Operation = DebugOperation | Value;

/** Past these, LLVM gives a variable up. They also keep a long chain from taking quadratic time. */
const MAX_ELEMENTS = 128;
const MAX_LOCATIONS = 16;

const DWARF_OPERATORS: Readonly<Record<string, string | undefined>> = {
  add: "plus",
  sub: "minus",
  mul: "mul",
  sdiv: "div",
  srem: "mod",
  and: "and",
  or: "or",
  xor: "xor",
  shl: "shl",
  lshr: "shr",
  ashr: "shra",
};

const ARGUMENT = "DW_OP_LLVM_arg";

/** The records that hold each mention. A mention stays the same when its value is replaced. */
type RecordIndex = Map<Metadata, Set<DebugRecord>>;

/** Built on first need. No pass adds a record, so only this file has to keep it current. */
const indexes = new WeakMap<IrFunction, RecordIndex>();

/** Call it just before erasing the instruction. */
export function salvageDebugRecords(dying: Instruction): void {
  const { valueMetadata: known } = dying.type.context;
  const mentions = known.size > 0 && known.get(dying);
  if (!mentions) return;
  const index = indexOf(dying.function);
  const recipe = recipeFor(dying, dying.function.parent!.layout);
  for (const record of new Set(mentions.flatMap((mention) => [...index.get(mention) ?? []]))) {
    if (!locationsOf(record).includes(dying)) continue;
    if (!recipe || !rewrite(record, dying, recipe)) giveUp(record);
    note(record, index);
  }
}

function indexOf(fn: IrFunction): RecordIndex {
  const index = indexes.get(fn) ?? new Map();
  if (indexes.has(fn)) return index;
  for (const at of fn.instructions()) at.debugRecords?.forEach((record) => note(record, index));
  indexes.set(fn, index);
  return index;
}

function note(record: DebugRecord, index: RecordIndex): void {
  for (const mention of mentionsIn(record)) {
    index.set(mention, (index.get(mention) ?? new Set()).add(record));
  }
}

function listOf({ operands: [location] }: DebugRecord): DebugNode | undefined {
  return location instanceof DebugNode && location.kind === "DIArgList" ? location : undefined;
}

function mentionsIn(record: DebugRecord): ValueMetadata[] {
  const locations = listOf(record)?.operands ?? [record.operands[0]];
  return locations.filter((location) => location instanceof ValueMetadata);
}

function locationsOf(record: DebugRecord): Value[] {
  return mentionsIn(record).map(({ value }) => value);
}

function setLocations(record: DebugRecord, values: readonly Value[]): void {
  const { context } = values[0].type;
  const mentions = values.map(valueMetadata);
  record.operands[0] = values.length > 1 || listOf(record)
    ? new DebugNode(context, "DIArgList", [], mentions, new Map())
    : mentions[0];
}

function giveUp(record: DebugRecord): void {
  setLocations(record, locationsOf(record).map(({ type }) => poison(type)));
}

/** Returns false if the record cannot hold the result. */
function rewrite(record: DebugRecord, dying: Instruction, recipe: readonly Operation[]): boolean {
  const expression = record.operands[2];
  if (!(expression instanceof DebugExpression && expression.operations)) return false;
  const old = locationsOf(record);
  const values = old.map((value) => value === dying ? dying.operand(0) : value);
  const spell = (): DebugOperation[] =>
    recipe.map((step) =>
      step instanceof Value ? debugOperation(ARGUMENT, values.push(step) - 1) : step
    );

  let operations = [...expression.operations];
  const isVariadic = operations.some(({ name }) => name === ARGUMENT);
  if (isVariadic) {
    for (let at = old.indexOf(dying); at >= 0; at = old.indexOf(dying, at + 1)) {
      const steps = spell();
      operations = operations.flatMap((step) =>
        step.name === ARGUMENT && step.args[0] === BigInt(at) ? [step, ...steps] : step
      );
    }
  } else operations.unshift(...spell());
  if (!isVariadic && values.length > 1) operations.unshift(debugOperation(ARGUMENT, 0));
  if (record.kind !== "declare" && (isVariadic || recipe.length > 0)) markComputed(operations);

  const size = operations.reduce((sum, { args }) => sum + 1 + args.length, 0);
  const fits = size <= MAX_ELEMENTS && values.length <= MAX_LOCATIONS &&
    (record.kind !== "declare" || values.length === old.length);
  setLocations(record, fits ? values : values.slice(0, old.length));
  if (fits) record.operands[2] = debugExpression(dying.type.context, operations);
  return fits;
}

function markComputed(operations: DebugOperation[]): void {
  if (operations.some(({ name }) => name === "DW_OP_stack_value")) return;
  const isFragment = operations.at(-1)?.name === "DW_OP_LLVM_fragment";
  const at = operations.length - (isFragment ? 1 : 0);
  operations.splice(at, 0, debugOperation("DW_OP_stack_value"));
}

/** What turns an instruction's first operand into its result. */
function recipeFor(at: Instruction, layout: DataLayout): Operation[] | undefined {
  if (at instanceof Cast) return castRecipe(at, layout);
  if (at instanceof GetElementPtr) {
    const { constant, strides } = offsetOf(at, layout);
    const scaled = [...strides].flatMap((
      [index, stride],
    ) => [
      index,
      debugOperation("DW_OP_constu", stride),
      debugOperation("DW_OP_mul"),
      debugOperation("DW_OP_plus"),
    ]);
    return [...scaled, ...adding(BigInt(constant))];
  }
  const predicate = at instanceof Compare && at.opcode === "icmp" ? at.predicate : undefined;
  const operator = predicate?.slice(-2) ?? (at instanceof Binary && DWARF_OPERATORS[at.opcode]);
  if (!operator) return undefined;
  const right = at.operand(1);
  if (!(right instanceof ConstantInt)) return [right, debugOperation(`DW_OP_${operator}`)];
  if (right.type.bits > 64) return undefined;
  if (at.opcode === "add") return adding(right.signed);
  if (at.opcode === "sub") return adding(-right.signed);
  const push = predicate?.[0] === "s" ? "DW_OP_consts" : "DW_OP_constu";
  return [
    debugOperation(push, BigInt.asUintN(64, right.signed)),
    debugOperation(`DW_OP_${operator}`),
  ];
}

function castRecipe(cast: Cast, layout: DataLayout): Operation[] | undefined {
  const { opcode, type } = cast;
  const [from, to] = [cast.operand(0).type, type].map((is) => layout.sizeInBits(scalarOf(is)));
  const isPointerCast = opcode === "ptrtoint" || opcode === "inttoptr";
  if (opcode === "bitcast" || (isPointerCast && from === to)) return [];
  if (type.kind === "vector" || !(isPointerCast || /^(trunc|[sz]ext)$/.test(opcode))) return;
  const name = opcode === "sext" ? "DW_ATE_signed" : "DW_ATE_unsigned";
  const encoding = debugCodes("encoding").codes.get(name)!;
  return [from, to].map((bits) => debugOperation("DW_OP_LLVM_convert", bits, encoding));
}

function adding(amount: bigint): Operation[] {
  if (amount > 0n) return [debugOperation("DW_OP_plus_uconst", amount)];
  return amount < 0n
    ? [debugOperation("DW_OP_constu", -amount), debugOperation("DW_OP_minus")]
    : [];
}
