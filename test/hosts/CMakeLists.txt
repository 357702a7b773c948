add_library(limbslice_hosts_support OBJECT faults.cc rigged.cc work.cc)
target_link_libraries(limbslice_hosts_support PUBLIC limbslice_test_support limbslice_common)
target_compile_options(limbslice_hosts_support PRIVATE ${LIMBSLICE_TEST_OPTIONS})
if(LIMBSLICE_SANITIZE)
  target_compile_definitions(limbslice_hosts_support PUBLIC LIMBSLICE_SANITIZER)
endif()
if(LIMBSLICE_SANITIZE MATCHES thread)
  target_compile_definitions(limbslice_hosts_support PUBLIC LIMBSLICE_THREAD_SANITIZER)
endif()
# Lazy binding saves vector registers, and any secret in them, on the stack.
target_link_options(limbslice_hosts_support PUBLIC LINKER:-z,now)

limbslice_add_gtest(hosts_test
  SOURCES pool_test.cc queue_test.cc resources_test.cc settings_test.cc stats_file_test.cc
  LIBRARIES limbslice_hosts_support LABELS provider sanitize)
set_source_files_properties(settings_test.cc PROPERTIES
  COMPILE_DEFINITIONS LIMBSLICE_SETTINGS_PAGE="${PROJECT_SOURCE_DIR}/docs/settings.md")

limbslice_add_gtest(threads_test SOURCES threads_test.cc
  LIBRARIES limbslice_hosts_support LABELS provider sanitize threads)

file(GENERATE OUTPUT openssl.cnf INPUT openssl.cnf.in)
function(limbslice_add_exiting_host name libcrypto requests)
  add_executable(${name} exiting_host.c)
  target_include_directories(${name} PRIVATE ${OPENSSL_INCLUDE_DIR})
  target_link_libraries(${name} PRIVATE ${libcrypto})
  add_dependencies(${name} limbslice_module)
  add_test(NAME ${name} COMMAND ${name} ${CMAKE_CURRENT_BINARY_DIR}/openssl.cnf ${requests})
  limbslice_register_test(${name} provider)
endfunction()

limbslice_add_exiting_host(exiting_host OpenSSL::Crypto 30)
# A host with a libcrypto of its own goes on without the module.
cmake_path(REPLACE_EXTENSION OPENSSL_CRYPTO_LIBRARY a OUTPUT_VARIABLE static_libcrypto)
if(EXISTS ${static_libcrypto})
  limbslice_add_exiting_host(exiting_static_host ${static_libcrypto} 0)
endif()

limbslice_add_fuzzer(queue_fuzzer SOURCES queue_fuzzer.cc RUNS 400 MAX_LEN 96)
target_link_libraries(queue_fuzzer PRIVATE limbslice_hosts_support)

# A benchmark, for an idle machine.
add_executable(host_overhead EXCLUDE_FROM_ALL overhead.cc)
target_link_libraries(host_overhead PRIVATE limbslice_test_support)
add_dependencies(host_overhead limbslice_module)
