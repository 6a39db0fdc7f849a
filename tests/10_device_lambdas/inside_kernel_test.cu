#include <vector>

#include "device_array_test.hpp"

__global__ void sum_squares(float x, float y, float* result);  // In related/inside_kernel.cu.

namespace {

using InsideKernelGpu = DeviceArrayTest<float>;

TEST_F(InsideKernelGpu, ACaptureByReferenceChangesTheKernelsVariable) {
  EXPECT_EQ(after({-1}, [&] { sum_squares<<<1, 1>>>(3, -4, on_device); }), std::vector<float>{25});
}

}  // namespace
