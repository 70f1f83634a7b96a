add_library(tilelint_rules INTERFACE)
target_include_directories(tilelint_rules INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})

# Everything that no host owns. Each folder adds its own sources.
add_library(tilelint_core STATIC)
target_link_libraries(tilelint_core PUBLIC tilelint_rules tilelint_clang_headers)
# Parsing these is most of the cost of compiling a file.
target_precompile_headers(tilelint_core PRIVATE
  <clang/AST/ASTContext.h>
  <clang/AST/DeclTemplate.h>
  <clang/AST/ExprCXX.h>
  <clang/AST/TypeLoc.h>
  <clang/Lex/Lexer.h>)

add_subdirectory(ast)
add_subdirectory(repair)
add_subdirectory(report)
add_subdirectory(rows)
