target_sources(limbslice_module PRIVATE
  family.cc
  halves.cc
  kem.cc
  key.cc
  key_manager.cc
  key_params.cc
  policy.cc
)
