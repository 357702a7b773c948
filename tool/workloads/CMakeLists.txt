add_library(limbslice_workloads STATIC
  calls.cc evp.cc jobs.cc mlkem.cc sm2_exchanges.cc sm2_reference.cc workloads.cc)
target_include_directories(limbslice_workloads PUBLIC
  ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(limbslice_workloads PUBLIC limbslice_kernels OpenSSL::Crypto)
