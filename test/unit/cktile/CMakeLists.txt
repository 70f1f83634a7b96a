target_sources(tilelint_unit_tests PRIVATE RulesTest.cpp)
