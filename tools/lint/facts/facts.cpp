#include "facts/facts.hpp"

#include <mutex>

namespace lint {

const Home* home_for(const std::string& key, std::string_view name) {
  static std::mutex mutex;
  static std::map<std::string, Home> homes;
  const std::lock_guard lock(mutex);
  return &homes.try_emplace(key, Home{key, intern(name)}).first->second;
}

}  // namespace lint
