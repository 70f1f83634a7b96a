target_sources(tilelint_core PRIVATE CKFinder.cpp)
