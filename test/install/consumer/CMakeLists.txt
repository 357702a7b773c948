# A project that uses an installed limbslice.
cmake_minimum_required(VERSION 3.25)
project(consumer C)
find_package(limbslice 0.1 REQUIRED)
add_executable(consumer consumer.c)
target_link_libraries(consumer PRIVATE limbslice::batch)
