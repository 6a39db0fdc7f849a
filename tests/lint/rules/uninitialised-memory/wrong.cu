#include "../array.cuh"

__global__ void count(int* total) { atomicAdd(total, 1); }  // error
void never_cleared() {
  int* total = device_array<int>(1);
  count<<<4, 64>>>(total);
  finish();
  check(cudaFree(total));
}

__global__ void deposit(float* cells) { cells[blockIdx.x * blockDim.x + threadIdx.x] += 1; }
void one_row_cleared() {
  float* cells = device_array<float>(8 * 32);
  check(cudaMemset(cells, 0, 32 * sizeof(float)));  // error
  deposit<<<8, 32>>>(cells);
  finish();
  check(cudaFree(cells));
}

__global__ void count_in_block(int* total) {
  __shared__ int subtotal;
  atomicAdd(&subtotal, 1);  // error
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(total, subtotal);
}
void shared_counter() {
  const Array<int> total(1);
  count_in_block<<<4096, 64>>>(total.get());
  finish();
  expect(total.at(0) == 4096 * 64);
}

__global__ void count_rows(int* total, int rows) {
  __shared__ int ones[64];
  if (blockIdx.x * blockDim.x + threadIdx.x < rows) ones[threadIdx.x] = 1;
  __syncthreads();
  atomicAdd(total, ones[63 - threadIdx.x]);  // warning
}
// With so many blocks, the last one gets the shared memory that another has left.
void spare_threads_store_nothing() {
  const Array<int> total(1);
  count_rows<<<65536, 64>>>(total.get(), 65536 * 64 - 10);
  finish();
  expect(total.at(0) == 65536 * 64 - 10);
}
