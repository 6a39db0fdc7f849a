#pragma once

#include <functional>

#include "cache/store.hpp"
#include "flags/plan.hpp"
#include "parse/parse.hpp"

namespace lint {

using ShowProgress = std::function<void(std::size_t done, std::size_t total)>;

// Gives a file's facts from the cache if all that they rest on is as it was, and else from Clang.
class CachedParser {
 public:
  CachedParser(const Plan& plan, Texts texts);

  // In parallel. `progress` is called from one thread at a time.
  std::vector<Parsed> parse_all(const std::vector<Job>& jobs, const ShowProgress& progress = {});

  // Compiles the job's libraries ahead, so that the server reads the next edit quickly.
  void prepare(const Job& job, const Parsed& parsed);

 private:
  struct Prepared;

  Parsed parse_one(const Job& job);
  std::string key_for(const char* kind, const Job& job) const;
  std::optional<Prepared> find_prepared(const Job& job);

  const Plan& plan_;
  const bool is_for_editor_;
  const Store store_;
  Disk disk_;
};

}  // namespace lint
