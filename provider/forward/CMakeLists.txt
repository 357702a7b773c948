target_sources(limbslice_module PRIVATE
  encoder.cc
  stock.cc
)
