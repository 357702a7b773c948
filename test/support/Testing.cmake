# The three ways to add a test to ctest. None of them reads the machine's openssl.cnf.
find_package(GTest REQUIRED)
set(LIMBSLICE_PYTHON /usr/bin/python3 CACHE FILEPATH "A Python that has pytest")

# Test code spends its time in the code under test, and compiles far faster unoptimised.
set(LIMBSLICE_TEST_OPTIONS -O0)

set(test_timeout 1200)
set(test_environment OPENSSL_CONF=/dev/null LIMBSLICE_BUILD_DIR=${PROJECT_BINARY_DIR}
  PYTHONDONTWRITEBYTECODE=1 PYTEST_DISABLE_PLUGIN_AUTOLOAD=1)

# For a test that add_test has made.
function(limbslice_register_test name labels)
  set_tests_properties(${name} PROPERTIES
    LABELS "${labels}" TIMEOUT ${test_timeout} ENVIRONMENT "${test_environment}")
endfunction()

# ctest makes tests of the parts of a suite, named SUITE.PART: see test/harness/ctest.py.
function(limbslice_register_suite name kind path labels serial)
  list(JOIN labels [[", "]] labels)
  string(TOLOWER ${serial} serial)
  string(CONFIGURE [=[{"name": "@name@", "kind": "@kind@", "path": "@path@",
    "labels": ["@labels@"], "serial": @serial@}]=] suite @ONLY)
  set_property(GLOBAL APPEND PROPERTY LIMBSLICE_SUITES "${suite}")
endfunction()

# Comes after the last suite.
function(limbslice_list_suites)
  get_property(suites GLOBAL PROPERTY LIMBSLICE_SUITES)
  list(JOIN suites ",\n" suites)
  file(CONFIGURE OUTPUT suites.json @ONLY CONTENT [=[{"suites": [@suites@],
    "properties": ["TIMEOUT", "@test_timeout@", "ENVIRONMENT", "@test_environment@"]}]=])
  list(JOIN test_environment [[" "]] variables)
  file(CONFIGURE OUTPUT cases.cmake @ONLY CONTENT [=[
    execute_process(OUTPUT_VARIABLE cases COMMAND_ERROR_IS_FATAL ANY
      WORKING_DIRECTORY "@PROJECT_SOURCE_DIR@/test" COMMAND env "@variables@"
      "@LIMBSLICE_PYTHON@" -m harness.ctest "@CMAKE_CURRENT_BINARY_DIR@/suites.json")
    cmake_language(EVAL CODE "${cases}")]=])
  set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/cases.cmake)
endfunction()

# limbslice_add_gtest(NAME SOURCES file... LABELS label... [LIBRARIES target...])
function(limbslice_add_gtest name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LABELS;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  target_compile_options(${name} PRIVATE ${LIMBSLICE_TEST_OPTIONS})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} limbslice_test_support GTest::gtest_main)
  target_precompile_headers(${name} REUSE_FROM limbslice_test_headers)
  add_dependencies(${name} limbslice_module)
  limbslice_register_suite(${name} gtest ${CMAKE_CURRENT_BINARY_DIR}/${name} "${arg_LABELS}" FALSE)
endfunction()

# limbslice_add_pytest(NAME PATH folder-or-file LABELS label... [SERIAL])
# The tests of a SERIAL suite run one at a time.
function(limbslice_add_pytest name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "SERIAL" "PATH" "LABELS")
  file(REAL_PATH ${arg_PATH} path)
  limbslice_register_suite(${name} pytest ${path} "${arg_LABELS}" ${arg_SERIAL})
endfunction()

# limbslice_add_fuzzer(NAME SOURCES file... RUNS count [CORPUS folder] [MAX_LEN bytes])
# Without LIMBSLICE_FUZZ the target is never built, but the linter still finds its flags.
function(limbslice_add_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "RUNS;CORPUS;MAX_LEN" "SOURCES")
  add_executable(${name} ${arg_SOURCES})
  target_compile_options(${name} PRIVATE ${LIMBSLICE_TEST_OPTIONS})
  target_link_libraries(${name} PRIVATE limbslice_test_support)
  if(NOT LIMBSLICE_FUZZ)
    set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    return()
  endif()
  target_compile_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  # The module finds the coverage hooks in the program.
  set_target_properties(${name} PROPERTIES ENABLE_EXPORTS ON)
  add_dependencies(${name} limbslice_module)

  set(arguments -seed=1 -runs=${arg_RUNS})
  if(arg_MAX_LEN)
    list(APPEND arguments -max_len=${arg_MAX_LEN} -len_control=0)
  endif()
  if(arg_CORPUS)
    # libFuzzer writes what it finds to the first folder.
    set(found ${CMAKE_CURRENT_BINARY_DIR}/${name}-corpus)
    file(MAKE_DIRECTORY ${found})
    cmake_path(ABSOLUTE_PATH arg_CORPUS)
    list(APPEND arguments ${found} ${arg_CORPUS})
  endif()
  add_test(NAME ${name} COMMAND ${name} ${arguments})
  limbslice_register_test(${name} fuzz)
endfunction()
