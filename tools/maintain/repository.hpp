// The address that the site's readers, and a new project's workflow, clone.
#pragma once

#include <string>

namespace lessons::cli {

// The web address for one that Git takes, without any user name or password. It has only characters
// that are safe in HTML, in Markdown and in a shell. Empty if there is none, as for a local path.
std::string web_address(const std::string& remote);

// That of the remote "origin" of the checkout in `root`, or "".
std::string address_of_origin(const std::string& root);

}  // namespace lessons::cli
