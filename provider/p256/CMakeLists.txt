target_sources(limbslice_module PRIVATE
  ecdsa.cc
  ecdsa_options.cc
  ecdsa_steps.cc
  family.cc
)
