# The fuzzers compare providers in the same way.
add_library(limbslice_transcript STATIC transcript.cc)
target_compile_options(limbslice_transcript PRIVATE ${LIMBSLICE_TEST_OPTIONS})
target_link_libraries(limbslice_transcript PUBLIC limbslice_test_support)

limbslice_add_gtest(dropin_test
  SOURCES allocation_test.cc dropin_test.cc vectors_test.cc
    exchange_cases.cc key_cases.cc signature_cases.cc
  LIBRARIES limbslice_transcript limbslice_steps
  LABELS provider sanitize)
if(LIMBSLICE_SANITIZE)
  target_compile_definitions(dropin_test PRIVATE LIMBSLICE_SANITIZED)
endif()
add_test(NAME dropin_threads_test COMMAND dropin_test --gtest_filter=Threads.*)
limbslice_register_test(dropin_threads_test threads)

limbslice_add_pytest(dropin_commands PATH test_commands.py LABELS provider)
