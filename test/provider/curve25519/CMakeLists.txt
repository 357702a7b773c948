limbslice_add_gtest(dropin_test
  SOURCES allocation_test.cc dropin_test.cc vectors_test.cc
    exchange_cases.cc key_cases.cc signature_cases.cc
  LIBRARIES limbslice_hashing
  LABELS provider sanitize)
add_test(NAME dropin_threads_test COMMAND dropin_test --gtest_filter=Threads.*)
limbslice_register_test(dropin_threads_test threads)

limbslice_add_pytest(dropin_commands PATH test_commands.py LABELS provider)
