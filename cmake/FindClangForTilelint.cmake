# Finds the LLVM to build against, and describes it as tilelint_clang_headers.
# A plugin loads only into the LLVM major version that it was built for.

set(default_version 22)
if(NOT is_top_level AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # The enclosing project will load the plugin into its own compiler.
  string(REGEX MATCH "^[0-9]+" default_version ${CMAKE_CXX_COMPILER_VERSION})
endif()
set(TILELINT_LLVM_VERSION ${default_version} CACHE STRING
    "Major version of Debian's LLVM to use where Clang_DIR is not given")
find_package(Clang REQUIRED CONFIG
             HINTS /usr/lib/llvm-${TILELINT_LLVM_VERSION}/lib/cmake/clang)
if(LLVM_VERSION_MAJOR LESS 19)
  message(FATAL_ERROR
          "tilelint needs LLVM 19 or later, but ${Clang_DIR} is "
          "${LLVM_PACKAGE_VERSION}. Set Clang_DIR to <prefix>/lib/cmake/clang.")
endif()

# ROCm's Clang has no libLLVM.
set(has_shared_llvm OFF)
if(TARGET LLVM AND TARGET clang-cpp)
  set(has_shared_llvm ON)
endif()
option(TILELINT_BUILD_COMMAND
       "Build the command and the editor's server, which need the shared LLVM"
       ${has_shared_llvm})
if(TILELINT_BUILD_COMMAND AND NOT has_shared_llvm)
  message(FATAL_ERROR "TILELINT_BUILD_COMMAND needs libLLVM and libclang-cpp, "
                      "and ${Clang_DIR} does not have both.")
elseif(NOT TILELINT_BUILD_COMMAND)
  message(STATUS "Building tilelint's plugins alone, without the command and the tests")
endif()

# Headers only: a loadable module takes LLVM's symbols from its host.
add_library(tilelint_clang_headers INTERFACE)
target_include_directories(tilelint_clang_headers SYSTEM INTERFACE
                           ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
target_compile_options(tilelint_clang_headers INTERFACE -fno-exceptions)
if(NOT LLVM_ENABLE_RTTI)
  target_compile_options(tilelint_clang_headers INTERFACE -fno-rtti)
endif()
