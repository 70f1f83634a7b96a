target_sources(tilelint_core PRIVATE
  Arguments.cpp
  Checker.cpp
  Computed.cpp
  ElementType.cpp
  Fixer.cpp
  Headers.cpp
  HeldErrors.cpp
  Origin.cpp
  PTOFinder.cpp
  PTOLibrary.cpp
  SameType.cpp
  Survey.cpp
  TileEdit.cpp)
