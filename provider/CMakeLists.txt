# The parts that the command shares with the module.
add_library(limbslice_common STATIC settings.cc stats_file.cc)
target_link_libraries(limbslice_common PUBLIC limbslice_kernels PRIVATE limbslice_freestanding)

add_library(limbslice_module MODULE
  algorithms.cc
  capabilities.cc
  errors.cc
  init.cc
  provider.cc
  report.cc
  encoder/sm2_encoder.cc
  exchange/sm2_agreement.cc
  exchange/sm2_ecdh.cc
  exchange/sm2_exchange.cc
  exchange/x25519_exchange.cc
  keymgmt/ecx_generator.cc
  keymgmt/ecx_key.cc
  keymgmt/ecx_keymgmt.cc
  keymgmt/sm2_generate.cc
  keymgmt/sm2_halves.cc
  keymgmt/sm2_key.cc
  keymgmt/sm2_keymgmt.cc
  signature/ed25519_signature.cc
  signature/sm2_signature.cc
  signature/sm2_tls_signature.cc
  queue/key_pool.cc
  queue/submit.cc
  queue/thread_state.cc
  queue/waiter.cc
)
target_link_libraries(limbslice_module PRIVATE
  limbslice_common limbslice_hashing limbslice_freestanding OpenSSL::Crypto)
set_source_files_properties(report.cc PROPERTIES
  COMPILE_DEFINITIONS LIMBSLICE_VERSION="${PROJECT_VERSION}")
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
