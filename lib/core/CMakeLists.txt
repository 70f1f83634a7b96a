target_sources(tilelint_core PRIVATE
  Catalog.cpp
  ConfigFile.cpp
  JSONText.cpp
  NearestName.cpp
  Options.cpp
  Program.cpp
  Reporter.cpp
  Suppressions.cpp
  TextChanges.cpp
  ast/Analysis.cpp
  ast/ArgumentList.cpp
  ast/ClangInternals.cpp
  ast/Directives.cpp
  ast/HeldErrors.cpp
  ast/Mentions.cpp
  ast/Names.cpp
  ast/Visibility.cpp)
