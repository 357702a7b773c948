include(support/Testing.cmake)

add_subdirectory(support)
add_subdirectory(hosts)
add_subdirectory(dropin)
add_subdirectory(batch)
add_subdirectory(fuzz)
add_subdirectory(tool)
add_subdirectory(install)
