// `Load`, the subscript, and what `mips[…][…]` and `sample[…][…]` call.

import { subscript } from "../buffer_methods.ts";
import { forms, type Geometry, offsetOf, op, type Param, STATUS, UNDEF, vector } from "./forms.ts";

/** The statements that return one texel. @param has Tells the method's optional parameters. */
function load(
  shape: Geometry,
  level: string | undefined,
  position: string,
  has: (name: string) => boolean = () => false,
): string {
  const { coordinates, isWritable, hasIntrinsics, isWide, texel } = shape;
  const offset = offsetOf(shape, has("Offset"));
  const byOp = (result: string): string =>
    op(result, "TextureLoad", has("Status"), level ?? UNDEF, position, isWritable ? UNDEF : offset);
  const byIntrinsic = (place: string): string =>
    `return __llvm<${texel}>("dx.resource.load.level", __handle, ${place}, ${offset});`;
  if (isWide) {
    return `${has("Status") ? byOp("uint4") : ""}; ${byIntrinsic(`${position}, ${level ?? 0}`)}`;
  }
  if (!hasIntrinsics || isWritable || has("Status")) return `return ${byOp(texel)};`;
  const isOneVector = position.startsWith("Location");
  return byIntrinsic(
    isOneVector ? "__split(Location)" : `(int${coordinates})${position}, (int)${level}`,
  );
}

export function loadMethods(shape: Geometry): string[] {
  const { coordinates, isWritable, isMultisampled } = shape;
  const optional = [...isWritable ? [] : shape.offset, STATUS];
  const methods = (required: Param[], level: string | undefined, position: string): string[] =>
    forms("T", "Load", required, optional, (has) => load(shape, level, position, has));
  const location: Param = [vector("int", coordinates), "Location"];
  if (isMultisampled) return methods([location, ["int", "SampleIndex"]], "SampleIndex", "Location");
  if (isWritable) return methods([location], undefined, "Location");
  return methods(
    [[`int${coordinates + 1}`, "Location"]],
    `Location[${coordinates}]`,
    `Location.${"xyz".slice(0, coordinates)}`,
  );
}

/** @param name "operator[]", "__mips" or "__sample". */
export function subscriptMethods(name: string, shape: Geometry): string[] {
  const { coordinates, isWritable, isMultisampled } = shape;
  const isPlain = name === "operator[]";
  const index = `${vector("uint", coordinates)} Index`;
  if (isPlain && !isMultisampled) return [subscript(isWritable, vector("uint", coordinates))];
  if (name === "__mips" ? isMultisampled || isWritable : !isMultisampled) return [];
  const [params, level] = isPlain ? [index, "0"] : [`uint Level, ${index}`, "Level"];
  if (!isWritable) return [`T ${name}(${params}) const { ${load(shape, level, "Index")} }`];
  // A pointer to one sample has the sample's number as its last coordinate.
  const sample = `uint${coordinates + 1}(Index, ${level})`;
  return [`T& ${name}(${params}) const { return __pointer<T>(__handle, ${sample}); }`];
}
