option(TILELINT_SANITIZE "Build with AddressSanitizer and UBSan (Clang only)" OFF)
option(TILELINT_BUILD_FUZZERS "Build libFuzzer targets; implies TILELINT_SANITIZE" OFF)

if(TILELINT_SANITIZE OR TILELINT_BUILD_FUZZERS)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    message(FATAL_ERROR "The sanitizer and fuzzer builds need Clang as the compiler.")
  endif()
  # Clang itself is not sanitized, so the tests preload this for the plugins.
  execute_process(
    COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so
    OUTPUT_VARIABLE TILELINT_ASAN_RUNTIME OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT IS_ABSOLUTE "${TILELINT_ASAN_RUNTIME}")
    message(FATAL_ERROR "Clang's sanitizer runtime is missing; on Debian it is in libclang-rt-N-dev.")
  endif()
  get_filename_component(runtime_directory ${TILELINT_ASAN_RUNTIME} DIRECTORY)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize=vptr
                      -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined -shared-libasan
                   -Wl,-rpath,${runtime_directory})
  # LLVM's inline allocators poison memory that its unsanitized code then uses.
  set(TILELINT_ASAN_OPTIONS allow_user_poisoning=0:detect_container_overflow=0)
endif()
if(TILELINT_BUILD_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Adds bin/tilelint-fuzz-<name> from sources that define LLVMFuzzerTestOneInput.
function(tilelint_add_fuzzer name)
  if(NOT TILELINT_BUILD_FUZZERS)
    # Still compiled, so that it cannot rot.
    add_library(tilelint-fuzz-${name} OBJECT ${ARGN})
  else()
    add_executable(tilelint-fuzz-${name} ${ARGN})
    # The shared runtime must be loaded first, and libFuzzer puts libstdc++ there.
    target_link_options(tilelint-fuzz-${name} PRIVATE -fsanitize=fuzzer -static-libsan)
  endif()
  target_link_libraries(tilelint-fuzz-${name} PRIVATE tilelint_core clang-cpp LLVM)
endfunction()
