limbslice_add_gtest(nist_test
  SOURCES ecdsa_dropin_test.cc ecdsa_test.cc host_method_test.cc neighbours_test.cc
  LIBRARIES limbslice_hosts_support limbslice_ec_cases
  LABELS provider sanitize)
