#include "../array.cuh"

__global__ void scale(float* values, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) values[i] *= 2;
}
void tested() {
  const int count = input();
  const Array<float> values(count);
  scale<<<(count + 255) / 256, 256>>>(values.get(), count);
  finish();
}

__global__ void untested(float* values) { values[blockIdx.x * blockDim.x + threadIdx.x] = 1; }
void ruled_out_by_the_host() {
  const int count = 32 * input();
  if (count % 256 != 0) return;
  const Array<float> values(count);
  untested<<<(count + 255) / 256, 256>>>(values.get());
  finish();
}
void padded() {
  const int blocks = (input() + 255) / 256;
  const Array<float> values(blocks * 256);
  untested<<<blocks, 256>>>(values.get());
  finish();
}
void callers_keep_the_relation(int size, int count) {
  const Array<float> values(size);
  scale<<<(count + 255) / 256, 256>>>(values.get(), count);
  finish();
}

__global__ void shift(const float* from, float* to, unsigned count) {
  const unsigned before = threadIdx.x - 1;
  if (before < count) to[before] = from[before];
}
void unsigned_test() {
  const Array<float> from(50), to(50);
  shift<<<1, 64>>>(from.get(), to.get(), 50);
  finish();
}

__global__ void blur(const float* from, float* to, int width, int height) {
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (column >= width || row >= height) return;
  float sum = 0;
  for (int step = -1; step <= 1; ++step)
    sum += from[min(max(row + step, 0), height - 1) * width + column];
  to[row * width + column] = sum;
}
void clamped() {
  const int width = input(), height = input();
  const Array<float> from(width * height), to(width * height);
  blur<<<dim3((width + 15) / 16, (height + 15) / 16), dim3(16, 16)>>>(from.get(), to.get(), width,
                                                                      height);
  finish();
}

__global__ void edges(const float* heights, float* rises, int count) {
  const int i = threadIdx.x;
  if (i == 0 || i >= count - 1) return;
  rises[i] = heights[i + 1] - heights[i - 1];
}
__global__ void pairs(float* values, int count) {
  for (int i = 2 * threadIdx.x; i != count && i < count; i += 2 * blockDim.x) values[i + 1] = 0;
}
__global__ void gather(const int* indices, const float* from, float* to) {
  to[threadIdx.x] = from[indices[threadIdx.x]];
}
void other_tests() {
  const Array<float> heights(50), rises(64);
  const Array<int> indices(64);
  edges<<<1, 64>>>(heights.get(), rises.get(), 50);
  pairs<<<1, 4>>>(heights.get(), 50);
  gather<<<1, 64>>>(indices.get(), heights.get(), rises.get());
  finish();
}

__global__ void number_up_to(int* values, int last) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i <= last) values[i] = i;
}
void test_of_the_last_index() {
  const Array<int> values(1024);
  number_up_to<<<4, 256>>>(values.get(), 1023);
  finish();
}

__global__ void signed_again(int* values) {
  const int before = (threadIdx.x - 8) / 1u;
  if (before >= 0) values[before] = 1;
}
void wrapped_below_zero() {
  const Array<int> values(56);
  signed_again<<<1, 64>>>(values.get());
  finish();
}
