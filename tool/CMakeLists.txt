add_subdirectory(workloads)

# One unit, since parsing the headers takes most of a file's time.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  support/*.cc stats/*.cc config/*.cc handshake/*.cc commands/*.cc)
add_executable(limbslice_command ${sources})
set_target_properties(limbslice_command PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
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
target_compile_definitions(limbslice_command PRIVATE LIMBSLICE_VERSION="${PROJECT_VERSION}"
  LIMBSLICE_MODULE_DIR="${module_dir_from_command}" OPENSSL_MODULE_DIR="${openssl_modules}")
