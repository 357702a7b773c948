# Vectors wider than the baseline's never cross a unit's boundary, so GCC's ABI note is noise.
add_library(kernel_model OBJECT isa/ifma_model.cc)
target_link_libraries(kernel_model PRIVATE limbslice_kernel_options)
target_compile_options(kernel_model PUBLIC -Wno-psabi)

set(probes)
function(limbslice_add_probe name source)
  add_library(${name} OBJECT ${source})
  target_link_libraries(${name} PRIVATE limbslice_kernel_options)
  target_compile_options(${name} PRIVATE -Wno-psabi ${ARGN})
  limbslice_never_sanitize(${name})
  set(probes ${probes} ${name} PARENT_SCOPE)
endfunction()

limbslice_add_probe(probe_portable field/field_probe.cc)
if(TARGET limbslice_x86)
  limbslice_add_probe(probe_mulx field/field_probe.cc -mbmi2 -madx)
  limbslice_add_probe(probe_avx field/field_probe.cc -mavx)
  limbslice_add_probe(probe_avx2 field/field_probe.cc -mavx2 -mfma)
  limbslice_add_probe(probe_ifma field/field_probe.cc -mavx512f -mavx512vl -mavx512ifma)
  limbslice_add_probe(probe_rings bignum/ring_probe.cc -mavx2 -mfma)
endif()

include(mlkem/Probes.cmake)

# In one unit, an operation's cases must come before their first use.
file(GLOB cases CONFIGURE_DEPENDS */*_cases.cc)
list(REVERSE cases)
file(GLOB tests CONFIGURE_DEPENDS *_test.cc */*_test.cc)
limbslice_add_gtest(kernel_test SOURCES ${cases} ${tests}
  LIBRARIES kernel_model ${probes} LABELS kernels)

add_executable(kernel_answers known_answers.cc)
target_link_libraries(kernel_answers PRIVATE limbslice_kernels)
target_compile_options(kernel_answers PRIVATE ${LIMBSLICE_TEST_OPTIONS})
add_test(NAME kernel_answers COMMAND kernel_answers)
limbslice_register_test(kernel_answers "kernels;compiled;sanitize")

add_executable(kernel_timing EXCLUDE_FROM_ALL timing.cc)
target_link_libraries(kernel_timing PRIVATE limbslice_kernels)

# The vector kernels' source, for the sanitizers. Optimised, it would compile for minutes.
if(TARGET limbslice_x86)
  add_executable(kernel_layouts layouts/main.cc layouts/avx2.cc isa/ifma_model.cc)
  target_link_libraries(kernel_layouts PRIVATE limbslice_kernels)
  target_compile_options(kernel_layouts PRIVATE -O0 -ffp-contract=off -Wno-psabi)
  set_source_files_properties(layouts/avx2.cc PROPERTIES COMPILE_OPTIONS "-mavx2;-mfma")
  set_target_properties(kernel_layouts PROPERTIES UNITY_BUILD OFF EXCLUDE_FROM_ALL ON)
  if(LIMBSLICE_SANITIZE)
    set_target_properties(kernel_layouts PROPERTIES EXCLUDE_FROM_ALL OFF)
    add_test(NAME kernel_layouts COMMAND kernel_layouts)
    limbslice_register_test(kernel_layouts sanitize)
  endif()
endif()

# The rest look at the objects that ship, which a sanitizer would change.
if(LIMBSLICE_SANITIZE)
  return()
endif()
limbslice_add_pytest(kernel_objects PATH test_objects.py LABELS kernels compiled)

set_target_properties(limbslice_schedule PROPERTIES EXCLUDE_FROM_ALL OFF)
add_test(NAME generated_assembly COMMAND limbslice_schedule check ${PROJECT_SOURCE_DIR}/kernels)
limbslice_register_test(generated_assembly kernels)

add_executable(kernel_taint taint.cc)
target_link_libraries(kernel_taint PRIVATE kernel_model limbslice_kernels)
limbslice_register_suite(taint_test valgrind ${CMAKE_CURRENT_BINARY_DIR}/kernel_taint
  "kernels;compiled" FALSE)
foreach(name planted-branch planted-address)
  add_test(NAME taint_${name} COMMAND valgrind --quiet $<TARGET_FILE:kernel_taint> ${name})
  limbslice_register_test(taint_${name} "kernels;compiled")
endforeach()
set_tests_properties(taint_planted-branch PROPERTIES PASS_REGULAR_EXPRESSION "Conditional jump")
set_tests_properties(taint_planted-address PROPERTIES PASS_REGULAR_EXPRESSION "Use of uninitialised")
