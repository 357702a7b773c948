include(GNUInstallDirs)

# OpenSSL's build always puts its modules folder beside libcrypto.
cmake_path(REPLACE_FILENAME OPENSSL_CRYPTO_LIBRARY ossl-modules OUTPUT_VARIABLE openssl_modules)
set(LIMBSLICE_MODULE_DIR ${openssl_modules} CACHE STRING
  "Where limbslice.so is installed; a relative path lies under the prefix")

# An OpenSSL outside the system's folders must still be found after the installation.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
