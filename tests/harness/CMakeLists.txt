# What all lessons' tests share. attach.cmake adds this folder once per build tree.

option(LESSONS_REQUIRE_GPU "Fail, rather than skip, the tests that need a GPU" OFF)
option(LESSONS_SANITIZE "Also run GPU programs under compute-sanitizer" OFF)
option(LESSONS_SWEEPS "Add the slow tests that rebuild every lesson outside the collection" OFF)
option(LESSONS_SUITES "Add the GoogleTest suites" ON)
option(LESSONS_WARNINGS_AS_ERRORS "Treat warnings as errors, except in broken code" OFF)

include(targets.cmake)
include(resolve_case.cmake)
include(cases.cmake)
include(suites.cmake)

find_package(CUDAToolkit 12.0 REQUIRED)
set(CMAKE_CXX_STANDARD 17)

add_library(gpu_status OBJECT gpu/gpu_status.cpp)
target_include_directories(gpu_status PUBLIC gpu)
target_link_libraries(gpu_status PUBLIC CUDA::cudart_static)
add_executable(gpu_probe gpu/gpu_probe.cpp)
target_link_libraries(gpu_probe PRIVATE gpu_status)
lesson_enable_warnings(gpu_status gpu_probe)

if(LESSONS_SUITES)
  find_package(GTest REQUIRED GLOBAL)
  add_library(suite_main STATIC gpu/suite_main.cpp)
  target_link_libraries(suite_main PUBLIC gpu_status GTest::gtest)
  add_library(failing_runtime OBJECT EXCLUDE_FROM_ALL gpu/failing_runtime.cpp)
  target_link_libraries(failing_runtime PUBLIC suite_main)
  target_link_options(failing_runtime INTERFACE
    LINKER:--wrap=cudaMalloc,--wrap=cudaMemcpy,--wrap=cudaFree)
  lesson_enable_warnings(suite_main failing_runtime)
endif()

if(LESSONS_SANITIZE)
  find_program(LESSONS_SANITIZER compute-sanitizer HINTS "${CUDAToolkit_BIN_DIR}" REQUIRED)
endif()

# Builds, in parallel, the targets outside `all` that their cases expect to build.
add_custom_target(case_programs)

set_property(GLOBAL PROPERTY LESSON_CUDA_VERSION "${CUDAToolkit_VERSION_MAJOR}.${CUDAToolkit_VERSION_MINOR}")
get_property(cuda_version GLOBAL PROPERTY LESSON_CUDA_VERSION)
set(nvcc "${CMAKE_CUDA_COMPILER}")
if(NOT CMAKE_CUDA_COMPILER_ID STREQUAL "NVIDIA")
  file(REAL_PATH "${CUDAToolkit_NVCC_EXECUTABLE}" nvcc) # Called through a link, it finds no headers.
endif()
list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_include_dir)
cmake_path(GET CUDA_cudart_static_LIBRARY PARENT_PATH cuda_library_dir)
configure_file(toolchain.cmake.in "${CMAKE_BINARY_DIR}/cases/toolchain.cmake" @ONLY)
