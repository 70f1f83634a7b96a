target_sources(tilelint_unit_tests PRIVATE
  AccuracyTest.cpp
  CorpusTest.cpp
  ExamplesTest.cpp
  PropertyTest.cpp)
