# Each folder adds its own subcommands.
add_executable(tilelint_command
  Main.cpp
  Subcommand.cpp)
target_include_directories(tilelint_command PRIVATE ..)
target_compile_definitions(tilelint_command PRIVATE
  TILELINT_VERSION="${PROJECT_VERSION}")
target_link_libraries(tilelint_command PRIVATE tilelint_core clang-cpp LLVM)
set_target_properties(tilelint_command PROPERTIES OUTPUT_NAME tilelint)

add_subdirectory(batch)
add_subdirectory(ck)
add_subdirectory(pto)
