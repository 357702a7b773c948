limbslice_add_gtest(batch_test SOURCES batch_test.cc mlkem768_stock_test.cc samples.cc
  LIBRARIES limbslice_batch LABELS provider sanitize threads)
if(LIMBSLICE_SANITIZE)
  target_compile_definitions(batch_test PRIVATE LIMBSLICE_SANITIZED)
endif()

limbslice_add_pytest(batch_library PATH test_batch_library.py LABELS provider)
