// The methods that take a sampler.

import { forms, type Geometry, offsetOf, op, type Param, STATUS, vector } from "./forms.ts";

const CLAMP: Param = ["float", "Clamp"];
const COMPARE: Param = ["float", "CompareValue"];
const COLOURS = ["Red", "Green", "Blue", "Alpha"];

/** The first operands of each op and intrinsic, after the texture. */
const SAMPLED_AT = "Sampler.__handle, Location";

/** Clang's built-ins take any arguments, so a `float` is promoted on its way to the intrinsic. */
function promoted([type, name]: Param): string {
  return type === "float" ? `(float)(double)${name}` : name;
}

function firstParams({ coordinates }: Geometry, compares: boolean): Param[] {
  return [
    [compares ? "SamplerComparisonState" : "SamplerState", "Sampler"],
    [vector("float", coordinates), "Location"],
    ...compares ? [COMPARE] : [],
  ];
}

function intrinsic(result: string, name: string, ...args: string[]): string {
  return `__llvm<${result}>("dx.resource.${name}", ${["__handle", SAMPLED_AT, ...args]})`;
}

export function levelOfDetailMethods(name: string, shape: Geometry): string[] {
  const isClamped = !name.endsWith("Unclamped");
  const value = shape.hasIntrinsics
    ? intrinsic("float", isClamped ? "calculate.lod" : "calculate.lod.unclamped")
    : op("float", "CalculateLOD", false, SAMPLED_AT, `${isClamped}`);
  const location = `${vector("float", shape.dimensions)} Location`;
  return ["SamplerState", "SamplerComparisonState"].map((sampler) =>
    `float ${name}(${sampler} Sampler, ${location}) { return ${value}; }`
  );
}

export function sampleMethods(name: string, shape: Geometry): string[] {
  const [isMethod, compares, variant = ""] =
    /^Sample(Cmp)?(Bias|Grad|Level|(?<=Cmp)LevelZero)?$/.exec(name) ?? [];
  if (!isMethod || (compares && shape.dimensions === 3 && !shape.isCube)) return [];
  const gradient = vector("float", shape.dimensions);
  const extras: Record<string, Param[]> = {
    Bias: [["float", "Bias"]],
    Level: [["float", "LOD"]],
    Grad: [[gradient, "DDX"], [gradient, "DDY"]],
  };
  const required = [...firstParams(shape, Boolean(compares)), ...extras[variant] ?? []];
  const optional = [...shape.offset, ...variant.startsWith("Level") ? [] : [CLAMP], STATUS];
  const own = required.slice(2);
  const result = compares ? "float" : "T";
  const hasIntrinsic = shape.hasIntrinsics && !(compares && variant in extras);
  return forms(result, name, required, optional, (has) => {
    const offset = offsetOf(shape, has("Offset"));
    const clamp = has("Clamp") ? [CLAMP] : [];
    if (!hasIntrinsic || has("Status")) {
      const rest = [...own, ...clamp].map(([, name]) => name);
      return `return ${op(result, name, has("Status"), SAMPLED_AT, offset, ...rest)};`;
    }
    const form = name.toLowerCase() + (has("Clamp") ? ".clamp" : "");
    const args = [...own.map(promoted), offset, ...clamp.map(promoted)];
    return `return ${intrinsic(result, form, ...args)};`;
  });
}

export function gatherMethods(name: string, shape: Geometry): string[] {
  const [isMethod, compares, colour] =
    /^Gather(Cmp)?(Red|Green|Blue|Alpha|(?<!Cmp)Raw)?$/.exec(name) ?? [];
  const isRaw = colour === "Raw";
  if (!isMethod || (shape.isCube ? isRaw : shape.dimensions !== 2)) return [];
  const channel = `${Math.max(0, COLOURS.indexOf(colour))}`;
  const result = "vector<E, 4>";
  const required = firstParams(shape, Boolean(compares));
  const gather = (offset: string, hasStatus: boolean): string => {
    if (isRaw) return op(result, "TextureGatherRaw", hasStatus, SAMPLED_AT, offset);
    if (shape.hasIntrinsics && !hasStatus) {
      return compares
        ? intrinsic(result, "gather.cmp", promoted(COMPARE), channel, offset)
        : intrinsic(result, "gather", channel, offset);
    }
    return compares
      ? op(result, "TextureGatherCmp", hasStatus, SAMPLED_AT, offset, channel, "CompareValue")
      : op(result, "TextureGather", hasStatus, SAMPLED_AT, offset, channel);
  };
  const methods = forms(result, name, required, [...shape.offset, STATUS], (has) => {
    return `return ${gather(offsetOf(shape, has("Offset")), has("Status"))};`;
  });
  if (!COLOURS.includes(colour) || shape.isCube) return methods;
  // With four offsets, each lane comes from a gather of its own.
  const offsets = [0, 1, 2, 3].map((lane): Param => ["int2", `Offset${lane}`]);
  return methods.concat(forms(result, name, [...required, ...offsets], [STATUS], (has) => {
    const [gathered, last] = has("Status")
      ? ["AllMapped &= Status;", "Status = AllMapped;"]
      : ["", ""];
    const lanes = offsets.map(([, offset], lane) =>
      `Texels[${lane}] = ${gather(offset, has("Status"))}[${lane}]; ${gathered}`
    );
    return `${result} Texels; uint AllMapped = 1; ${lanes.join("")} ${last} return Texels;`;
  }));
}
