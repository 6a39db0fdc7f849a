#include "brighten.hpp"

#include <algorithm>
#include <vector>

#include "device_array_test.hpp"

namespace {

using BrightenGpu = DeviceArrayTest<std::uint8_t>;

TEST(Brighten, NoPixelsNeedNoGpu) { EXPECT_NO_THROW(brighten(nullptr, 0, 40)); }

TEST_F(BrightenGpu, MatchesAPlainLoop) {
  for (const std::size_t count : {1, 255, 256, 257, 10'007}) {
    std::vector<std::uint8_t> pixels(count + 1);  // The last one must stay as it is.
    for (std::size_t i = 0; i < count; ++i) pixels[i] = static_cast<std::uint8_t>(i * 7);
    std::vector<std::uint8_t> expected = pixels;
    for (std::size_t i = 0; i < count; ++i) {
      expected[i] = static_cast<std::uint8_t>(pixels[i] > 215 ? 255 : pixels[i] + 40);
    }
    EXPECT_EQ(after(pixels, [&] { brighten(on_device, count, 40); }), expected)
        << count << " pixels";
  }
}

TEST_F(BrightenGpu, HugeImage) {
  const std::size_t count = (std::size_t{1} << 32) + 3;
  if (!memory_allows(count, count)) GTEST_SKIP() << "too little memory for 2^32 pixels";
  const auto pixels =
      after(std::vector<std::uint8_t>(count, 2), [&] { brighten(on_device, count, 40); });
  EXPECT_EQ(static_cast<std::size_t>(std::count(pixels.begin(), pixels.end(), 42)), count);
}

}  // namespace
