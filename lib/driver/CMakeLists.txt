# What only the command needs: compile commands, parsing, scheduling and fixing.
add_library(tilelint_driver STATIC
  check/Baseline.cpp
  check/Child.cpp
  check/Collect.cpp
  check/ForkGroup.cpp
  check/ForkTree.cpp
  check/Locator.cpp
  check/Results.cpp
  check/Revision.cpp
  check/Run.cpp
  check/Scheduler.cpp
  check/Summary.cpp
  fix/Fixes.cpp
  fix/Proof.cpp
  fix/Rewrite.cpp
  parse/Database.cpp
  parse/IncludeGraph.cpp
  parse/LeadingIncludes.cpp
  parse/LibraryHeaders.cpp
  parse/LibraryUse.cpp
  parse/Parse.cpp
  parse/Pass.cpp
  parse/Paths.cpp
  parse/Render.cpp
  parse/Sources.cpp
  parse/StockCommand.cpp
  toolchains/Ascend.cpp
  toolchains/AscendCores.cpp
  toolchains/AscendProject.cpp
  toolchains/AscendSyntax.cpp
  toolchains/CKTree.cpp
  toolchains/HIP.cpp
  toolchains/Linx.cpp
  toolchains/ROCm.cpp
  toolchains/Toolchain.cpp)
target_link_libraries(tilelint_driver PUBLIC tilelint_core clang-cpp LLVM)
tilelint_compile_by_folder(tilelint_driver)

# The command finds its fallback headers relative to itself.
file(RELATIVE_PATH data_directory
     ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/tilelint)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/lib/fallback ${PROJECT_BINARY_DIR}/fallback SYMBOLIC)
target_compile_definitions(tilelint_driver PRIVATE
  TILELINT_DATA_DIR="${data_directory}"
  TILELINT_LLVM_BIN_DIR="${LLVM_TOOLS_BINARY_DIR}")
