# tilelint_enable(<target> [<key>=<value>...])
#
# Loads the plugin into every C++ and HIP compile of <target>. The settings are
# tilelint's options, as in target=gfx90a,gfx942 or fail-fast.
function(tilelint_enable target)
  if(NOT TARGET tilelint::plugin)
    message(FATAL_ERROR "tilelint_enable: tilelint was built with TILELINT_BUILD_TOOLS=OFF.")
  endif()
  get_target_property(llvm_major tilelint::plugin TILELINT_LLVM_MAJOR)

  set(flags -fplugin=$<TARGET_FILE:tilelint::plugin>)
  foreach(setting IN LISTS ARGN)
    string(REPLACE "," "$<COMMA>" setting "${setting}")
    list(APPEND flags -fplugin-arg-tilelint-${setting})
  endforeach()

  foreach(language CXX HIP)
    set(id "${CMAKE_${language}_COMPILER_ID}")
    set(version "${CMAKE_${language}_COMPILER_VERSION}")
    if(id STREQUAL "Clang" AND version MATCHES "^${llvm_major}\\.")
      foreach(flag IN LISTS flags)
        target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:${language}>:${flag}>")
      endforeach()
    elseif(id)
      message(WARNING
        "tilelint does not check the ${language} sources of ${target}: its plugin "
        "needs Clang ${llvm_major}, not ${id} ${version}. Run "
        "'tilelint check -p ${CMAKE_BINARY_DIR}' instead.")
      set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS ON)
    endif()
  endforeach()
  # Ninja lets a compile start before a library that it depends on is linked,
  # but not before a custom target is done.
  if(NOT TARGET tilelint_plugin_built)
    add_custom_target(tilelint_plugin_built)
    add_dependencies(tilelint_plugin_built tilelint::plugin)
  endif()
  add_dependencies(${target} tilelint_plugin_built)
endfunction()
