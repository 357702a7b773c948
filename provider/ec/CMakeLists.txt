target_sources(limbslice_module PRIVATE
  ecdh.cc
  exchange.cc
  generator.cc
  halves.cc
  key.cc
  key_manager.cc
)
