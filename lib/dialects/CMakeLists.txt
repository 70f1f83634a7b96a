target_sources(tilelint_core PRIVATE
  AscendSyntax.cpp
  Dialect.cpp
  Pruning.cpp
  PyTorch.cpp
  Vendors.cpp)
