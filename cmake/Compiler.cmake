# An older compiler would otherwise fail much later, deep inside a template.
if((CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 11) OR
   (CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16))
  message(FATAL_ERROR
    "limbslice needs GCC 11 or Clang 16, or later, but ${CMAKE_CXX_COMPILER} is version "
    "${CMAKE_CXX_COMPILER_VERSION}. Name another compiler, in a new build folder:\n"
    "  CC=gcc-12 CXX=g++-12 cmake -S . -B FOLDER")
endif()
