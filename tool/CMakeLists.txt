add_subdirectory(workloads)

add_executable(limbslice_command
  commands/bench.cc commands/check.cc commands/config.cc commands/idleness.cc
  commands/kernel_timing.cc commands/kernels.cc commands/main.cc commands/run.cc commands/stats.cc
  config/conf_file.cc config/diagnosis.cc config/group_list.cc config/overrides.cc
  config/earlier_output.cc config/output.cc config/tls12_trial.cc
  config/post_quantum.cc
  config/provider_lines.cc config/review.cc config/services.cc config/tls_groups.cc config/trial.cc
  stats/counts.cc stats/prometheus.cc
  support/child.cc support/command.cc support/paths.cc support/text.cc)
target_include_directories(limbslice_command PRIVATE
  ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(limbslice_command PRIVATE limbslice_workloads
  $<LINK_ONLY:limbslice_common> $<LINK_ONLY:limbslice_kernels> OpenSSL::SSL ${CMAKE_DL_LIBS})
# Nothing here is hot, and this halves the time to compile it.
target_compile_options(limbslice_command PRIVATE -Og)
set_target_properties(limbslice_command PROPERTIES
  OUTPUT_NAME limbslice
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(module_dir_from_command ${module_dir})
if(NOT IS_ABSOLUTE ${module_dir})
  file(RELATIVE_PATH module_dir_from_command
    ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_PREFIX}/${module_dir})
endif()
set_property(SOURCE support/paths.cc PROPERTY COMPILE_DEFINITIONS
  LIMBSLICE_MODULE_DIR="${module_dir_from_command}" OPENSSL_MODULE_DIR="${openssl_modules}")
set_property(SOURCE commands/main.cc PROPERTY COMPILE_DEFINITIONS LIMBSLICE_VERSION="${PROJECT_VERSION}")
