// Sets what the walk went through against what stands in the source.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include "facts/coverage.hpp"
#include "facts/facts.hpp"
#include "facts/site.hpp"

namespace lint {

struct Unchecked {
  Place place;
  std::string_view kind;  // "kernel", "launch", a whole "file", or other "code".
  std::string cause;
};

struct Coverage {
  struct Count {
    std::size_t all = 0, checked = 0;
  };
  Count kernels, launches;
  std::vector<Unchecked> unchecked;  // Sorted by place.
};

using FileTest = llvm::function_ref<bool(std::string_view)>;

Coverage measure_coverage(const std::vector<Site>& sites, const std::vector<const Unit*>& units,
                          const Walked& walked, const std::vector<Unread>& left_out,
                          FileTest counts);

}  // namespace lint
