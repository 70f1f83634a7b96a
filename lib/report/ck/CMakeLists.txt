target_sources(tilelint_core PRIVATE
  Examples.cpp
  ValueText.cpp)
