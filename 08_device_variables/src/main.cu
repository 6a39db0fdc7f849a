#include <exception>
#include <iostream>
#include <vector>

#include "filter.hpp"

int main() try {
  if (int gpus = 0; cudaGetDeviceCount(&gpus) != cudaSuccess || gpus == 0) {
    std::cerr << "Found no GPU to run on.\n";
    return 1;
  }

  for (const Weights& weights : {Weights{0.5F, 0.25F, 0.25F}, Weights{1, -1, 0}}) {
    set_weights(weights);
    const std::vector<float> filtered = filter({4, 8, 4, 0, 12});
    std::cout << "4 8 4 0 12 with weights";
    for (const float weight : weights) std::cout << ' ' << weight;
    std::cout << ':';
    for (const float value : filtered) std::cout << ' ' << value;
    std::cout << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
