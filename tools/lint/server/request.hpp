#pragma once

#include "cache/packing.hpp"

namespace lint {

// What the server asks of one check.
struct Request {
  std::string file;
  Texts texts;                              // Of all open files.
  std::map<std::string, std::string> uris;  // As the editor knows those.
  std::string cache;
  bool is_first = false;  // The rest of the program may take long to read.
  bool may_prepare = false;
};

template <typename Archive>
void with_fields(Archive& archive, Request& request) {
  auto& [file, texts, uris, cache, is_first, may_prepare] = request;
  archive(file, texts, uris, cache, is_first, may_prepare);
}

}  // namespace lint
