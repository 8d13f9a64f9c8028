// The methods of buffers, and those that every resource has, as HLSL. `T` is the element, `Self`
// the class and `Handle` its handle's type. Only the methods of the name asked for are made.

import { CONVERSION } from "../parse/syntax.ts";
import { sizeOf } from "../typed/layout.ts";
import type { Resource } from "../typed/types.ts";
import type { ResourceRow } from "./resource_classes.ts";

/** The static methods that bind a global resource. A counter shares its buffer's handle. */
export function creationMethods(name: string, { hasCounter }: Resource): string[] {
  const match = /^__createFrom(Implicit)?Binding(WithImplicitCounter)?$/.exec(name);
  if (!match) return [];
  const [first, intrinsic, order] = match[1]
    ? ["orderId", "handlefromimplicitbinding", "orderId, spaceNo"]
    : ["registerNo", "handlefrombinding", "registerNo, spaceNo"];
  const counterOrder = match[2] ? ", uint counterOrderId" : "";
  const counter = hasCounter ? "tmp.__counter_handle = tmp.__handle;" : "";
  return [
    `static Self ${name}(uint ${first}, uint spaceNo, int range, uint index, String name${counterOrder}) {
      Self tmp; tmp.__handle = __llvm<Handle>("dx.resource.${intrinsic}", ${order}, range, index, name);
      ${counter} return tmp; }`,
  ];
}

export function bufferMethods(
  name: string,
  resource: Resource,
  { stream }: ResourceRow,
  minor: number,
): string[] {
  const { kind, element } = resource;
  if (kind === "CBuffer") {
    return name === CONVERSION
      ? ["operator hlsl_constant const T&() const { return __pointer<T>(__handle); }"]
      : [];
  }
  if (kind === "Sampler") return [];
  const count = `__llvm<uint>("dx.resource.getdimensions.x", __handle)`;
  if (name === "GetDimensions") {
    if (kind !== "StructuredBuffer") return [`void ${name}(out uint dim) { dim = ${count}; }`];
    const body = `numStructs = ${count}; stride = ${sizeOf(element!)};`;
    return [`void ${name}(out uint numStructs, out uint stride) { ${body} }`];
  }
  if (kind === "RawBuffer") return byteAddressMethods(name, resource.class === "UAV", minor);
  const counter = (step: number): string =>
    `__llvm<uint>("dx.resource.updatecounter", __counter_handle, __byte(${step}))`;
  if (stream) {
    if (name !== stream) return [];
    return [
      name === "Append"
        ? `void Append(T value) { __pointer<T>(__handle, ${counter(1)}) = value; }`
        : `T Consume() { return __pointer<T>(__handle, ${counter(-1)}); }`,
    ];
  }
  switch (name) {
    case "operator[]":
      return [subscript(resource.class === "UAV", "uint")];
    case "Load":
      return [
        "T Load(uint Index) const { return __pointer<T>(__handle, Index); }",
        `T Load(uint Index, out uint Status) const { ${loadWithStatus(resource)} }`,
      ];
    case "IncrementCounter":
    case "DecrementCounter":
      return resource.hasCounter
        ? [`uint ${name}() { return ${counter(name[0] === "I" ? 1 : -1)}; }`]
        : [];
    default:
      return [];
  }
}

/** Of a buffer or a texture. */
export function subscript(isWritable: boolean, indexType: string): string {
  const result = isWritable ? "T&" : "const T&";
  return `${result} operator[](${indexType} Index) const { return __pointer<T>(__handle, Index); }`;
}

function loadWithStatus({ kind }: Resource): string {
  return kind === "TypedBuffer"
    ? `return __llvm_status<T>("dx.resource.load.typedbuffer", Status, __handle, Index);`
    : `return __llvm_status<T>("dx.resource.load.rawbuffer", Status, __handle, Index, 0);`;
}

function byteAddressMethods(name: string, isWritable: boolean, minor: number): string[] {
  const [, action, count] = /^(Load|Store)([234]?)$/.exec(name) ?? [];
  if (!action) return isWritable ? interlockedMethods(name, minor) : [];
  const status = (type: string): string =>
    `__llvm_status<${type}>("dx.resource.load.rawbuffer", Status, __handle, Index, __poison<uint>())`;
  const forms = (type: string, head = ""): string[] =>
    action === "Store"
      ? isWritable
        ? [
          `${head} void ${name}(uint Index, ${type} Value) { __pointer<${type}>(__handle, Index) = Value; }`,
        ]
        : []
      : [
        `${head} ${type} ${name}(uint Index) const { return __pointer<${type}>(__handle, Index); }`,
        `${head} ${type} ${name}(uint Index, out uint Status) const { return ${status(type)}; }`,
      ];
  return [
    ...forms(`uint${count}`),
    ...count ? [] : forms("element_type", "template <typename element_type>"),
  ];
}

function interlockedMethods(name: string, minor: number): string[] {
  const [, operation, suffix = ""] =
    /^Interlocked(Add|Min|Max|And|Or|Xor|Exchange|CompareStore|CompareExchange)(64|Float|FloatBitwise)?$/
      .exec(name) ?? [];
  if (!operation || (suffix === "64" && minor < 6)) return [];
  const compares = operation.startsWith("Compare");
  if (suffix.startsWith("Float") && (suffix === "Float" ? operation !== "Exchange" : !compares)) {
    return [];
  }
  const [unsigned, signed = unsigned] = suffix === "64"
    ? ["uint64_t", "int64_t"]
    : suffix
    ? ["float"]
    : ["uint", "int"];
  const types = /Min|Max/.test(operation) ? [unsigned, signed] : [unsigned];
  const results = operation.endsWith("Exchange") ? [true] : compares ? [false] : [false, true];
  const inputs = compares ? ["Expected", "Value"] : ["Value"];
  const exact = types.flatMap((type) =>
    results.map((hasResult) => {
      const params = [
        ...inputs.map((input) => `${type} ${input}`),
        ...hasResult ? [`out ${type} Original`] : [],
      ];
      const args = [...inputs, ...hasResult ? ["Original"] : []];
      const callee = `Interlocked${operation}${suffix === "FloatBitwise" ? suffix : ""}`;
      return `void ${name}(uint Offset, ${params}) { ::${callee}(__pointer<${type}>(__handle, Offset), ${args}); }`;
    })
  );
  if (types.length === 1) return exact;
  // The value alone decides whether the comparison is signed.
  return exact.concat([...new Set([...types, "uint", "int"])].flatMap((given) => {
    const type = given.startsWith("u") ? unsigned : signed;
    const head = `void ${name}(uint Offset, ${given} Value`;
    return [
      `template <typename R> ${head}, out R Original) { ${type} Old; ${name}(Offset, (${type})Value, Old); Original = Old; }`,
      ...given === type ? [] : [`${head}) { ${name}(Offset, (${type})Value); }`],
    ];
  }));
}
