include(GNUInstallDirs)

set(LIMBSLICE_MODULE_DIR "" CACHE STRING
  "Where limbslice.so is installed, if not in the usual place; a relative path lies under the prefix")

# OpenSSL's build always puts its modules folder beside libcrypto.
cmake_path(REPLACE_FILENAME OPENSSL_CRYPTO_LIBRARY ossl-modules OUTPUT_VARIABLE openssl_modules)
# Chosen so that under the prefix /usr, as in a package, it is the system's folder.
if(LIMBSLICE_MODULE_DIR)
  set(module_dir ${LIMBSLICE_MODULE_DIR})
elseif(openssl_modules MATCHES "^(/usr)?/(lib[^/]*/.*)")
  set(module_dir ${CMAKE_MATCH_2})
else()
  set(module_dir lib/ossl-modules)
endif()

# An OpenSSL outside the system's folders must still be found after the installation.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
