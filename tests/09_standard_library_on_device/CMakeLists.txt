lesson_suite(SOURCES election_test.cpp counterparts_test.cu USES 09_fixed 09_counterparts)
