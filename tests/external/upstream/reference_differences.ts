/** The recorded commands on which lowlit differs from LLVM 21.1.8 on purpose, with the reason. */
export const DIFFERENCES: Record<string, string> = {
  "run-lines/CodeGen/DirectX/CBufferAccess/arrays.1":
    "LLVM reads the wrong row of an array of arrays.",
  "run-lines/CodeGen/DirectX/legalize-i8-alloca.1": "LLVM stores a value wider than its variable.",
  "run-lines/CodeGen/DirectX/legalize-memset.1": "LLVM does not repeat a byte that is a variable.",
  "run-lines/CodeGen/DirectX/normalize.1": "LLVM gives 1 for a negative scalar.",
  "run-lines/CodeGen/DirectX/normalize.2": "LLVM gives 1 for a negative scalar.",
  "run-lines/CodeGen/DirectX/legalize-i8.1":
    "LLVM widens `sub i8 0, x` without wrapping, and so gives 128 for -128.",
  "run-lines/CodeGen/DirectX/vector_reduce_add.1": "LLVM sums two negative zeros and +0.0 to -0.0.",
  "shaders/Feature-TypedBuffer-64bit-vector.O3":
    "LLVM answers a load of a typed element's first lane with the whole vector, which is invalid IR.",
  "shaders/Feature-CBuffer-array-vec-index.O3":
    "LLVM reads lane 0 of a cbuffer array's vector, whichever lane the shader asks for.",
  "shaders/Feature-CBuffer-structs.O3":
    "LLVM gives each word of an array of structs a cbuffer row, ignoring the structs' layout.",
  "shaders/Feature-PushConstant-arrays.O3":
    "LLVM reads an array inside a cbuffer's struct as packed, though each element has a row.",
  "shaders/Feature-PushConstant-multiple_values_offset.O3":
    "LLVM reads a field of a cbuffer's struct at offset 16, though its layout puts it at 12.",
};
