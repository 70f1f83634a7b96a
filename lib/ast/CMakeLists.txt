target_sources(tilelint_core PRIVATE
  Analysis.cpp
  ArgumentList.cpp
  Instantiations.cpp)

add_subdirectory(ck)
add_subdirectory(pto)
