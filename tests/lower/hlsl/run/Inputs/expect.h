// For shaders that check themselves, under expect.yaml. Such a shader defines `test`.

// The line of the last check that failed, then whether any check ran, then a zero.
RWStructuredBuffer<uint> Verdict : register(u0);
// Word N holds N, as it does in b0, which a test may declare with any type.
ByteAddressBuffer Words : register(t0);
// Zero at the start.
RWByteAddressBuffer Scratch : register(u1);

// Zero, which the compiler cannot know.
static const int Z = (int)Verdict[2];
static uint thread;

#define EXPECT(actual, ...) \
  do { Verdict[1] = 1; if (any((actual) != (__VA_ARGS__))) Verdict[0] = __LINE__; } while (false)

#ifndef THREADS
#define THREADS 1
#endif

void test();

[numthreads(THREADS, 1, 1)]
void main(uint index : SV_GroupIndex) {
  thread = index;
  test();
}
