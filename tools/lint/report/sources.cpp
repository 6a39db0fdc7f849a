#include "report/sources.hpp"

#include <llvm/ADT/StringExtras.h>

#include "flags/home.hpp"

namespace lint {

std::string lesson_page(std::string_view topic) {
  return own_pages() + '/' + std::string(topic) + "/README.md";
}

std::string rule_page(std::string_view rule) {
  return own_pages() + "/docs/lint/" + std::string(rule) + ".md";
}

std::string uri_of(llvm::StringRef path) {
  if (path.starts_with("https://") || path.starts_with("http://")) return path.str();
  std::string uri = path.starts_with("/") ? "file://" : "";
  for (const char each : path) {
    const bool is_safe = llvm::isAlnum(each) || llvm::StringRef("/-._~").contains(each);
    uri += is_safe ? std::string(1, each) : "%" + llvm::toHex(llvm::StringRef(&each, 1));
  }
  return uri;
}

Sources::Sources(Texts texts) : texts_(std::move(texts)), folder_(resolve_path(".") + "/") {}

const std::vector<llvm::StringRef>& Sources::lines_of(std::string_view file) {
  const auto [known, is_new] = files_.try_emplace(file);
  File& source = known->second;
  if (is_new) {
    source.text = read_file(std::string(file), texts_).value_or("");
    for (llvm::StringRef rest = source.text; !rest.empty();) {
      source.lines.push_back(rest.take_front(rest.find_first_of("\r\n")));
      rest = rest.drop_front(source.lines.back().size());
      rest = rest.substr(rest.starts_with("\r\n") ? 2 : 1);
    }
  }
  return source.lines;
}

llvm::StringRef Sources::line(std::string_view file, unsigned number) {
  return number >= 1 && number <= line_count(file) ? lines_of(file)[number - 1] : "";
}

llvm::StringRef Sources::word_at(const Place& place) {
  const llvm::StringRef rest = line(place.file, place.line).substr(place.column - 1);
  const llvm::StringRef word = rest.take_while(
      [](char byte) { return llvm::isAlnum(byte) || byte == '_' || !llvm::isASCII(byte); });
  return word.empty() ? rest.take_front() : word;
}

std::string Sources::name(std::string_view file) const {
  llvm::StringRef path = file;
  path.consume_front(folder_);
  return path.str();
}

}  // namespace lint
