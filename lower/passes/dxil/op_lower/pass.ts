// Turns intrinsics into calls of DXIL ops. It walks declarations and their calls, not instructions,
// since that order shows in the names it makes. Each declaration reports at most one error.

import { isRootSignatureModule, MODULE_INFO } from "../../../dxil/entries.ts";
import { mappingsOf } from "../../../dxil/ops/op.ts";
import { type OpName, OPS } from "../../../dxil/ops/table.ts";
import { EXPLICIT_BINDINGS, HEAP_HANDLE } from "../../../dxil/resources/binding_call.ts";
import { RESOURCES } from "../../../dxil/resources/resource_map.ts";
import { Builder } from "../../../edit/builder.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { callsOf } from "../../../ir/instructions.ts";
import { isAtLeast } from "../../../ir/target/triple.ts";
import type { ModulePass, PassContext } from "../../../manager/pass.ts";
import { Refusal, reportRefusal } from "../../../manager/refusal.ts";
import { CAST_HANDLE } from "../direct_ops.ts";
import { BUFFERS } from "./buffers.ts";
import { Handles } from "./handles.ts";
import { LIFETIMES } from "./lifetimes.ts";
import type { Lowering } from "./lowering.ts";
import { mappedTo } from "./mapped.ts";
import { OpBuilder } from "./op_builder.ts";
import { SCALARS } from "./scalars.ts";
import { TEXTURES } from "./textures.ts";

export const opLower: ModulePass = {
  name: "dxil-op-lower",
  title: "DXIL Op Lowering",
  reports: "missing ops",
  needs: [MODULE_INFO, RESOURCES],
  keeps: "all",
  run(context): void {
    const { module, target: { stage, dxilVersion }, release, errors } = context;
    if (!stage && release.checksOpStages && !isRootSignatureModule(context)) {
      const version = `${dxilVersion.major}.${dxilVersion.minor}`;
      errors.fatal(`${version}: Unknown Compilation Target Shader Stage specified `);
    }
    const used = new Set([...module.functions].filter((fn) => fn.isUsed).map((fn) => fn.intrinsic));
    const ops = new OpBuilder(context, earlyOps(used, context));
    const handles = new Handles(ops);
    const lowerings = loweringsOf(used, handles, context);
    for (const declaration of [...module.functions]) {
      if (!declaration.isDeclaration) continue;
      const lowering = lowerings.get(declaration.intrinsic ?? "");
      if (lowering) lowerCalls(declaration, lowering, ops);
      else if (declaration.isUsed && !staysInDxil(declaration)) reportUnknown(declaration, context);
      if (!declaration.isUsed) declaration.erase();
    }
    handles.connect();
  },
};

type IntrinsicNames = ReadonlySet<string | undefined>;

/** The counter's first spelling asks for the op that returns nothing, unless a count is needed. */
function earlyOps(used: IntrinsicNames, { release }: PassContext): OpName[] {
  const names: OpName[] = release.overloadsDot2Add ? [] : ["Dot2AddHalf"];
  return used.has("llvm.dx.resource.updatecounter") ? names : [...names, "UpdateCounter"];
}

function loweringsOf(
  used: IntrinsicNames,
  handles: Handles,
  context: PassContext,
): Map<string, Lowering> {
  const lifetimes = isAtLeast(context.target.dxilVersion, 1, 6) ? {} : LIFETIMES;
  const lowerings = new Map(Object.entries({ ...SCALARS, ...BUFFERS, ...TEXTURES, ...lifetimes }));
  lowerings.set(CAST_HANDLE, (_, call, ops) => ops.castHandle(call));
  for (const name of EXPLICIT_BINDINGS) {
    lowerings.set(name, (build, call) => handles.bind(build, call));
  }
  lowerings.set(HEAP_HANDLE, (build, call) => handles.takeFromHeap(build, call));
  for (const op of OPS) {
    for (const mapping of mappingsOf(op).filter(({ intrinsic }) => used.has(intrinsic))) {
      // Noted now, as an error in an earlier op may end the run.
      context.noteOp(op.name);
      lowerings.set(mapping.intrinsic, mappedTo(op.name as OpName, mapping));
    }
  }
  return lowerings;
}

function lowerCalls(declaration: IrFunction, lowering: Lowering, ops: OpBuilder): void {
  for (const call of callsOf(declaration)) {
    try {
      if (call.opcode !== "call" || !call.calledFunction) {
        throw new Refusal(`only a plain call of ${declaration.name} can be lowered`);
      }
      lowering(Builder.before(call), call, ops);
    } catch (error) {
      return reportRefusal(error, call, ops.context.errors);
    }
  }
}

function staysInDxil({ intrinsic }: IrFunction): boolean {
  return intrinsic === undefined || intrinsic in LIFETIMES || intrinsic.startsWith("llvm.dbg.");
}

/** Tests match LLVM's unlocated line for its general intrinsics. */
function reportUnknown(declaration: IrFunction, { errors }: PassContext): void {
  const message = `Unsupported intrinsic ${declaration.name} for DXIL lowering`;
  const [call] = callsOf(declaration);
  if (!call) errors.refuse(declaration, message);
  else if (declaration.name.startsWith("llvm.dx.")) errors.refuse(call, message);
  else errors.errorAt(call, message);
}
