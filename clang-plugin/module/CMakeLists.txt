# What the libraries that other programs load have in common.
add_library(tilelint_module STATIC DialectPlugin.cpp FrontendPlugin.cpp HostVersion.cpp)
target_include_directories(tilelint_module PUBLIC ..)
target_link_libraries(tilelint_module PUBLIC tilelint_core)

function(tilelint_add_module target file_name)
  add_library(${target} MODULE ${ARGN})
  target_link_libraries(${target} PRIVATE tilelint_module)
  tilelint_compile_by_folder(${target})
  # Unused code can name symbols that another LLVM lacks. The library would then
  # fail to load there, before it could say why.
  target_link_options(${target} PRIVATE -Wl,--gc-sections)
  set_target_properties(${target} PROPERTIES PREFIX "" OUTPUT_NAME ${file_name})
  add_dependencies(tilelint_hosts ${target})
endfunction()
