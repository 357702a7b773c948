target_sources(limbslice_module PRIVATE
  ed25519_signature.cc
  generator.cc
  key.cc
  key_manager.cc
  x25519_exchange.cc
)
target_sources(limbslice_steps PRIVATE ed25519_steps.cc)
