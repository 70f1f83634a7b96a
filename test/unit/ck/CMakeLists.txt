target_sources(tilelint_unit_tests PRIVATE
  AccuracyTest.cpp
  ProblemRulesTest.cpp
  ProblemTextTest.cpp
  PropertyTest.cpp
  ReleasesTest.cpp
  RepairTest.cpp
  RowsTest.cpp
  RuleExamplesTest.cpp
  TablesTest.cpp
  ValueTextTest.cpp)

tilelint_add_fuzzer(problem ProblemFuzzer.cpp)
tilelint_add_fuzzer(rows RowsFuzzer.cpp)
