include(support/Testing.cmake)

add_subdirectory(support)
