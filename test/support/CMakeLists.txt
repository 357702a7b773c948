add_library(limbslice_test_support STATIC bytes.cc library.cc params.cc transcript.cc)
target_include_directories(limbslice_test_support PUBLIC
  ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(limbslice_test_support PUBLIC limbslice_kernels limbslice_workloads)
target_compile_options(limbslice_test_support PRIVATE ${LIMBSLICE_TEST_OPTIONS})
target_compile_definitions(limbslice_test_support PRIVATE
  LIMBSLICE_MODULE="$<TARGET_FILE:limbslice_module>"
  LIMBSLICE_VECTORS="${LIMBSLICE_VECTORS}")

# For tests that play a host, and stand between the module and the system.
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

# Holds the precompiled headers of the Google Test programs. It is a program too, so that its flags
# match theirs.
file(CONFIGURE OUTPUT empty.cc CONTENT "")
add_executable(limbslice_test_headers ${CMAKE_CURRENT_BINARY_DIR}/empty.cc)
target_compile_options(limbslice_test_headers PRIVATE ${LIMBSLICE_TEST_OPTIONS})
target_link_libraries(limbslice_test_headers PRIVATE GTest::gtest_main)
target_precompile_headers(limbslice_test_headers PRIVATE
  <gtest/gtest.h> <algorithm> <filesystem> <functional> <optional> <random> <span> <thread>)
