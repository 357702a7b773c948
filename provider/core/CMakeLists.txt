target_sources(limbslice_common PRIVATE
  settings.cc
  stats_file.cc
  stats_writer.cc
)
target_sources(limbslice_module PRIVATE
  algorithms.cc
  capabilities.cc
  configuration.cc
  errors.cc
  init.cc
  provider.cc
  report.cc
  thread_state.cc
)
