// The hardware features that a shader needs. Each function is scanned once, and what it needs then
// flows to its callers until nothing changes, so recursion needs no care of its own.

import type { IrFunction } from "../ir/globals.ts";
import { integerIn } from "../ir/metadata.ts";
import { typeText } from "../text/print/type.ts";
import { isAtLeast, type Stage, type Version } from "../ir/target/triple.ts";
import type { Analysis, PassContext } from "../manager/pass.ts";
import { MODULE_INFO } from "./entries.ts";
import { type FunctionNeeds, needsOf } from "./function_needs.ts";
import { RESOURCES } from "./resources/resource_map.ts";
import { FLAG, type FlagSet, flagWord } from "./shader_flag_table.ts";

/** The flags of a module and of its functions. */
export interface ShaderFlags {
  /** The union over all functions. */
  readonly combined: FlagSet;
  /** {@link combined} as `!dx.entryPoints` records it. */
  readonly moduleWord: bigint;
  /** {@link combined} as the container's `SFI0` part records it. */
  readonly featureWord: bigint;
  /** A function's own flags, its callees' and the module-wide ones, as metadata records them. */
  wordOf(fn: IrFunction): bigint;
}

/** The most UAVs that every device has slots for. */
const BASIC_UAV_SLOTS = 8;
const GEOMETRY_STAGES: readonly Stage[] = ["vertex", "hull", "domain", "geometry"];

/** The shader flags. It must run before op lowering, as it knows intrinsics and not ops. */
export const SHADER_FLAGS: Analysis<ShaderFlags> = {
  name: "dx-shader-flags",
  run(context: PassContext): ShaderFlags {
    const { dxilVersion, validatorVersion } = context.analysis(MODULE_INFO);
    const rulesOutAliasing = isAtLeast(dxilVersion, 1, 7) && !isSet("dx.resmayalias", context);
    const aliasing = rulesOutAliasing ? FLAG.noAliasing : 0;
    const isPerFunction = isAtLeast(validatorVersion, 1, 8);
    const shared = settingFlags(context) |
      uavFlags(isPerFunction ? 0 : aliasing, validatorVersion, context);
    const forUavs = isPerFunction ? aliasing : 0;

    const needs = new Map(
      context.module.definitions().map((fn) => [fn, needsOf(fn, forUavs, context)]),
    );
    inheritFromCallees(needs);
    let combined = 0;
    for (const own of needs.values()) combined |= own.flags = withPrecision(own.flags | shared);
    return {
      combined,
      moduleWord: flagWord(combined, "moduleBit"),
      featureWord: flagWord(combined, "featureBit"),
      wordOf: (fn) => flagWord(needs.get(fn)?.flags ?? 0, "moduleBit"),
    };
  },
};

function isSet(moduleFlag: string, { module }: PassContext): boolean {
  return Boolean(integerIn(module.flag(moduleFlag)));
}

function settingFlags(context: PassContext): FlagSet {
  const isNative = isSet("dx.nativelowprec", context) &&
    isAtLeast(context.target.shaderModel, 6, 2);
  const isUnoptimized = context.release.optNoneDisablesOptimizations
    ? entriesAreOptNone(context)
    : isSet("dx.disable_optimizations", context);
  return (isNative ? FLAG.nativePrecisionMode : 0) | (isUnoptimized ? FLAG.noOptimizations : 0) |
    (isSet("dx.allresourcesbound", context) ? FLAG.allResourcesBound : 0);
}

function entriesAreOptNone(context: PassContext): boolean {
  const { entries } = context.analysis(MODULE_INFO);
  const first = entries[0]?.fn.attributes.function.has("optnone") ?? false;
  for (const { fn: { name, valueType, attributes } } of entries) {
    if (attributes.function.has("optnone") === first) continue;
    const place = `<unknown>:0:0: in function ${name} ${typeText(valueType)}`;
    context.errors.error(`${place}: Inconsistent optnone attribute \n`);
  }
  return first;
}

/** @param forAny What any UAV at all sets. */
export function uavFlags(
  forAny: FlagSet,
  validatorVersion: Version,
  context: PassContext,
): FlagSet {
  const uavs = context.analysis(RESOURCES).ofClass("UAV");
  if (uavs.length === 0) return 0;
  const { stage } = context.target;
  const countsElements = isAtLeast(validatorVersion, 1, 6);
  const slots = uavs.reduce((sum, { size }) => sum + (countsElements ? size : 1), 0);
  const isUnusualStage = stage !== undefined && stage !== "pixel" && stage !== "compute" &&
    (GEOMETRY_STAGES.includes(stage) || !isAtLeast(validatorVersion, 1, 8));
  return forAny | (slots > BASIC_UAV_SLOTS ? FLAG.manyUavs : 0) |
    (isUnusualStage ? FLAG.uavsAtEveryStage : 0);
}

function inheritFromCallees(needs: ReadonlyMap<IrFunction, FunctionNeeds>): void {
  const callers = new Map<IrFunction, IrFunction[]>();
  for (const fn of needs.keys()) callers.set(fn, []);
  for (const [fn, { callees }] of needs) {
    for (const callee of callees.keys()) callers.get(callee)!.push(fn);
  }
  const changed = new Set(needs.keys());
  for (const callee of changed) {
    changed.delete(callee);
    const { flags } = needs.get(callee)!;
    for (const fn of callers.get(callee)!) {
      const caller = needs.get(fn)!;
      const convertsLater = caller.callees.get(callee)! < caller.conversions;
      const gained = flags | (convertsLater && flags & FLAG.doubles ? FLAG.doubleExtensions : 0);
      if (gained & ~caller.flags) changed.add(fn);
      caller.flags |= gained;
    }
  }
}

/** Adds the feature that low precision needs. */
export function withPrecision(flags: FlagSet): FlagSet {
  if (!(flags & FLAG.lowPrecision)) return flags;
  return flags | (flags & FLAG.nativePrecisionMode ? FLAG.nativePrecision : FLAG.minimumPrecision);
}
