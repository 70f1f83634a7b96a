find_path(TILELINT_TIDY_INCLUDE_DIR clang-tidy/ClangTidyCheck.h
          PATHS ${CLANG_INCLUDE_DIRS} NO_DEFAULT_PATH)
if(NOT TILELINT_TIDY_INCLUDE_DIR)
  message(WARNING "This LLVM has no clang-tidy headers, so tilelint-tidy.so "
                  "will not be built.")
  return()
endif()

tilelint_add_module(tilelint_tidy tilelint-tidy TidyModule.cpp)
add_library(tilelint::tidy ALIAS tilelint_tidy)
