// Launches the kernels of related/ that are built for one architecture, with its PTX.
#include <vector>

#include "device_array_test.hpp"

__global__ void accumulate(double* total, double value);
__global__ void add_lanes(unsigned* total);

namespace {

template <typename T>
class FeatureTest : public DeviceArrayTest<T> {
 protected:
  // From the architecture `built_for` up, the kernel turns `start` into `expected`. Below it, the
  // launch is refused.
  template <typename Launch>
  void expect_from(int built_for, T start, T expected, Launch launch) {
    cudaDeviceProp gpu{};
    ASSERT_EQ(cudaGetDeviceProperties(&gpu, 0), cudaSuccess);
    const bool runs = 10 * gpu.major + gpu.minor >= built_for;
    const std::vector<T> result = this->after({start}, [&] {
      launch();
      EXPECT_STREQ(cudaGetErrorString(cudaGetLastError()),
                   cudaGetErrorString(runs ? cudaSuccess : cudaErrorNoKernelImageForDevice));
    });
    EXPECT_EQ(result[0], runs ? expected : start);
  }
};

using AtomicDoubleGpu = FeatureTest<double>;
using WarpSumGpu = FeatureTest<unsigned>;

// Every partial sum is exact in a double, and none is in a float.
TEST_F(AtomicDoubleGpu, LosesNoThreadsAddition) {
  constexpr double start = 0x1p40;
  expect_from(75, start, start + 100 * 256 * 0.25,
              [&] { accumulate<<<100, 256>>>(on_device, 0.25); });
}

TEST_F(WarpSumGpu, AddsUpAllLanes) {
  expect_from(80, 0, 31 * 32 / 2, [&] { add_lanes<<<1, 32>>>(on_device); });
}

}  // namespace
