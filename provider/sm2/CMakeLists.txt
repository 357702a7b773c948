target_sources(limbslice_module PRIVATE
  encryption.cc
  encryption_steps.cc
  exchange.cc
  exchange_options.cc
  family.cc
  signature.cc
  signature_options.cc
  tls_signature.cc
)
