# The kernels alone, for a target whose libcrypto is not installed.
cmake_minimum_required(VERSION 3.25)
project(limbslice_cross LANGUAGES CXX)

cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
include(${PROJECT_SOURCE_DIR}/cmake/Options.cmake)
block()
  include(${PROJECT_SOURCE_DIR}/cmake/Hardening.cmake)
  add_subdirectory(${PROJECT_SOURCE_DIR}/kernels kernels)
endblock()

add_executable(kernel_answers ../known_answers.cc)
target_link_libraries(kernel_answers PRIVATE limbslice_kernels)
add_executable(wiped_registers wiped_registers.cc)
target_link_libraries(wiped_registers PRIVATE limbslice_kernels)
