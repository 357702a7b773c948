# `cpack -G DEB` and `cpack -G RPM`.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
# Debian's format demands an address. This one is reserved, and reaches nobody.
set(CPACK_PACKAGE_CONTACT "The limbslice project <nobody@limbslice.invalid>" CACHE STRING
  "Maintainer of the package, as NAME <ADDRESS>")
set(CPACK_PACKAGE_VENDOR "The limbslice project")
set(CPACK_PACKAGE_DESCRIPTION "Programs that use libcrypto gain from it through openssl.cnf alone.
Installing it changes no configuration: see limbslice(1) for how to turn it on.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/PreparePackage.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
file(WRITE ${PROJECT_BINARY_DIR}/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/triggers)

set(CPACK_RPM_FILE_NAME RPM-DEFAULT)
set(CPACK_RPM_PACKAGE_LICENSE Apache-2.0)
set(CPACK_RPM_PACKAGE_GROUP "System Environment/Libraries")
set(CPACK_RPM_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
set(CPACK_RPM_PACKAGE_RELOCATABLE OFF)
set(CPACK_PACKAGE_RELOCATABLE OFF)
# Folders that belong to other packages. rpm refuses a second owner whose mode differs.
cmake_path(GET module_dir PARENT_PATH module_dir_parent)
foreach(folder ${module_dir} ${module_dir_parent} ${CMAKE_INSTALL_LIBDIR}/cmake
    ${CMAKE_INSTALL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_MANDIR} ${CMAKE_INSTALL_MANDIR}/man1)
  cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY /usr)
  list(APPEND CPACK_RPM_EXCLUDE_FROM_AUTO_FILELIST_ADDITION ${folder})
endforeach()

include(CPack)
