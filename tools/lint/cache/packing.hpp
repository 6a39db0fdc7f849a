// Facts as bytes, and back. Only the same build of lint reads them, and only after their checksum
// has matched, so the form may change freely.
#pragma once

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/LEB128.h>
#include <llvm/Support/MathExtras.h>

#include "cache/fields.hpp"

namespace lint {

// A unit's facts point at each other. Such a pointer is kept as a position among these.
inline std::vector<const void*> targets_in(const Unit& unit) {
  std::vector<const void*> all{&unit};
  for (const Function& each : unit.functions) all.push_back(&each);
  for (const Global& each : unit.globals) all.push_back(&each);
  for (const Type& each : unit.types) all.push_back(&each);
  for (const VirtualTable& each : unit.tables) all.push_back(&each);
  return all;
}

constexpr std::size_t packed_alignment = 8;  // Of a StringRef's bytes, which Clang reads in place.

class Packer {
 public:
  template <typename... Values>
  void operator()(const Values&... values) {
    (add(values), ...);
  }

  std::string bytes;

 private:
  template <typename Value>
  void add(const Value& value) {
    if constexpr (std::is_scalar_v<Value>) {
      std::array<std::uint8_t, 10> digits{};
      const unsigned count = llvm::encodeSLEB128(static_cast<std::int64_t>(value), digits.data());
      bytes.append(digits.begin(), digits.begin() + count);
    } else {
      with_fields(*this, const_cast<Value&>(value));
    }
  }

  void add(const std::string& text) {
    add(text.size());
    bytes += text;
  }
  void add(llvm::StringRef bulk) {
    add(bulk.size());
    bytes.resize(llvm::alignTo(bytes.size(), packed_alignment));
    bytes += bulk;
  }
  void add(std::string_view name) {
    const auto [known, is_new] = names_.try_emplace(name, names_.size());
    add(known->second);
    if (is_new) add(std::string(name));
  }

  template <typename First, typename Second>
  void add(const std::pair<First, Second>& pair) {
    (*this)(pair.first, pair.second);
  }
  template <template <typename...> class Container, typename... Parts>
  auto add(const Container<Parts...>& all) -> decltype(all.size(), void()) {
    add(all.size());
    for (const auto& each : all) add(each);
  }

  template <typename Target>
  void add(const Target* target) {
    add(targets_.at(target));
  }
  void add(const Home* home) {
    add(home != nullptr);
    if (home != nullptr) (*this)(std::string_view(home->key), home->name);
  }
  void add(const std::shared_ptr<Unit>& unit) {
    add(unit != nullptr);
    if (unit == nullptr) return;
    (*this)(unit->functions.size(), unit->globals.size(), unit->types.size(), unit->tables.size());
    for (const void* each : targets_in(*unit)) targets_.try_emplace(each, targets_.size());
    add(*unit);
  }

  llvm::StringMap<std::size_t> names_;
  llvm::DenseMap<const void*, std::size_t> targets_{{nullptr, 0}};
};

class Unpacker {
 public:
  explicit Unpacker(llvm::StringRef bytes) : start_(bytes.bytes_begin()), next_(start_) {}

  template <typename... Values>
  void operator()(Values&... values) {
    (take(values), ...);
  }

 private:
  std::int64_t number() { return llvm::decodeSLEB128AndInc(next_, nullptr); }
  llvm::StringRef text(std::size_t size) {
    return {reinterpret_cast<const char*>(std::exchange(next_, next_ + size)), size};
  }

  template <typename Value>
  void take(Value& value) {
    if constexpr (std::is_scalar_v<Value>) {
      value = static_cast<Value>(number());
    } else {
      with_fields(*this, value);
    }
  }

  void take(std::string& value) { value = text(number()); }
  void take(llvm::StringRef& bulk) {
    const std::size_t size = number();
    next_ = start_ + llvm::alignTo(next_ - start_, packed_alignment);
    bulk = text(size);
  }
  void take(std::string_view& name) {
    const std::size_t position = number();
    if (position == names_.size()) names_.push_back(intern(text(number())));
    name = names_[position];
  }

  template <typename First, typename Second>
  void take(std::pair<First, Second>& pair) {
    (*this)(pair.first, pair.second);
  }
  template <template <typename...> class List, typename... Parts>
  auto take(List<Parts...>& all) -> decltype(all.resize(0)) {
    all.resize(number());
    for (auto& each : all) take(each);
  }
  template <template <typename...> class Map, typename Key, typename Value, typename... Rest>
  auto take(Map<Key, Value, Rest...>& all) -> decltype(all.key_comp(), void()) {
    for (std::size_t left = number(); left > 0; --left) {
      std::pair<Key, Value> entry{};
      take(entry);
      all.insert(all.end(), std::move(entry));
    }
  }

  template <typename Target>
  void take(const Target*& target) {
    target = static_cast<const Target*>(targets_[number()]);
  }
  void take(const Home*& home) {
    if (number() == 0) return;
    std::string_view key;
    std::string_view name;
    (*this)(key, name);
    home = home_for(std::string(key), name);
  }
  void take(std::shared_ptr<Unit>& unit) {
    if (number() == 0) return;
    unit = std::make_shared<Unit>();
    unit->functions.resize(number());
    unit->globals.resize(number());
    unit->types.resize(number());
    unit->tables.resize(number());
    llvm::append_range(targets_, targets_in(*unit));
    take(*unit);
  }

  const std::uint8_t* start_;
  const std::uint8_t* next_;
  std::vector<std::string_view> names_;
  std::vector<const void*> targets_{nullptr};
};

template <typename... Values>
std::string packed(const Values&... values) {
  Packer packer;
  packer(values...);
  return std::move(packer.bytes);
}

}  // namespace lint
