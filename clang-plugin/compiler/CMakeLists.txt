tilelint_add_module(tilelint_plugin tilelint Plugin.cpp)
add_library(tilelint::plugin ALIAS tilelint_plugin)
# For tilelint_enable.
set_target_properties(tilelint_plugin PROPERTIES
  TILELINT_LLVM_MAJOR ${LLVM_VERSION_MAJOR}
  EXPORT_PROPERTIES TILELINT_LLVM_MAJOR)
