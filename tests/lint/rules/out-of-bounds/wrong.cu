#include "../array.cuh"

__global__ void scale(float* values, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  values[i] *= 2;  // warning
}
void no_test() {
  const int count = input();
  const Array<float> values(count);
  scale<<<(count + 255) / 256, 256>>>(values.get(), count);
  finish();
}

__global__ void clear(float* values, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i > count) return;  // error
  values[i] = 0;
}
void one_too_many() {
  const Array<float> values(1000);
  clear<<<4, 256>>>(values.get(), 1000);
  finish();
}

// With this count, there happens to be no spare thread.
__global__ void halve(float* values, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i <= count) values[i] /= 2;  // warning
}
float whole_blocks() {
  const Array<float> values(1024);
  halve<<<4, 256>>>(values.get(), 1024);
  finish();
  return values.at(0);
}

// Only the grid tells how many elements there are.
__global__ void number(int* values, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i <= count) values[i] = i;  // warning
}
void number_all(int* values, int count) {
  number<<<(count + 255) / 256, 256>>>(values, count);
  finish();
}

__global__ void fall(const float* heights, float* falls, int count) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x)
    falls[i] = heights[i] - heights[i + 1];  // error
}
void last_round_of_a_stride() {
  const Array<float> heights(5000), falls(5000);
  fall<<<2, 64>>>(heights.get(), falls.get(), 5000);
  finish();
}

__global__ void rise(const float* heights, float* rises) {
  const int i = threadIdx.x;
  rises[i] = heights[i] - heights[i - 1];  // error
}
void before_the_start() {
  const Array<float> heights(64), rises(64);
  rise<<<1, 64>>>(heights.get(), rises.get());
  finish();
}

__global__ void paint(int* pixels, int width, int height) {
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (column < width) pixels[row * width + column] = 1;  // warning
}
void rows_past_the_end() {
  const int width = input(), height = input();
  const Array<int> pixels(width * height);
  paint<<<dim3((width + 15) / 16, (height + 15) / 16), dim3(16, 16)>>>(pixels.get(), width, height);
  finish();
}

__global__ void stage(float* values) {
  __shared__ float tile[128];
  tile[threadIdx.x] = values[threadIdx.x];  // error
  __syncthreads();
  values[threadIdx.x] = tile[threadIdx.x / 2];
}
void block_larger_than_tile() {
  const Array<float> values(256);
  stage<<<1, 256>>>(values.get());
  finish();
}

__global__ void stage_doubles(double* values) {
  extern __shared__ double staged[];
  staged[threadIdx.x] = values[threadIdx.x];  // error
}
void dynamic_size_of_another_type() {
  const Array<double> values(256);
  stage_doubles<<<1, 256, 256 * sizeof(float)>>>(values.get());
  finish();
}

void long_copy() {
  const Array<float> values(100);
  float all[128] = {};
  check(cudaMemcpy(values.get(), all, sizeof all, cudaMemcpyHostToDevice));  // error
}

void bytes_for_elements() {
  const Array<float> values(64);
  fill<<<1, 2>>>(values.get() + 2 * sizeof(float));  // warning
  finish();
  expect(values.at(2) == 1);
}
