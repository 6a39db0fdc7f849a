// Makes one CUDA call fail. In a suite that links failing_runtime, the linker routes cudaMalloc,
// cudaMemcpy and cudaFree through it.
#pragma once

#include <cuda_runtime_api.h>

#include <functional>
#include <string>
#include <vector>

// `status`, unless it is this call's turn to fail. For a suite's wrappers of further functions.
cudaError_t or_fail(cudaError_t status);

// The next cudaMalloc asks the real runtime for more than any GPU has.
void make_next_allocation_too_large();

// Runs `job` once for each of `steps`, its CUDA calls in order, with that call failing. Each time
// it must throw a std::runtime_error that names the step, and free all that it allocated.
void expect_each_failure_named(const std::vector<std::string>& steps,
                               const std::function<void()>& job);
