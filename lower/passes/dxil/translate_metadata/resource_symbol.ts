// Each resource's record points to a global that is never read. Reflection tools show its type,
// which is therefore named after the HLSL that declared the resource.

import type { Bytes } from "../../../../support/bytes.ts";
import { UNBOUNDED } from "../../../dxil/resources/binding_call.ts";
import {
  type ElementType,
  elementTypeOf,
  type HandleType,
  isLayoutType,
  isPaddingType,
} from "../../../dxil/resources/handle_type.ts";
import type { Resource } from "../../../dxil/resources/resource_map.ts";
import { GlobalVariable } from "../../../ir/globals.ts";
import type { StructType, Type } from "../../../ir/types.ts";
import { cannotBeGlobal } from "../../../verify/type_contents.ts";
import type { PassContext } from "../../../manager/pass.ts";

const HLSL_SCALARS: Readonly<Partial<Record<ElementType, string>>> = {
  i16: "int16_t",
  u16: "uint16_t",
  i32: "int32_t",
  u32: "uint32_t",
  i64: "int64_t",
  // LLVM's misnomer, which its tests expect.
  u64: "uint32_t",
  f16: "half",
  f32: "float",
  f64: "double",
};

/** Adds the global that stands for a resource. */
export function addSymbol(
  resource: Resource,
  { module, release, errors }: PassContext,
): GlobalVariable {
  const { name, size, handle } = resource;
  const single = handle.cbufferSize !== undefined
    ? cbufferStruct(resource)
    : templateStruct(handle);
  const type = size !== 1 && release.resourceArraysHaveArrayType
    ? module.context.array(single, size === UNBOUNDED ? 0 : size)
    : single;
  if (cannotBeGlobal(type)) {
    errors.refuse(resource.calls[0].call, "a resource cannot hold values of this target type");
  }
  const symbol = new GlobalVariable(name, type);
  symbol.isConstant = true;
  return resource.symbol = module.add(symbol);
}

function wrapperOf(element: Type, name: Bytes): StructType {
  const known = element.context.namedStruct(name);
  const fits = known?.fields.length === 1 && known.fields[0] === element;
  return fits ? known : element.context.createStruct(name, [element]);
}

function cbufferStruct({ name, handle }: Resource): StructType {
  const structName = name === "" ? "CBuffer" : `CBuffer.${name}`;
  const contained = handle.contained!;
  if (!isLayoutType(contained)) return wrapperOf(withoutPadding(contained), structName);
  const [wrapped] = contained.types;
  const fields = wrapped.kind === "struct" ? wrapped.fields : [wrapped];
  return contained.context.createStruct(structName, fields);
}

function withoutPadding(type: Type, known = new Map<Type, Type>()): Type {
  const { context } = type;
  if (type.kind === "array") return context.array(withoutPadding(type.element, known), type.length);
  if (type.kind !== "struct") return type;
  if (!known.has(type)) {
    const fields = type.fields.filter((field) => !isPaddingType(field));
    known.set(type, joined(fields.map((field) => withoutPadding(field, known)), type));
  }
  return known.get(type)!;
}

/** A padded array is written as all but its last element, and then that one without padding. */
function joined(fields: readonly Type[], { context }: StructType): Type {
  const [first, second] = fields;
  if (fields.length === 2 && first.kind === "array" && first.element === second) {
    return context.array(second, first.length + 1);
  }
  return fields.length === 1 ? first : context.struct(fields);
}

function templateStruct(handle: HandleType): StructType {
  const { kind, contained, typed, type: { context: { i32 } } } = handle;
  if (kind === "Sampler") return wrapperOf(i32, `SamplerState<${handle.samplerType}>`);
  if (handle.feedbackType !== undefined) return wrapperOf(i32, `${kind}<${handle.feedbackType}>`);
  const writable = handle.isRasterizerOrdered ? "RasterizerOrdered" : "RW";
  const access = handle.resourceClass === "UAV" ? writable : "";
  if (!contained) return wrapperOf(i32, `${access}ByteAddressBuffer`);
  const template = kind === "TypedBuffer" ? "Buffer" : kind;
  return wrapperOf(contained, access + template + argumentText(contained, typed?.isSigned ?? true));
}

/** Such as `<float4>`, and empty for a type that has no name in HLSL. */
function argumentText(type: Type, isSigned: boolean): Bytes {
  let dimensions = "";
  for (; type.kind === "array"; type = type.element) dimensions += `[${type.length}]`;
  const name = type.kind === "struct" ? type.name : HLSL_SCALARS[elementTypeOf(type, isSigned)];
  return name ? `<${name}${type.kind === "vector" ? type.length : ""}${dimensions}>` : "";
}
