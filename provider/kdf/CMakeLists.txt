target_sources(limbslice_module PRIVATE
  family.cc
  hash_choice.cc
  hmac.cc
  tls12.cc
  tls13.cc
)
