target_sources(limbslice_module PRIVATE
  authenticated_exchange.cc
  encoder.cc
  signature.cc
  tls_signature.cc
)
