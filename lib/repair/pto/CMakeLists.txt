target_sources(tilelint_core PRIVATE
  Judge.cpp
  Repair.cpp)
