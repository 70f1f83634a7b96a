add_library(tilelint_rules INTERFACE)
target_include_directories(tilelint_rules INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(tilelint_rules INTERFACE TILELINT_CHECK_FORMATS)

# What every host needs: the core and the libraries above it. Each folder adds
# its own sources.
add_library(tilelint_core STATIC Libraries.cpp)
target_link_libraries(tilelint_core PUBLIC tilelint_rules tilelint_clang_headers)
# AST_MATCHER declares parameters that most matchers do not use.
target_compile_options(tilelint_core PRIVATE -Wno-unused-parameter)
# Parsing these is most of the cost of compiling a file.
target_precompile_headers(tilelint_core PRIVATE
  <clang/AST/ASTContext.h>
  <clang/AST/DeclTemplate.h>
  <clang/AST/ExprCXX.h>
  <clang/AST/TypeLoc.h>
  <clang/Lex/Lexer.h>)

add_subdirectory(ck)
add_subdirectory(cktile)
add_subdirectory(core)
add_subdirectory(dialects)
if(TILELINT_BUILD_COMMAND)
  add_subdirectory(driver)
endif()
add_subdirectory(pto)
tilelint_compile_by_folder(tilelint_core)
