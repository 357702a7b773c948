target_sources(limbslice_common PRIVATE
  settings.cc
  stats_file.cc
  stats_writer.cc
)
target_sources(limbslice_module PRIVATE
  configuration.cc
  digest.cc
  errors.cc
  init.cc
  offers.cc
  provider.cc
  report.cc
  thread_state.cc
)
target_sources(limbslice_steps PRIVATE sha512.cc)
