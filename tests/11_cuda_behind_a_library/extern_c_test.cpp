#include <gtest/gtest.h>

extern "C" float round_to_half(float value);  // In related/extern_c_fixed.cu.

// A half has 11 significant bits, so from 2048 to 4096 it holds only even numbers.
TEST(ExternC, TheFunctionLinksByItsCNameAndRounds) {
  EXPECT_EQ(round_to_half(2047), 2047);
  EXPECT_EQ(round_to_half(2048.5F), 2048);
  EXPECT_EQ(round_to_half(2049.5F), 2050);
}
