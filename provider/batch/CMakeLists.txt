add_library(limbslice_batch SHARED batch.cc mlkem768.cc)
target_link_libraries(limbslice_batch PRIVATE limbslice_hashing limbslice_freestanding)
target_include_directories(limbslice_batch INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
# now: lazy binding would save the vector registers, and any secret in them, on the stack.
target_link_options(limbslice_batch PRIVATE
  LINKER:-z,now LINKER:-z,relro
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(limbslice_batch PROPERTIES
  OUTPUT_NAME limbslice-batch
  VERSION ${PROJECT_VERSION}
  SOVERSION 0
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
