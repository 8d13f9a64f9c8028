// What each of Clang's built-in functions asks of its arguments.

import { BOOL, DOUBLE, FLOAT, HALF, INT, type Type, UINT, vectorOf } from "../../../typed/types.ts";
import {
  are,
  type Check,
  doNotDiffer,
  first,
  fitDestination,
  fitSelection,
  has32Bits,
  hasCoordinates,
  hasLaneIndex,
  hasPairs,
  haveOneType,
  isHandle,
  isMadeOf,
  isNotBool,
  isOneBool,
  isScalarOrVector,
  isWritable,
  stepsCounter,
} from "./checks.ts";

export interface BuiltinRule {
  readonly least: number;
  readonly most: number;
  readonly checks: readonly Check[];
  /** Whether Clang declares it with `...`, so that its checks see a `float` as a `double`. */
  readonly isVariadic?: boolean;
  /** For one with an ordinary prototype. */
  readonly params?: readonly Type[];
}

const checked = (count: number, ...checks: Check[]): BuiltinRule => ({
  least: count,
  most: count,
  checks,
});
const variadic = (count: number, ...checks: Check[]): BuiltinRule => ({
  ...checked(count, ...checks),
  isVariadic: true,
});
const declared = (...params: Type[]): BuiltinRule => ({ ...checked(params.length), params });

/** By their names after `__builtin_elementwise_`. */
const ELEMENTWISE: Readonly<Record<string, BuiltinRule>> = {
  "acos asin atan ceil cos cosh exp exp10 exp2 floor log log10 log2 roundeven sin sinh sqrt tan tanh trunc":
    checked(1, are("floats"), are("narrowFloats")),
  "atan2 fmod pow": checked(2, first("floats"), doNotDiffer, are("narrowFloats")),
  "canonicalize nearbyint rint round": checked(1, are("floats")),
  "maximum maximumnum maxnum minimum minimumnum minnum": checked(2, first("floats"), doNotDiffer),
  "copysign": checked(2, are("floats"), doNotDiffer),
  "ldexp": checked(2, first("floats"), are("integers", 1)),
  "fma": checked(3, are("floats"), doNotDiffer, are("doubles")),
  "abs": checked(1, are("signed")),
  "max min": checked(2, first("numbers"), doNotDiffer),
  "bitreverse": checked(1, are("integers"), are("unsigned")),
  "clzg ctzg popcount": checked(1, are("integers")),
  "add_sat sub_sat clmul pdep pext": checked(2, first("integers"), doNotDiffer),
  "fshl fshr": checked(3, are("integers"), doNotDiffer),
};

/** By their names after `__builtin_hlsl_`, and after any `elementwise_`. */
const HLSL: Readonly<Record<string, BuiltinRule>> = {
  "ddx_coarse ddx_fine ddy_coarse ddy_fine degrees frac radians rsqrt": checked(
    1,
    are("narrowFloats"),
    are("numbers"),
  ),
  "rcp saturate": checked(1, are("floats"), are("numbers")),
  "isinf isnan": variadic(1, are("narrowFloats"), are("numbers")),
  "sign": variadic(1, are("numbers")),
  "firstbithigh firstbitlow": variadic(1, are("numbers"), are("integers")),
  "clamp mad": checked(3, are("numbers"), doNotDiffer),
  "clip": checked(1, isMadeOf(0, FLOAT, "vector")),
  "f16tof32": checked(1, are("unsigned"), has32Bits),
  "f32tof16": checked(1, are("float32")),
  "splitdouble": variadic(
    3,
    ...[DOUBLE, UINT, UINT].map((scalar, index) => isMadeOf(index, scalar, "vector or matrix")),
    isWritable(1),
    isWritable(2),
  ),
  "asdouble": variadic(2, isMadeOf(0, UINT, "vector"), isMadeOf(1, UINT, "vector"), haveOneType),
  "adduint64": variadic(2, are("unsignedVector"), has32Bits, hasPairs, haveOneType),
  "all any wave_active_all_equal": variadic(1, isScalarOrVector),
  "and or": variadic(2, isMadeOf(0, BOOL, "vector or matrix"), haveOneType),
  "select": variadic(3, isMadeOf(0, BOOL, "vector"), fitSelection),
  "dot": checked(2, first("numbers"), doNotDiffer, first("scalarIfDouble")),
  "lerp": checked(3, are("narrowFloats"), haveOneType),
  "step": variadic(2, are("narrowFloats")),
  "normalize": checked(1, are("narrowFloats")),
  "mul": checked(2),
  "transpose": checked(1, are("matrix")),
  "crossf16": declared(vectorOf(HALF, 3), vectorOf(HALF, 3)),
  "crossf32": declared(vectorOf(FLOAT, 3), vectorOf(FLOAT, 3)),
  "dot4add_i8packed": declared(UINT, UINT, INT),
  "dot4add_u8packed": declared(UINT, UINT, UINT),
  "wave_active_all_true wave_active_any_true wave_active_ballot wave_active_count_bits": declared(
    BOOL,
  ),
  "wave_get_lane_count wave_get_lane_index wave_is_first_lane": declared(),
  "wave_prefix_count_bits": checked(1, isOneBool),
  "wave_active_max wave_active_min wave_active_product wave_active_sum wave_prefix_product wave_prefix_sum":
    variadic(1, isScalarOrVector, isNotBool),
  "quad_read_across_diagonal quad_read_across_x quad_read_across_y": variadic(
    1,
    isScalarOrVector,
    isNotBool,
  ),
  "wave_active_bit_and wave_active_bit_or wave_active_bit_xor": variadic(
    1,
    isScalarOrVector,
    isNotBool,
    are("integers"),
  ),
  "wave_read_lane_at": variadic(2, hasLaneIndex, isScalarOrVector),
  "all_memory_barrier device_memory_barrier group_memory_barrier": declared(),
  "all_memory_barrier_with_group_sync device_memory_barrier_with_group_sync group_memory_barrier_with_group_sync":
    declared(),
  "interlocked_add interlocked_and interlocked_max interlocked_min interlocked_or interlocked_xor interlocked_exchange":
    {
      ...variadic(2, first("scalarInteger"), isWritable(0), fitDestination, isWritable(2)),
      most: 3,
    },
  "resource_nonuniformindex": declared(UINT),
  "resource_getpointer": { ...checked(1, isHandle, hasCoordinates), most: 2 },
  "buffer_update_counter": checked(2, stepsCounter),
};

const byName = (rules: Readonly<Record<string, BuiltinRule>>): ReadonlyMap<string, BuiltinRule> =>
  new Map(
    Object.entries(rules).flatMap(([names, rule]) =>
      names.split(" ").map((name) => [name, rule] as const)
    ),
  );

const RULES = { elementwise: byName(ELEMENTWISE), hlsl: byName(HLSL) };

export function builtinRule(name: string): BuiltinRule | undefined {
  if (name === "__builtin_matrix_transpose") return RULES.hlsl.get("transpose");
  const [, group, rest] = /^__builtin_(elementwise|hlsl)_(?:elementwise_)?(.*)$/.exec(name) ?? [];
  return RULES[group as keyof typeof RULES]?.get(rest);
}
