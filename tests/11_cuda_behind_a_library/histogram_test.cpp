#include "histogram.hpp"

#include <random>
#include <stdexcept>
#include <utility>
#include <vector>

#include "gpu_test.hpp"
#include "histogram_c.h"

#if defined(CUDART_VERSION) || defined(CUDA_VERSION)
#error "The library's public headers must include nothing of CUDA."
#endif

namespace {

using HistogramGpu = GpuTest;
using Counts = std::array<std::uint64_t, 256>;

std::vector<unsigned char> random_bytes(std::size_t count) {
  std::mt19937 random(11);
  std::vector<unsigned char> bytes(count);
  for (unsigned char& byte : bytes) byte = static_cast<unsigned char>(random());
  return bytes;
}

Counts count_in_a_loop(const std::vector<unsigned char>& bytes) {
  Counts counts{};
  for (const unsigned char byte : bytes) ++counts[byte];
  return counts;
}

TEST_F(HistogramGpu, MatchesAPlainLoop) {
  constexpr int chunk = 1 << 22;  // What the library copies at a time.
  for (const std::size_t count : {0, 1, 255, 256, 257, chunk + 1}) {
    const std::vector<unsigned char> bytes = random_bytes(count);
    Histogram histogram;
    histogram.add(bytes.data(), count);
    EXPECT_EQ(histogram.counts(), count_in_a_loop(bytes)) << count << " bytes";
  }
}

TEST_F(HistogramGpu, CountsAddUpAndSurviveMoves) {
  const std::vector<unsigned char> bytes = random_bytes(1000);
  Histogram first;
  first.add(bytes.data(), 300);
  Histogram second(std::move(first));
  second.add(bytes.data() + 300, 700);
  Histogram third;
  third.add(bytes.data(), 5);
  third = std::move(second);
  EXPECT_EQ(third.counts(), count_in_a_loop(bytes));
}

TEST_F(HistogramGpu, CInterfaceMatchesAPlainLoop) {
  for (const std::size_t count : {0, 1000}) {
    const std::vector<unsigned char> bytes = random_bytes(count);
    Counts counts;
    counts.fill(99);
    ASSERT_EQ(histogram_count(bytes.data(), count, counts.data()), HISTOGRAM_OK);
    EXPECT_EQ(counts, count_in_a_loop(bytes)) << count << " bytes";
  }
}

TEST_F(HistogramGpu, ProvokedFailureIsAnExceptionInCppAndAStatusInC) {
  EXPECT_THROW(Histogram().add(nullptr, 1), std::runtime_error);
  Counts counts{};
  EXPECT_EQ(histogram_count(nullptr, 1, counts.data()), HISTOGRAM_FAILED);
  EXPECT_STREQ(histogram_last_error(), "copying in: invalid argument");

  const unsigned char byte = 7;
  EXPECT_NO_THROW(Histogram().add(&byte, 1)) << "the failure spoilt the next call";
}

TEST_F(HistogramGpu, HugeInput) {
  const std::size_t count = (std::size_t{1} << 32) + 3;
  if (!memory_allows(0, count)) GTEST_SKIP() << "too little memory for 2^32 bytes";
  std::vector<unsigned char> bytes(count, 7);
  bytes.back() = 200;
  Counts expected{};
  expected[7] = count - 1;
  expected[200] = 1;

  Histogram histogram;
  histogram.add(bytes.data(), count);
  EXPECT_EQ(histogram.counts(), expected);
}

}  // namespace
