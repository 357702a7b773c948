# Language settings and options shared by every target.
option(LIMBSLICE_WERROR "Treat compiler warnings as errors" OFF)
option(LIMBSLICE_FUZZ "Build the libFuzzer targets; needs Clang and LIMBSLICE_SANITIZE" OFF)
set(LIMBSLICE_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")
set(LIMBSLICE_VECTORS "" CACHE PATH "Folder of outside test vectors; their tests skip without it")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra $<$<BOOL:${LIMBSLICE_WERROR}>:-Werror>)

# The target is then compiled as in a plain build, whose objects a compiler cache can reuse.
function(limbslice_never_sanitize target)
  set_target_properties(${target} PROPERTIES LIMBSLICE_NEVER_SANITIZE ON)
  if(CMAKE_CXX_FLAGS MATCHES -fsanitize=)
    target_compile_options(${target} PRIVATE -fno-sanitize=all)
  endif()
endfunction()

set(sanitizer_flags)
if(LIMBSLICE_SANITIZE)
  set(sanitizer_flags -fsanitize=${LIMBSLICE_SANITIZE} -fno-sanitize-recover=all -O1 -g1
    -DLIMBSLICE_INSTRUMENTED)
  add_link_options(-fsanitize=${LIMBSLICE_SANITIZE})
endif()
if(LIMBSLICE_SANITIZE MATCHES thread)
  # ASYNC jobs switch stacks and threads unseen, which would overrun the sanitizer's call stack.
  list(APPEND sanitizer_flags
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-mllvm -tsan-instrument-func-entry-exit=0>"
    $<$<CXX_COMPILER_ID:GNU>:--param=tsan-instrument-func-entry-exit=0>)
endif()
add_compile_options(
  "$<$<NOT:$<BOOL:$<TARGET_PROPERTY:LIMBSLICE_NEVER_SANITIZE>>>:${sanitizer_flags}>")

# Code that is loaded into a host uses no C++ run-time library.
add_library(limbslice_freestanding INTERFACE)
target_compile_options(limbslice_freestanding INTERFACE
  -fno-exceptions -fno-rtti -fno-threadsafe-statics)
# Programs that link such code may throw, and so must share one unwinder with libstdc++.
target_link_options(limbslice_freestanding INTERFACE LINKER:--as-needed
  $<$<NOT:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>>:-static-libgcc>)
target_include_directories(limbslice_freestanding INTERFACE
  ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
