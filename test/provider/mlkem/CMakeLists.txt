limbslice_add_gtest(mlkem_test SOURCES mlkem_dropin_test.cc mlkem_test.cc
  LIBRARIES limbslice_hosts_support limbslice_ec_support
  LABELS provider sanitize)
