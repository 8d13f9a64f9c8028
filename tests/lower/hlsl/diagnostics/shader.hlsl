// RUN: %clang_cc1 -triple dxil-pc-shadermodel6.6-library -verify -verify-ignore-unexpected=note %s
// Registers, semantics and root signatures.

struct Custom { __hlsl_resource_t [[hlsl::resource_class(SRV)]] handle; };
struct Holder { Custom custom; };
Custom first : register(u0); // expected-error {{binding type 'u' only applies to UAV resources}}
Holder second : register(s0); // expected-warning {{only applies to types containing sampler state}}
RWBuffer<int> many[8] : register(u4294967290); // expected-error {{should not exceed 4294967295}}
RWBuffer<bool> flags; // expected-error {{constraints not satisfied for class template 'RWBuffer'}}
cbuffer Constants { float gain : packoffset(c0.q); } // expected-error {{invalid component 'q' used}}

void typo(unsigned id : SV_GroupIdx); // expected-error {{unknown HLSL semantic 'SV_GroupIdx'}}
[shader("pixel")] void shade(unsigned id : SV_GroupID) {} // expected-error {{unsupported in 'pixel' shaders, requires compute}}
[shader("vertex")] void place(float a : UV, float b : UV0) {} // expected-error {{semantic index overlap UV0}}

// expected-error@+2 {{invalid parameter of CBV}}
// expected-error@+1 {{did not specify mandatory parameter 't register'}}
[RootSignature("CBV(b0, colour = 1), SRV(space = 1)")] void syntax();
// expected-error@+1 {{resource ranges u[3;3] and u[1;unbounded) overlap within space = 0 and visibility = Pixel}}
[RootSignature("DescriptorTable(UAV(u1, numDescriptors = unbounded)), UAV(u3, visibility = SHADER_VISIBILITY_PIXEL)")] void overlap();
// expected-error@+1 {{invalid flags for version 1.1}}
[RootSignature("SRV(t0, flags = DATA_STATIC | DATA_VOLATILE)")] void both();
[RootSignature("SRV(t0, visibility = SHADER_VISIBILITY_HULL), SRV(t0, visibility = SHADER_VISIBILITY_PIXEL)")] void apart();
