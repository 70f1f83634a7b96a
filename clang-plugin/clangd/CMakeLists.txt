add_library(tilelint_editor STATIC
  Annotations.cpp
  proxy/ClangdConfig.cpp
  proxy/Document.cpp
  proxy/Findings.cpp
  proxy/Hints.cpp
  proxy/Session.cpp
  proxy/Settings.cpp
  proxy/TextLists.cpp)
target_include_directories(tilelint_editor PUBLIC ..)
target_link_libraries(tilelint_editor PUBLIC tilelint_core)
tilelint_compile_by_folder(tilelint_editor)

tilelint_add_module(tilelint_clangd tilelint-clangd Annotate.cpp ClangdPlugin.cpp Typing.cpp UserTemplates.cpp)
target_link_libraries(tilelint_clangd PRIVATE tilelint_editor)

add_executable(tilelint_proxy proxy/Main.cpp)
target_link_libraries(tilelint_proxy PRIVATE tilelint_editor tilelint_core clang-cpp LLVM pthread)
set_target_properties(tilelint_proxy PROPERTIES OUTPUT_NAME tilelint-proxy)
add_dependencies(tilelint_hosts tilelint_proxy)

# The script finds the library relative to itself, so each layout has its own.
function(tilelint_write_clangd_script output library_directory)
  configure_file(tilelint-clangd.in ${output} @ONLY)
endfunction()
tilelint_write_clangd_script(${PROJECT_BINARY_DIR}/bin/tilelint-clangd ../lib)
file(RELATIVE_PATH installed_libraries
     ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
tilelint_write_clangd_script(${PROJECT_BINARY_DIR}/package/tilelint-clangd
                             ${installed_libraries})
