# What only the command needs: compile commands, parsing, caching, scheduling and fixing.
add_library(tilelint_driver STATIC
  cache/Cache.cpp
  cache/Observer.cpp
  cache/ProgramID.cpp
  cache/Store.cpp
  check/Baseline.cpp
  check/Changes.cpp
  check/Child.cpp
  check/Collect.cpp
  check/Declarations.cpp
  check/ForkGroup.cpp
  check/ForkTree.cpp
  check/HeaderServer.cpp
  check/KeptResults.cpp
  check/Locator.cpp
  check/LostUses.cpp
  check/MissingHeaders.cpp
  check/Preamble.cpp
  check/Proof.cpp
  check/Run.cpp
  check/Scheduler.cpp
  check/Summary.cpp
  files/FileView.cpp
  files/Paths.cpp
  files/Progress.cpp
  fix/Draft.cpp
  fix/Fixes.cpp
  fix/Rewrite.cpp
  git/Checkout.cpp
  git/History.cpp
  parse/Database.cpp
  parse/Folder.cpp
  parse/LeadingIncludes.cpp
  parse/LibraryHeaders.cpp
  parse/NamedDeclarations.cpp
  parse/Parse.cpp
  parse/Pass.cpp
  parse/PreambleHeaders.cpp
  parse/Precompiled.cpp
  parse/Reads.cpp
  parse/Render.cpp
  parse/SavedOrder.cpp
  parse/SkippedText.cpp
  parse/Sources.cpp
  parse/WrittenOrder.cpp
  toolchains/Ascend.cpp
  toolchains/AscendCores.cpp
  toolchains/AscendProject.cpp
  toolchains/CKTree.cpp
  toolchains/HIP.cpp
  toolchains/IncludeGraph.cpp
  toolchains/Linx.cpp
  toolchains/ProjectHeaders.cpp
  toolchains/ROCm.cpp
  toolchains/StockCommand.cpp
  toolchains/Toolchain.cpp)
target_link_libraries(tilelint_driver PUBLIC tilelint_core clang-cpp LLVM)
# AST_MATCHER leaves parameters unused.
target_compile_options(tilelint_driver PRIVATE -Wno-unused-parameter)
tilelint_compile_by_folder(tilelint_driver)

# The command finds its fallback headers relative to itself.
file(RELATIVE_PATH data_directory
     ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/tilelint)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/lib/fallback ${PROJECT_BINARY_DIR}/fallback SYMBOLIC)
target_compile_definitions(tilelint_driver PRIVATE
  TILELINT_DATA_DIR="${data_directory}"
  TILELINT_LLVM_BIN_DIR="${LLVM_TOOLS_BINARY_DIR}")
