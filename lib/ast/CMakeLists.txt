target_sources(tilelint_core PRIVATE
  Analysis.cpp
  ArgumentList.cpp
  Directives.cpp
  HeldErrors.cpp
  Instantiations.cpp
  Mentions.cpp
  Visibility.cpp)

add_subdirectory(ck)
add_subdirectory(pto)
