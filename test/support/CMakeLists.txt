add_library(limbslice_test_support STATIC bytes.cc jobs.cc library.cc)
target_include_directories(limbslice_test_support PUBLIC
  ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(limbslice_test_support PUBLIC limbslice_kernels OpenSSL::Crypto)
target_compile_options(limbslice_test_support PRIVATE ${LIMBSLICE_TEST_OPTIONS})
target_compile_definitions(limbslice_test_support PRIVATE
  LIMBSLICE_MODULE="$<TARGET_FILE:limbslice_module>"
  LIMBSLICE_VECTORS="${LIMBSLICE_VECTORS}")
