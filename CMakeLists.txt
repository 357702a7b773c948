cmake_minimum_required(VERSION 3.25)
project(limbslice VERSION 0.3.0 LANGUAGES C CXX
  DESCRIPTION "OpenSSL provider for faster TLS handshakes and public-key cryptography")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/Compiler.cmake)
include(CTest)
include(cmake/Options.cmake)
find_package(OpenSSL 3.0 REQUIRED COMPONENTS Crypto SSL)
include(cmake/InstallDirs.cmake)

block()
  include(cmake/Hardening.cmake)
  add_subdirectory(kernels)
  add_subdirectory(provider)
  add_subdirectory(tool)
endblock()
if(BUILD_TESTING)
  add_subdirectory(test)
endif()

include(cmake/Install.cmake)
include(cmake/Packages.cmake)
