add_subdirectory(workloads)

add_executable(limbslice_command
  bench.cc check.cc child.cc command.cc conf_file.cc config.cc counts.cc diagnosis.cc group_list.cc
  idleness.cc kernel_timing.cc kernels.cc main.cc paths.cc post_quantum.cc prometheus.cc
  provider_lines.cc review.cc run.cc services.cc stats.cc text.cc tls_groups.cc trial.cc)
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
set_property(SOURCE paths.cc PROPERTY COMPILE_DEFINITIONS
  LIMBSLICE_MODULE_DIR="${module_dir_from_command}" OPENSSL_MODULE_DIR="${openssl_modules}")
set_property(SOURCE main.cc PROPERTY COMPILE_DEFINITIONS LIMBSLICE_VERSION="${PROJECT_VERSION}")
