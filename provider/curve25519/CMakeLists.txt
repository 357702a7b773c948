target_sources(limbslice_module PRIVATE
  ed25519_mode.cc
  ed25519_signature.cc
  family.cc
  generator.cc
  key.cc
  key_manager.cc
  key_params.cc
  x25519_exchange.cc
)
target_sources(limbslice_steps PRIVATE ed25519_steps.cc)
