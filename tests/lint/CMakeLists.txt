# The checker's tests start it as a user would. They read its JSON with the LLVM that it was built on.
if(NOT LESSONS_CHECKER)
  add_test(NAME lint.checker COMMAND "${CMAKE_COMMAND}" -E echo "[  SKIPPED ] ${lint_needs}")
  set_tests_properties(lint.checker PROPERTIES LABELS lint SKIP_REGULAR_EXPRESSION SKIPPED)
  return()
endif()

cmake_path(GET LESSONS_CHECKER PARENT_PATH checker_tree)
load_cache("${checker_tree}" READ_WITH_PREFIX checker_ LLVM_DIR)
enable_language(C) # LLVM's package file needs C.
set(LLVM_DIR "${checker_LLVM_DIR}")
find_package(LLVM REQUIRED CONFIG)
find_package(CUDAToolkit REQUIRED)
find_package(GTest REQUIRED)

add_test_program(lint_tests
  support.cpp baseline_test.cpp cache_test.cpp command_test.cpp coverage_test.cpp edits_test.cpp files_test.cpp
  flags_test.cpp kernels_test.cpp lessons_test.cpp named_file_test.cpp reading_test.cpp report_test.cpp
  rules_test.cpp samples_test.cpp server_test.cpp settings_test.cpp)
target_include_directories(lint_tests PRIVATE "${PROJECT_SOURCE_DIR}/benchmarks/command")
target_include_directories(lint_tests SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
file(REAL_PATH "${CUDAToolkit_NVCC_EXECUTABLE}" nvcc)
target_compile_definitions(lint_tests PRIVATE
  PROGRAM="${LESSONS_CHECKER}" ROOT="${PROJECT_SOURCE_DIR}" CMAKE="${CMAKE_COMMAND}" NVCC="${nvcc}"
  CLANGD="${LLVM_TOOLS_BINARY_DIR}/clangd")
target_link_libraries(lint_tests PRIVATE LLVM GTest::gtest_main)
gtest_discover_tests(lint_tests TEST_PREFIX lint. NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST
  PROPERTIES LABELS lint TIMEOUT 900 ENVIRONMENT "CUDACXX=${CMAKE_CUDA_COMPILER}")

# These parts need no Clang, and are tested on their own.
set(lint "${PROJECT_SOURCE_DIR}/tools/lint")
file(GLOB domain CONFIGURE_DEPENDS "${lint}/domain/*.cpp")
add_test_program(lint_unit_tests domain_test.cpp writing_test.cpp ${domain}
  "${lint}/facts/place.cpp" "${lint}/flags/files.cpp" "${lint}/mend/revision.cpp" "${lint}/mend/write.cpp")
target_include_directories(lint_unit_tests PRIVATE "${lint}")
target_include_directories(lint_unit_tests SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(lint_unit_tests PRIVATE LLVM GTest::gtest_main)
gtest_discover_tests(lint_unit_tests TEST_PREFIX lint. NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST
  PROPERTIES LABELS lint TIMEOUT 300)
