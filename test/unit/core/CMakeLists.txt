target_sources(tilelint_unit_tests PRIVATE TextChangesTest.cpp
  ConfigFileTest.cpp
  OptionsTest.cpp
  RewriteTest.cpp
  SuppressionsTest.cpp)

tilelint_add_fuzzer(config ConfigFileFuzzer.cpp)
