// A report, as an editor shows it in one file.
#pragma once

#include <llvm/Support/JSON.h>

#include "report/report.hpp"
#include "server/request.hpp"

namespace lint {

// Both give a result of check_for_server.
llvm::json::Object result_for(const Report& report, const Request& request);
llvm::json::Object result_for_failure(const std::string& cause);

std::string checksum_on_disk(const std::string& file);

}  // namespace lint
