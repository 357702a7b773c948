# Long random inputs to start from: from an empty one, a short run reaches few parameters.
set(seeds ${CMAKE_CURRENT_BINARY_DIR}/seeds)
foreach(number RANGE 1 200)
  string(RANDOM LENGTH 400 RANDOM_SEED ${number} seed)
  file(WRITE ${seeds}/${number} ${seed})
endforeach()

foreach(subject key_import parameter)
  limbslice_add_fuzzer(${subject}_fuzzer SOURCES ${subject}_fuzzer.cc
    RUNS 1500 MAX_LEN 400 CORPUS ${seeds})
  target_sources(${subject}_fuzzer PRIVATE ec_scenarios.cc)
  target_link_libraries(${subject}_fuzzer PRIVATE limbslice_ec_support)
endforeach()

limbslice_add_fuzzer(signature_fuzzer SOURCES signature_fuzzer.cc RUNS 1500 MAX_LEN 400)
target_link_libraries(signature_fuzzer PRIVATE limbslice_sm2_support)

limbslice_add_fuzzer(queue_fuzzer SOURCES queue_fuzzer.cc RUNS 400 MAX_LEN 96)
target_link_libraries(queue_fuzzer PRIVATE limbslice_hosts_support)

limbslice_add_fuzzer(ciphertext_fuzzer SOURCES ciphertext_fuzzer.cc RUNS 1500 MAX_LEN 32)
target_link_libraries(ciphertext_fuzzer PRIVATE limbslice_sm2_support)

limbslice_add_fuzzer(kem_fuzzer SOURCES kem_fuzzer.cc RUNS 600 MAX_LEN 64)
target_link_libraries(kem_fuzzer PRIVATE limbslice_ec_support)

limbslice_add_fuzzer(rsa_fuzzer SOURCES rsa_fuzzer.cc RUNS 1000 MAX_LEN 400 CORPUS ${seeds})
target_link_libraries(rsa_fuzzer PRIVATE limbslice_rsa_support)

# It compiles the parser itself, for the coverage.
file(GLOB stats_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/provider/stats/*.cc)
limbslice_add_fuzzer(stats_file_fuzzer SOURCES stats_file_fuzzer.cc ${stats_sources}
  RUNS 1500 MAX_LEN 64)
