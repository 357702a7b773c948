# What `cmake --install` and `cpack -G DEB` lay down. Neither touches the system's openssl.cnf.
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
install(FILES README.md openssl.cnf.example TYPE DOC)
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

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The limbslice project" CACHE STRING "Maintainer of the package")
set(CPACK_PACKAGE_DESCRIPTION "Programs that use libcrypto gain from it through openssl.cnf alone.
Installing it changes no configuration: see limbslice(1) for how to turn it on.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
file(WRITE ${PROJECT_BINARY_DIR}/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/triggers)
include(CPack)
