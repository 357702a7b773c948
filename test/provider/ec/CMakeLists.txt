# The fuzzers use this too.
add_library(limbslice_ec_support STATIC ec_support.cc)
target_compile_options(limbslice_ec_support PRIVATE ${LIMBSLICE_TEST_OPTIONS})
target_link_libraries(limbslice_ec_support PUBLIC limbslice_test_support)

add_library(limbslice_ec_cases STATIC key_cases.cc)
target_compile_options(limbslice_ec_cases PRIVATE ${LIMBSLICE_TEST_OPTIONS})
target_link_libraries(limbslice_ec_cases PUBLIC limbslice_ec_support GTest::gtest)
