#pragma once

#include <llvm/Support/LSP/Transport.h>

#include <condition_variable>
#include <deque>
#include <thread>

#include "server/child.hpp"

namespace lint {

// The open files, and the thread that checks them: one at a time, and the last edited first.
class Documents {
 public:
  using Uri = llvm::lsp::URIForFile;
  using Reply = llvm::lsp::Callback<llvm::json::Value>;

  Documents(llvm::ArrayRef<char*> words, std::string cache,
            llvm::lsp::OutgoingNotification<llvm::json::Value> publish);
  ~Documents();

  void open(const Uri& uri, std::string text, std::int64_t version);
  void change(const Uri& uri, std::string text, std::int64_t version);
  void save(const Uri& uri);
  void close(const Uri& uri);

  llvm::json::Value hover(const Uri& uri, const llvm::lsp::Position& position);
  // It replies when the check of the present text has found its edits.
  void find_actions(const Uri& uri, const llvm::lsp::Range& range, Reply reply);

 private:
  struct Document {
    std::string file, text;
    std::int64_t version = 0;
    bool is_new = true;  // No check of it has come to an end.
    llvm::json::Object result = {};
    std::optional<llvm::json::Array> shown = {};  // For this version.
    std::vector<std::pair<llvm::lsp::Range, Reply>> waiting = {};
    std::unique_ptr<Child> preparing = {};
  };

  void check_first(const std::string& uri);
  void check_all(const std::string& first);
  void check_until_closed();
  void check(const std::string& uri, std::unique_lock<std::mutex>& lock);
  void accept(const std::string& uri, llvm::json::Object result);
  static void answer_waiting(Document& document);

  const llvm::ArrayRef<char*> words_;
  const std::string cache_;
  llvm::lsp::OutgoingNotification<llvm::json::Value> publish_;

  std::mutex mutex_;  // For all that follows.
  std::condition_variable has_work_;
  std::map<std::string, Document> open_;  // By URI.
  std::deque<std::string> unchecked_;     // One stays here until its check has ended.
  Child* running_ = nullptr;              // Null once its results are no longer wanted.
  bool is_closed_ = false;
  std::thread checker_;
};

}  // namespace lint
