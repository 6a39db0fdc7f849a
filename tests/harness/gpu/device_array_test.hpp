#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <utility>
#include <vector>

#include "gpu_status.hpp"
#include "gpu_test.hpp"

// A GPU fixture with one array in device memory, which it frees after the test. A failed CUDA call
// throws, which ends the test as a failure.
template <typename T>
class DeviceArrayTest : public GpuTest {
 protected:
  void TearDown() override { release(); }

  // Replaces the array with an uninitialised one.
  void allocate(std::size_t count) {
    release();
    void* memory = nullptr;
    throw_if_failed(cudaMalloc(&memory, count * sizeof(T)));
    on_device = static_cast<T*>(memory);
  }

  // Puts `values` in the array, calls `launch`, and returns what its kernels leave there.
  template <typename Launch>
  std::vector<T> after(std::vector<T> values, Launch launch) {
    allocate(values.size());
    const std::size_t bytes = values.size() * sizeof(T);
    throw_if_failed(cudaMemcpy(on_device, values.data(), bytes, cudaMemcpyHostToDevice));
    launch();
    throw_if_failed(cudaGetLastError());
    throw_if_failed(cudaMemcpy(values.data(), on_device, bytes, cudaMemcpyDeviceToHost));
    return values;
  }

  T element(std::size_t index) const {
    T value{};
    throw_if_failed(cudaMemcpy(&value, on_device + index, sizeof value, cudaMemcpyDeviceToHost));
    return value;
  }

  T* on_device = nullptr;

 private:
  void release() {
    if (on_device != nullptr) throw_if_failed(cudaFree(std::exchange(on_device, nullptr)));
  }
};
