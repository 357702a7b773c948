file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cc)
add_library(limbslice_workloads STATIC ${sources})
set_target_properties(limbslice_workloads PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP workloads)
target_include_directories(limbslice_workloads PUBLIC
  ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(limbslice_workloads PUBLIC limbslice_kernels OpenSSL::Crypto)
# The time goes into the calls that these make.
target_compile_options(limbslice_workloads PRIVATE -O1)
