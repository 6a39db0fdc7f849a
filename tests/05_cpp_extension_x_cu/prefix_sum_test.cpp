#include "prefix_sum.hpp"

#include <cuda_runtime_api.h>

#include "failing_runtime.hpp"
#include "gpu_test.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names.
extern "C" {
decltype(cudaGetDevice) __real_cudaGetDevice;
decltype(cudaDeviceGetAttribute) __real_cudaDeviceGetAttribute;
decltype(cudaLaunchCooperativeKernel) __real_cudaLaunchCooperativeKernel;

cudaError_t __wrap_cudaGetDevice(int* device) { return or_fail(__real_cudaGetDevice(device)); }
cudaError_t __wrap_cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device) {
  return or_fail(__real_cudaDeviceGetAttribute(value, attribute, device));
}
cudaError_t __wrap_cudaLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block,
                                               void** arguments, size_t shared,
                                               cudaStream_t stream) {
  return or_fail(
      __real_cudaLaunchCooperativeKernel(kernel, grid, block, arguments, shared, stream));
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace {

using PrefixSumGpu = GpuTest;

TEST_F(PrefixSumGpu, WorksFromPlainCpp) {
  EXPECT_EQ(prefix_sum<int>({5, -7, 2}), (std::vector<int>{5, -2, 0}));
  EXPECT_EQ(prefix_sum<float>({1.5F, 2}), (std::vector<float>{1.5F, 3.5F}));
}

TEST_F(PrefixSumGpu, EachFailedCallIsNamedAndLeaksNothing) {
  expect_each_failure_named(
      {"finding the GPU", "counting multiprocessors", "allocating", "allocating", "copying in",
       "launching the scan", "copying back", "freeing"},
      [] { prefix_sum<int>({1, 2, 3}); });
}

}  // namespace
