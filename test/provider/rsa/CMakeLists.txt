# The fuzzers use this too.
add_library(limbslice_rsa_support STATIC rsa_support.cc)
target_compile_options(limbslice_rsa_support PRIVATE ${LIMBSLICE_TEST_OPTIONS})
target_link_libraries(limbslice_rsa_support PUBLIC limbslice_ec_support)

limbslice_add_gtest(rsa_test SOURCES rsa_dropin_test.cc rsa_test.cc
  LIBRARIES limbslice_hosts_support limbslice_rsa_support
  LABELS provider sanitize)
