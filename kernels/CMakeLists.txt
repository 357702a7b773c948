# The arithmetic. It uses no OpenSSL, heap, lock or randomness.

# The constant-time and stack tests speak for these settings, so every build type gets them.
# LTO would mix instruction sets, and contraction would change what the FMA kernels round.
add_library(limbslice_kernel_options INTERFACE)
target_link_libraries(limbslice_kernel_options INTERFACE limbslice_freestanding)
target_compile_options(limbslice_kernel_options INTERFACE
  -O2 -fno-lto -fno-fast-math -ffp-contract=off -fno-tree-vectorize
  $<$<COMPILE_LANG_AND_ID:CXX,Clang>:-fno-slp-vectorize>)

add_library(limbslice_kernels STATIC
  bignum/natural.cc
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
set_target_properties(limbslice_kernels PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)

# A family's files outside units/ are compiled for the baseline, as one.
set(families curve25519 sm2 p256 p384 mlkem rsa)
foreach(family IN LISTS families)
  file(GLOB sources CONFIGURE_DEPENDS ${family}/*.cc ${family}/generated/*.cc)
  target_sources(limbslice_kernels PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${family})
endforeach()

# limbslice_add_instruction_set(NAME TARGET [FLAG...])
# Compiles each family's units/NAME.cc, if it has one, with the flags. A unit never joins a unity
# build: code that it shared with other files would get its instructions.
set(units)
function(limbslice_add_instruction_set name target)
  foreach(family IN LISTS families)
    file(GLOB unit CONFIGURE_DEPENDS ${family}/units/${name}.cc)
    if(unit)
      target_sources(${target} PRIVATE ${unit})
      set_source_files_properties(${unit} PROPERTIES COMPILE_OPTIONS "${ARGN}")
      string(APPEND units "UNIT(${family}_${name}_unit)\n")
    endif()
  endforeach()
  set(units ${units} PARENT_SCOPE)
endfunction()

limbslice_add_instruction_set(portable limbslice_kernels)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  # Sanitizers see the shared templates through `portable` and the tests' models. In these units
  # they would miss the assembly, take registers that it needs, and compile for minutes.
  add_library(limbslice_x86 OBJECT)
  target_link_libraries(limbslice_x86 PRIVATE limbslice_kernel_options)
  limbslice_never_sanitize(limbslice_x86)
  target_sources(limbslice_kernels PRIVATE $<TARGET_OBJECTS:limbslice_x86>)
  # A canary in each field operation would slow them, and no input sets a length on their stack.
  if(NOT "$CACHE{CMAKE_CXX_FLAGS}" MATCHES -fstack-protector)
    target_compile_options(limbslice_x86 PRIVATE -fno-stack-protector)
  endif()

  # The runtime clears the vector registers once, after a run. GCC would otherwise copy limbs
  # in halves, which stalls the next load.
  set(avx2 -mavx2 -mno-vzeroupper)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    list(APPEND avx2 -mmove-max=512 -mstore-max=512)
  endif()
  set(avx512 ${avx2} -mavx512f -mavx512vl)
  limbslice_add_instruction_set(mulx limbslice_x86 -mbmi2 -madx)
  limbslice_add_instruction_set(avx limbslice_x86 -mavx)
  limbslice_add_instruction_set(avx2 limbslice_x86 ${avx2})
  limbslice_add_instruction_set(avx2_fma limbslice_x86 ${avx2} -mfma)
  limbslice_add_instruction_set(avx2_single limbslice_x86 ${avx2} -mfma)
  limbslice_add_instruction_set(avx512 limbslice_x86 ${avx512} -mavx512bw)
  limbslice_add_instruction_set(avx512_ifma limbslice_x86 ${avx512} -mfma -mavx512ifma)
  # GCC then mixes each product's multiplications with its neighbours' sums, which gains up to 8%.
  set_property(SOURCE curve25519/units/avx512_ifma.cc APPEND PROPERTY
    COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-fschedule-insns;-fsched-pressure>")

  enable_language(ASM)
  file(GLOB assembly CONFIGURE_DEPENDS */generated/*.S)
  target_sources(limbslice_x86 PRIVATE ${assembly})
  set_source_files_properties(${assembly} PROPERTIES COMPILE_OPTIONS -fcf-protection)
endif()
file(CONFIGURE OUTPUT units.inc CONTENT "${units}")

# The program that writes the assembly. Only the tests and the target `assembly` build it.
add_executable(limbslice_schedule EXCLUDE_FROM_ALL
  schedule/assemble.cc schedule/main.cc schedule/order.cc)
target_include_directories(limbslice_schedule PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(limbslice_schedule PRIVATE -O0)
set_target_properties(limbslice_schedule PROPERTIES UNITY_BUILD ON)
add_custom_target(assembly COMMAND limbslice_schedule write ${CMAKE_CURRENT_SOURCE_DIR})
