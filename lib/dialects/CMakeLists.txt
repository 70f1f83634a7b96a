target_sources(tilelint_core PRIVATE
  AscendSyntax.cpp
  Dialect.cpp
  PyTorch.cpp
  Vendors.cpp)
