# The source checker. Configure it with CMAKE_PREFIX_PATH set to a prefix that has Clang 22's
# libraries: conda-forge's clangdev=22 and llvmdev=22; and Z3, which is its libz3=5.
cmake_minimum_required(VERSION 3.25)
file(REAL_PATH ../.. root)
file(STRINGS "${root}/CMakeLists.txt" version REGEX "^project")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(cuda_lint VERSION ${version} LANGUAGES C CXX) # LLVM's package file needs C.

option(LINT_STANDALONE "Link Clang in, and install all that the program needs" OFF)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)

find_package(LLVM 22.1 REQUIRED CONFIG)
find_package(Clang REQUIRED CONFIG HINTS ${LLVM_LIBRARY_DIR}/cmake/clang)
find_package(Z3 REQUIRED CONFIG)
find_package(Threads REQUIRED)

file(READ usage.txt usage) # The command prints this file too, before there is a checker.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS usage.txt toolkit-headers.txt)
file(CONFIGURE OUTPUT usage.inc CONTENT "R\"(@usage@)\"\n" @ONLY)

add_library(lint_settings INTERFACE)
target_include_directories(lint_settings INTERFACE . "${PROJECT_BINARY_DIR}")
target_include_directories(lint_settings SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
target_compile_options(lint_settings INTERFACE -Wall -Wextra -Wpedantic)
target_link_libraries(lint_settings INTERFACE Threads::Threads)

# Headers take most of the time that a file needs to compile, so each folder is compiled as one.
add_executable(cuda-lint main.cpp check.cpp examination.cpp project.cpp)
set_target_properties(cuda-lint PROPERTIES UNITY_BUILD ON)
target_link_libraries(cuda-lint PRIVATE lint_settings)
foreach(part IN ITEMS parse walk rules prove mend server cache domain models report flags facts)
  file(GLOB sources CONFIGURE_DEPENDS ${part}/*.cpp)
  add_library(lint_${part} OBJECT ${sources})
  set_target_properties(lint_${part} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(lint_${part} PRIVATE lint_settings)
  target_link_libraries(cuda-lint PRIVATE lint_${part})
endforeach()

# Z3 may need a newer C++ library than the compiler's. It finds that beside itself, when it runs.
target_link_libraries(lint_prove PRIVATE z3::libz3)
target_link_options(cuda-lint PRIVATE LINKER:--allow-shlib-undefined)

# The time goes to Clang's libraries, so more optimisation here would only make the build longer.
# GCC takes a null pointer that Clang's headers never follow for one that they do.
target_compile_options(lint_parse PRIVATE -O1 -Wno-nonnull)

# The headers that lint brings: Clang's, and libraries for a machine that has none.
file(GLOB cxx_headers "${LLVM_INSTALL_PREFIX}/lib/gcc/*/*/include/c++")
file(GLOB c_headers "${LLVM_INSTALL_PREFIX}/*-linux-gnu/sysroot/usr/include")
string(REGEX REPLACE ".*/lib/gcc/([^/]*)/.*" "\\1" library_target "${cxx_headers}")
set(header_folders clang/include c++ system/usr/include)
set(header_sources "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include" "${cxx_headers}" "${c_headers}")

if(LINT_STANDALONE)
  set(headers share/cuda-lint)
  set(pages share/cuda-lessons)
  include(standalone.cmake)
else()
  set(headers "${PROJECT_BINARY_DIR}/headers")
  set(pages "${root}")
  file(MAKE_DIRECTORY "${headers}/clang" "${headers}/system/usr")
  foreach(folder source IN ZIP_LISTS header_folders header_sources)
    if(source)
      file(CREATE_LINK "${source}" "${headers}/${folder}" SYMBOLIC)
    endif()
  endforeach()
  target_link_libraries(cuda-lint PRIVATE clang-cpp LLVM)
endif()

file(STRINGS toolkit-headers.txt toolkit_packages REGEX "^[^#]")
list(JOIN toolkit_packages " " toolkit_packages)
target_compile_definitions(lint_settings INTERFACE
  LINT_VERSION="${PROJECT_VERSION}" LINT_HEADERS="${headers}" LINT_PAGES="${pages}"
  LINT_LIBRARY_TARGET="${library_target}" LINT_TOOLKIT_PACKAGES="${toolkit_packages}")
