target_sources(tilelint_core PRIVATE
  Catalog.cpp
  ConfigFile.cpp
  Options.cpp
  Reporter.cpp
  Rewrite.cpp
  Spelling.cpp
  Suppressions.cpp)

add_subdirectory(ck)
