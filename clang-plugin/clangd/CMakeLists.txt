tilelint_add_module(tilelint_clangd tilelint-clangd ClangdPlugin.cpp)

# The script finds the library relative to itself, so each layout has its own.
function(tilelint_write_clangd_script output library_directory)
  configure_file(tilelint-clangd.in ${output} @ONLY)
endfunction()
tilelint_write_clangd_script(${PROJECT_BINARY_DIR}/bin/tilelint-clangd ../lib)
file(RELATIVE_PATH installed_libraries
     ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
tilelint_write_clangd_script(${PROJECT_BINARY_DIR}/package/tilelint-clangd
                             ${installed_libraries})
