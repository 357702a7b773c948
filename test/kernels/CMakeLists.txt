# Vectors wider than the baseline's never cross a unit's boundary, so GCC's ABI note is noise.
add_library(kernel_model OBJECT isa/ifma_model.cc)
target_link_libraries(kernel_model PRIVATE limbslice_kernel_options)
target_compile_options(kernel_model PUBLIC -Wno-psabi)

set(probes)
function(limbslice_add_probe name)
  add_library(${name} OBJECT field/field_probe.cc)
  target_link_libraries(${name} PRIVATE limbslice_kernel_options)
  target_compile_options(${name} PRIVATE -Wno-psabi ${ARGN})
  limbslice_never_sanitize(${name})
  set(probes ${probes} ${name} PARENT_SCOPE)
endfunction()

set(taint_targets portable avx512-ifma-model scalar-functions)
limbslice_add_probe(probe_portable)
if(TARGET limbslice_x86)
  limbslice_add_probe(probe_mulx -mbmi2 -madx)
  limbslice_add_probe(probe_avx -mavx)
  limbslice_add_probe(probe_avx2 -mavx2 -mfma)
  limbslice_add_probe(probe_ifma -mavx512f -mavx512vl -mavx512ifma)
  list(APPEND taint_targets mulx avx avx2 avx2-fma avx2-single)
endif()

include(mlkem/Probes.cmake)

file(GLOB sources CONFIGURE_DEPENDS *_test.cc */*_test.cc */*_cases.cc)
limbslice_add_gtest(kernel_test LABELS kernels LIBRARIES kernel_model ${probes} SOURCES ${sources})

add_executable(kernel_answers known_answers.cc)
target_link_libraries(kernel_answers PRIVATE limbslice_kernels)
add_test(NAME kernel_answers COMMAND kernel_answers)
limbslice_register_test(kernel_answers "kernels;sanitize")

add_executable(kernel_timing EXCLUDE_FROM_ALL timing.cc)
target_link_libraries(kernel_timing PRIVATE limbslice_kernels)

# These look at the objects that ship, which a sanitizer would change.
if(LIMBSLICE_SANITIZE)
  return()
endif()
limbslice_add_pytest(kernel_objects PATH test_objects.py LABELS kernels)

set_target_properties(limbslice_schedule PROPERTIES EXCLUDE_FROM_ALL OFF)
add_test(NAME generated_assembly COMMAND limbslice_schedule check ${PROJECT_SOURCE_DIR}/kernels)
limbslice_register_test(generated_assembly kernels)

add_executable(kernel_taint taint.cc)
target_link_libraries(kernel_taint PRIVATE kernel_model limbslice_kernels)
foreach(name IN LISTS taint_targets ITEMS planted-branch planted-address)
  add_test(NAME taint_${name}
    COMMAND valgrind --quiet --error-exitcode=1 $<TARGET_FILE:kernel_taint> ${name})
  limbslice_register_test(taint_${name} kernels)
  set_tests_properties(taint_${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
set_tests_properties(taint_planted-branch PROPERTIES PASS_REGULAR_EXPRESSION "Conditional jump")
set_tests_properties(taint_planted-address PROPERTIES PASS_REGULAR_EXPRESSION "Use of uninitialised")
