target_sources(tilelint_core PRIVATE PTOFinder.cpp)
