// Convergence tokens say which threads run a call together. Their regions must nest, and a loop may
// be crossed by a token only at its header, by `llvm.experimental.convergence.loop`.

import { reversePostOrder, successors } from "../../analysis/cfg.ts";
import { CONVERGENCE_BUNDLE } from "../../analysis/convergence.ts";
import type { DominatorTree } from "../../analysis/dominators.ts";
import { LoopForest } from "../../analysis/loops.ts";
import type { BasicBlock } from "../../ir/block.ts";
import { IrFunction } from "../../ir/globals.ts";
import { Call } from "../../ir/instructions.ts";
import type { Value } from "../../ir/value.ts";
import { complain, demand, unchecked } from "../complaint.ts";

const PREFIX = "llvm.experimental.convergence.";
const LOOP = `${PREFIX}loop`;

/** The calls that use a token, each with the one that it uses. */
type Uses = Map<Call, Call>;

function definesToken(value: Value): value is Call {
  return value.type.kind === "token" && value instanceof Call &&
    (value.intrinsic?.startsWith(PREFIX) ?? false);
}

export function checkConvergence(fn: IrFunction, dominators: () => DominatorTree): void {
  const uses = tokenUses(fn);
  if (uses.size === 0) return;
  const order = reversePostOrder(fn);
  checkNesting(order, uses);
  if (order.length > 1) checkLoops(order, uses, dominators());
}

function tokenUses(fn: IrFunction): Uses {
  const uses: Uses = new Map();
  let isControlled: boolean | undefined;
  for (let block = fn.blocks.first; block; block = block.next) {
    let isFirst = true;
    for (let at = block.instructions.first; at; at = at.next) {
      if (!(at instanceof Call)) continue;
      const token = tokenOf(at);
      if (token) uses.set(at, token);
      const defines = definesToken(at as Value);
      if (defines) checkDefinition(at, token, isFirst);
      const hasAttribute = isConvergent(at);
      isFirst &&= !hasAttribute;
      if (!hasAttribute && !token) continue;
      if ((isControlled ??= defines || token !== undefined) !== (defines || token !== undefined)) {
        complain("Cannot mix controlled and uncontrolled convergence in the same function.", at);
      }
    }
  }
  return uses;
}

function isConvergent({ attributes, callee }: Call): boolean {
  return attributes.function.has("convergent") ||
    (callee instanceof IrFunction && callee.attributes.function.has("convergent"));
}

function tokenOf(call: Call): Call | undefined {
  const [bundle, second] = call.bundles.filter(({ tag }) => tag === CONVERGENCE_BUNDLE);
  if (!bundle) return undefined;
  demand(!second, "The 'convergencectrl' bundle can occur at most once on a call", call);
  const [token] = bundle.inputs;
  demand(
    bundle.inputs.length === 1 && token.type.kind === "token",
    "The 'convergencectrl' bundle requires exactly one token use.",
    call,
  );
  demand(
    definesToken(token),
    "Convergence control tokens can only be produced by calls to the convergence control intrinsics.",
    token,
    call,
  );
  return token;
}

function checkDefinition(call: Call, token: Call | undefined, isFirst: boolean): void {
  const rule = "cannot be preceded by a convergent operation in the same basic block.";
  if (call.intrinsic === LOOP) {
    demand(token, "Loop intrinsic must have a convergencectrl token operand.", call);
    demand(isFirst, `Loop intrinsic ${rule}`, call);
    return;
  }
  if (call.intrinsic === `${PREFIX}entry`) {
    demand(
      call.function.attributes.function.has("convergent"),
      "Entry intrinsic can occur only in a convergent function.",
      call,
    );
    demand(!call.parent!.previous, "Entry intrinsic can occur only in the entry block.", call);
    demand(isFirst, `Entry intrinsic ${rule}`, call);
  }
  demand(!token, "Entry or anchor intrinsic cannot have a convergencectrl token operand.", call);
}

/** A stack of the tokens whose regions are open. Using one closes all that were opened after it. */
interface Open {
  readonly token: Call;
  readonly outer: Open | undefined;
  readonly depth: number;
}

function checkNesting(order: readonly BasicBlock[], uses: Uses): void {
  const atEntry = new Map<BasicBlock, Open | undefined>();
  for (const block of order) {
    let open = atEntry.get(block);
    for (let at = block.instructions.first; at; at = at.next) {
      if (!(at instanceof Call)) continue;
      const token = uses.get(at);
      while (token && open && open.token !== token) open = open.outer;
      if (token && !open) complain("Convergence region is not well-nested.", token, at);
      if (definesToken(at as Value)) {
        open = { token: at, outer: open, depth: (open?.depth ?? 0) + 1 };
      }
    }
    for (const next of successors(block)) {
      atEntry.set(next, atEntry.has(next) ? openInBoth(atEntry.get(next), open) : open);
    }
  }
}

function openInBoth(a: Open | undefined, b: Open | undefined): Open | undefined {
  while (a && b && a !== b) {
    if (a.depth > b.depth) a = a.outer;
    else b = b.outer;
  }
  return a && b;
}

function checkLoops(order: readonly BasicBlock[], uses: Uses, tree: DominatorTree): void {
  const passed = new Set<BasicBlock>();
  for (const block of order) {
    passed.add(block);
    const isIrreducible = successors(block).some((next) =>
      passed.has(next) && !tree.dominates(next, block)
    );
    if (isIrreducible) unchecked("convergence tokens in a cycle with several entries");
  }
  const loops = new LoopForest(tree);
  for (const [call, token] of uses) {
    const loop = loops.loopOf(call.parent!);
    if (!loop || loops.contains(loop, token.parent!)) continue;
    demand(
      call.intrinsic === LOOP,
      `Convergence token used by an instruction other than ${LOOP} in a cycle that does not contain the token's definition.`,
      call,
    );
    const isOutermost = !loop.parent || loops.contains(loop.parent, token.parent!);
    demand(
      isOutermost && loop.header === call.parent,
      "Cycle heart must dominate all blocks in the cycle.",
      call,
    );
  }
}
