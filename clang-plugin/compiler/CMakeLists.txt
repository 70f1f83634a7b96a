tilelint_add_module(tilelint_plugin tilelint Plugin.cpp PreprocessedSink.cpp)
add_library(tilelint::plugin ALIAS tilelint_plugin)
# For tilelint_enable.
set_target_properties(tilelint_plugin PROPERTIES
  TILELINT_LLVM_MAJOR ${LLVM_VERSION_MAJOR}
  EXPORT_PROPERTIES TILELINT_LLVM_MAJOR)

# Only here so that the compilation database has it.
add_library(tilelint_load_probe OBJECT EXCLUDE_FROM_ALL LoadProbe.cpp)
target_link_libraries(tilelint_load_probe PRIVATE tilelint_module)

# Builds a stand-in for the plugin in <directory>, at configure time and against
# the same LLVM, and sets <result> to its path.
function(_tilelint_build_load_probe directory result)
  get_target_property(includes tilelint_clang_headers INTERFACE_INCLUDE_DIRECTORIES)
  get_target_property(options tilelint_clang_headers INTERFACE_COMPILE_OPTIONS)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH hosts)
  list(TRANSFORM includes PREPEND -isystem)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_CXX_COMPILER_ARG1} ${CMAKE_CXX_FLAGS}")
  set(command ${CMAKE_CXX_COMPILER} ${flags} -x c++ -std=c++17 -shared -fPIC ${options} ${includes}
      -I${hosts} ${hosts}/compiler/LoadProbe.cpp ${hosts}/module/HostVersion.cpp)
  string(MD5 key "${command} ${CMAKE_CXX_COMPILER_VERSION}")
  set(library ${directory}/${key}.so)
  if(NOT EXISTS ${library})
    execute_process(COMMAND ${command} -o ${library})
  endif()
  set(${result} ${library} PARENT_SCOPE)
endfunction()
