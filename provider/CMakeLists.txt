# What the command shares with the module.
file(GLOB common_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  module/settings.cc stats/*.cc)
add_library(limbslice_common STATIC ${common_sources})
set_target_properties(limbslice_common PROPERTIES UNITY_BUILD ON)
# What the batch library shares with it.
set(hashing_sources curve25519/ed25519_hashing.cc glue/sha512.cc)
add_library(limbslice_hashing STATIC ${hashing_sources})

# Each folder is one unit, since parsing the headers takes most of a file's time. The small ones
# share a unit.
set(small_folders base glue requests forward)
add_library(limbslice_module MODULE)
set_target_properties(limbslice_module PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(folder ${small_folders} ec curve25519 sm2 nist mlkem rsa kdf module)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cc)
  list(REMOVE_ITEM sources ${common_sources} ${hashing_sources})
  target_sources(limbslice_module PRIVATE ${sources})
  if(folder IN_LIST small_folders)
    set(folder shared)
  endif()
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
endforeach()
add_subdirectory(batch)

target_link_libraries(limbslice_common PUBLIC limbslice_kernels PRIVATE limbslice_freestanding)
target_link_libraries(limbslice_hashing
  PUBLIC limbslice_kernels OpenSSL::Crypto
  PRIVATE limbslice_freestanding)
target_link_libraries(limbslice_module PRIVATE
  limbslice_common limbslice_hashing limbslice_freestanding OpenSSL::Crypto)
# For the SHA-2 calls that need no fetch, and to see a host's engines and methods.
target_compile_definitions(limbslice_hashing PRIVATE OPENSSL_SUPPRESS_DEPRECATED)
target_compile_definitions(limbslice_module PRIVATE
  OPENSSL_SUPPRESS_DEPRECATED LIMBSLICE_VERSION="${PROJECT_VERSION}")
# -O3 takes longer to compile, and makes no request faster.
target_compile_options(limbslice_module PRIVATE $<$<CONFIG:Release>:-O2>
  -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
  $<$<BOOL:${LIMBSLICE_FUZZ}>:-fsanitize=fuzzer-no-link>)
# nodelete: threads and wait contexts call back into the module after it is unloaded.
# now: lazy binding would save the vector registers on a job's small stack.
target_link_options(limbslice_module PRIVATE
  LINKER:-z,nodelete LINKER:-z,now LINKER:-z,relro
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/module/exports.map)
set_target_properties(limbslice_module PROPERTIES
  PREFIX ""
  OUTPUT_NAME limbslice
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/module/exports.map)
