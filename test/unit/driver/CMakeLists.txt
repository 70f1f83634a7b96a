target_sources(tilelint_unit_tests PRIVATE CacheTest.cpp ForkTreeTest.cpp PreambleTest.cpp)

tilelint_add_fuzzer(baseline BaselineFuzzer.cpp)
tilelint_add_fuzzer(cache CacheFuzzer.cpp)
foreach(name baseline cache)
  target_link_libraries(tilelint-fuzz-${name} PRIVATE tilelint_driver clang-cpp LLVM)
endforeach()
