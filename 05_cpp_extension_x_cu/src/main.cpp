#include <exception>
#include <iostream>
#include <numeric>
#include <vector>

#include "scanner.cuh"

int main() try {
  if (int gpus = 0; cudaGetDeviceCount(&gpus) != cudaSuccess || gpus == 0) {
    std::cerr << "Found no GPU to run on.\n";
    return 1;
  }

  Scanner scanner;
  const std::vector<int> totals = scanner.scan_host<int>({3, 1, 4, 1, 5, 9});
  std::cout << "running totals of 3 1 4 1 5 9:";
  for (const int total : totals) std::cout << ' ' << total;
  std::cout << '\n';

  std::vector<double> numbers(1'000'000);
  std::iota(numbers.begin(), numbers.end(), 1.0);
  const double sum = scanner.scan_host(numbers).back();
  std::cout << "sum of 1 to 1000000: " << static_cast<long long>(sum) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
