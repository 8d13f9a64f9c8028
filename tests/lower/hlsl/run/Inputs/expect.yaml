# The pipeline of the shaders that include expect.h. A structured buffer in space N has stride N.

Shaders:
  - { Stage: Compute, Entry: main }
Buffers:
  - { Name: Verdict, Format: UInt32, Stride: 4, FillSize: 12 }
  - { Name: Passed, Format: UInt32, Data: [0, 1, 0] }
  - Name: Words
    Format: UInt32
    Stride: 4
    Data:
      [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22,
       23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43,
       44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64,
       65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85,
       86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104,
       105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121,
       122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138,
       139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 153, 154, 155,
       156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172,
       173, 174, 175, 176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189,
       190, 191, 192, 193, 194, 195, 196, 197, 198, 199, 200, 201, 202, 203, 204, 205, 206,
       207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220, 221, 222, 223,
       224, 225, 226, 227, 228, 229, 230, 231, 232, 233, 234, 235, 236, 237, 238, 239, 240,
       241, 242, 243, 244, 245, 246, 247, 248, 249, 250, 251, 252, 253, 254, 255]
  - { Name: Scratch, Format: UInt32, Stride: 4, FillSize: 1024 }
  - Name: Words16
    Format: UInt32
    Stride: 16
    Data:
      [0, 1, 2, 3, 4, 5, 6, 7]
  - Name: Words48
    Format: UInt32
    Stride: 48
    Data:
      [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23]
  - { Name: Zeros8, Format: UInt32, Stride: 8, FillSize: 64 }
  - { Name: Zeros16, Format: UInt32, Stride: 16, FillSize: 128 }
  - { Name: Zeros24, Format: UInt32, Stride: 24, FillSize: 192 }
  - { Name: Zeros48, Format: UInt32, Stride: 48, FillSize: 384 }
  - Name: Eight
    Format: UInt32
    Stride: 4
    ArraySize: 8
    Data:
      [[0, 1, 0, 0], [10, 11, 0, 0], [20, 21, 0, 0], [30, 31, 0, 0], [40, 41, 0, 0], [50,
       51, 0, 0], [60, 61, 0, 0], [70, 71, 0, 0]]
  - Name: Four
    Format: UInt32
    ArraySize: 4
    Data:
      - [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
      - [100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115]
      - [200, 201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212, 213, 214, 215]
      - [300, 301, 302, 303, 304, 305, 306, 307, 308, 309, 310, 311, 312, 313, 314, 315]
  - Name: Mips
    Format: Float32
    Channels: 4
    OutputProps: { Width: 4, Height: 4, Depth: 1, MipLevels: 3 }
    Data:
      [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22,
       23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43,
       44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64,
       65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83]
  - { Name: FloatTexels, Format: Float32, Channels: 4, FillSize: 256, OutputProps: { Width: 4, Height: 4, Depth: 1 } }
  - { Name: IntTexels, Format: Int32, FillSize: 64, OutputProps: { Width: 4, Height: 4, Depth: 1 } }
  - { Name: Rows, Format: UInt32, Channels: 4, Data: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] }
  - { Name: Ints, Format: Int32, FillSize: 64 }
  - { Name: Floats, Format: Float32, Channels: 4, FillSize: 64 }
Samplers:
  - { Name: Point, MinFilter: Nearest, MagFilter: Nearest }
  - { Name: Linear }
  - { Name: Less, Kind: SamplerComparison, ComparisonOp: Less, MinFilter: Nearest, MagFilter: Nearest }
Results:
  - { Result: The first word is the line that failed, Rule: BufferExact, Actual: Verdict, Expected: Passed }
DescriptorSets:
  - Resources:
      - { Name: Verdict, Kind: RWStructuredBuffer, DirectXBinding: { Register: 0, Space: 0 } }
      - { Name: Words, Kind: ByteAddressBuffer, DirectXBinding: { Register: 0, Space: 0 } }
      - { Name: Words, Kind: ConstantBuffer, DirectXBinding: { Register: 0, Space: 0 } }
      - { Name: Scratch, Kind: RWByteAddressBuffer, DirectXBinding: { Register: 1, Space: 0 } }
      - { Name: Words16, Kind: StructuredBuffer, DirectXBinding: { Register: 1, Space: 16 } }
      - { Name: Words48, Kind: StructuredBuffer, DirectXBinding: { Register: 1, Space: 48 } }
      - { Name: Zeros8, Kind: RWStructuredBuffer, DirectXBinding: { Register: 2, Space: 8 } }
      - { Name: Zeros16, Kind: RWStructuredBuffer, DirectXBinding: { Register: 2, Space: 16 } }
      - { Name: Zeros24, Kind: RWStructuredBuffer, DirectXBinding: { Register: 2, Space: 24 } }
      - { Name: Zeros48, Kind: RWStructuredBuffer, DirectXBinding: { Register: 2, Space: 48 } }
      - { Name: Eight, Kind: RWStructuredBuffer, HasCounter: true, DirectXBinding: { Register: 10, Space: 0 } }
      - { Name: Eight, Kind: StructuredBuffer, DirectXBinding: { Register: 10, Space: 0 } }
      - { Name: Four, Kind: ConstantBuffer, DirectXBinding: { Register: 10, Space: 0 } }
      - { Name: Mips, Kind: Texture2D, DirectXBinding: { Register: 2, Space: 0 } }
      - { Name: FloatTexels, Kind: RWTexture2D, DirectXBinding: { Register: 4, Space: 0 } }
      - { Name: IntTexels, Kind: RWTexture2D, DirectXBinding: { Register: 5, Space: 0 } }
      - { Name: Rows, Kind: Buffer, DirectXBinding: { Register: 3, Space: 0 } }
      - { Name: Ints, Kind: RWBuffer, DirectXBinding: { Register: 6, Space: 0 } }
      - { Name: Floats, Kind: RWBuffer, DirectXBinding: { Register: 7, Space: 0 } }
      - { Name: Point, Kind: Sampler, DirectXBinding: { Register: 0, Space: 0 } }
      - { Name: Linear, Kind: Sampler, DirectXBinding: { Register: 1, Space: 0 } }
      - { Name: Less, Kind: Sampler, DirectXBinding: { Register: 2, Space: 0 } }
      - { Name: Words, Kind: StructuredBuffer, HeapIndex: 100 }
      - { Name: Words, Kind: StructuredBuffer, HeapIndex: 101 }
      - { Name: Words, Kind: ConstantBuffer, HeapIndex: 102 }
      - { Name: Mips, Kind: Texture2D, HeapIndex: 103 }
      - { Name: Scratch, Kind: RWStructuredBuffer, HasCounter: true, HeapIndex: 104 }
      - { Name: Scratch, Kind: RWByteAddressBuffer, HeapIndex: 105 }
      - { Name: Point, Kind: Sampler, HeapIndex: 10 }
