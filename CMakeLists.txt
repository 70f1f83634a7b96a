cmake_minimum_required(VERSION 3.20)
project(tilelint VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Checks the tile parameters of Composable Kernel and PTO kernels")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(TILELINT_BUILD_TOOLS "Build the parts that need LLVM" ON)
option(TILELINT_BUILD_TESTS "Build tilelint's tests" ${is_top_level})
option(TILELINT_INSTALL "Add tilelint's installation rules" ${is_top_level})
if(is_top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
add_compile_options(-Wall -Wextra)

include(GNUInstallDirs)
include(cmake/Sanitizers.cmake)
include(cmake/TilelintEnable.cmake)
include(cmake/UnityBuild.cmake)

# <tilelint/validation.hpp>
add_library(tilelint_validation INTERFACE)
add_library(tilelint::validation ALIAS tilelint_validation)
target_compile_features(tilelint_validation INTERFACE cxx_std_17)
target_include_directories(tilelint_validation INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(TILELINT_BUILD_TOOLS)
  include(cmake/FindClangForTilelint.cmake)
  add_subdirectory(lib)
  add_subdirectory(clang-plugin)
  if(TILELINT_BUILD_TESTS AND TILELINT_BUILD_COMMAND)
    enable_testing()
    add_subdirectory(test)
  endif()
endif()
if(TILELINT_INSTALL)
  include(cmake/Install.cmake)
endif()
