option(TILELINT_UNITY_BUILD "Compile the sources of each folder as one file" ON)

# Parsing Clang's headers and evaluating the rules' tables is most of the cost
# of a file. Call this once the target has all its sources.
function(tilelint_compile_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${TILELINT_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
endfunction()
