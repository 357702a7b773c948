foreach(subject key_import parameter)
  limbslice_add_fuzzer(${subject}_fuzzer SOURCES ${subject}_fuzzer.cc RUNS 1500 MAX_LEN 400)
  target_link_libraries(${subject}_fuzzer PRIVATE limbslice_transcript)
endforeach()
