#include "histogram_c.h"

#include <algorithm>
#include <cstdio>
#include <exception>

#include "histogram.hpp"

namespace {

thread_local char last_error[256];  // Not a std::string, which could throw in turn.

HistogramStatus fail(const char* reason) {
  std::snprintf(last_error, sizeof(last_error), "%s", reason);
  return HISTOGRAM_FAILED;
}

}  // namespace

HistogramStatus histogram_count(const void* bytes, size_t count, uint64_t counts[256]) try {
  if (!Histogram::gpu_available()) return HISTOGRAM_NO_GPU;
  Histogram histogram;
  histogram.add(bytes, count);
  const auto result = histogram.counts();
  std::copy(result.begin(), result.end(), counts);
  return HISTOGRAM_OK;
} catch (const std::exception& error) {
  return fail(error.what());
} catch (...) {  // No exception may reach a C caller.
  return fail("unknown error");
}

const char* histogram_last_error() { return last_error; }
