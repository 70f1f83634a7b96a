target_sources(tilelint_command PRIVATE
  Fit.cpp
  Validate.cpp)
