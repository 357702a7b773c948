include(support/Testing.cmake)

add_subdirectory(support)
add_subdirectory(kernels)
add_subdirectory(provider)
add_subdirectory(fuzz)
add_subdirectory(tool)
add_subdirectory(install)
add_subdirectory(released)
add_subdirectory(servers)
add_subdirectory(bench)

limbslice_list_suites()
