#pragma once

#include <set>

#include "flags/files.hpp"
#include "flags/job.hpp"
#include "mend/code.hpp"
#include "walk/program.hpp"

namespace lint {

// All that the edits for one set of findings are made from.
class Scene {
 public:
  Scene(const std::vector<const Unit*>& units, const Toolkit& used_toolkit, const Texts& texts)
      : program(units), toolkit(used_toolkit), texts_(texts) {}

  const Code& code(const Span& span);  // Refuses a span that is not in the user's files.
  const Code& code(std::string_view file);
  bool mentions(std::string_view file, llvm::StringRef word) const;
  unsigned offset_of(const Place& place);

  std::vector<const Unit*> units_that_include(std::string_view file) const;
  bool reaches_host_compiler(std::string_view file) const;

  // The first of the `wishes` that `is_free` accepts, and that no other edit has taken in that
  // `scope`. If there is none, the last with a number.
  std::string new_name(const std::vector<std::string>& wishes, const Span& scope,
                       llvm::function_ref<bool(const std::string&)> is_free);

  const Program program;
  const Toolkit& toolkit;

 private:
  const Texts& texts_;
  std::map<std::string_view, Code> files_;
  std::set<std::tuple<std::string_view, unsigned, std::string>> taken_;
};

// A member's name without the `_` or `m_` that says that it is one.
std::string without_member_mark(llvm::StringRef name);

// As in "float* values", for Borrowing::declarator.
std::string declare(const std::string& declarator, const std::string& name);

}  // namespace lint
