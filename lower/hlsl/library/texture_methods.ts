// The methods of textures, as HLSL. `T` is the texel and `E` its scalar. A form that Clang has, on
// the textures that it has, calls Clang's intrinsic; any other calls the DXIL op.

import { elementOf, laneCount } from "../typed/shapes.ts";
import { BOOL, type Resource } from "../typed/types.ts";

/** A parameter: its type and its name. */
type Param = readonly [type: string, name: string];

interface Geometry {
  /** 1, 2 or 3, without an array's layer. */
  readonly dimensions: number;
  /** With it. */
  readonly coordinates: number;
  readonly isCube: boolean;
  readonly isMultisampled: boolean;
  readonly isWritable: boolean;
  readonly hasIntrinsics: boolean;
  /** Whether its scalars have 64 bits, which no op loads as they are. */
  readonly isWide: boolean;
  /** The type that a load gives, which has a `uint` for each bool. */
  readonly texel: string;
  /** None for a cube. */
  readonly offset: Param[];
}

const vector = (scalar: string, length: number): string => length === 1 ? scalar : scalar + length;
const STATUS: Param = ["out uint", "Status"];
const CLAMP: Param = ["float", "Clamp"];
const COMPARE: Param = ["float", "CompareValue"];

function geometryOf({ kind, class: resourceClass, element }: Resource): Geometry {
  const isCube = kind.includes("Cube");
  const dimensions = isCube ? 3 : Number(/\d/.exec(kind)![0]);
  return {
    dimensions,
    coordinates: dimensions + Number(kind.endsWith("Array")),
    isCube,
    isMultisampled: kind.includes("MS"),
    isWritable: resourceClass === "UAV",
    hasIntrinsics: /^Texture2D(Array)?$/.test(kind),
    isWide: elementOf(element!)!.bits === 64,
    texel: elementOf(element!) === BOOL ? vector("uint", laneCount(element!)) : "T",
    offset: isCube ? [] : [[vector("int", dimensions), "Offset"]],
  };
}

/** One method for each number of the optional parameters. `body` is told which are there. */
function forms(
  result: string,
  name: string,
  required: Param[],
  optional: Param[],
  body: (has: (name: string) => boolean) => string,
): string[] {
  return Array.from({ length: optional.length + 1 }, (_, count) => {
    const params = [...required, ...optional.slice(0, count)];
    return `${result} ${name}(${params.map((param) => param.join(" "))}) { ${
      body((wanted) => params.some((param) => param[1] === wanted))
    } }`;
  });
}

function op(result: string, name: string, hasStatus: boolean, ...args: string[]): string {
  return hasStatus
    ? `__dxil_status<${result}>("${name}", Status, __handle, ${args})`
    : `__dxil<${result}>("${name}", __handle, ${args})`;
}

/** Clang's built-ins take any arguments, so a `float` is promoted on its way to the intrinsic. */
function promoted([type, name]: Param): string {
  return type === "float" ? `(float)(double)${name}` : name;
}

function offsetOf({ isCube, dimensions }: Geometry, isGiven: boolean): string {
  return isGiven ? "Offset" : isCube ? "__undef()" : `(${vector("int", dimensions)})0`;
}

export function textureMethods(name: string, resource: Resource): string[] {
  const shape = geometryOf(resource);
  if (name === "GetDimensions") return dimensionMethods(shape);
  if (name === "GetSamplePosition" && shape.isMultisampled) {
    return [
      `float2 GetSamplePosition(int Index) { return ${
        op("float2", "Texture2DMSGetSamplePosition", false, "Index")
      }; }`,
    ];
  }
  if (/^(Load|operator\[\]|__mips|__sample)$/.test(name)) {
    return shape.isCube ? [] : loadMethods(name, shape);
  }
  if (shape.isWritable || shape.isMultisampled) return [];
  if (shape.texel !== "T" && /^(Gather|Sample)/.test(name)) return [];
  if (name.startsWith("Gather")) {
    return shape.dimensions === 2 || shape.isCube ? gatherMethods(name, shape) : [];
  }
  if (!/^CalculateLevelOfDetail(Unclamped)?$/.test(name)) return sampleMethods(name, shape);
  const isClamped = !name.endsWith("Unclamped");
  const value = shape.hasIntrinsics
    ? `__llvm<float>("dx.resource.calculate.lod${
      isClamped ? "" : ".unclamped"
    }", __handle, Sampler.__handle, Location)`
    : op("float", "CalculateLOD", false, "Sampler.__handle", "Location", `${isClamped}`);
  return ["SamplerState", "SamplerComparisonState"].map((sampler) =>
    `float ${name}(${sampler} Sampler, ${
      vector("float", shape.dimensions)
    } Location) { return ${value}; }`
  );
}

function loadMethods(name: string, shape: Geometry): string[] {
  const { coordinates, isWritable, isMultisampled, hasIntrinsics, texel } = shape;
  const index = `${vector("uint", coordinates)} Index`;
  const load = (
    level: string,
    position: string,
    has: (name: string) => boolean = () => false,
  ): string => {
    const offset = isWritable ? "__undef()" : offsetOf(shape, has("Offset"));
    const place = level.startsWith("Location")
      ? "__split(Location)"
      : `(int${coordinates})${position}, (int)${level}`;
    if (shape.isWide) {
      const status = has("Status")
        ? `${op("uint4", "TextureLoad", true, level, position, offset)};`
        : "";
      const args = [position, level === "__undef()" ? "0" : level, offsetOf(shape, has("Offset"))];
      return `${status} return __llvm<T>("dx.resource.load.level", __handle, ${args});`;
    }
    return hasIntrinsics && !isWritable && !has("Status")
      ? `return __llvm<${texel}>("dx.resource.load.level", __handle, ${place}, ${offset});`
      : `return ${op(texel, "TextureLoad", has("Status"), level, position, offset)};`;
  };
  // A pointer to one sample has the sample's number as its last coordinate.
  const sampleAt = (sample: string): string =>
    `return __pointer<T>(__handle, uint${coordinates + 1}(Index, ${sample}));`;
  if (isMultisampled && isWritable && name === "__sample") {
    return [`T& __sample(uint Sample, ${index}) const { ${sampleAt("Sample")} }`];
  }
  if (name === "operator[]") {
    if (isMultisampled) {
      return [
        isWritable
          ? `T& operator[](${index}) const { ${sampleAt("0")} }`
          : `T operator[](${index}) const { ${load("0", "Index")} }`,
      ];
    }
    return [
      `${
        isWritable ? "" : "const"
      } T& operator[](${index}) const { return __pointer<T>(__handle, Index); }`,
    ];
  }
  if (name !== "Load") {
    return (name === "__sample" ? isMultisampled : !isMultisampled && !isWritable)
      ? [`T ${name}(uint Level, ${index}) const { ${load("Level", "Index")} }`]
      : [];
  }
  const optional = [...isWritable ? [] : shape.offset, STATUS];
  const location: Param = [vector("int", coordinates), "Location"];
  if (isMultisampled) {
    return forms(
      "T",
      name,
      [location, ["int", "SampleIndex"]],
      optional,
      (has) => load("SampleIndex", "Location", has),
    );
  }
  if (isWritable) {
    return forms("T", name, [location], optional, (has) => load("__undef()", "Location", has));
  }
  return forms(
    "T",
    name,
    [[`int${coordinates + 1}`, "Location"]],
    optional,
    (has) => load(`Location[${coordinates}]`, `Location.${"xyz".slice(0, coordinates)}`, has),
  );
}

function sampleMethods(name: string, shape: Geometry): string[] {
  const [isMethod, compares, variant = ""] =
    /^Sample(Cmp)?(Bias|Grad|Level|(?<=Cmp)LevelZero)?$/.exec(name) ?? [];
  if (!isMethod || (compares && shape.dimensions === 3 && !shape.isCube)) return [];
  const gradient = vector("float", shape.dimensions);
  const extras: Record<string, Param[]> = {
    Bias: [["float", "Bias"]],
    Level: [["float", "LOD"]],
    Grad: [[gradient, "DDX"], [gradient, "DDY"]],
  };
  const own = [...compares ? [COMPARE] : [], ...extras[variant] ?? []];
  const clamps = !variant.startsWith("Level");
  const result = compares ? "float" : "T";
  const required: Param[] = [[compares ? "SamplerComparisonState" : "SamplerState", "Sampler"], [
    vector("float", shape.coordinates),
    "Location",
  ], ...own];
  return forms(
    result,
    name,
    required,
    [...shape.offset, ...clamps ? [CLAMP] : [], STATUS],
    (has) => {
      const [names, offset] = [own.map((param) => param[1]), offsetOf(shape, has("Offset"))];
      if (
        shape.hasIntrinsics && !has("Status") && !(compares && variant && variant !== "LevelZero")
      ) {
        const args = [
          "__handle",
          "Sampler.__handle",
          "Location",
          ...own.map(promoted),
          offset,
          ...has("Clamp") ? [promoted(CLAMP)] : [],
        ];
        return `return __llvm<${result}>("dx.resource.${name.toLowerCase()}${
          has("Clamp") ? ".clamp" : ""
        }", ${args});`;
      }
      return `return ${
        op(
          result,
          name,
          has("Status"),
          "Sampler.__handle",
          "Location",
          offset,
          ...names,
          ...has("Clamp") ? ["Clamp"] : [],
        )
      };`;
    },
  );
}

function gatherMethods(name: string, shape: Geometry): string[] {
  const [isMethod, compares, colour] =
    /^Gather(Cmp)?(Red|Green|Blue|Alpha|(?<!Cmp)Raw)?$/.exec(name) ?? [];
  if (!isMethod || (colour === "Raw" && shape.isCube)) return [];
  const channel = `${Math.max(0, ["Red", "Green", "Blue", "Alpha"].indexOf(colour))}`;
  const result = "vector<E, 4>";
  const required: Param[] = [[compares ? "SamplerComparisonState" : "SamplerState", "Sampler"], [
    vector("float", shape.coordinates),
    "Location",
  ], ...compares ? [COMPARE] : []];
  const compared = compares ? ["CompareValue"] : [];
  const gather = (offset: string, hasStatus: boolean): string => {
    if (colour === "Raw") {
      return op(result, "TextureGatherRaw", hasStatus, "Sampler.__handle", "Location", offset);
    }
    return shape.hasIntrinsics && !hasStatus
      ? `__llvm<${result}>("dx.resource.gather${compares ? ".cmp" : ""}", ${[
        "__handle",
        "Sampler.__handle",
        "Location",
        ...compares ? [promoted(COMPARE)] : [],
        channel,
        offset,
      ]})`
      : op(
        result,
        `TextureGather${compares ?? ""}`,
        hasStatus,
        "Sampler.__handle",
        "Location",
        offset,
        channel,
        ...compared,
      );
  };
  const methods = forms(
    result,
    name,
    required,
    [...shape.offset, STATUS],
    (has) => `return ${gather(offsetOf(shape, has("Offset")), has("Status"))};`,
  );
  if (!colour || colour === "Raw" || shape.isCube) return methods;
  // With four offsets, each lane comes from a gather of its own.
  const lanes = [0, 1, 2, 3];
  return methods.concat(
    forms(result, name, [...required, ...lanes.map((lane): Param => ["int2", `Offset${lane}`])], [
      STATUS,
    ], (has) =>
      `${result} Texels; uint AllMapped = 1;
     ${
        lanes.map((lane) =>
          `Texels[${lane}] = ${gather(`Offset${lane}`, has("Status"))}[${lane}]; ${
            has("Status") ? "AllMapped &= Status;" : ""
          }`
        ).join("")
      }
     ${has("Status") ? "Status = AllMapped;" : ""} return Texels;`),
  );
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
      const level = takesLevel ? "MipLevel" : hasLevels ? "0" : "__undef()";
      const lanes = "xyz".slice(0, sizes.length) + "w".repeat(last.length);
      const all = op("uint4", "GetDimensions", false, level);
      return `${head} { __scatter(${all}.${lanes}, ${outputs}); }`;
    })
  );
}
