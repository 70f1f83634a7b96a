target_sources(tilelint_unit_tests PRIVATE
  ProblemRulesTest.cpp
  ProblemTextTest.cpp
  RowsTest.cpp)

tilelint_add_fuzzer(problem ProblemFuzzer.cpp)
tilelint_add_fuzzer(rows RowsFuzzer.cpp)
