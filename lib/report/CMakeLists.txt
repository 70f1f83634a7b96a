target_sources(tilelint_core PRIVATE
  Options.cpp
  Reporter.cpp)
