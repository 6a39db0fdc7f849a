#include "filters.hpp"

#include <algorithm>
#include <vector>

#include "device_array_test.hpp"

namespace {

class FiltersGpu : public DeviceArrayTest<float> {
 protected:
  // The pixel after the last is out of range, so that either kernel would show if it touched it.
  template <typename Reference>
  void expect_filter(decltype(brighten) filter, float setting, Reference reference) {
    for (const std::size_t count : {1, 255, 256, 257, 10'003}) {
      std::vector<float> pixels(count + 1, 999);
      std::vector<float> expected = pixels;
      for (std::size_t i = 0; i < count; ++i) {
        const int grey = static_cast<int>(i * 7 % 256);
        pixels[i] = static_cast<float>(grey);
        expected[i] = static_cast<float>(std::clamp(reference(grey), 0, 255));
      }
      const auto launch = [&] { EXPECT_EQ(filter(on_device, count, setting), cudaSuccess); };
      EXPECT_EQ(after(pixels, launch), expected) << count << " pixels, setting " << setting;
    }
  }
};

TEST(Filters, NoPixelsNeedNoGpu) {
  EXPECT_EQ(brighten(nullptr, 0, 1), cudaSuccess);
  EXPECT_EQ(change_contrast(nullptr, 0, 1), cudaSuccess);
}

TEST_F(FiltersGpu, BrightenMatchesAPlainLoop) {
  expect_filter(brighten, 70, [](int grey) { return grey + 70; });
  expect_filter(brighten, -70, [](int grey) { return grey - 70; });
}

TEST_F(FiltersGpu, ContrastMatchesAPlainLoop) {
  expect_filter(change_contrast, 3, [](int grey) { return 3 * grey - 256; });
  expect_filter(change_contrast, -1, [](int grey) { return 256 - grey; });
}

TEST_F(FiltersGpu, HugeInput) {
  const std::size_t count = (std::size_t{1} << 31) + 3;
  if (!memory_allows(count * sizeof(float), 0)) GTEST_SKIP() << "too little memory for 2^31 pixels";
  allocate(count);
  ASSERT_EQ(cudaMemset(on_device, 0, count * sizeof(float)), cudaSuccess);
  ASSERT_EQ(brighten(on_device, count, 300), cudaSuccess);
  ASSERT_EQ(change_contrast(on_device, count, 0.5F), cudaSuccess);
  for (const std::size_t i : {std::size_t{0}, count / 2, count - 4, count - 3, count - 1}) {
    EXPECT_EQ(element(i), 191.5F) << i;  // Halfway from white to mid-grey.
  }
}

}  // namespace
