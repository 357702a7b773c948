limbslice_add_gtest(kdf_test SOURCES kdf_dropin_test.cc kdf_test.cc
  LIBRARIES limbslice_hosts_support LABELS provider sanitize)
