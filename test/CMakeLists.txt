include(support/Testing.cmake)

# The files of each target compile as one, since most of the time goes on what they have in common.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_subdirectory(support)
add_subdirectory(kernels)
add_subdirectory(provider)
add_subdirectory(fuzz)
add_subdirectory(tool)
add_subdirectory(install)
add_subdirectory(released)
add_subdirectory(servers)
add_subdirectory(bench)

limbslice_add_pytest(includes PATH test_includes.py LABELS project)
limbslice_add_pytest(skips PATH test_skips.py LABELS project)

limbslice_list_suites()
