target_sources(tilelint_core PRIVATE
  Catalog.cpp
  ConfigFile.cpp
  Options.cpp
  Reporter.cpp
  Spelling.cpp)
add_subdirectory(ck)
