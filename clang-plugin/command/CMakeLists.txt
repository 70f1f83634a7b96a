# Each folder adds its own subcommands.
add_executable(tilelint_command
  Main.cpp
  ParseFile.cpp
  Rules.cpp
  Subcommand.cpp
  check/Batch.cpp
  check/Check.cpp
  check/Child.cpp
  check/Collect.cpp
  check/Fixes.cpp
  check/Formats.cpp
  check/Proof.cpp
  check/Results.cpp
  check/Run.cpp
  check/Scheduler.cpp
  check/Summary.cpp
  check/TextOutput.cpp
  parse/Ascend.cpp
  parse/AscendCores.cpp
  parse/AscendProject.cpp
  parse/AscendSyntax.cpp
  parse/CKTree.cpp
  parse/Database.cpp
  parse/HIP.cpp
  parse/IncludeGraph.cpp
  parse/LeadingIncludes.cpp
  parse/LibraryUse.cpp
  parse/Linx.cpp
  parse/Parse.cpp
  parse/Pass.cpp
  parse/Paths.cpp
  parse/Render.cpp
  parse/ROCm.cpp
  parse/Shortcuts.cpp
  parse/Sources.cpp
  parse/StockCommand.cpp
  parse/Toolchain.cpp)
target_include_directories(tilelint_command PRIVATE ..)

# The command finds its fallback headers relative to itself.
file(RELATIVE_PATH data_directory
     ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/tilelint)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/lib/fallback ${PROJECT_BINARY_DIR}/fallback SYMBOLIC)
target_compile_definitions(tilelint_command PRIVATE
  TILELINT_DATA_DIR="${data_directory}"
  TILELINT_LLVM_BIN_DIR="${LLVM_TOOLS_BINARY_DIR}"
  TILELINT_VERSION="${PROJECT_VERSION}")
target_link_libraries(tilelint_command PRIVATE tilelint_core clang-cpp LLVM)
set_target_properties(tilelint_command PROPERTIES OUTPUT_NAME tilelint)
add_executable(tilelint::command ALIAS tilelint_command)
add_dependencies(tilelint_hosts tilelint_command)

add_subdirectory(batch)
add_subdirectory(ck)
add_subdirectory(pto)
