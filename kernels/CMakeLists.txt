# The arithmetic. It uses no OpenSSL, heap, lock or randomness.

# The constant-time and stack tests speak for these settings, so every build type gets them.
# LTO would mix instruction sets, and contraction would change what the FMA kernels round.
add_library(limbslice_kernel_options INTERFACE)
target_link_libraries(limbslice_kernel_options INTERFACE limbslice_freestanding)
target_compile_options(limbslice_kernel_options INTERFACE
  -O2 -fno-lto -fno-fast-math -ffp-contract=off -fno-tree-vectorize
  $<$<COMPILE_LANG_AND_ID:CXX,Clang>:-fno-slp-vectorize>)

add_library(limbslice_kernels STATIC
  runtime/catalogue.cc
  runtime/cpu.cc
  runtime/declassify.cc
  runtime/invoke.cc
  runtime/runtime.cc
  runtime/self_test.cc
  runtime/wipe.cc
  scalar/divide.cc
  scalar/modulus.cc)
target_link_libraries(limbslice_kernels PRIVATE limbslice_kernel_options)
target_include_directories(limbslice_kernels
  PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include
  PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

set(families curve25519 sm2 p256 mlkem)

# Compiles each family's units/NAME.cc, if it has one, with the given flags.
set(units)
function(limbslice_add_instruction_set name)
  foreach(family IN LISTS families)
    file(GLOB unit CONFIGURE_DEPENDS ${family}/units/${name}.cc)
    if(unit)
      target_sources(limbslice_kernels PRIVATE ${unit})
      set_source_files_properties(${unit} PROPERTIES COMPILE_OPTIONS "${ARGN}")
      string(APPEND units "UNIT(${family}_${name}_unit)\n")
    endif()
  endforeach()
  set(units ${units} PARENT_SCOPE)
endfunction()

limbslice_add_instruction_set(portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  # Sanitizers see the shared templates through `portable`. In the other units they would miss the
  # assembly, take registers that it needs, and compile for minutes.
  set(narrow -fno-sanitize=all)
  # The runtime clears the vector registers once, after a run. GCC would otherwise copy limbs
  # in halves, which stalls the next load.
  set(wide ${narrow} -mavx2 -mno-vzeroupper)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    list(APPEND wide -mmove-max=512 -mstore-max=512)
  endif()
  limbslice_add_instruction_set(mulx ${narrow} -mbmi2 -madx)
  limbslice_add_instruction_set(avx ${narrow} -mavx)
  limbslice_add_instruction_set(avx2 ${wide})
  limbslice_add_instruction_set(avx2_fma ${wide} -mfma)
  limbslice_add_instruction_set(avx2_single ${wide} -mfma)
  limbslice_add_instruction_set(avx512 ${wide} -mavx512f -mavx512vl -mavx512bw)
  limbslice_add_instruction_set(avx512_ifma ${wide} -mfma -mavx512f -mavx512vl -mavx512ifma)
  # GCC then mixes each product's multiplications with its neighbours' sums, which gains up to 8%.
  set_property(SOURCE curve25519/units/avx512_ifma.cc APPEND PROPERTY
    COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-fschedule-insns;-fsched-pressure>")

  enable_language(ASM)
  add_library(limbslice_schedule STATIC schedule/assemble.cc schedule/order.cc schedule/write.cc)
  target_include_directories(limbslice_schedule PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(limbslice_schedule PUBLIC -O0 -fno-sanitize=all)
endif()
file(CONFIGURE OUTPUT units.inc CONTENT "${units}")

# A family's other files are compiled for the baseline, except schedule.cc: that is a program which
# the build runs, to write the family's assembly.
foreach(family IN LISTS families)
  file(GLOB sources CONFIGURE_DEPENDS ${family}/*.cc ${family}/generated/*.cc)
  set(program ${CMAKE_CURRENT_SOURCE_DIR}/${family}/schedule.cc)
  if(program IN_LIST sources AND TARGET limbslice_schedule)
    add_executable(schedule_${family} ${program})
    target_link_libraries(schedule_${family} PRIVATE limbslice_schedule)
    add_custom_command(OUTPUT ${family}.S COMMAND schedule_${family} ${family}.S
      DEPENDS schedule_${family})
    list(APPEND sources ${family}.S)
  endif()
  list(REMOVE_ITEM sources ${program})
  target_sources(limbslice_kernels PRIVATE ${sources})
endforeach()
