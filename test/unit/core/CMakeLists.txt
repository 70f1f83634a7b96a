target_sources(tilelint_unit_tests PRIVATE
  ArchiveTest.cpp
  ConfigFileTest.cpp
  InterpreterTest.cpp
  NativeRunTest.cpp
  OptionsTest.cpp
  RewriteTest.cpp
  SuppressionsTest.cpp
  TextChangesTest.cpp)

tilelint_add_fuzzer(config ConfigFileFuzzer.cpp)
