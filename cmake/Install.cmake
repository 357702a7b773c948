# What `cmake --install` and the packages lay down. None of it touches the system's openssl.cnf.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/limbslice)
set_target_properties(limbslice_batch PROPERTIES EXPORT_NAME batch)

if(LIMBSLICE_MODULE_DIR)
  install(TARGETS limbslice_module LIBRARY DESTINATION ${module_dir})
else()
  # libcrypto never looks under /usr/local, so with that prefix alone the module goes into its own
  # folder. --prefix is known only as the installation runs.
  install(CODE "
    set(chosen_prefix \"\${CMAKE_INSTALL_PREFIX}\")
    set(CMAKE_INSTALL_PREFIX \"\${chosen_prefix}/${module_dir}\")
    if(chosen_prefix STREQUAL /usr/local)
      set(CMAKE_INSTALL_PREFIX \"${openssl_modules}\")
    endif()
    cmake_path(GET CMAKE_INSTALL_PREFIX PARENT_PATH CMAKE_INSTALL_PREFIX)")
  install(TARGETS limbslice_module LIBRARY DESTINATION ossl-modules)
  install(CODE "set(CMAKE_INSTALL_PREFIX \"\${chosen_prefix}\")")
endif()
install(TARGETS limbslice_command)
install(TARGETS limbslice_batch EXPORT limbslice INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/limbslice TYPE INCLUDE)
install(FILES docs/limbslice.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md CHANGELOG.md openssl.cnf.example TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN limbslice.1 EXCLUDE)
install(FILES LICENSE TYPE DOC RENAME copyright)

install(EXPORT limbslice NAMESPACE limbslice:: FILE limbslice-config.cmake
  DESTINATION ${package_dir})
write_basic_package_version_file(limbslice-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/limbslice-config-version.cmake DESTINATION ${package_dir})

# Relative to the file itself, since --prefix and the package choose their prefix later.
file(RELATIVE_PATH libdir_to_includedir
  ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/limbslice-batch.pc.in limbslice-batch.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/limbslice-batch.pc
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
