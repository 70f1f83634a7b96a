add_library(tilelint_repair STATIC
  Candidates.cpp
  Goal.cpp
  Propose.cpp
  Repair.cpp
  Typical.cpp)
target_link_libraries(tilelint_repair PUBLIC tilelint_rules)
target_link_libraries(tilelint_core PUBLIC tilelint_repair)

add_subdirectory(pto)
