# The arithmetic. It uses no OpenSSL, heap, lock or randomness.

# The constant-time and stack tests speak for these settings, so every build type gets them.
# LTO would mix instruction sets, and contraction would change what the FMA kernels round.
add_library(limbslice_kernel_options INTERFACE)
target_link_libraries(limbslice_kernel_options INTERFACE limbslice_freestanding)
target_compile_options(limbslice_kernel_options INTERFACE
  -O2 -fno-lto -fno-fast-math -ffp-contract=off -fno-tree-vectorize
  $<$<CXX_COMPILER_ID:Clang>:-fno-slp-vectorize>)

add_library(limbslice_kernels STATIC
  backends/portable.cc
  operations/curve25519.cc
  operations/signing.cc
  operations/sm2.cc
  runtime/catalogue.cc
  runtime/cpu.cc
  runtime/invoke.cc
  runtime/runtime.cc
  runtime/self_test.cc
  runtime/wipe.cc
  scalar/divide.cc
  scalar/modulus.cc
  tables/ed25519.cc
  tables/known_answers.cc
  tables/sm2.cc)
target_link_libraries(limbslice_kernels PRIVATE limbslice_kernel_options)
target_include_directories(limbslice_kernels PUBLIC
  ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)

# Sanitizers see the shared templates through `portable`. Here they would miss the assembly, take
# registers that it needs, and compile for minutes.
function(limbslice_add_backend name)
  target_sources(limbslice_kernels PRIVATE backends/${name}.cc)
  set_source_files_properties(backends/${name}.cc PROPERTIES
    COMPILE_OPTIONS "${ARGN};-fno-sanitize=all")
endfunction()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  limbslice_add_backend(mulx -mbmi2 -madx)
  # The runtime clears the vector registers once, after a run. GCC would otherwise copy limbs
  # in halves, which stalls the next load.
  set(wide -mavx2 -mno-vzeroupper)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    list(APPEND wide -mmove-max=512 -mstore-max=512)
  endif()
  limbslice_add_backend(avx -mavx)
  limbslice_add_backend(avx2 ${wide})
  limbslice_add_backend(avx2_fma ${wide} -mfma)
  limbslice_add_backend(avx2_single ${wide} -mfma)
  limbslice_add_backend(avx512_ifma ${wide} -mfma -mavx512f -mavx512vl -mavx512ifma)

  add_executable(limbslice_schedule schedule/assemble.cc schedule/main.cc schedule/order.cc)
  target_include_directories(limbslice_schedule PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(limbslice_schedule PRIVATE -O0 -fno-sanitize=all)
  add_custom_command(OUTPUT scheduled.S COMMAND limbslice_schedule scheduled.S
    DEPENDS limbslice_schedule)
  enable_language(ASM)
  target_sources(limbslice_kernels PRIVATE scheduled.S)
endif()
