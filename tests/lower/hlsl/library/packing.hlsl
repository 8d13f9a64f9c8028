// The functions that pack and unpack words.

// RUN: %dxc_target -T cs_6_6 -enable-16bit-types -w -Fo %t.o %s
// RUN: %offloader %S/../run/Inputs/expect.yaml %t.o

#include "../run/Inputs/expect.h"

void test() {
  uint8_t4_packed p = pack_u8(uint4(1, 2, 3, 260) + Z);
  EXPECT((uint)p, 0x04030201);
  int8_t4_packed q = pack_clamp_s8(int16_t4(-200, 2, 200, -1) + (int16_t)Z);
  EXPECT((uint)q, 0xFF7F0280);
  EXPECT(unpack_s8s16(q), int16_t4(-128, 2, 127, -1));
  EXPECT(unpack_u8u16(p).w, 4);
  EXPECT(unpack_u8u32(p).z, 3);
  EXPECT(pack_s8(int4(-1, 0, 0, Z)), 255);
  EXPECT(pack_clamp_u8(int16_t4(-1, 300, 0, 1)), 0x0100FF00);
  EXPECT(dot4add_i8packed(q, p, 1), -128 + 4 + 381 - 4 + 1);
  EXPECT(dot4add_u8packed(q, p, 1), 128 + 4 + 381 + 1020 + 1);
  EXPECT(AddUint64(uint4(-1, 0, 1, 2) + Z, uint4(1, 0, 3, 4)), uint4(0, 1, 4, 6));
  uint2 lo, hi;
  asuint(double2(1, 2) + Z, lo, hi);
  EXPECT(hi, uint2(0x3ff00000, 0x40000000));
  EXPECT(msad4(0xA100B2C3 + Z, uint2(0xD7B0C372, 0x4F57C2A3), uint4(1, 2, 3, 4)),
         uint4(153, 6, 92, 113));
  EXPECT(f16tof32(0xABCD3C00 + Z), 1);
  EXPECT(f32tof16(1e10 + Z), 0x7bff);
}
