// The methods of textures, as HLSL. `T` is the texel and `E` its scalar. A form that Clang has, on
// the textures that it has, calls Clang's intrinsic; any other calls the DXIL op.

import type { Resource } from "../../typed/types.ts";
import { type Geometry, geometryOf, op, UNDEF } from "./forms.ts";
import { loadMethods, subscriptMethods } from "./loads.ts";
import { gatherMethods, levelOfDetailMethods, sampleMethods } from "./sampling.ts";

export function textureMethods(name: string, resource: Resource): string[] {
  const shape = geometryOf(resource);
  const { isCube, isMultisampled, isWritable, texel } = shape;
  const takesSampler = !isWritable && !isMultisampled;
  switch (name) {
    case "GetDimensions":
      return dimensionMethods(shape);
    case "GetSamplePosition": {
      const position = op("float2", "Texture2DMSGetSamplePosition", false, "Index");
      return isMultisampled ? [`float2 ${name}(int Index) { return ${position}; }`] : [];
    }
    case "Load":
      return isCube ? [] : loadMethods(shape);
    case "operator[]":
    case "__mips":
    case "__sample":
      return isCube ? [] : subscriptMethods(name, shape);
    case "CalculateLevelOfDetail":
    case "CalculateLevelOfDetailUnclamped":
      return takesSampler ? levelOfDetailMethods(name, shape) : [];
    default:
      // Bools cannot be filtered.
      return takesSampler && texel === "T"
        ? [...sampleMethods(name, shape), ...gatherMethods(name, shape)]
        : [];
  }
}

function dimensionMethods(
  { dimensions, coordinates, isCube, isMultisampled, isWritable, hasIntrinsics }: Geometry,
): string[] {
  const sizes = [
    ..."Width Height Depth".split(" ").slice(0, isCube ? 2 : dimensions),
    ...coordinates > dimensions ? ["Elements"] : [],
  ];
  const hasLevels = !isWritable && !isMultisampled;
  // The last form is a template, which takes any mix of types.
  return ["uint", "float", undefined].flatMap((type) =>
    (hasLevels ? [false, true] : [false]).map((takesLevel) => {
      const last = takesLevel ? ["NumberOfLevels"] : isMultisampled ? ["NumberOfSamples"] : [];
      const params = [
        ...takesLevel ? ["uint MipLevel"] : [],
        ...[...sizes, ...last].map((name) => `out ${type ?? `${name}Type`} ${name}`),
      ];
      const outputs = [...sizes, ...last];
      const template = type ? "" : `template <${outputs.map((name) => `typename ${name}Type`)}>`;
      const head = `${template} void GetDimensions(${params})`;
      if (hasIntrinsics && sizes.length === 2) {
        const query = takesLevel
          ? `__llvm<uint3>("dx.resource.getdimensions.levels.xy", __handle, MipLevel)`
          : `__llvm<uint2>("dx.resource.getdimensions.xy", __handle)`;
        return `${head} { __scatter(${query}, ${outputs}); }`;
      }
      const level = takesLevel ? "MipLevel" : hasLevels ? "0" : UNDEF;
      const lanes = "xyz".slice(0, sizes.length) + "w".repeat(last.length);
      const all = op("uint4", "GetDimensions", false, level);
      return `${head} { __scatter(${all}.${lanes}, ${outputs}); }`;
    })
  );
}
