// The routes from a test's HLSL to the device, and why some tests fail on each. A test that the
// route's compiler could not compile has no recorded shader, and is left out.

const EVERYWHERE = {
  "Feature/HLSLLib/countbits.16": "it expects values that contradict its input",
};

const REPEATS = "Clang computes one element of the matrix and repeats it";

const CLANG = {
  ...EVERYWHERE,
  "Feature/HLSLLib/pow_mat.16": REPEATS,
  "Feature/HLSLLib/pow_mat.32": REPEATS,
  "Feature/HLSLLib/step_mat.32": REPEATS,
  "Feature/RootSignatures/StaticSamplers":
    "the values are right, but Clang gives a range a flag that the test does not expect",
  "Feature/ResourcesInStructs/res-in-struct-local-arg": "Clang never binds the struct's resources",
};

const GRAPHICS = Object.fromEntries([
  ..."ClipDistance CullDistance GraphicsSystemValues HullSystemValues InterpolationModifiers NestedStructSemantics SemanticTypes UserSemantics"
    .split(" ").map((name) => `Feature/Semantics/${name}`),
  "Feature/Textures/Sample",
  "Feature/Textures/SampleBias",
  "Graphics/IsolineDomainTessellation",
  "Graphics/discard",
  "Graphics/gs_selective_output",
].map((test) => [test, "it draws, and does not say that it needs a device which can"]));

export const ROUTES = [
  { name: "lowlit's clang-dxc", passes: 295, exceptions: { ...EVERYWHERE, ...GRAPHICS } },
  {
    name: "DXC's containers",
    recorded: "dxc.dxo",
    lowers: false,
    passes: 293,
    exceptions: {
      ...EVERYWHERE,
      "Feature/HLSLLib/asuint_mat.64": "DXC transposes the results, and the test says so",
    },
  },
  { name: "Clang's -O0 IR", recorded: "O0.ll", lowers: false, passes: 260, exceptions: CLANG },
  { name: "Clang's -O3 IR", recorded: "O3.ll", lowers: false, passes: 258, exceptions: CLANG },
  {
    name: "Clang's -O3 IR after llc",
    recorded: "O3.ll",
    lowers: true,
    passes: 258,
    exceptions: CLANG,
  },
  {
    name: "Clang's -O0 IR after llc",
    recorded: "O0.ll",
    lowers: true,
    passes: 260,
    exceptions: CLANG,
  },
];
