target_sources(tilelint_command PRIVATE Operations.cpp)
