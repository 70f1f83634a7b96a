# Finds the LLVM to build against, and describes it as tilelint_clang_headers.
# A plugin loads only into the LLVM major version that it was built for.

set(TILELINT_LLVM_VERSION 22 CACHE STRING
    "Major version of Debian's LLVM to use where Clang_DIR is not given")
find_package(Clang REQUIRED CONFIG
             HINTS /usr/lib/llvm-${TILELINT_LLVM_VERSION}/lib/cmake/clang)
if(LLVM_VERSION_MAJOR LESS 19)
  message(FATAL_ERROR
          "tilelint needs LLVM 19 or later, but ${Clang_DIR} is "
          "${LLVM_PACKAGE_VERSION}. Set Clang_DIR to <prefix>/lib/cmake/clang.")
endif()

# Headers only: a loadable module takes LLVM's symbols from its host.
add_library(tilelint_clang_headers INTERFACE)
target_include_directories(tilelint_clang_headers SYSTEM INTERFACE
                           ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
target_compile_options(tilelint_clang_headers INTERFACE -fno-exceptions)
if(NOT LLVM_ENABLE_RTTI)
  target_compile_options(tilelint_clang_headers INTERFACE -fno-rtti)
endif()
