set(LIMBSLICE_OPENSSL4 "" CACHE FILEPATH
  "The openssl command of OpenSSL 4, as a curveSM2 peer; those tests skip without it")

# The fuzzers use this too.
add_library(limbslice_sm2_support STATIC sm2_support.cc)
target_compile_options(limbslice_sm2_support PRIVATE ${LIMBSLICE_TEST_OPTIONS})
target_link_libraries(limbslice_sm2_support PUBLIC limbslice_ec_support)

limbslice_add_gtest(sm2_test
  SOURCES
    sm2_dropin_test.cc
    sm2_encryption_test.cc
    sm2_exchange_test.cc
    sm2_memory_test.cc
    sm2_signature_test.cc
    sm2_standard_test.cc
  LIBRARIES limbslice_sm2_support limbslice_ec_cases limbslice_batch
  LABELS provider sanitize)
add_test(NAME sm2_threads_test COMMAND sm2_test --gtest_filter=Threads.*)
limbslice_register_test(sm2_threads_test threads)

limbslice_add_pytest(sm2_commands PATH . LABELS provider)
