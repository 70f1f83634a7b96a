target_sources(tilelint_core PRIVATE
  Analysis.cpp
  ArgumentList.cpp)

add_subdirectory(ck)
add_subdirectory(pto)
