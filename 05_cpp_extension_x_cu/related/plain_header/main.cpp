#include <exception>
#include <iostream>
#include <vector>

#include "prefix_sum.hpp"

int main() try {
  if (!gpu_present()) {
    std::cerr << "Found no GPU to run on.\n";
    return 1;
  }

  const std::vector<int> ints = prefix_sum<int>({3, 1, 4});
  const std::vector<float> floats = prefix_sum<float>({0.5F, 0.25F, 0.125F});
  std::cout << "int:";
  for (const int total : ints) std::cout << ' ' << total;
  std::cout << "\nfloat:";
  for (const float total : floats) std::cout << ' ' << total;
  std::cout << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
