lesson_suite(SOURCES calibrate_test.cu inside_kernel_test.cu USES 10_inside_kernel)
target_include_directories(10_tests PRIVATE "${PROJECT_SOURCE_DIR}/fixed" "${PROJECT_SOURCE_DIR}/related")
target_compile_options(10_tests PRIVATE $<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:--extended-lambda>)
