# tilelint_enable(<target> [<key>=<value>...])
#
# Loads the plugin into every C++ and HIP compile of <target>. The settings are
# tilelint's options, as in target=gfx90a,gfx942 or fail-fast.
function(tilelint_enable target)
  if(NOT TARGET tilelint::plugin)
    message(FATAL_ERROR "tilelint_enable: tilelint was built with TILELINT_BUILD_TOOLS=OFF.")
  endif()

  set(flags -fplugin=$<TARGET_FILE:tilelint::plugin>)
  foreach(setting IN LISTS ARGN)
    string(REPLACE "," "$<COMMA>" setting "${setting}")
    list(APPEND flags -fplugin-arg-tilelint-${setting})
  endforeach()

  foreach(language CXX HIP)
    if(NOT CMAKE_${language}_COMPILER_ID)
      continue()
    endif()
    _tilelint_find_obstacle(${language} obstacle)
    if(obstacle)
      message(WARNING
        "tilelint does not check the ${language} sources of ${target}. Run "
        "'tilelint check -p ${CMAKE_BINARY_DIR}' instead. ${obstacle}")
      set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS ON)
      continue()
    endif()
    foreach(flag IN LISTS flags)
      target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:${language}>:${flag}>")
    endforeach()
    # Without this, ccache takes a file for unchanged when a NOLINT comes or goes.
    get_property(launcher TARGET ${target} PROPERTY ${language}_COMPILER_LAUNCHER)
    set_property(TARGET ${target} PROPERTY ${language}_COMPILER_LAUNCHER
                 env CCACHE_COMMENTS=1 ${launcher})
  endforeach()
  # Ninja lets a compile start before a library that it depends on is linked,
  # but not before a custom target is done.
  if(NOT TARGET tilelint_plugin_built)
    add_custom_target(tilelint_plugin_built)
    add_dependencies(tilelint_plugin_built tilelint::plugin)
  endif()
  add_dependencies(${target} tilelint_plugin_built)
endfunction()

# Sets <result> to why the compiler of <language> cannot run the plugin, or to
# nothing. A vendor's Clang can have the right version and still refuse it.
function(_tilelint_find_obstacle language result)
  get_target_property(llvm_major tilelint::plugin TILELINT_LLVM_MAJOR)
  set(id "${CMAKE_${language}_COMPILER_ID}")
  set(version "${CMAKE_${language}_COMPILER_VERSION}")
  if(NOT id STREQUAL "Clang" OR NOT version MATCHES "^${llvm_major}\\.")
    set(${result} "The plugin needs Clang ${llvm_major}, not ${id} ${version}." PARENT_SCOPE)
    return()
  endif()

  get_property(is_tried GLOBAL PROPERTY tilelint_${language}_obstacle SET)
  if(NOT is_tried)
    _tilelint_try_load(${language} obstacle)
    set_property(GLOBAL PROPERTY tilelint_${language}_obstacle "${obstacle}")
  endif()
  get_property(obstacle GLOBAL PROPERTY tilelint_${language}_obstacle)
  set(${result} "${obstacle}" PARENT_SCOPE)
endfunction()

# Has the compiler find a mistake with the plugin.
function(_tilelint_try_load language result)
  set(directory ${CMAKE_BINARY_DIR}/CMakeFiles/tilelint-probe)
  file(WRITE ${directory}/.tilelint "fail-fast: false\n")
  file(WRITE ${directory}/kernel.cpp [[
    namespace pto {
    enum class Location { Vec };
    enum class BLayout { RowMajor };
    template <Location, class, int, int, BLayout, int, int> struct Tile {};
    template <class... Ts> void TADD(Ts &...);
    template <class E> using Vec = Tile<Location::Vec, E, 8, 8, BLayout::RowMajor, 8, 8>;
    void kernel(Vec<int> &A, Vec<float> &B) { TADD(A, A, B); }
    }
  ]])
  get_target_property(is_installed tilelint::plugin IMPORTED)
  if(is_installed)
    get_target_property(library tilelint::plugin LOCATION)
  else()
    _tilelint_build_load_probe(${directory} library)
  endif()

  separate_arguments(arguments NATIVE_COMMAND "${CMAKE_${language}_COMPILER_ARG1}")
  execute_process(
    COMMAND ${CMAKE_${language}_COMPILER} ${arguments} -x c++ -std=c++17 -fsyntax-only
            -fno-crash-diagnostics -fplugin=${library} ${directory}/kernel.cpp
    RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
  if(status EQUAL 0 AND output MATCHES "\\[tilelint-")
    set(${result} "" PARENT_SCOPE)
  else()
    string(SUBSTRING "${output}" 0 1000 output)
    set(${result} "${CMAKE_${language}_COMPILER} cannot run the plugin:\n${output}" PARENT_SCOPE)
  endif()
endfunction()
