target_sources(tilelint_command PRIVATE
  Select.cpp
  Show.cpp
  Suggest.cpp)
