target_sources(limbslice_module PRIVATE
  submit.cc
  waiter.cc
)
