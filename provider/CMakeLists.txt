# Each folder adds its files to these three.
add_library(limbslice_module MODULE)
add_library(limbslice_common STATIC)  # what the command shares with the module
add_library(limbslice_steps STATIC)   # what the batch library shares with it
foreach(folder core queue pool forward ec curve25519 sm2 p256 mlkem kdf batch)
  add_subdirectory(${folder})
endforeach()

target_link_libraries(limbslice_common PUBLIC limbslice_kernels PRIVATE limbslice_freestanding)
target_link_libraries(limbslice_steps
  PUBLIC limbslice_kernels OpenSSL::Crypto
  PRIVATE limbslice_freestanding)
target_link_libraries(limbslice_module PRIVATE
  limbslice_common limbslice_steps limbslice_freestanding OpenSSL::Crypto)
target_compile_definitions(limbslice_module PRIVATE LIMBSLICE_VERSION="${PROJECT_VERSION}")
target_compile_options(limbslice_module PRIVATE
  -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
  $<$<BOOL:${LIMBSLICE_FUZZ}>:-fsanitize=fuzzer-no-link>)
# nodelete: threads and wait contexts call back into the module after it is unloaded.
# now: lazy binding would save the vector registers on a job's small stack.
target_link_options(limbslice_module PRIVATE
  LINKER:-z,nodelete LINKER:-z,now LINKER:-z,relro
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(limbslice_module PROPERTIES
  PREFIX ""
  OUTPUT_NAME limbslice
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
