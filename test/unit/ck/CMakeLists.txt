target_sources(tilelint_unit_tests PRIVATE
  PropertyTest.cpp
  RepairTest.cpp
  RuleExamplesTest.cpp
  ValueTextTest.cpp)
