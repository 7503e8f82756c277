# libFuzzer programs; scripts/fuzz.ts builds and runs them.
foreach(name vectors pack)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
target_link_libraries(fuzz_vectors PRIVATE lexicon)
target_link_libraries(fuzz_pack PRIVATE models)
