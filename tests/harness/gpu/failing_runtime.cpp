#include "failing_runtime.hpp"

#include <gtest/gtest.h>

#include <stdexcept>
#include <utility>

namespace {

int calls_before_failure = -1;
int live_allocations = 0;
bool ask_too_much = false;

}  // namespace

cudaError_t or_fail(cudaError_t status) {
  return calls_before_failure-- == 0 ? cudaErrorUnknown : status;
}

void make_next_allocation_too_large() { ask_too_much = true; }

void expect_each_failure_named(const std::vector<std::string>& steps,
                               const std::function<void()>& job) {
  live_allocations = 0;
  int position = 0;
  for (const std::string& step : steps) {
    calls_before_failure = position++;
    try {
      job();
      ADD_FAILURE() << "no exception when " << step << " fails";
    } catch (const std::runtime_error& error) {
      EXPECT_EQ(error.what(), step + ": unknown error");
    }
    EXPECT_EQ(live_allocations, 0) << step;
  }
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names.
extern "C" {
decltype(cudaMalloc) __real_cudaMalloc;
decltype(cudaMemcpy) __real_cudaMemcpy;
decltype(cudaFree) __real_cudaFree;

cudaError_t __wrap_cudaMalloc(void** pointer, size_t bytes) {
  if (const cudaError_t status = or_fail(cudaSuccess); status != cudaSuccess) return status;
  if (std::exchange(ask_too_much, false)) return __real_cudaMalloc(pointer, size_t{1} << 60);
  ++live_allocations;
  return __real_cudaMalloc(pointer, bytes);
}
cudaError_t __wrap_cudaMemcpy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind) {
  return or_fail(__real_cudaMemcpy(to, from, bytes, kind));
}
cudaError_t __wrap_cudaFree(void* pointer) {
  --live_allocations;
  return or_fail(__real_cudaFree(pointer));
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
