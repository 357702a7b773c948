# cpu.cc times x86 instructions.
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  return()
endif()

add_library(bench_fields OBJECT fields.cc)
target_link_libraries(bench_fields PRIVATE limbslice_kernel_options)
target_compile_options(bench_fields PRIVATE -mavx2 -mbmi2 -madx)
limbslice_never_sanitize(bench_fields)

# Peers are modules that scripts/compare-peers builds from peers/, so this needs none of them.
add_executable(limbslice_bench
  cpu.cc direct_tables.cc evp_tables.cc main.cc race.cc reference.cc)
target_link_libraries(limbslice_bench PRIVATE
  bench_fields limbslice_test_support limbslice_batch limbslice_hashing)
set_target_properties(limbslice_bench PROPERTIES
  OUTPUT_NAME limbslice-bench
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(limbslice_bench limbslice_module)

limbslice_add_pytest(bench PATH test_bench.py LABELS bench)
limbslice_add_gtest(bench_test SOURCES known_answer_work_test.cc LABELS bench)

add_executable(host_overhead EXCLUDE_FROM_ALL host_overhead.cc)
target_link_libraries(host_overhead PRIVATE limbslice_test_support)
add_dependencies(host_overhead limbslice_module)
