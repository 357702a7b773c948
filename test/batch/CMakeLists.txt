limbslice_add_gtest(batch_test SOURCES batch_test.cc samples.cc LIBRARIES limbslice_batch
  LABELS provider sanitize threads)
target_compile_definitions(batch_test PRIVATE LIMBSLICE_SANITIZED=$<BOOL:${LIMBSLICE_SANITIZE}>)

limbslice_add_pytest(batch_library PATH test_batch_library.py LABELS provider)
