// The calls that make handles have changed shape with nearly every release. All begin with four
// integers; a non-uniform flag and a name may follow, and are told apart by their types.

import type { Bytes } from "../../../support/bytes.ts";
import { bytesOf, integerOf } from "../../ir/constants.ts";
import { GlobalVariable } from "../../ir/globals.ts";
import { Call } from "../../ir/instructions.ts";
import { intrinsicCalls } from "../../ir/intrinsics/declarations.ts";
import type { Value } from "../../ir/value.ts";
import type { PassContext } from "../../manager/pass.ts";
import { type HandleType, handleTypeOf } from "./handle_type.ts";
import { withQualifiers } from "./qualifiers.ts";

/** The size of an array without a bound, and the number of the last register. */
export const UNBOUNDED = 0xFFFFFFFF;

/** The intrinsics that bind given registers. */
export const EXPLICIT_BINDINGS: readonly string[] = [
  "llvm.dx.resource.handlefrombinding",
  "llvm.dx.handle.fromBinding",
];

/** The intrinsic that leaves the choice of registers to the compiler. */
export const IMPLICIT_BINDING = "llvm.dx.resource.handlefromimplicitbinding";

/** The intrinsic that takes a resource from a descriptor heap, by its index there. */
export const HEAP_HANDLE = "llvm.dx.resource.handlefromheap";

/** The intrinsic that says that an index into an array of resources differs between lanes. */
export const NON_UNIFORM_INDEX = "llvm.dx.resource.nonuniformindex";

/** A run of registers. */
export interface Binding {
  readonly space: number;
  readonly lowerBound: number;
  /** {@link UNBOUNDED} whether the call says -1 or 0. */
  readonly size: number;
}

/** What both explicit and implicit calls say. */
interface HandleRequest {
  readonly call: Call;
  readonly handle: HandleType;
  readonly space: number;
  readonly size: number;
  readonly name: Bytes;
}

/** A call of one of {@link EXPLICIT_BINDINGS}. */
export interface BindingCall extends HandleRequest, Binding {}

/** A call of {@link IMPLICIT_BINDING}. */
export interface ImplicitBindingCall extends HandleRequest {
  /** Lower numbers choose their registers first. Equal ones are the same resource. */
  readonly order: number;
}

/** Whether a value is a call of one of {@link EXPLICIT_BINDINGS}. */
export function isBindingCall(value: Value): value is Call & { readonly intrinsic: string } {
  return value instanceof Call && EXPLICIT_BINDINGS.includes(value.intrinsic ?? "");
}

/** The last register of a binding. */
export function upperBound({ lowerBound, size }: Binding): number {
  return size === UNBOUNDED ? UNBOUNDED : Math.min(lowerBound + size - 1, UNBOUNDED);
}

/** The module's explicit bindings. Malformed ones are reported and left out. */
export function bindingCalls(context: PassContext): BindingCall[] {
  return intrinsicCalls(context.module, EXPLICIT_BINDINGS).flatMap((call) => {
    const request = readRequest(call, 0, context);
    return request ? { ...request, lowerBound: integerOf(call.operand(1))! } : [];
  });
}

/** The module's implicit bindings. Malformed ones are reported and left out. */
export function implicitBindingCalls(context: PassContext): ImplicitBindingCall[] {
  return intrinsicCalls(context.module, [IMPLICIT_BINDING]).flatMap((call) => {
    const request = readRequest(call, 1, context);
    return request ? { ...request, order: integerOf(call.operand(0))! } : [];
  });
}

function readRequest(
  call: Call,
  spaceOperand: number,
  { module, errors }: PassContext,
): HandleRequest | undefined {
  const { args } = call;
  const numbers = args.slice(0, 3).map(integerOf);
  const handle = handleTypeOf(call.type, module.layout);
  if (!handle || numbers.includes(undefined)) {
    const fault = handle ? "a constant space, register and size" : "the type of a resource handle";
    errors.refuse(call, `a resource binding needs ${fault}`);
    return undefined;
  }
  return {
    call,
    handle: withQualifiers(handle, call),
    space: numbers[spaceOperand]!,
    size: numbers[2] || UNBOUNDED,
    name: nameAt(args.find(({ type }) => type.kind === "pointer")),
  };
}

function nameAt(pointer: Value | undefined): Bytes {
  const text = pointer instanceof GlobalVariable && pointer.initializer;
  return (text && bytesOf(text) || "").replace(/\0+$/, "");
}
