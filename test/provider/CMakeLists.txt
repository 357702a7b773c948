limbslice_add_gtest(hosts_test
  SOURCES
    requests/resources_test.cc
    module/settings_test.cc
    stats/stats_file_test.cc
    requests/pool_test.cc
    requests/drbg_state_test.cc
    requests/event_loop_test.cc
    requests/queue_test.cc
  LIBRARIES limbslice_hosts_support LABELS provider sanitize)
target_compile_definitions(hosts_test PRIVATE OPENSSL_SUPPRESS_DEPRECATED)  # for RAND_METHOD
set_source_files_properties(module/settings_test.cc PROPERTIES
  COMPILE_DEFINITIONS LIMBSLICE_SETTINGS_PAGE="${PROJECT_SOURCE_DIR}/docs/settings.md")

limbslice_add_gtest(forward_test SOURCES forward/changed_keys_test.cc forward/forward_test.cc
  LIBRARIES limbslice_ec_cases LABELS provider sanitize)
add_test(NAME forward_threads_test COMMAND forward_test --gtest_filter=Threads.*)
limbslice_register_test(forward_threads_test threads)

limbslice_add_gtest(threads_test SOURCES requests/threads_test.cc
  LIBRARIES limbslice_hosts_support LABELS provider sanitize threads)

# A program of its own, since it replaces memcpy.
limbslice_add_gtest(secrets_test SOURCES base/secrets_test.cc
  LIBRARIES limbslice_hosts_support limbslice_hashing LABELS provider)

limbslice_add_pytest(module_symbols PATH module/test_private_symbols.py LABELS provider)

file(GENERATE OUTPUT openssl.cnf INPUT module/openssl.cnf.in)
function(limbslice_add_exiting_host name libcrypto requests)
  add_executable(${name} module/exiting_host.c)
  target_include_directories(${name} PRIVATE ${OPENSSL_INCLUDE_DIR})
  target_link_libraries(${name} PRIVATE ${libcrypto})
  add_dependencies(${name} limbslice_module)
  add_test(NAME ${name} COMMAND ${name} ${CMAKE_CURRENT_BINARY_DIR}/openssl.cnf ${requests})
  limbslice_register_test(${name} provider)
endfunction()

limbslice_add_exiting_host(exiting_host OpenSSL::Crypto 30)
# A host with a libcrypto of its own goes on without the module.
cmake_path(REPLACE_EXTENSION OPENSSL_CRYPTO_LIBRARY a OUTPUT_VARIABLE static_libcrypto)
# It may need other libraries, such as zlib and zstd.
find_package(PkgConfig REQUIRED)
pkg_check_modules(crypto QUIET libcrypto)
list(REMOVE_ITEM crypto_STATIC_LDFLAGS -lcrypto)
list(APPEND static_libcrypto ${crypto_STATIC_LDFLAGS})
try_compile(links SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/module/exiting_host.c NO_CACHE
  CMAKE_FLAGS -DINCLUDE_DIRECTORIES=${OPENSSL_INCLUDE_DIR} LINK_LIBRARIES ${static_libcrypto})
if(links)
  limbslice_add_exiting_host(exiting_static_host "${static_libcrypto}" 0)
else()
  add_test(NAME exiting_static_host COMMAND echo "SKIPPED: cannot link libcrypto.a")
  limbslice_register_test(exiting_static_host provider)
  set_tests_properties(exiting_static_host PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED)
endif()

add_subdirectory(batch)
add_subdirectory(curve25519)
add_subdirectory(ec)
add_subdirectory(kdf)
add_subdirectory(mlkem)
add_subdirectory(nist)
add_subdirectory(rsa)
add_subdirectory(sm2)
