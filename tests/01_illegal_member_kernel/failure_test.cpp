#include <cuda_runtime_api.h>

#include <stdexcept>
#include <vector>

#include "failing_runtime.hpp"
#include "gpu_test.hpp"
#include "scaler.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names.
extern "C" {
decltype(cudaGetLastError) __real_cudaGetLastError;

cudaError_t __wrap_cudaGetLastError() { return or_fail(__real_cudaGetLastError()); }
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace {

using FailureGpu = GpuTest;

TEST_F(FailureGpu, EachFailedCallIsNamedAndLeaksNothing) {
  expect_each_failure_named(
      {"allocating", "copying in", "launching scale", "copying back", "freeing"},
      [] { Scaler(2).apply({1, 2, 3}); });
}

TEST_F(FailureGpu, ProvokedOutOfMemoryDoesNotSpoilTheNextCall) {
  make_next_allocation_too_large();
  EXPECT_THROW(Scaler(2).apply({1}), std::runtime_error);
  EXPECT_EQ(Scaler(2).apply({1}), std::vector<float>{2});
}

}  // namespace
