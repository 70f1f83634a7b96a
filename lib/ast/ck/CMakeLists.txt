target_sources(tilelint_core PRIVATE
  Build.cpp
  CKFinder.cpp
  Edits.cpp
  Fixes.cpp
  Fold.cpp
  Instances.cpp
  Inventory.cpp
  Labels.cpp
  Origin.cpp
  RowChecker.cpp
  Rows.cpp
  Sharing.cpp
  SourceText.cpp
  Templates.cpp
  Unjudged.cpp
  Usage.cpp
  Variation.cpp)
