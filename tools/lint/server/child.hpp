#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <sys/types.h>

#include <cstdio>
#include <optional>
#include <string>

namespace lint {

// This program once more, with --check-for-server. It ends with this object.
class Child {
 public:
  explicit Child(llvm::ArrayRef<char*> words);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  void tell(llvm::StringRef request);
  std::optional<std::string> read_line();  // Nothing, once it has ended.
  void stop() const;                       // Another thread may call this.
  bool has_ended();

 private:
  pid_t id_ = 0;
  std::FILE* channel_ = nullptr;
};

}  // namespace lint
