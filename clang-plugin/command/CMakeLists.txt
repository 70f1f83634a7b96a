add_executable(tilelint_command
  Check.cpp
  Formats.cpp
  Main.cpp
  ParseFile.cpp
  PreCommit.cpp
  Project.cpp
  Rules.cpp
  Show.cpp
  Subcommand.cpp
  TextOutput.cpp
  Wishes.cpp
  WriteDatabase.cpp
  ck/Fit.cpp
  ck/FitInstance.cpp
  ck/FitReport.cpp
  ck/InstanceTable.cpp
  ck/Port.cpp
  ck/Retune.cpp
  ck/Suggest.cpp
  ck/Templates.cpp
  ck/Validate.cpp
  cktile/FitKernel.cpp
  cktile/Retune.cpp
  cktile/Show.cpp
  cktile/Suggest.cpp
  pto/Operations.cpp
  rows/HeaderRows.cpp
  rows/Naming.cpp
  rows/RowTrial.cpp)
target_include_directories(tilelint_command PRIVATE ..)
target_compile_definitions(tilelint_command PRIVATE TILELINT_VERSION="${PROJECT_VERSION}")
target_link_libraries(tilelint_command PRIVATE tilelint_driver)
# The cache tells builds apart by this.
target_link_options(tilelint_command PRIVATE LINKER:--build-id)
tilelint_compile_by_folder(tilelint_command)
set_target_properties(tilelint_command PROPERTIES OUTPUT_NAME tilelint)
add_executable(tilelint::command ALIAS tilelint_command)
add_dependencies(tilelint_hosts tilelint_command)
