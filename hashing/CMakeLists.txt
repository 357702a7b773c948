add_library(limbslice_hashing STATIC ed25519.cc)
target_link_libraries(limbslice_hashing
  PUBLIC limbslice_kernels OpenSSL::Crypto
  PRIVATE limbslice_freestanding)
