lesson_suite(SOURCES scaler_test.cpp failure_test.cpp USES 01_fixed)
target_link_libraries(01_tests PRIVATE failing_runtime)
target_link_options(01_tests PRIVATE LINKER:--wrap=cudaGetLastError)
