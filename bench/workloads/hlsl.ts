// Large HLSL shaders, whose size is a number of parts of about ten lines.

const HEAD = `struct Particle { float3 position; float3 velocity; uint flags : 8; };
RWStructuredBuffer<Particle> Particles;
cbuffer Settings { float4x4 View; float Weights[16]; };
groupshared float Sums[64];
`;

function statements(part: number): string {
  return `Particle p = Particles[id + ${part}];
  float3 moved = mul(View, float4(p.position, 1)).xyz + p.velocity * ${part}.5;
  for (uint i = 0; i < p.flags; i++) {
    if (moved[i % 3] > Weights[i & 15]) break;
    total += dot(moved, normalize(p.velocity));
  }
  Sums[id] += WaveActiveSum(total);
  Particles[id].position = total > ${part} ? moved : -moved;`;
}

/** @param form Whether each part is a function of its own, or a block of the entry. */
export function largeShader(parts: number, form: "functions" | "blocks"): string {
  const each = (text: (part: number) => string): string =>
    Array.from({ length: parts }, (_, part) => text(part)).join("\n");
  const hasFunctions = form === "functions";
  const functions = hasFunctions
    ? each((part) => `void part${part}(uint id, inout float total) {\n  ${statements(part)}\n}`)
    : "";
  const body = each((part) => hasFunctions ? `part${part}(id, total);` : `{ ${statements(part)} }`);
  return `${HEAD}${functions}
[numthreads(64, 1, 1)]
void main(uint id : SV_GroupIndex) {
  float total = 0;
  ${body}
}
`;
}
