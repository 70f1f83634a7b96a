target_sources(tilelint_core PRIVATE
  Examples.cpp
  RepairText.cpp
  ValueText.cpp)
