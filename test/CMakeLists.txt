include(support/Testing.cmake)

add_subdirectory(support)
add_subdirectory(kernels)
add_subdirectory(provider)
add_subdirectory(fuzz)
add_subdirectory(tool)
add_subdirectory(install)
add_subdirectory(released)
limbslice_add_pytest(servers PATH servers LABELS servers)
add_subdirectory(bench)

limbslice_list_suites()
