target_sources(tilelint_core PRIVATE
  Catalog.cpp
  ConfigFile.cpp
  NearestName.cpp
  Options.cpp
  Reporter.cpp
  Suppressions.cpp
  ast/Analysis.cpp
  ast/ArgumentList.cpp
  ast/ClangInternals.cpp
  ast/Directives.cpp
  ast/HeldErrors.cpp
  ast/Mentions.cpp
  ast/Names.cpp
  ast/Visibility.cpp)
