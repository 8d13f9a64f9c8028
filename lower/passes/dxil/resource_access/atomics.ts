// Atomic operations through a pointer into a buffer or a texture.

import { INTERLOCKED_OPERATIONS } from "../../../dxil/interlocked.ts";
import { AtomicKind } from "../../../dxil/ops/modes.ts";
import { isBuffer } from "../../../dxil/resources/handle_type.ts";
import { poison, undef, zero } from "../../../ir/constants.ts";
import { AtomicRmw, Call, CompareExchange, type Instruction } from "../../../ir/instructions.ts";
import { memberCount } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { Refusal } from "../../../manager/refusal.ts";
import { callOp } from "../direct_ops.ts";
import type { AccessSite } from "./access_site.ts";
import { add, inBytes } from "./offsets.ts";

const COORDINATE_COUNT = 3;

/** The keyword that `atomicrmw` has for what an instruction does, or "cmpxchg". */
export function atomicOperationOf(user: Value): string | undefined {
  if (user instanceof AtomicRmw) return user.operation;
  if (user instanceof CompareExchange) return user.opcode;
  return user instanceof Call ? INTERLOCKED_OPERATIONS.get(user.intrinsic ?? "") : undefined;
}

/** Returns what the instruction yields. Throws {@link Refusal}. */
export function rewriteAtomic(access: Instruction, operation: string, site: AccessSite): Value {
  const { build } = site;
  const value = access.operand(1);
  checkResource(site);
  if (operation === "cmpxchg") return compareExchange(access, site);
  if (operation === "sub") {
    return combine(site, "add", build.binary("sub", zero(value.type), value));
  }
  if (operation !== "xchg" || value.type.kind !== "float") return combine(site, operation, value);
  const bits = build.cast("bitcast", value, build.context.integer(value.type.bits));
  return build.cast("bitcast", combine(site, operation, bits), value.type);
}

function checkResource({ resource: { kind, resourceClass, contained } }: AccessSite): void {
  if (!isBuffer(kind) && !/^Texture\dD(Array)?$/.test(kind)) {
    throw new Refusal(`an atomic operation on a ${kind} is not supported`);
  }
  if (resourceClass !== "UAV") throw new Refusal("an atomic operation needs a writable buffer");
  if (kind !== "StructuredBuffer" && contained && memberCount(contained) > 1) {
    throw new Refusal("an atomic operation cannot reach one lane of a typed buffer's element");
  }
}

function checkValue({ type }: Value): void {
  if (type.kind !== "integer") throw new Refusal("an atomic operation needs an integer");
}

/** Those that the resource has. */
function coordinatesOf({ build, index, terms, resource: { kind } }: AccessSite): Value[] {
  if (index.type.kind === "vector") {
    const lane = (_: unknown, at: number): Value => build.extractElement(index, build.i32(at));
    return Array.from({ length: index.type.length }, lane);
  }
  const offset = inBytes(build, terms);
  return kind === "StructuredBuffer" ? [index, offset] : [add(build, index, offset)];
}

function allCoordinatesOf(site: AccessSite): Value[] {
  const given = coordinatesOf(site);
  return Array.from(
    { length: COORDINATE_COUNT },
    (_, at) => given[at] ?? undef(site.build.context.i32),
  );
}

function combine(site: AccessSite, operation: string, value: Value): Value {
  const { build, handle, resource } = site;
  if (!(operation in AtomicKind)) {
    throw new Refusal(`DXIL has no atomic operation '${operation}' on a resource`);
  }
  checkValue(value);
  const code = build.i32(AtomicKind[operation as keyof typeof AtomicKind]);
  if (!isBuffer(resource.kind)) {
    return callOp(
      build,
      "AtomicBinOp",
      [handle, code, ...allCoordinatesOf(site), value],
      value.type,
    );
  }
  const [index, offset = poison(build.context.i32)] = coordinatesOf(site);
  return build.intrinsic("llvm.dx.resource.atomicbinop", value.type, [
    handle,
    index,
    offset,
    code,
    value,
  ]);
}

/** The op gives only the old value. The exchange took place if that was the expected one. */
function compareExchange({ type, operands }: Instruction, site: AccessSite): Value {
  const { build, handle } = site;
  const [, expected, replacement] = operands;
  checkValue(expected);
  const args = [handle, ...allCoordinatesOf(site), expected, replacement];
  const old = callOp(build, "AtomicCompareExchange", args, expected.type);
  const pair = build.insertValue(poison(type), old, [0]);
  return build.insertValue(pair, build.compare("eq", old, expected), [1]);
}
