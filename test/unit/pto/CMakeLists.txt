target_sources(tilelint_unit_tests PRIVATE
  CorpusTest.cpp
  ExamplesTest.cpp
  PropertyTest.cpp)
target_compile_definitions(tilelint_unit_tests PRIVATE
  TILELINT_PTO_INPUTS="${PROJECT_SOURCE_DIR}/test/Inputs")
