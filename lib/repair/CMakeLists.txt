add_library(tilelint_repair STATIC
  Candidates.cpp
  Goal.cpp
  Repair.cpp
  Typical.cpp)
target_link_libraries(tilelint_repair PUBLIC tilelint_rules)
# The search runs the rules thousands of times, too slowly without inlining.
target_compile_options(tilelint_repair PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2>)
target_link_libraries(tilelint_core PUBLIC tilelint_repair)

add_subdirectory(pto)
