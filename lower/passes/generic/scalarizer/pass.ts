// Splits operations on vectors into operations on their lanes. Blocks go in reverse post-order, so
// that outside phis an operand is in pieces before its users ask for them.

import type { Bytes } from "../../../../support/bytes.ts";
import { reversePostOrder } from "../../../analysis/cfg.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Binary, Cast, type Instruction, isInstruction } from "../../../ir/instructions.ts";
import type { Pass, PassContext, PassFactory } from "../../../manager/pass.ts";
import { splitBitcast } from "./bitcast.ts";
import { isLanewise } from "./intrinsics.ts";
import { splitExtract, splitField, splitInsert, splitShuffle } from "./lane_moves.ts";
import { splitLanewise, splitPhi } from "./lanewise.ts";
import { Fragments } from "./fragments.ts";
import { splitAccess } from "./memory.ts";

interface Options {
  loadStore: boolean;
  variableInsertExtract: boolean;
  /** Lanes stay together in pieces of up to this many bits. */
  minBits: number;
}

export const scalarizer: PassFactory = {
  name: "scalarizer",
  create(parameters: readonly Bytes[]): Pass | Bytes {
    const options = readOptions(parameters);
    return typeof options === "string" ? options : {
      name: "scalarizer",
      title: "Scalarize vector operations",
      skipsOptNone: true,
      runOnFunction: (fn, context) => scalarize(fn, options, context),
    };
  },
};

function readOptions(parameters: readonly Bytes[]): Options | Bytes {
  const options = { loadStore: false, variableInsertExtract: true, minBits: 0 };
  for (const parameter of parameters) {
    const name = parameter.replace(/^no-/, "");
    if (parameter.startsWith("min-bits=")) {
      const text = parameter.slice("min-bits=".length);
      options.minBits = Number(text.replace(/^0(?=\d)/, "0o"));
      if (!/^(\d+|0[box][\da-f]+)$/i.test(text) || !(options.minBits < 2 ** 32)) {
        return `invalid argument to Scalarizer pass min-bits parameter: '${text}'`;
      }
    } else if (name === "load-store") options.loadStore = name === parameter;
    else if (name === "variable-insert-extract") options.variableInsertExtract = name === parameter;
    else return `invalid Scalarizer pass parameter '${name}'`;
  }
  return options;
}

function scalarize(fn: IrFunction, options: Options, context: PassContext): void {
  const blocks = reversePostOrder(fn);
  const fragments = new Fragments(new Set(blocks), options.minBits);
  const hasInvokes = blocks.some(({ terminator }) => terminator?.isUsed);
  for (const block of blocks) {
    for (let at = block.instructions.first; at; at = at.next) {
      if (!hasInvokes || !usesTerminator(at)) split(at, fragments, options, context);
    }
  }
  fragments.close(fn);
}

/** Nothing can follow an `invoke` in its block, so its result has no place to be taken apart. */
function usesTerminator({ operands }: Instruction): boolean {
  return operands.some((operand) => isInstruction(operand) && operand.isTerminator);
}

function split(
  at: Instruction,
  fragments: Fragments,
  options: Options,
  context: PassContext,
): void {
  switch (at.opcode) {
    case "load":
    case "store":
      if (options.loadStore) splitAccess(at, fragments, context.module.layout);
      return;
    case "extractelement":
      return splitExtract(at, fragments, options.variableInsertExtract);
    case "insertelement":
      return splitInsert(at, fragments, options.variableInsertExtract);
    case "shufflevector":
      return splitShuffle(at, fragments);
    case "extractvalue":
      return splitField(at, fragments, context.release.forwardsEveryFieldsLanes);
    case "phi":
      return splitPhi(at, fragments);
    case "bitcast":
      return splitBitcast(at, fragments);
    case "call": {
      const { intrinsic } = at;
      const forDirectX = context.module.triple.startsWith("dxil");
      if (intrinsic && isLanewise(intrinsic, forDirectX)) splitLanewise(at, fragments);
      return;
    }
    case "icmp":
    case "fcmp":
    case "select":
    case "fneg":
    case "freeze":
    case "getelementptr":
      break;
    default:
      if (!(at instanceof Binary || at instanceof Cast)) return;
  }
  if (at.type.kind === "vector") splitLanewise(at, fragments);
}
