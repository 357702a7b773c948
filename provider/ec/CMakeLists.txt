target_sources(limbslice_module PRIVATE
  ecdh.cc
  ecdh_options.cc
  generator.cc
  halves.cc
  kdf.cc
  key.cc
  key_manager.cc
  key_params.cc
  nonce.cc
  plain_format.cc
)
