lesson_suite(SOURCES develop_test.cpp features_test.cu
  USES 12_fixed 12_atomic_double_75 12_warp_sum_80)
