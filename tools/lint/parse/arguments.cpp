#include "parse/arguments.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/TargetParser/Host.h>
#include <llvm/TargetParser/Triple.h>

#include <algorithm>

#include "facts/limits.hpp"
#include "flags/home.hpp"

namespace lint {
namespace {

// What nvcc gives every file, and Clang does not.
constexpr const char* prelude = R"(
#pragma clang system_header
#define _NV_RSQRT_SPECIFIER  // From CUDA 13.2, a header that Clang leaves out defines it.
#include <__clang_cuda_runtime_wrapper.h>
#undef __managed__
#define __managed__ __attribute__((device, annotate("managed")))
#undef __grid_constant__
#define __grid_constant__
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <time.h>
#include <new>
#include <type_traits>
#define CUDA_LINT_MIXED(name) \
  template <class A, class B, class = typename std::enable_if< \
      std::is_convertible<A, double>::value && !std::is_class<A>::value && \
      std::is_convertible<B, double>::value && !std::is_class<B>::value>::type> \
  __host__ __device__ auto name(A, B, ...) -> decltype(A() + B());
CUDA_LINT_MIXED(min)
CUDA_LINT_MIXED(max)
#undef CUDA_LINT_MIXED
float rsqrtf(float);
__device__ void __nanosleep(unsigned);
#define CUDA_LINT_STORE(name) template <class T, class U> __device__ void name(T*, U, ...);
CUDA_LINT_STORE(__stcs)
CUDA_LINT_STORE(__stcg)
CUDA_LINT_STORE(__stwb)
CUDA_LINT_STORE(__stwt)
#undef CUDA_LINT_STORE
#define CUDA_LINT_LOAD(name) template <class T> __device__ T name(const T*, ...);
CUDA_LINT_LOAD(__ldca)
CUDA_LINT_LOAD(__ldcg)
CUDA_LINT_LOAD(__ldcs)
CUDA_LINT_LOAD(__ldcv)
CUDA_LINT_LOAD(__ldlu)
#undef CUDA_LINT_LOAD
)";

// The newest architecture that Clang knows and that is no newer than the one asked for.
int known_architecture(int wanted) {
  constexpr int known[] = {120, 100, 90, 89, 87, 86, 80, 75, 72, 70, 62, 61, 60, 53, 52};
  const int* match =
      std::find_if(std::begin(known), std::end(known), [&](int each) { return each <= wanted; });
  return match == std::end(known) ? 50 : *match;
}

// The prelude reads headers that nvcc does not, and a flag such as -DN=8 would break their
// parameters. So it sees only the macros that may be a library's settings: NDEBUG, and names
// with an underscore.
std::string shielded_prelude(const Job& job) {
  std::string before;
  std::string after;
  const std::vector<std::string>& words = job.flags.arguments;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::string name = words[i].substr(0, words[i].find_first_of("=("));
    if (words[i - 1] != "-D" || name == "NDEBUG" || !llvm::all_of(name, llvm::isAlnum)) continue;
    before += llvm::formatv("#pragma push_macro(\"{0}\")\n#undef {0}\n", name).str();
    after += llvm::formatv("#pragma pop_macro(\"{0}\")\n", name).str();
  }
  return before + prelude + after;
}

// A guessed header is reached through a made-up one in these folders. The second is searched last,
// so it hides nothing. They are deep, so that a name that starts with `..` stays inside.
std::string guesses_folder(bool for_system_names) {
  return built_in + (for_system_names ? "/quoted" : "/last") + "/1/2/3/4/5/6/7/8";
}

}  // namespace

std::vector<std::string> clang_arguments(const Job& job, const Toolkit& toolkit, Pass pass) {
  std::vector<std::string> all;
  const auto add = [&](std::initializer_list<std::string> more) { all.insert(all.end(), more); };
  add({built_in + "/clang++", "--no-default-config", "-fsyntax-only", "-w", "-resource-dir",
       own_headers() + "/clang", "-std=gnu++17", "-ferror-limit=0", "-fno-spell-checking",
       "-fno-caret-diagnostics", "-Wno-everything",
       "-ftemplate-depth=" + std::to_string(limits::template_depth)});

  // The user's code was written against the system's C++ library. lint has one for a system
  // without.
  const std::string target =
      llvm::Triple(llvm::sys::getProcessTriple()).getArchName().str() + "-linux-gnu";
  add({"--target=" + target});
  if (llvm::sys::fs::is_directory("/usr/include/c++")) {
    add({"--sysroot=/", "--gcc-toolchain=/usr"});
  } else {
    add({"--sysroot=" + own_headers() + "/system"});
    for (const char* folder : {"/c++", "/c++/" LINT_LIBRARY_TARGET, "/c++/backward"})
      add({"-stdlib++-isystem", own_headers() + folder});
  }

  if (pass == Pass::plain) {
    add({"-x", "c++"});
  } else {
    // Clang takes a toolkit that it does not know for a very old one. All from 12.0 are alike to
    // it.
    add({"-x", "cuda", "-nocudalib", "-nocudainc", "-fgpu-rdc", "--cuda-path=" + built_in,
         pass == Pass::cuda_host ? "--cuda-host-only" : "--cuda-device-only",
         "--cuda-gpu-arch=sm_" + std::to_string(known_architecture(device_architecture(job.flags))),
         "--cuda-feature=+ptx87", "-Xclang", "-target-sdk-version=12.0", "-Xclang",
         "-fcuda-allow-variadic-functions", "-include", built_in + "/prelude.h"});
  }

  for (const std::string& macro : nvcc_macros(job.flags, toolkit, pass)) add({"-D", macro});
  all.insert(all.end(), job.flags.arguments.begin(), job.flags.arguments.end());
  // Debian's toolkit is in /usr/include, which must stay behind the C++ library's folders.
  add({toolkit.include == "/usr/include" ? "-idirafter" : "-isystem", toolkit.include, "-isystem",
       toolkit.include + "/cccl", "-idirafter", built_in, "-iquote", guesses_folder(true),
       "-idirafter", guesses_folder(false)});
  return all;
}

std::vector<std::pair<std::string, std::string>> built_in_headers(const Job& job) {
  // Clang includes one header of cuRAND in every file, and a small toolkit has no cuRAND.
  std::vector<std::pair<std::string, std::string>> headers{
      {built_in + "/prelude.h", shielded_prelude(job)}, {built_in + "/curand_mtgp32_kernel.h", ""}};
  // The line marker ends the status of a system header, which the user's file would inherit.
  for (const auto& [name, guess] : job.guessed_headers) {
    headers.emplace_back(guesses_folder(guess.has_system_name) + "/" + name,
                         "# 1 \"guess\"\n#include \"" + guess.file + "\"\n");
  }
  return headers;
}

}  // namespace lint
